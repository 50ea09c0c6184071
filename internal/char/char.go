// Package char has the tests on characters that the scanners of text share.
package char

import (
	"math/bits"
	"unicode"
	"unicode/utf8"
)

// At returns the byte at i, or 0 outside the text.
func At(text string, i int) byte {
	if uint(i) < uint(len(text)) {
		return text[i]
	}
	return 0
}

// Load returns the eight bytes from i on, with the first in the lowest bits.
func Load(text string, i int) uint64 {
	b := text[i : i+8]
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}

// Count returns the number of characters in valid UTF-8. It reads eight bytes at
// a time, which utf8.RuneCountInString does not.
func Count(text string) int {
	count, i := len(text), 0
	for ; i+8 <= len(text); i += 8 {
		x := Load(text, i)
		count -= bits.OnesCount64(x &^ (x << 1) & 0x8080808080808080)
	}
	for ; i < len(text); i++ {
		if !utf8.RuneStart(text[i]) {
			count--
		}
	}
	return count
}

// LineEnds counts the line ends in a gap between words, which is mostly one byte.
func LineEnds(gap string) int {
	count := 0
	for i := range len(gap) {
		if gap[i] == '\n' {
			count++
		}
	}
	return count
}

// First returns the first character, or U+FFFD for an empty text.
func First(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

// Last returns the last character, or U+FFFD for an empty text.
func Last(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsLetter reports whether c is an ASCII letter.
func IsLetter(c byte) bool { return (c|0x20)-'a' < 26 }

// IsUpper reports whether c is an ASCII capital.
func IsUpper(c byte) bool { return c-'A' < 26 }

// IsAlnum reports whether c is an ASCII letter or digit.
func IsAlnum(c byte) bool { return IsLetter(c) || IsDigit(c) }

// IsSpace reports whether c is one of the two white spaces of mended text.
func IsSpace(c byte) bool { return c == ' ' || c == '\n' }

// InWord reports whether r is a letter, a digit or an accent, in any script.
func InWord(r rune) bool {
	if r < utf8.RuneSelf {
		return IsAlnum(byte(r))
	}
	return IsCommon(r) || !isGeneralPunctuation(r) && (unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r))
}

// IsCommon holds for the letters of Russian and the usual Chinese characters.
// They are in every normal form, and need no look-up in Unicode's tables.
func IsCommon(r rune) bool { return 'А' <= r && r <= 'я' || r == 'ё' || IsCommonHan(r) }

// IsCommonHan holds for the Chinese characters that Unicode has had from the start.
func IsCommonHan(r rune) bool { return 0x4E00 <= r && r <= 0x9FA5 }

func isGeneralPunctuation(r rune) bool { return 0x2000 <= r && r <= 0x206F }

// IsIdeographic reports whether r is a Chinese or Japanese character.
func IsIdeographic(r rune) bool {
	return r >= 0x2E80 && (IsCommonHan(r) || r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana))
}

// SkipDigits returns the end of the ASCII digits that start at i.
func SkipDigits(text string, i int) int {
	for IsDigit(At(text, i)) {
		i++
	}
	return i
}

// SkipSpace returns the end of the spaces and line ends that start at i.
func SkipSpace(text string, i int) int {
	for IsSpace(At(text, i)) {
		i++
	}
	return i
}

// TrimSpace returns the text without spaces and line ends at its end.
func TrimSpace(text string) string {
	for text != "" && IsSpace(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

// LongestWord bounds what FirstWord and LastWord read, so that a scanner that
// calls them stays linear on one huge token.
const LongestWord = 64

// FirstWord returns the letters and digits that start the text.
func FirstWord(text string) string {
	for i, r := range text {
		if i >= LongestWord || !InWord(r) {
			return text[:i]
		}
	}
	return text
}

// LastWord returns the letters and digits that end the text.
func LastWord(text string) string {
	start := len(text)
	for start > 0 && len(text)-start < LongestWord {
		r, size := rune(text[start-1]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeLastRuneInString(text[:start])
		}
		if !InWord(r) {
			break
		}
		start -= size
	}
	return text[start:]
}
