package mend

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/epitome/epitome/internal/char"
)

const (
	softHyphen = "\u00ad"
	escape     = 0x1B
)

func mendCharacters(ctx context.Context, source string) Text {
	w := writer{source: source}
	invalid := false
	for i := 0; i < len(source) && ctx.Err() == nil; {
		window := source[:min(i+checkEvery, len(source))]
		for i = skipPlain(window, i); i < len(window); i = skipPlain(window, i) {
			r, size := utf8.DecodeRuneInString(source[i:])
			invalid = invalid || r == utf8.RuneError && size == 1
			i = w.mendCharacter(r, i, i+size)
		}
	}
	text := w.text()
	text.Invalid = invalid
	return text
}

// skipPlain passes over printable ASCII and '\n', eight bytes at a time.
func skipPlain(text string, i int) int {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	for i < len(text) {
		for i+8 <= len(text) {
			if x := char.Load(text, i); (x|(x-' '*ones)|(x+ones))&highs != 0 {
				break
			}
			i += 8
		}
		for i < len(text) && text[i]-' ' < 0x7F-' ' {
			i++
		}
		if char.At(text, i) != '\n' {
			break
		}
		i++
	}
	return i
}

// mendCharacter deals with r, at [start, end), and returns where to go on.
func (w *writer) mendCharacter(r rune, start, end int) int {
	switch {
	case '‒' <= r && r <= '…', char.IsCommon(r), 0xC0 <= r && r < 0x300:
		// Dashes, quotes and the commonest letters are fine as they are.
	case unicode.IsSpace(r):
		w.blank(start, end, lineEnds(r, w.source[:start], w.source[end:]))
	case r == escape:
		end = escapeEnd(w.source, end)
		w.replace(start, end, "")
	case r == '\u00ad' && startsWithLineEnd(w.source[end:]):
		// The word goes on in the next line: see joinBrokenWords.
	case r == '\u200c' || r == '\u200d':
		// Joiners spell words in Persian and the Indian scripts, and build emoji.
		before := char.Last(w.source[:start])
		if before < '\u0590' || start == 0 || unicode.IsSpace(before) || unicode.IsPunct(before) || isInvisible(before) || unicode.Is(unicode.Latin, before) {
			w.replace(start, end, "")
		}
	case isInvisible(r):
		w.replace(start, end, "")
	case 'ﬀ' <= r && r <= 'ﬆ':
		w.replace(start, end, norm.NFKC.String(w.source[start:end]))
	case r == '\u2010' || r == '\u2011':
		w.replace(start, end, "-")
	case r >= 0x300:
		return w.compose(start, end)
	}
	return end
}

// lineEnds returns what a white space stands for: no line end, one or two.
func lineEnds(space rune, before, after string) string {
	switch space {
	case '\r':
		if strings.HasPrefix(after, "\n") || strings.HasPrefix(after, "\r\n") {
			return ""
		}
		return "\n"
	case '\f':
		// A page break beside a line end adds no blank line.
		if strings.HasSuffix(before, "\n") || strings.HasPrefix(after, "\n") || strings.HasPrefix(after, "\r\n") {
			return ""
		}
		return "\n"
	case '\v', '\u0085', '\u2028':
		return "\n"
	case '\u2029':
		return "\n\n"
	}
	return ""
}

func startsWithLineEnd(text string) bool {
	return strings.ContainsRune("\n\r\f\v\u0085\u2028", char.First(strings.TrimLeft(text, " \t")))
}

// isInvisible holds for control characters, soft hyphens, zero-width spaces,
// byte-order marks, and the marks that set the direction of writing.
func isInvisible(r rune) bool {
	return r < ' ' || 0x7F <= r && r <= 0x9F || r == '\u00ad' || r == '\u061c' || r == '\u180e' || r == '\ufeff' ||
		'\u200b' <= r && r <= '\u200f' || '\u202a' <= r && r <= '\u202e' || '\u2060' <= r && r <= '\u206f' ||
		'\ufff9' <= r && r <= '\ufffc'
}

// escapeEnd returns the end of the terminal sequence whose ESC ends at i. Of
// one that is not well formed only the ESC goes, so that no text is lost.
func escapeEnd(text string, i int) int {
	const longestCommand = 2048
	switch char.At(text, i) {
	case '[':
		end := i + 1
		for c := char.At(text, end); '0' <= c && c <= '?'; c = char.At(text, end) {
			end++
		}
		if c := char.At(text, end); '@' <= c && c <= '~' {
			return end + 1
		}
	case ']', 'P', '^', '_':
		command := text[i:min(i+longestCommand, len(text))]
		switch n := strings.IndexAny(command, "\a\x1b\n"); {
		case n >= 0 && command[n] == '\a':
			return i + n + 1
		case n >= 0 && strings.HasPrefix(command[n:], "\x1b\\"):
			return i + n + 2
		}
	case '(', ')':
		if char.IsAlnum(char.At(text, i+1)) {
			return i + 2
		}
	}
	return i
}

// compose puts the character at [start, end) in NFC, with the letter that it
// leans on and the accents that follow it.
func (w *writer) compose(start, end int) int {
	const longestCluster = 60
	properties := norm.NFC.PropertiesString(w.source[start:])
	if properties.BoundaryBefore() {
		if properties.Decomposition() == nil {
			return end
		}
	} else if r, size := utf8.DecodeLastRuneInString(w.source[w.copied:start]); !unicode.IsSpace(r) && r != utf8.RuneError {
		start -= size
	}
	for end < len(w.source) && end-start < longestCluster {
		next := norm.NFC.PropertiesString(w.source[end:])
		if next.BoundaryBefore() || next.Size() == 0 {
			break
		}
		end += next.Size()
	}
	if cluster := w.source[start:end]; norm.NFC.QuickSpanString(cluster) < len(cluster) {
		if composed := norm.NFC.String(cluster); composed != cluster {
			w.replace(start, end, composed)
		}
	}
	return end
}
