package annotate

import (
	"hash/maphash"
	"math/bits"
	"math/rand/v2"
	"strings"

	"github.com/epitome/epitome/internal/char"
)

// wordTable gives each spelling its Word, for one goroutine. Looking up a token
// is most of what Rules does, so it is an open table in which a short spelling
// is its own key and is found without reading the Word.
type wordTable struct {
	rules *Rules
	slots []wordSlot
	shift uint
	count int

	// Words and their strings are cut from slabs. The strings are copies, so the
	// table keeps no document alive.
	slab  []Word
	arena strings.Builder
}

type wordSlot struct {
	key  uint64
	word *Word
}

const (
	// A spelling of up to shortSpelling bytes is packed into its key with its
	// length. A longer one is hashed, and its key has the hashedKey bit.
	shortSpelling = 7
	hashedKey     = 1 << 63

	// A table with mostSlots starts afresh when it is half full.
	fewestSlots, mostSlots = 1 << 6, 1 << 17
)

// These are random so that no text can be written to collide. They decide only
// where a word is stored.
var (
	spellingSeed   = maphash.MakeSeed()
	slotMultiplier = rand.Uint64() | 1
)

// find returns the Word for text[start:end].
func (t *wordTable) find(text string, start, end int) *Word {
	var key uint64
	switch n := uint(end - start); {
	case n > shortSpelling:
		key = maphash.String(spellingSeed, text[start:end]) | hashedKey
	case start+8 <= len(text):
		key = char.Load(text, start)&(1<<(8*n&63)-1) | uint64(n)<<56
	default:
		for i := end - 1; i >= start; i-- {
			key = key<<8 | uint64(text[i])
		}
		key |= uint64(n) << 56
	}
	// An empty table has no home for a key, and on 32 bits the index may be negative.
	for i := t.home(key); uint(i) < uint(len(t.slots)) && t.slots[i].word != nil; i = (i + 1) & (len(t.slots) - 1) {
		if slot := t.slots[i]; slot.key == key && (key < hashedKey || slot.word.Text == text[start:end]) {
			return slot.word
		}
	}
	return t.add(key, text[start:end])
}

func (t *wordTable) home(key uint64) int {
	const golden = 0x9E3779B97F4A7C15
	high, low := bits.Mul64(key, slotMultiplier)
	return int((high ^ low) * golden >> (t.shift & 63) >> 1)
}

func (t *wordTable) add(key uint64, spelling string) *Word {
	if 2*t.count >= len(t.slots) {
		t.grow()
	}
	if len(t.slab) == 0 {
		t.slab = make([]Word, min(max(t.count, 16), 512))
	}
	word := &t.slab[0]
	t.slab = t.slab[1:]
	t.describe(word, spelling)
	t.place(wordSlot{key, word})
	return word
}

func (t *wordTable) place(slot wordSlot) {
	i := t.home(slot.key)
	for t.slots[i].word != nil {
		i = (i + 1) & (len(t.slots) - 1)
	}
	t.slots[i] = slot
	t.count++
}

func (t *wordTable) grow() {
	old := t.slots
	t.count = 0
	if len(old) == mostSlots {
		clear(old)
		return
	}
	// A small table grows fast, and a large one stays small enough for the cache.
	size := max(2*len(old), fewestSlots)
	if size < 1<<13 {
		size *= 2
	}
	t.slots = make([]wordSlot, size)
	t.shift = uint(bits.LeadingZeros64(uint64(len(t.slots))))
	for _, slot := range old {
		if slot.word != nil {
			t.place(slot)
		}
	}
}

// keep returns a copy of text in the arena.
func (t *wordTable) keep(text string) string {
	if t.arena.Cap()-t.arena.Len() < len(text) {
		t.arena.Reset()
		t.arena.Grow(max(len(text), min(256+8*t.count, 8192)))
	}
	start := t.arena.Len()
	t.arena.WriteString(text)
	return t.arena.String()[start:]
}
