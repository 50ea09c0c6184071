// Package irregular gives the base forms of irregular English words, from the
// exception lists of WordNet 3.0 (Copyright 2006 by Princeton University; see
// NOTICE).
package irregular

import (
	_ "embed" // for the forms
	"hash/maphash"
	"strings"
	"sync"
)

//go:generate go run ./generate -wordnet /usr/share/wordnet -out forms.txt

// forms has a line for each word: the word, a space and its base form.
//
//go:embed forms.txt
var forms string

const (
	slots = 1 << 14
	// A slot has an offset in these bits. The others hold part of the word's hash, so
	// that a search seldom reads the line of another word.
	offsetMask = 1<<20 - 1
)

var seed = maphash.MakeSeed()

// starts is a hash table with linear probing, which holds one more than the
// offset of each line. It is built in less time than a map, and every program
// that stems a word waits for it.
var starts = sync.OnceValue(func() *[slots]uint32 {
	var table [slots]uint32
	start := 0
	for line := range strings.Lines(forms) {
		hash := uint32(maphash.String(seed, line[:strings.IndexByte(line, ' ')]))
		slot := hash % slots
		for table[slot] != 0 {
			slot = (slot + 1) % slots
		}
		table[slot] = hash&^offsetMask | uint32(start+1)
		start += len(line)
	}
	return &table
})

// Base returns the base form of a lower-case irregular word: "go" for "went",
// "mouse" for "mice". A word that only looks inflected, such as "gas", may be
// its own base. Where WordNet lists a word under several parts of speech the
// verb wins, then the noun, the adverb and the adjective, so "better" gives
// "well".
func Base(word string) (string, bool) {
	base, ok := Listed(word)
	if !ok || strings.IndexByte(base, '_') >= 0 {
		return "", false
	}
	return base, ok
}

// Listed is like Base, but also returns the few bases that are phrases, as
// WordNet writes them: "comic_strip" for "comics".
func Listed(word string) (string, bool) {
	table, hash := starts(), uint32(maphash.String(seed, word))
	for slot := hash % slots; table[slot] != 0; slot = (slot + 1) % slots {
		if table[slot]^hash > offsetMask {
			continue
		}
		if rest, ok := strings.CutPrefix(forms[table[slot]&offsetMask-1:], word); ok && strings.HasPrefix(rest, " ") && !strings.Contains(word, " ") {
			return strings.TrimSuffix(rest[1:strings.IndexByte(rest, '\n')], "\r"), true
		}
	}
	return "", false
}
