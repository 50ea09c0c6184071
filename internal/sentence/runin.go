package sentence

import (
	"strings"
	"unicode"

	"github.com/epitome/epitome/internal/anycase"
	"github.com/epitome/epitome/internal/char"
)

// Text copied out of a page often loses the breaks after its headings and items.
// What shows of them is a capital on one of these words, before a plain one.
var runInStarters = anycase.Of(`the this these there they it its if in you your we when what why he she how however`)

// runInInitials are the first letters of runInStarters.
const runInInitials = "TIYWHS"

// titleCues come before a title or a quotation, which may start in that way too.
var titleCues = anycase.Of(`called titled entitled named book novel film movie song poem play show word words say like`)

// runInEnd returns where the current sentence ends if the word at i starts
// another with no mark before it, as in "dry skin When washing", and otherwise 0.
func (s *scanner) runInEnd(i int) int {
	if i <= max(s.current.Start, s.item.end+1, s.asideEnd) || !char.IsSpace(s.text[i-1]) {
		return 0
	}
	before := char.TrimSpace(s.text[s.current.Start:i])
	word := char.FirstWord(s.text[i:])
	next := char.SkipSpace(s.text, i+len(word))
	if !char.IsLetter(before[len(before)-1]) || char.At(s.text, next)-'a' >= 26 || len(word) < 2 || char.IsUpper(word[1]) || !runInStarters.Has(word) {
		return 0
	}
	if s.layout.width > 0 && char.LineEnds(s.text[s.current.Start+len(before):i]) == 0 || s.isDefinedTerm(word, i) {
		return 0 // Wrapped text has not lost its line ends.
	}
	previous := char.LastWord(before)
	switch {
	case danglers.Has(previous) || prepositions.Has(previous) || speechVerbs.Has(previous) || titleCues.Has(previous):
		return 0
	case len(previous) > 3 && len(before) <= widestWrap && !strings.ContainsFunc(before, unicode.IsLower) && s.current.Kind == Prose:
		s.current.Kind = Heading
	case char.IsUpper(previous[0]):
		return 0
	}
	return s.current.Start + len(before)
}

// isDefinedTerm reports whether a word near an offset has a capital where no sentence
// can start, as "You" and "We" have throughout a contract.
func (s *scanner) isDefinedTerm(word string, i int) bool {
	const reach = 2048
	if word[0] != 'Y' && word != "We" {
		return false
	}
	near := s.text[max(0, i-reach):min(i+reach, len(s.text))]
	for _, before := range [...]string{" to ", " of ", " if ", "If ", " that ", " and ", " or ", " by ", ", "} {
		if strings.Contains(near, before+word[:min(len(word), len("You"))]) {
			return true
		}
	}
	return false
}
