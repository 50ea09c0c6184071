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
	// The sieve has a bit for the hash of each word. It is small enough to stay in the
	// processor's cache, and turns away nine in ten of the words that are not listed.
	sieveBits = 1 << 16
)

var seed = maphash.MakeSeed()

type index struct {
	starts [slots]uint32
	sieve  [sieveBits / 64]uint64
}

// lines is a hash table with linear probing, which holds one more than the
// offset of each line. It is built in less time than a map, and every program
// that stems a word waits for it.
var lines = sync.OnceValue(func() *index {
	var table index
	start := 0
	for line := range strings.Lines(forms) {
		hash := uint32(maphash.String(seed, line[:strings.IndexByte(line, ' ')]))
		table.sieve[hash%sieveBits/64] |= 1 << (hash % 64)
		slot := hash % slots
		for table.starts[slot] != 0 {
			slot = (slot + 1) % slots
		}
		table.starts[slot] = uint32(start + 1)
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
	table, hash := lines(), uint32(maphash.String(seed, word))
	if table.sieve[hash%sieveBits/64]>>(hash%64)&1 == 0 {
		return "", false
	}
	for slot := hash % slots; table.starts[slot] != 0; slot = (slot + 1) % slots {
		if rest, ok := strings.CutPrefix(forms[table.starts[slot]-1:], word); ok && strings.HasPrefix(rest, " ") && !strings.Contains(word, " ") {
			return strings.TrimSuffix(rest[1:strings.IndexByte(rest, '\n')], "\r"), true
		}
	}
	return "", false
}
