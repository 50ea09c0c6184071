package conllu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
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
func escape(text string) string {
	var out strings.Builder
	for _, r := range text {
		if i := strings.IndexRune(escapedBytes, r); i >= 0 {
			out.WriteString(`\` + escapeLetters[i:i+1])
		} else if hidden(r) || unicode.IsSpace(r) {
			fmt.Fprintf(&out, `\u%04X`, r)
		} else {
			out.WriteRune(r)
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
		} else if len(rest) >= 5 && rest[0] == 'u' {
			if code, err := strconv.ParseUint(rest[1:5], 16, 16); err == nil {
				r, size = rune(code), 5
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
