package annotate

import (
	"iter"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/branchless"
)

// Text returns the passage as a summary prints it: edited and mended, with each
// run of white space as one space. [Verbatim] lines keep their white space.
func (p Passage) Text() string {
	if p.Sentences.Len() == 1 && p.Document.Sentences[p.Sentences.From].Kind == Verbatim {
		return lineEnds.Replace(p.edited())
	}
	return collapseSpace(p.edited())
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\f", "\n", "\v", "\n")

func (p Passage) edited() string {
	source := p.Document.Text
	var edited strings.Builder
	start := p.Span.Start
	for e := range p.changes() {
		edited.Grow(p.Span.End - start)
		edited.WriteString(source[start:e.Start])
		edited.WriteString(e.Text)
		start = e.End
	}
	if edited.Len() == 0 {
		return source[start:p.Span.End]
	}
	edited.WriteString(source[start:p.Span.End])
	return edited.String()
}

// String returns [Passage.Text].
func (p Passage) String() string {
	if p.Document == nil {
		return ""
	}
	return p.Text()
}

// changes yields, in text order, the passage's edits and the mends that they
// leave standing, and says which are mends.
func (p Passage) changes() iter.Seq2[Edit, bool] {
	return func(yield func(Edit, bool) bool) {
		mends, edits := p.Document.Mends, p.Edits
		mends = mends[sort.Search(len(mends), func(i int) bool { return mends[i].Start >= p.Span.Start }):]
		done := p.Span.Start
		for {
			free := Span{done, p.Span.End}
			if len(edits) > 0 {
				free.End = edits[0].Start
			}
			for ; len(mends) > 0 && mends[0].Start < free.End; mends = mends[1:] {
				if free.Contains(mends[0].Span) && !yield(mends[0], true) {
					return
				}
			}
			if len(edits) == 0 || !yield(edits[0], false) {
				return
			}
			done, edits = edits[0].End, edits[1:]
		}
	}
}

func collapseSpace(text string) string {
	afterSpace := true
	for _, r := range text {
		if r > ' ' && r < utf8.RuneSelf || !unicode.IsSpace(r) {
			afterSpace = false
			continue
		}
		if afterSpace || r != ' ' {
			return strings.Join(strings.Fields(text), " ")
		}
		afterSpace = true
	}
	return strings.TrimSuffix(text, " ")
}

// closes reports whether text starts with a mark that leans on the word before
// it. A straight quote does so if it touches that word.
func closes(text string, touches bool) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return touches && (strings.ContainsRune(`.,;:!?"'`, r) || unicode.In(r, unicode.Pe, unicode.Pf))
}

// opens is the mirror of closes, for the end of text.
func opens(text string, touches bool) bool {
	r, _ := utf8.DecodeLastRuneInString(text)
	return touches && (r == '"' || unicode.In(r, unicode.Ps, unicode.Pi))
}

// CountWords counts the words of a text, which white space separates. Scripts that
// are written without spaces are counted as word processors count them: each Chinese
// or Japanese character is a word, and so are every five characters of Thai, Lao,
// Khmer or Burmese.
func CountWords(text string) int {
	const unspacedWordLength = 5
	words, unspaced, inWord := 0, 0, false
	for _, r := range text {
		switch {
		case r >= ' ' && r < utf8.RuneSelf:
			// This takes no branch at the edges of words, which the processor cannot predict.
			visible := int(branchless.OneIf(r != ' '))
			words, unspaced, inWord = words+visible&int(branchless.OneIf(!inWord)), unspaced*visible, r != ' '
			continue
		case unicode.IsSpace(r):
			inWord, unspaced = false, 0
			continue
		case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
			inWord = false
		case unicode.In(r, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar):
			inWord = inWord && unspaced%unspacedWordLength != 0
			unspaced++
		}
		if !inWord {
			words++
			inWord = true
		}
	}
	return words
}
