package sentence

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/char"
)

// layout is what a whole text shows about how its lines were broken.
type layout struct {
	// width is the usual width of a wrapped line, or 0 if the text is not wrapped.
	width int
	// widest is the length of the longest line, in bytes.
	widest     int
	blankLines bool
}

// Text is wrapped at a width between these.
const narrowestWrap, widestWrap = 16, 200

// usualWrap is the least width at which mail programs and editors wrap.
const usualWrap = 58

// measure finds the width of a text from the lines that plainly stop in the
// middle of a sentence. In wrapped text, those are about equally wide.
func measure(ctx context.Context, text string) layout {
	var (
		l layout
		// These count lines by width: the broken ones, and all.
		widths, all [widestWrap + 2]int32
		broken      int32
	)
	for start, lines := char.SkipSpace(text, 0), 1; start < len(text); lines++ {
		n := strings.IndexByte(text[start:], '\n')
		if n < 0 {
			n = len(text) - start
		}
		line, next := char.TrimSpace(text[start:start+n]), char.SkipSpace(text, start+n)
		l.widest = max(l.widest, len(line))
		blank := next < len(text) && char.LineEnds(text[start+n:next]) > 1
		l.blankLines = l.blankLines || blank
		width := min(widthOf(line), widestWrap+1)
		if all[width]++; width <= widestWrap && !blank && plainlyContinues(char.Last(line), char.First(text[next:])) {
			widths[width]++
			broken++
		}
		if start = next; lines%1024 == 0 && ctx.Err() != nil {
			break
		}
	}
	if broken == 0 {
		return l
	}
	median := 0
	for seen := int32(0); ; median++ {
		if seen += widths[median]; 2*seen > broken {
			break
		}
	}
	spread := max(6, median/6)
	near := sum(widths[max(0, median-spread):min(median+spread+1, len(widths))])
	overlong := sum(all[min(median+2*spread+1, widestWrap+1):])
	if median >= narrowestWrap && 10*near >= 7*broken && near > overlong {
		l.width = median
	}
	return l
}

func sum(counts []int32) (total int32) {
	for _, count := range counts {
		total += count
	}
	return total
}

// widthAt returns the width of wrapped lines at an offset, or 0.
func (s *scanner) widthAt(i int) int {
	// Lists have short lines too, so one paragraph is evidence only of a usual width.
	if s.layout.width == 0 && i < s.blockEnd && s.block.width >= usualWrap-10 {
		return s.block.width
	}
	return s.layout.width
}

// measureBlock measures the lines from the current one to the next blank one.
func (s *scanner) measureBlock(next int) {
	const mostLines = 200
	for range mostLines {
		n := strings.IndexByte(s.text[next:], '\n')
		if n < 0 {
			s.blockEnd = len(s.text)
			break
		}
		s.blockEnd, next = next+n, char.SkipSpace(s.text, next+n)
		if char.LineEnds(s.text[s.blockEnd:next]) > 1 {
			break
		}
	}
	s.block = measure(s.ctx, s.text[s.lineStart:s.blockEnd])
}

func plainlyContinues(last, first rune) bool {
	if unicode.IsLower(first) {
		return last == ',' || char.InWord(last)
	}
	// A script without capitals gives no better sign than two letters.
	return first >= 0x590 && first != utf8.RuneError && !unicode.IsUpper(first) && char.InWord(first) && char.InWord(last)
}

// widthOf counts the characters of a line, up to a little over widestWrap.
func widthOf(line string) int {
	if len(line) > utf8.UTFMax*widestWrap {
		return widestWrap + 1
	}
	return char.Count(line)
}

// reach returns the width that the line that ends at end would have with the
// first word of the line at next.
func (s *scanner) reach(end, next int) int {
	word := s.text[next:min(next+char.LongestWord, len(s.text))]
	if n := strings.IndexAny(word, " \n"); n >= 0 {
		word = word[:n]
	}
	if char.IsIdeographic(char.First(word)) {
		word = ""
	}
	return widthOf(s.text[min(s.lineStart, end):end]) + 1 + widthOf(word)
}

// isFull reports whether wrapping explains why a line ends at end. The slack is
// for text that was set in a proportional font.
func (s *scanner) isFull(end, next int) bool {
	width := s.widthAt(end)
	return width > 0 && 10*s.reach(end, next) >= 9*width
}

// atLineEnd decides on a line that no terminal mark has ended, and returns
// where to read on.
func (s *scanner) atLineEnd(i int) int {
	end, next := len(char.TrimSpace(s.text[:i])), char.SkipSpace(s.text, i)
	if next == len(s.text) {
		return next
	}
	if s.layout.width == 0 && end >= s.blockEnd && char.LineEnds(s.text[end:next]) == 1 {
		s.measureBlock(next)
	}
	if !s.continues(end, next) {
		return s.cut(end, false)
	}
	s.lineStart = next
	return next
}

