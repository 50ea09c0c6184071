package conllu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The escapes that UDPipe and Stanza use in SpacesAfter, and what they stand for.
const (
	escapeLetters = `strnp\`
	escapedBytes  = " \t\r\n|\\"
)

// hidden reports whether r would break a line, or could drive a terminal.
func hidden(r rune) bool {
	return r < ' ' || r > '~' && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) || r == '\ufeff'
}

// escape spells any text with no white space, hidden character or bar.
func escape(text string) string { return escapeAlso(text, "") }

// escapeAlso is escape for a value that must not hold the separators either.
// CoNLL-U must be in NFC, so text that is not is spelled in ASCII.
func escapeAlso(text, separators string) string {
	out := escapeWhere(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
	if norm.NFC.IsNormalString("=" + out) { // a value follows "=", with which a mark can combine
		return out
	}
	return escapeWhere(text, func(r rune) bool { return r > '~' || strings.ContainsRune(separators, r) })
}

func escapeWhere(text string, unsafe func(rune) bool) string {
	var out strings.Builder
	for _, r := range text {
		switch i := strings.IndexRune(escapedBytes, r); {
		case i >= 0:
			out.WriteString(`\` + escapeLetters[i:i+1])
		case !hidden(r) && !unicode.IsSpace(r) && !unsafe(r):
			out.WriteRune(r)
		case r > 0xFFFF:
			fmt.Fprintf(&out, `\U%08X`, r)
		default:
			fmt.Fprintf(&out, `\u%04X`, r)
		}
	}
	return out.String()
}

// unescape undoes escape. A backslash that starts no escape stands for itself.
func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for {
		plain, rest, found := strings.Cut(text, `\`)
		out.WriteString(plain)
		if !found {
			return out.String()
		}
		r, size := '\\', 0
		if i := strings.IndexAny(escapeLetters, rest[:min(1, len(rest))]); i >= 0 {
			r, size = rune(escapedBytes[i]), 1
		} else if strings.HasPrefix(rest, "u") || strings.HasPrefix(rest, "U") {
			if code, _, tail, err := strconv.UnquoteChar(text[len(plain):], 0); err == nil {
				r, size = code, len(rest)-len(tail)
			}
		}
		out.WriteRune(r)
		text = rest[size:]
	}
}

// escapeLine is escape for a comment, where spaces between words may stay.
func escapeLine(text string) string {
	words := strings.Split(text, " ")
	if slices.Contains(words, "") {
		return escape(text)
	}
	for i, word := range words {
		words[i] = escape(word)
	}
	return strings.Join(words, " ")
}
