// Package byword caches what is worked out for each distinct word.
package byword

import (
	"math"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/epitome/epitome/annotate"
)

// Cache holds a value for recently seen words, by identity. Tokens that are
// spelled alike share a Word, so a hit neither hashes a string nor reads the word.
// A map in its place makes a summary from raw text about a tenth slower.
// It is for one goroutine, and for words that outlive it.
type Cache[V any] struct {
	slots   []slot[V]
	compute func(*annotate.Word) V
}

// slot holds no pointer to its word, so that the collector need not read it.
type slot[V any] struct {
	word  uintptr
	value V
}

// New returns a cache fit for a text of so many tokens. compute may be called
// more than once for a word.
func New[V any](tokens int, compute func(*annotate.Word) V) *Cache[V] {
	// A vocabulary grows about as the square root of the text.
	size := min(bits.Len(uint(24*math.Sqrt(float64(tokens)))), 16)
	return &Cache[V]{make([]slot[V], 1<<size), compute}
}

// Append appends the value for each token's word. It takes many at once so that
// their look-ups overlap.
func (c *Cache[V]) Append(values []V, tokens []annotate.Token) []V {
	values = slices.Grow(values, len(tokens))
	added, slots := values[len(values):][:len(tokens)], c.slots
	for i := range tokens {
		// Words lie side by side in order of first use, so the common ones share cache lines.
		w := tokens[i].Word
		address := uintptr(unsafe.Pointer(w))
		s := &slots[address/unsafe.Sizeof(*w)&uintptr(len(slots)-1)]
		if s.word != address {
			*s = slot[V]{address, c.compute(w)}
		}
		added[i] = s.value
	}
	return values[:len(values)+len(tokens)]
}
