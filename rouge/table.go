package rouge

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// A key is a short word padded with zeros, or an n-gram's prefix and last token.
type key struct{ low, high uint64 }

const keyBytes = 16

// The seeds keep crafted text from colliding. No id depends on them.
var seedLow, seedHigh = rand.Uint64(), rand.Uint64()

func (k key) hash() uint64 {
	high, low := bits.Mul64(k.low^seedLow, k.high^seedHigh)
	return (high ^ low) * 0x9E3779B97F4A7C15 >> 32
}

// A table numbers keys from one. Filling and searching a Go map instead would
// be most of the cost of a score.
type table struct {
	slots []int32 // ids, by open addressing; at most a quarter are in use
	keys  []key   // by id less one
}

func (t *table) reset(expected int) {
	t.keys = t.keys[:0]
	t.slots = zeroed(t.slots, 4<<bits.Len(uint(expected)))
}

func (t *table) slot(k key) *int32 {
	mask := uint64(len(t.slots) - 1)
	for i := k.hash(); ; i++ {
		if slot := &t.slots[i&mask]; *slot == unknown || t.keys[*slot-1] == k {
			return slot
		}
	}
}

// id returns a key's number. A new key gets one if add is set, and is
// otherwise unknown.
func (t *table) id(k key, add bool) int32 {
	if !add {
		return *t.slot(k)
	}
	if 4*len(t.keys) >= len(t.slots) {
		keys := t.keys
		t.reset(len(keys))
		t.keys = keys
		for i, k := range keys {
			*t.slot(k) = int32(i + 1)
		}
	}
	slot := t.slot(k)
	if *slot == unknown {
		t.keys = append(t.keys, k)
		*slot = int32(len(t.keys))
	}
	return *slot
}

// A term is a token's spelling: a key if it fits one, and otherwise long.
type term struct {
	key
	long []byte
}

func termOf(word []byte) term {
	if len(word) > keyBytes {
		return term{long: word}
	}
	var padded [keyBytes]byte
	copy(padded[:], word)
	return term{key: key{binary.LittleEndian.Uint64(padded[:]), binary.LittleEndian.Uint64(padded[8:])}}
}

// A vocabulary numbers terms from one. Its zero value can be added to.
type vocabulary struct {
	table
	long map[string]int32
}

func (v *vocabulary) size() int { return len(v.keys) }

func (v *vocabulary) reset(expected int) {
	v.table.reset(expected)
	clear(v.long)
}

func (v *vocabulary) id(t term, add bool) int32 {
	if t.long == nil {
		return v.table.id(t.key, add)
	}
	id := v.long[string(t.long)]
	if id == unknown && add {
		// No word's key starts with a zero byte, so this one only reserves an id.
		id = v.table.id(key{high: uint64(len(v.long) + 1)}, true)
		if v.long == nil {
			v.long = map[string]int32{}
		}
		v.long[string(t.long)] = id
	}
	return id
}

// spellings returns the words by id.
func (v *vocabulary) spellings() []string {
	words := make([]string, v.size()+1)
	for i, k := range v.keys {
		padded := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, k.low), k.high)
		words[i+1] = string(bytes.TrimRight(padded, "\x00"))
	}
	for word, id := range v.long {
		words[id] = word
	}
	return words
}
