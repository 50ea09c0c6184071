package index

import (
	"cmp"
	"strings"
	"unicode/utf8"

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
	key := keyOf(asked)
	if asked.Kind != annotate.Letters || asked.Stop || key == "" {
		return x.withKey(key)
	}
	related := func(w word) int {
		if w.key == key {
			return exact
		}
		strength := spelling.Related(asked, w.annotated())
		return strengthIf(strength >= spelling.Same, int(exact*strength*strength))
	}
	root := rootOf(key)
	forms := x.withKey(key)
	if len(forms) > 0 && root == "" {
		return forms
	} else if len(forms) > 0 {
		return x.gather(root, related)
	}
	_, initial := utf8.DecodeRuneInString(key)
	correct := x.correction(asked, key[:initial])
	return x.gather("", func(w word) int {
		switch {
		case w.key == correct && correct != "":
			return exact
		case root == "" || len(w.key) < len(root) || w.key[0] == stopMark[0]:
		case strings.HasPrefix(w.key, root), strings.HasSuffix(w.key, key), strings.HasSuffix(key, w.key):
			return related(w)
		}
		return 0
	})
}

// rootOf returns the letters that any other form of a word starts with, or "" if
// it is too short to have one. Words in other alphabets still have their endings,
// so they share fewer.
func rootOf(key string) string {
	letters, length := []rune(key), 5
	if letters[0] >= utf8.RuneSelf {
		length = 3
	}
	if len(letters) < length {
		return ""
	}
	return string(letters[:length])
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
		for i := p.first(prefix); i < len(p.words) && strings.HasPrefix(p.words[i].key, prefix); i++ {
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
