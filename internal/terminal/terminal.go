// Package terminal makes other people's text safe to print.
//
// A terminal obeys escape sequences and control characters, and a bidirectional
// override makes text read otherwise than it is stored. Document text, ids,
// titles, file names and the errors that quote them all pass through here.
package terminal

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Safe returns text that a terminal only displays. Line feeds and tabs stay, and
// other line ends become line feeds. Other control characters and invalid UTF-8
// become U+FFFD. Bidirectional embeddings, overrides and isolates are dropped.
func Safe(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case !Unsafe(r):
			return r
		case unicode.IsSpace(r):
			return '\n'
		case unicode.IsControl(r):
			return utf8.RuneError
		}
		return -1
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// Line is [Safe] for what must stay on one line, such as a title or a cell of a
// table: each run of white space becomes one space.
func Line(text string) string { return strings.Join(strings.Fields(Safe(text)), " ") }

// Unsafe reports whether [Safe] changes a character. It leaves the joiners and
// direction marks that Persian, Hebrew and emoji are spelled with.
func Unsafe(r rune) bool {
	const lineSeparator, rightToLeftOverride = 0x2028, 0x202e
	const leftToRightIsolate, popIsolate = 0x2066, 0x2069
	return unicode.IsControl(r) && r != '\n' && r != '\t' ||
		lineSeparator <= r && r <= rightToLeftOverride ||
		leftToRightIsolate <= r && r <= popIsolate
}
