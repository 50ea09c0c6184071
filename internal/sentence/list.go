package sentence

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/char"
)

// marker is the bullet, number or letter of a list item.
type marker struct {
	// length is that of its first token. It ends at end, which is further on for
	// a bullet with a number.
	length, end int
	// style is the bullet, or the mark after the number.
	style rune
	// ordinal counts from 1, and is 0 for a bullet.
	ordinal  int
	lettered bool
}

func isBullet(r rune) bool {
	return r >= '•' && strings.ContainsRune("•‣⁃◦▪▫●○■□►▶➢➤✓✔\uf0b7\uf0a7", r)
}

var romanNumerals = map[string]int{"ii": 2, "iii": 3, "iv": 4, "vi": 6, "vii": 7, "viii": 8, "ix": 9}

// markerAt returns the marker that starts at i, or one of no length.
func markerAt(text string, i int) marker {
	r, size := utf8.DecodeRuneInString(text[i:])
	if isBullet(r) || (r == '-' || r == '*' || r == '+' || r == '–' || r == '·') && char.At(text, i+size) == ' ' {
		next := char.SkipSpace(text, i+size)
		if next == len(text) || char.First(text[next:]) == r || char.LineEnds(text[i:next]) > 1 {
			return marker{}
		}
		return marker{length: size, end: max(i+size, numberAt(text, next).end), style: r}
	}
	return numberAt(text, i)
}

// numberAt reads a marker such as "1.", "2)", "3.)", "(4)", "b." or "iv)".
func numberAt(text string, start int) marker {
	const longestLabel = 4
	i := start
	if char.At(text, i) == '(' {
		i++
	}
	end := i
	for end-i < longestLabel && char.IsAlnum(char.At(text, end)) {
		end++
	}
	label, m := text[i:end], marker{style: rune(char.At(text, end))}
	if label == "" || m.style != ')' && (m.style != '.' || i > start) {
		return marker{}
	}
	if end++; m.style == '.' && char.At(text, end) == ')' {
		end++
	}
	switch {
	case char.At(text, end) != ' ' || char.At(text, end+1) == '\n':
	case len(label) < longestLabel && char.SkipDigits(label, 0) == len(label):
		m.ordinal, _ = strconv.Atoi(label)
	case len(label) == 1 && (m.style == ')' || !char.IsUpper(label[0])):
		m.ordinal, m.lettered = int(label[0]|0x20-'a')+1, true
	default:
		m.ordinal, m.lettered = romanNumerals[label], true
	}
	if m.ordinal == 0 || ordinalNouns.Has(char.FirstWord(text[char.SkipSpace(text, end):])) {
		return marker{}
	}
	m.length, m.end = end-start, end
	return m
}

// follows reports whether m is the next marker in the list of previous.
func (m marker) follows(previous marker) bool {
	return m.style == previous.style && m.lettered == previous.lettered && (m.ordinal == 0 || m.ordinal == previous.ordinal+1)
}

// startsItem reports whether a marker at the start of a sentence is one.
func (s *scanner) startsItem(m marker) bool {
	return s.current.startsLine || isBullet(m.style) || m.ordinal == 1 || m.ordinal > 0 && m.follows(s.item)
}

// lineStartsItem reports whether the line at next, after the one that ends at
// end, starts a list item. Wrapping also puts dashes and numbers there.
func (s *scanner) lineStartsItem(end, next int) bool {
	m := markerAt(s.text, next)
	if m.length == 0 {
		return false
	}
	if isBullet(m.style) || m.follows(s.item) && s.item.end > s.paragraphStart || s.text[end-1] == ':' {
		return true
	}
	if m.ordinal == 0 && s.widthAt(end) == 0 && s.isWrappedDash(end, next, m) {
		return false
	}
	return !s.isFull(end, next) && (m.ordinal <= 1 || !danglers.Has(char.LastWord(s.text[:end])))
}

// isWrappedDash reports whether a dash that starts a line, in a text too short to
// show its width, is inside a sentence: the line above is long and unfinished,
// and the one below is no item.
func (s *scanner) isWrappedDash(end, next int, m marker) bool {
	reach, below := s.reach(end, next), char.SkipSpace(s.text, next+len(lineAt(s.text[next:])))
	return usualWrap <= reach && reach <= widestWrap && char.InWord(char.Last(s.text[:end])) &&
		unicode.IsLower(char.First(s.text[char.SkipSpace(s.text, m.end):])) && markerAt(s.text, below).length == 0
}

// endBeforeItem returns where the current item ends if the mark at i closes the
// next marker of a list written on one line, and otherwise 0.
func (s *scanner) endBeforeItem(i int) int {
	if s.current.Kind != ListItem || s.item.ordinal == 0 {
		return 0
	}
	start := i - len(char.LastWord(s.text[:i]))
	if char.At(s.text, start-1) == '(' {
		start--
	}
	m := numberAt(s.text, start)
	if m.length == 0 || !m.follows(s.item) || start <= s.item.end+1 || !char.IsSpace(s.text[start-1]) {
		return 0
	}
	before := char.TrimSpace(s.text[:start])
	previous := char.LastWord(before)
	// In "1. Go to step 2. Then stop." the number is part of the sentence.
	if len(before) <= s.item.end || prepositions.Has(previous) || labelNouns.Has(previous) || strings.EqualFold(previous, "step") ||
		!unicode.IsUpper(char.First(s.text[char.SkipSpace(s.text, m.end):])) {
		return 0
	}
	return len(before)
}
