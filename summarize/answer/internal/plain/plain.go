// Package plain reduces an answer to the form in which it is compared with others.
package plain

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Form returns the form in which answers are compared, without case,
// punctuation or articles. An answer that would then be empty, such as "A", keeps
// its articles and punctuation.
func Form(answer string) string {
	folded := cases.Fold().String(norm.NFKC.String(answer))
	words := strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsPunct(r) || r == '`' {
			return -1
		}
		return r
	}, folded))
	words = slices.DeleteFunc(words, func(w string) bool { return w == "a" || w == "an" || w == "the" })
	if len(words) == 0 {
		words = strings.Fields(folded)
	}
	return strings.Join(words, " ")
}