// continues reports whether the sentence goes on from end to the line at next.
func (s *scanner) continues(end, next int) bool {
	line, after := s.text[min(s.lineStart, end):end], s.text[next:]
	last, first := char.Last(line), char.First(after)
	if isQuote(first) || first == '(' || first == '-' || first == '–' {
		first = char.First(skipOpeners(after))
	}
	lower, full := unicode.IsLower(first), s.isFull(end, next)
	word := char.LastWord(line)
	dangles := last == ',' || danglers.Has(word) && unicode.IsLower(char.First(word)) || unicode.IsDigit(first) && prepositions.Has(word)
	startsLine := s.current.Start == s.lineStart
	switch {
	case isRule(line) || isRule(lineAt(after)) || isHashHeading(after) || isHashHeading(line) && len(line) <= widestWrap:
		return false
	case s.lineStartsItem(end, next):
		return false
	case char.LineEnds(s.text[end:next]) > 1:
		// A page break or double spacing can fall inside a sentence.
		return lower && (dangles || full && char.InWord(last))
	case end <= s.item.end, end < s.asideEnd, isTerminal(char.Last(strings.TrimRightFunc(line, isCloser))):
		return true
	case strings.IndexByte(".,;:!?)", after[0]) >= 0 && !char.IsAlnum(char.At(after, 1)):
		return true
	case last == ':':
		return full
	case !full && s.isAmongItems(next):
		return dangles && !strings.HasPrefix(s.text[next-2:], "  ")
	case last == ',' && startsLine && !full && !lower && strings.Count(line, " ") < 3:
		return false // "Dear Ines,"
	case dangles:
		return true
	case lower:
		// Lines that all start in lower case are items or messages.
		ownLine := startsLine && unicode.IsLower(char.First(line))
		return !ownLine || full && s.widthAt(end) > 2*narrowestWrap || danglers.Has(char.FirstWord(after)) || prepositions.Has(word)
	case startsLine && s.current.afterBlank && s.current.Kind == Prose && looksLikeTitle(line, after):
		return false
	case full, !s.current.startsLine && s.layout.width == 0 && len(line) <= widestWrap:
		return true
	}
	return s.layout.width == 0 && s.mayBeFull(end, next) && !startsSentence(after) && !hasLabel(after)
}

// isAmongItems reports whether the line at next looks like the next item of a
// list with no bullets: it is indented, or the lines above have led into one.
func (s *scanner) isAmongItems(next int) bool {
	if s.current.Kind == ListItem || s.item.end > s.paragraphStart {
		return false
	}
	if strings.HasPrefix(s.text[next-2:], "  ") && s.layout.widest > widestWrap {
		return true
	}
	if len(s.found) == 0 || s.current.Start != s.lineStart {
		return false
	}
	above := s.found[len(s.found)-1]
	return s.text[above.End-1] == ':' || !above.closed && !s.current.afterBlank && !above.afterBlank
}

// mayBeFull is isFull for a text too short to show its width: no line is much
// longer than this one, and the next one finishes a sentence.
func (s *scanner) mayBeFull(end, next int) bool {
	reach, widest := s.reach(end, next), s.layout.widest
	if char.IsDigit(s.text[next]) {
		widest = s.block.widest // prose seldom starts with a digit, so less evidence will do
	}
	return reach >= usualWrap && reach <= widestWrap && end-s.lineStart+len(char.FirstWord(s.text[next:]))+2 >= widest &&
		strings.ContainsAny(lineAt(s.text[next:]), ".!?")
}

// looksLikeTitle reports whether the first line of a paragraph stands alone
// however wide it is.
func looksLikeTitle(line, after string) bool {
	if len(line) > widestWrap || strings.ContainsAny(line, `,"“(`) || prepositions.Has(char.LastWord(line)) {
		return false
	}
	if startsSentence(after) && char.FirstWord(after) != "I" && !honorifics.Has(char.FirstWord(after)) {
		return true
	}
	words := 0
	for word := range strings.FieldsSeq(line) {
		if words++; unicode.IsLower(char.First(word)) && (len(word) > 4 || !danglers.Has(word) && !prepositions.Has(word)) {
			return false
		}
	}
	// Where the next line has no small letters either, all the text is like that.
	return words > 4 && strings.ContainsFunc(lineAt(after), unicode.IsLower)
}

// lineAt returns the first line of the text, or the start of a very long one.
func lineAt(text string) string {
	line, _, _ := strings.Cut(text[:min(len(text), 2*widestWrap)], "\n")
	return char.TrimSpace(line)
}

// isRule holds for a line such as "-----" or "* * *".
func isRule(line string) bool {
	return len(line) >= 3 && !char.IsLetter(line[0]) && strings.Trim(line, "-=*_~# ") == ""
}

func isHashHeading(line string) bool {
	return char.At(line, 0) == '#' && strings.HasPrefix(strings.TrimLeft(line, "#"), " ")
}

// startsParagraph reports whether the sentence at next, on a new line, is in
// another paragraph than the one that ends at end.
func (s *scanner) startsParagraph(end, next int, closed bool) bool {
	gap := s.text[end:next]
	switch {
	case !closed || char.LineEnds(gap) > 1:
		return true
	case s.layout.width == 0:
		return !s.layout.blankLines
	}
	indented := gap[len(gap)-1] == ' ' && char.At(s.text, s.lineStart-1) != ' ' && s.item.end <= s.paragraphStart
	return indented || !s.isFull(end, next)
}
