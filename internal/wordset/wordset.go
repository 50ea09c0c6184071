// Package wordset holds short lists of words, written as plain text.
package wordset

import "strings"

// Set is a set of words.
type Set map[string]bool

// Of returns the set of the words in list, which white space separates.
func Of(list string) Set {
	words := strings.Fields(list)
	set := make(Set, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}
