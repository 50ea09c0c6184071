// Package byword caches what is worked out for each distinct word.
package byword

import (
	"math"
	"math/bits"
	"unsafe"

	"github.com/epitome/epitome/annotate"
)

// Cache holds a value for recently seen words, by identity. Tokens that are
// spelled alike share a Word, so a hit neither hashes a string nor reads the word.
// It is for one goroutine.
type Cache[V any] struct {
	slots   []slot[V]
	shift   int
	compute func(*annotate.Word) V
}

type slot[V any] struct {
	word  *annotate.Word
	value V
}

// New returns a cache fit for a text of so many tokens. compute may be called
// more than once for a word.
func New[V any](tokens int, compute func(*annotate.Word) V) *Cache[V] {
	// A vocabulary grows about as the square root of the text.
	size := min(bits.Len(uint(24*math.Sqrt(float64(tokens)))), 15)
	return &Cache[V]{make([]slot[V], 1<<size), 64 - size, compute}
}

// Of returns the value for a word.
func (c *Cache[V]) Of(w *annotate.Word) V {
	s := &c.slots[uint64(uintptr(unsafe.Pointer(w)))*0x9e3779b97f4a7c15>>c.shift]
	if s.word != w {
		*s = slot[V]{w, c.compute(w)}
	}
	return s.value
}
