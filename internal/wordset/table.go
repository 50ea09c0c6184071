package wordset

import (
	"iter"
	"math/bits"
	"strings"
)

// Table gives values to a few hundred words, for loops that look up every token.
// It is faster than a map because its hash reads only a word's length and three of
// its bytes, and a small bit set turns away nearly every word that is absent. The
// hash is weak, so the words that are set must not come from input. The zero value
// is empty.
type Table[V any] struct {
	entries []entry[V]
	slots   []uint16 // one more than the index of an entry, or 0
	sieve   [1 << hashBits / 64]uint64
}

type entry[V any] struct {
	word  string
	value V
}

const hashBits, slotsPerWord = 13, 2

func hashOf(word string) uint32 {
	const golden = 0x9E3779B1
	n := len(word)
	return (uint32(n)<<24 | uint32(word[0])<<16 | uint32(word[n/2])<<8 | uint32(word[n-1])) * golden >> (32 - hashBits)
}

// Set gives a word, which must not be empty, its value.
func (t *Table[V]) Set(word string, value V) {
	if len(t.slots) <= slotsPerWord*len(t.entries) {
		t.slots = make([]uint16, 2<<bits.Len(uint(slotsPerWord*len(t.entries))))
		for i, e := range t.entries {
			*t.slot(e.word) = uint16(i + 1)
		}
	}
	t.sieve[hashOf(word)/64] |= 1 << (hashOf(word) % 64)
	slot := t.slot(word)
	if *slot == 0 {
		t.entries = append(t.entries, entry[V]{word: word})
		*slot = uint16(len(t.entries))
	}
	t.entries[*slot-1].value = value
}

// Get returns a word's value, or the zero value.
func (t *Table[V]) Get(word string) (value V) {
	if word == "" || t.sieve[hashOf(word)/64]>>(hashOf(word)%64)&1 == 0 {
		return value
	}
	if slot := *t.slot(word); slot != 0 {
		return t.entries[slot-1].value
	}
	return value
}

// All yields the words with their values.
func (t *Table[V]) All() iter.Seq2[string, V] {
	return func(yield func(string, V) bool) {
		for _, e := range t.entries {
			if !yield(e.word, e.value) {
				return
			}
		}
	}
}

// slot returns where a word is, or would be.
func (t *Table[V]) slot(word string) *uint16 {
	for i := hashOf(word); ; i++ {
		if slot := &t.slots[i&uint32(len(t.slots)-1)]; *slot == 0 || t.entries[*slot-1].word == word {
			return slot
		}
	}
}

// TableOf returns a table that is true for the words in list, which white space separates.
func TableOf(list string) *Table[bool] {
	t := new(Table[bool])
	for word := range strings.FieldsSeq(list) {
		t.Set(word, true)
	}
	return t
}
