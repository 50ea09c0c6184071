// Package anycase holds small lists of words that are matched in any case.
package anycase

import (
	"strings"
	"unicode/utf8"
)

// Set is a set of lower-case words.
type Set map[string]struct{}

// Of returns the set of the words in a list separated by white space.
func Of(list string) Set {
	words := strings.Fields(strings.ToLower(list))
	set := make(Set, len(words))
	for _, word := range words {
		set[word] = struct{}{}
	}
	return set
}

// longest is the length in bytes of the longest word that Has can find.
const longest = 32

// Has reports whether the word, in lower case, is in the set. It does not
// allocate for an ASCII word.
func (s Set) Has(word string) bool {
	var buffer [longest]byte
	if len(word) > longest {
		return false
	}
	_, found := s[string(AppendLower(buffer[:0], word))]
	return found
}

// AppendLower appends the word in lower case.
func AppendLower(to []byte, word string) []byte {
	for i := range len(word) {
		c := word[i]
		if c >= utf8.RuneSelf {
			return append(to, strings.ToLower(word[i:])...)
		}
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		to = append(to, c)
	}
	return to
}
