// Package irregular gives the base forms of irregular English words, from the
// exception lists of WordNet 3.0. The table is static data, so it costs
// nothing at start-up.
package irregular

import (
	"strings"

	"github.com/epitome/epitome/internal/irregular/bucket"
)

//go:generate go run ./generate -wordnet /usr/share/wordnet -out table.go

// Base returns the base form of a lower-case irregular word: "go" for "went",
// "mouse" for "mice". A word that only looks inflected, such as "gas", may be
// its own base. Where WordNet lists a word under several parts of speech the
// verb wins, then the noun, the adverb and the adjective, so "better" gives
// "well".
func Base(word string) (string, bool) {
	base, ok := Listed(word)
	if strings.IndexByte(base, '_') >= 0 {
		return "", false
	}
	return base, ok
}

// Listed is Base with the few entries whose base is a phrase, as WordNet
// writes them: "comic_strip" for "comics".
func Listed(word string) (string, bool) {
	for entries := table[bucket.Of(word)]; entries != ""; {
		end := strings.IndexByte(entries, ';')
		if n := len(word); n < end && entries[n] == ' ' && entries[:n] == word {
			return entries[n+1 : end], true
		}
		entries = entries[end+1:]
	}
	return "", false
}
