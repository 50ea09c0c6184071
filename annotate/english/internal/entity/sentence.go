package entity

import (
	"context"
	"unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
	"github.com/epitome/epitome/internal/model"
)

// word is what the features read of a token.
type word struct {
	*lexical.Form
	entry wordclass.Entry
	wordclass.Cluster
	tag model.Feature
	// look is the word's case, and elsewhere is its case in the rest of the document.
	look      look
	elsewhere seen
	// listed is the longest known phrase over the word: its uses, and the word's place.
	listed model.Feature
	// skipped marks a word that is outside every entity without being scored.
	skipped bool
	isStop  bool
}

type look uint8

const (
	edge look = iota
	mark
	digits
	lower
	opening // capitalized, where any word would be
	capitalized
	capitals
	initial // one letter, perhaps with a full stop
)

func (l look) isUpper() bool { return l >= opening }

func lookOf(w *annotate.Word, opens bool) look {
	switch {
	case w.Kind == annotate.Number:
		return digits
	case w.Kind != annotate.Letters:
		return mark
	case !w.Capitalized:
		return lower
	}
	letters := 0
	for _, r := range w.Text {
		if unicode.IsLower(r) {
			if opens {
				return opening
			}
			return capitalized
		}
		if r != '.' {
			letters++
		}
	}
	if letters == 1 {
		return initial
	}
	return capitals
}

// opens reports whether token i would have a capital whatever word it were.
func opens(t lexical.Text, sentence annotate.Range, i int) bool {
	if i == sentence.From {
		return true
	}
	before := t.Tokens[i-1]
	return !before.IsWord() && (i-1 == sentence.From || before.Fold == `"` || before.Fold == ":" || before.Fold == "``")
}

// seen is the set of cases in which a document has a word.
type seen uint8

const (
	seenLower seen = 1 << iota
	seenCapitalized
)

// readCases notes how the document spells each word that it ever capitalizes,
// which tells a name from a common word where a sentence starts.
func readCases(ctx context.Context, t lexical.Text) map[model.Feature]seen {
	cases := make(map[model.Feature]seen, len(t.Tokens)/16)
	for n, s := range t.Sentences {
		if lexical.Cancelled(ctx, n) {
			break
		}
		isHeadline := styleOf(t, s.Tokens) == headline
		for i := s.Tokens.From; i < s.Tokens.To; i++ {
			if !t.Tokens[i].Capitalized {
				continue
			}
			if isHeadline || opens(t, s.Tokens, i) {
				cases[t.Forms[i].Fold] |= 0
			} else {
				cases[t.Forms[i].Fold] |= seenCapitalized
			}
		}
	}
	for i, token := range t.Tokens {
		if lexical.Cancelled(ctx, i) {
			break
		}
		if token.Kind == annotate.Letters && !token.Capitalized {
			if was, ok := cases[t.Forms[i].Fold]; ok && was&seenLower == 0 {
				cases[t.Forms[i].Fold] = was | seenLower
			}
		}
	}
	return cases
}

// style says how much a sentence's capitals mean.
type style uint8

const (
	ordinary style = iota
	headline       // nearly every word has one
	uncased        // none has
)

func styleOf(t lexical.Text, sentence annotate.Range) style {
	upper, lowerContent := 0, 0
	for _, token := range t.TokensOf(sentence) {
		if token.Capitalized {
			upper++
		} else if token.Kind == annotate.Letters && len(token.Text) > 4 {
			lowerContent++
		}
	}
	switch {
	case upper == 0:
		return uncased
	case lowerContent == 0 && 2*upper > sentence.Len():
		return headline
	}
	return ordinary
}

// margin is how many edge words stand at each end of a sentence, so that
// features can look past it.
const margin = 2

// sentence is the words of one sentence. It is reused for the next.
type sentence struct {
	padded []word
	style  style
}

func (s *sentence) words() []word  { return s.padded[margin : len(s.padded)-margin] }
func (s *sentence) at(i int) *word { return &s.padded[margin+i] }

func (s *sentence) read(t lexical.Text, r annotate.Range, classes *wordclass.Table, quiet *model.Table, cases map[model.Feature]seen) {
	s.padded, s.style = resized(s.padded, r.Len()+2*margin), styleOf(t, r)
	for i := range margin {
		s.padded[i] = word{Form: lexical.Edge, skipped: true}
		s.padded[len(s.padded)-1-i] = s.padded[i]
	}
	words := s.words()
	for i := range words {
		form := t.Forms[r.From+i]
		words[i] = word{Form: form, entry: classes.Lookup(form.Fold)}
	}
	for i := range words {
		w, token := &words[i], t.Tokens[r.From+i]
		w.look = lookOf(token.Word, token.Capitalized && opens(t, r, r.From+i))
		w.Cluster, w.isStop = classes.Cluster(w.entry), token.Stop
		w.tag = model.Hash(t.Tags[r.From+i].Penn)
		if w.look.isUpper() {
			w.elsewhere = cases[w.Fold]
		}
	}
	s.skipQuiet(quiet)
	s.findListed(classes)
}

// How a word that is seldom part of an entity is treated. Most words are such,
// and not scoring them is most of the finder's speed.
const (
	neverScored = 1 + iota
	scoredBesideOthers
)

func (s *sentence) skipQuiet(quiet *model.Table) {
	words := s.words()
	before, this := uint64(neverScored), quiet.Get(words[0].Cased)
	for i := range words {
		after := uint64(neverScored)
		if i+1 < len(words) {
			after = quiet.Get(words[i+1].Cased)
		}
		beside := before == 0 || after == 0
		between := before == 0 && after == 0
		words[i].skipped = this == neverScored && !between || this == scoredBesideOthers && !beside
		before, this = this, after
	}
}

var hyphen = model.Hash("-")

// findListed marks the longest known names, from left to right.
func (s *sentence) findListed(classes *wordclass.Table) {
	words := s.words()
	for from := 0; from < len(words); from++ {
		if words[from].skipped {
			continue
		}
		key, entry := words[from].Fold, words[from].entry
		to, use := from+1, entry.Use()&wordclass.Name
		for i := from + 1; i < len(words) && entry.Use()&wordclass.Continues != 0; i++ {
			if words[i].Fold == hyphen && words[i-1].Fold != hyphen {
				continue
			}
			key = key.With(words[i].Fold)
			if entry = classes.Lookup(key); entry.Use()&wordclass.Name != 0 {
				to, use = i+1, entry.Use()&wordclass.Name
			}
		}
		if use != 0 {
			for i := from; i < to; i++ {
				words[i].listed = model.Feature(use)<<2 | model.Feature(placeIn(annotate.Range{From: from, To: to}, i))
			}
			from = to - 1
		}
	}
}
