package wordset

// Table gives values to a few hundred words, for loops in which most look-ups
// find nothing: it turns nearly all of those away without hashing the word. The
// zero value is empty.
type Table[V any] struct {
	values map[string]V
	sieve  [1 << 13 / 64]uint64
}

// Set gives a word, which must not be empty, its value.
func (t *Table[V]) Set(word string, value V) {
	if t.values == nil {
		t.values = map[string]V{}
	}
	t.values[word] = value
	t.sieve[outline(word)/64] |= 1 << (outline(word) % 64)
}

// Get returns a word's value, or the zero value.
func (t *Table[V]) Get(word string) (value V) {
	if word == "" || t.sieve[outline(word)/64]&(1<<(outline(word)%64)) == 0 {
		return value
	}
	return t.values[word]
}

// outline packs a word's length and its two ends into 13 bits.
func outline(word string) uint {
	return uint(len(word))%8<<10 | uint(word[0])%32<<5 | uint(word[len(word)-1])%32
}
