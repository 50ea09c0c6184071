package rouge

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// firstWords returns text up to the end of its nth word.
func firstWords(text string, n int, preset Preset) string {
	isSpace := unicode.IsSpace
	if preset == Perl {
		isSpace = func(r rune) bool { return r < utf8.RuneSelf && unicode.IsSpace(r) }
	}
	lineStart, inWord := 0, false
	for i, r := range text {
		if isSpace(r) {
			if inWord = false; n == 0 {
				return text[:i]
			}
			if r == '\n' {
				lineStart = i + 1
			}
			continue
		}
		if inWord {
			continue
		}
		// Perl's split finds an empty word before a line's indentation.
		if preset == Perl && lineStart >= 0 && lineStart < i {
			if n--; n == 0 {
				return text[:i]
			}
		}
		n, lineStart, inWord = n-1, -1, true
	}
	return text
}

// firstBytes returns the first n bytes of text, not counting line ends. Only
// ROUGE-1.5.5 cuts inside a character.
func firstBytes(text string, n int, preset Preset) string {
	start := 0
	for line := range strings.Lines(text) {
		length := lineLength(line)
		if length >= n {
			for preset != Perl && 0 < n && n < length && !utf8.RuneStart(line[n]) {
				n--
			}
			return text[:start+n]
		}
		start, n = start+len(line), n-length
	}
	return text
}

// throughLongLine is the byte limit that ROUGE-1.5.5 applies for L and W. It
// keeps no running total, so only a line of n bytes stops it.
func throughLongLine(text string, n int) string {
	start := 0
	for line := range strings.Lines(text) {
		if lineLength(line) >= n {
			return text[:start+n]
		}
		start += len(line)
	}
	return text
}

func lineLength(line string) int { return len(strings.TrimRight(line, "\r\n")) }
