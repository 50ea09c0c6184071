package papers

import (
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
)

// wordLength is the mean number of characters in a passage's words divided by 10, up to 1.
func wordLength(_ *annotate.Topic, p annotate.Passage) float64 {
	words, characters := 0, 0
	for i := range p.Kept() {
		if w := p.Document.Tokens[i].Word; w.IsWord() {
			words++
			characters += utf8.RuneCountInString(w.Text)
		}
	}
	return min(float64(characters)/float64(max(10*words, 1)), 1)
}

// commas is the number of commas and semicolons in a passage divided by 5, up to 1.
func commas(_ *annotate.Topic, p annotate.Passage) float64 {
	return countUpTo(5, p, func(w *annotate.Word) bool { return w.Fold == "," || w.Fold == ";" })
}

func countUpTo(full float64, p annotate.Passage, counts func(*annotate.Word) bool) float64 {
	n := 0.0
	for i := range p.Kept() {
		if counts(p.Document.Tokens[i].Word) {
			n++
		}
	}
	return min(n/full, 1)
}
