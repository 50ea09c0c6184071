package index

import (
	"cmp"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/spelling"
)

// exact is the strength of a keyword's own stem. Strengths are whole numbers, so
// that their sum does not depend on how the documents are grouped in segments.
const exact = 16

// form is a word of one segment that stands for a keyword.
type form struct{ segment, word, strength int }

// formsOf returns the words of the shown documents that stand for a keyword, by
// segment. Those that start as it does are found at once in the sorted words. The
// rest of the vocabulary is read only for a keyword that has no such form.
func (x *searcher) formsOf(asked *annotate.Word) []form {
	const rootLetters = 4
	key := keyOf(asked)
	letters := []rune(key)
	if asked.Kind != annotate.Letters || asked.Stop || len(letters) < rootLetters-1 {
		return x.withKey(key)
	}
	related := func(w word) int {
		if w.key == key {
			return exact
		}
		strength := spelling.Related(asked, w.annotated())
		return strengthIf(strength >= spelling.Same, int(exact*strength*strength))
	}
	root := string(letters[:min(len(letters), rootLetters)])
	if forms := x.gather(root, related); slices.ContainsFunc(forms, func(f form) bool { return f.strength == exact }) {
		return forms
	}
	correct := x.correction(asked, string(letters[0]))
	return x.gather("", func(w word) int {
		switch {
		case strings.HasPrefix(w.key, stopMark):
		case w.key == correct && correct != "":
			return exact
		case strings.HasPrefix(w.key, root), strings.HasSuffix(w.key, key), len(w.key) > rootLetters && strings.HasSuffix(key, w.key):
			return related(w)
		}
		return 0
	})
}

// withKey returns the shown words that have exactly the given key.
func (x *searcher) withKey(key string) []form {
	var forms []form
	for n, p := range x.postings {
		for i := p.first(key); i < len(p.words) && p.words[i].key == key; i++ {
			if x.isShown(n, i) {
				forms = append(forms, form{n, i, exact})
			}
		}
	}
	return forms
}

func strengthIf(matches bool, strength int) int {
	if matches {
		return strength
	}
	return 0
}

func (w word) annotated() *annotate.Word {
	return &annotate.Word{Text: w.fold, Fold: cmp.Or(w.fold, w.key), Stem: w.key}
}

// gather returns the shown words with a prefix to which rate gives a strength.
func (x *searcher) gather(prefix string, rate func(word) int) []form {
	var forms []form
	for n, p := range x.postings {
		for i, end := p.startingWith(prefix); i < end; i++ {
			if strength := rate(p.words[i]); strength > 0 && x.isShown(n, i) {
				forms = append(forms, form{n, i, strength})
			}
		}
	}
	return forms
}

func (x *searcher) isShown(segment, word int) bool {
	p := x.postings[segment]
	for _, posting := range p.of(word) {
		if x.segments[segment].Shows(int(p.stretches[posting.stretch].document)) {
			return true
		}
	}
	return false
}

// correction returns the key of the commonest word that a keyword could be a
// misspelling of, or "".
func (x *searcher) correction(asked *annotate.Word, initial string) string {
	counts := map[string]int{}
	for _, f := range x.gather(initial, func(w word) int { return strengthIf(spelling.Misspelt(asked, w.annotated()), exact) }) {
		counts[x.postings[f.segment].words[f.word].key] += x.holding([]form{f})
	}
	best := ""
	for key, count := range counts {
		if best == "" || count > counts[best] || count == counts[best] && key < best {
			best = key
		}
	}
	return best
}

// holding returns the number of shown sentences with the forms, each times its
// form's strength.
func (x *searcher) holding(forms []form) int {
	sum := 0
	for _, f := range forms {
		p, s := x.postings[f.segment], x.segments[f.segment]
		for _, posting := range p.of(f.word) {
			if s.Shows(int(p.stretches[posting.stretch].document)) {
				sum += f.strength * int(posting.sentences)
			}
		}
	}
	return sum
}
