// Package token splits a sentence as the English treebanks do. Unicode's word
// boundaries (UAX #29) find the runs of letters, and the rules here say which
// marks hold two runs together.
package token

import (
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/segment"

	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/sentence"
)

// Scanner finds the tokens of one sentence at a time, in mended text.
type Scanner struct {
	// Splitter knows the abbreviations.
	Splitter sentence.Splitter

	text string
	// bytes is a copy of text for the segmenter, made when first needed.
	bytes []byte
	// runLimit is the end of the stretch that the segmenter last worked in.
	runLimit int
}

// Reset starts on a sentence.
func (s *Scanner) Reset(text string) { s.text, s.bytes, s.runLimit = text, s.bytes[:0], 0 }

// End returns the end of the token that starts at start, which is not a space.
// Tokens must be asked for in order.
func (s *Scanner) End(start int) int {
	text := s.text
	end := skipLetters(text, start)
	if end > start && (end == len(text) || text[end] == ' ' || text[end] == ',') {
		return start + fusedEnd(text[start:end])
	}
	if end == start && (start+1 == len(text) || text[start+1] == ' ') {
		return start + 1
	}
	if end > start && end+1 == len(text) && text[end] == '.' {
		return start + fusedEnd(text[start:end])
	}
	if end > start || char.InWord(char.First(text[start:])) {
		return s.wordEnd(start)
	}
	return s.markEnd(start)
}

// skipLetters passes over ASCII letters, eight at a time.
func skipLetters(text string, i int) int {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	for ; i+8 <= len(text); i += 8 {
		x := char.Load(text, i)
		lower := x&^highs | 0x20*ones
		letters := (lower + (0x80-'a')*ones) &^ (lower + (0x7F-'z')*ones) &^ x
		if others := ^letters & highs; others != 0 {
			return i + bits.TrailingZeros64(others)/8
		}
	}
	for i < len(text) && char.IsLetter(text[i]) {
		i++
	}
	return i
}

// runEnd returns the end of the run of letters and digits at start.
func (s *Scanner) runEnd(start int) int {
	end := skipLetters(s.text, start)
	for char.IsAlnum(char.At(s.text, end)) {
		end++
	}
	if end > start && (char.At(s.text, end) < utf8.RuneSelf || !char.InWord(char.First(s.text[end:]))) {
		return end
	}
	if end := plainRunEnd(s.text, start); end > start {
		return end
	}
	return s.segmentEnd(start)
}

// plainRunEnd is segmentEnd where the answer is plain: a word of European letters
// before a space or an ASCII mark, or a Chinese character before another. It
// returns start for anything else.
func plainRunEnd(text string, start int) int {
	if first, size := utf8.DecodeRuneInString(text[start:]); char.IsCommonHan(first) {
		if char.IsCommonHan(char.First(text[start+size:])) {
			return start + size
		}
		return start
	}
	for i, r := range text[start:] {
		switch {
		case r < utf8.RuneSelf && !char.IsAlnum(byte(r)):
			return start + i
		case r < utf8.RuneSelf, 'À' <= r && r <= 'ž' && r != '×' && r != '÷', 'Ѐ' <= r && r <= 'џ':
		default:
			return start
		}
	}
	return len(text)
}

// segmentEnd returns the next Unicode word boundary, short of any mark on which
// the treebanks have rules of their own.
func (s *Scanner) segmentEnd(start int) int {
	if len(s.bytes) == 0 {
		s.bytes = append(s.bytes, s.text...)
		// The segmenter's tables predate the rule that full-width digits are digits,
		// so it is shown a Devanagari digit, which is as long.
		for i, r := range s.text {
			if '０' <= r && r <= '９' {
				copy(s.bytes[i:], "०")
			}
		}
	}
	_, size := utf8.DecodeRuneInString(s.text[start:])
	if s.runLimit <= start {
		s.runLimit = len(s.text)
		isMark := func(r rune) bool { return r < utf8.RuneSelf && !char.IsAlnum(byte(r)) || r == '’' || r == '‘' }
		if n := strings.IndexFunc(s.text[start+size:], isMark); n >= 0 {
			s.runLimit = start + size + n
		}
	}
	// On an error, which means bytes that it does not know, it reads nothing.
	n, _, _, _ := segment.SegmentWords(s.bytes[start:s.runLimit], true)
	end := start + max(n, size)
	for end < len(s.text) && !utf8.RuneStart(s.text[end]) {
		end++
	}
	// The segmenter cuts Thai and its neighbours between a letter and its marks.
	for end < len(s.text) {
		r, size := utf8.DecodeRuneInString(s.text[end:])
		if r < utf8.RuneSelf || !unicode.IsMark(r) && r != thaiAm && r != laoAm {
			break
		}
		end += size
	}
	return end
}

// These vowel signs count as letters, but belong to the letter before them.
const thaiAm, laoAm = '\u0e33', '\u0eb3'

// markEnd returns the end of a token that starts with no letter or digit.
func (s *Scanner) markEnd(start int) int {
	text := s.text
	c, next := text[start], char.At(text, start+1)
	alone := start == 0 || char.IsSpace(text[start-1])
	if size := apostropheLen(text[start:]); size > 0 {
		word := char.FirstWord(text[start+size:])
		quoted := apostropheLen(text[start+size+len(word):]) > 0 && alone
		if !quoted && (clitics.Has(word) || alone && isShortYear(word)) {
			return start + size + len(word)
		}
	}
	end := start + 1
	switch c {
	case '.', '!', '?':
		if c == '.' && alone && char.IsDigit(next) {
			return char.SkipDigits(text, end)
		}
		for c := next; c == '.' || c == '!' || c == '?'; c = char.At(text, end) {
			end++
		}
		return end
	case ':', ';', '=':
		if next == '-' {
			end++
		}
		mouth := char.At(text, end)
		if (mouth == ')' || alone && strings.IndexByte("(DP/", mouth) >= 0) && (end+1 == len(text) || char.IsSpace(text[end+1])) {
			return end + 1
		}
		end = start + 1
	case '@', '#':
		if alone && char.IsLetter(next) {
			for char.IsAlnum(char.At(text, end)) || char.At(text, end) == '_' {
				end++
			}
			return end
		}
	}
	if c >= utf8.RuneSelf {
		return s.symbolEnd(start)
	}
	if next == c && strings.IndexByte("-=*_<>~#+$`',/^", c) >= 0 {
		for char.At(text, end) == c {
			end++
		}
	}
	return end
}

func isShortYear(word string) bool {
	return char.SkipDigits(word, 0) == 2 && (len(word) == 2 || word[2:] == "s")
}

// symbolEnd keeps an emoji whole, with its skin tone and the parts that
// joiners add, which are newer than the segmenter's tables.
func (s *Scanner) symbolEnd(start int) int {
	if r, size := utf8.DecodeRuneInString(s.text[start:]); unicode.IsPunct(r) {
		return start + size
	}
	end := s.segmentEnd(start)
	for end < len(s.text) && s.text[end] >= utf8.RuneSelf {
		r := char.First(s.text[end:])
		isSkinTone := 0x1F3FB <= r && r <= 0x1F3FF
		if !isSkinTone && r != '\u200d' && !strings.HasSuffix(s.text[:end], "\u200d") {
			break
		}
		end = s.segmentEnd(end)
	}
	return end
}
