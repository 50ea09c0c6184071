package model

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// Table maps features to values of 48 bits, in about 9 bytes an entry. It is a
// perfect hash: a key's bucket holds a pilot, and the two lead to the one slot
// where the key can be. A slot keeps only 16 bits of its key, so one absent key
// in 65,536 gets another key's value.
type Table struct {
	pilots, slots []byte // uint16 and uint64
}

const (
	checkBits     = 16
	keysPerBucket = 4
)

func scramble(key Feature) uint64 {
	h := uint64(key^key>>32) * 0xbf58476d1ce4e5b9
	return h ^ h>>32
}

// reduce maps the top of a hash evenly onto [0, n).
func reduce(h uint64, n int) int { return int(h >> 32 * uint64(n) >> 32) }

func slotOf(h uint64, pilot uint16, slots int) int {
	return reduce((h^uint64(pilot)*0x9e3779b97f4a7c15)*0x94d049bb133111eb, slots)
}

// Get returns the value of a key, or 0.
func (t *Table) Get(key Feature) uint64 {
	var value [1]uint64
	t.GetAll([]Feature{key}, value[:])
	return value[0]
}

// GetAll puts the value of each key in values. It is faster than a call to Get for
// each, because a lookup mostly waits for memory and here the waits overlap.
func (t *Table) GetAll(keys []Feature, values []uint64) {
	pilots, slots := t.pilots, t.slots
	values = values[:len(keys)]
	for i, key := range keys {
		h := scramble(key)
		at := 2 * reduce(h, len(pilots)/2)
		at = 8 * slotOf(h, binary.LittleEndian.Uint16(pilots[at:at+2:at+2]), len(slots)/8)
		values[i] = uint64(at)<<checkBits | uint64(uint16(h))
	}
	for i, v := range values {
		at := v >> checkBits
		values[i] = binary.LittleEndian.Uint64(slots[at:at+8:at+8]) ^ uint64(uint16(v))
	}
	for i, v := range values {
		matches := uint64((int64(uint16(v)) - 1) >> 63)
		values[i] = v >> checkBits & matches
	}
}

// EncodeTable returns the bytes of a [Table]. Values must be below 1<<48.
func EncodeTable(entries map[Feature]uint64) []byte {
	scrambled := make(map[uint64]uint64, len(entries))
	for key, value := range entries {
		scrambled[scramble(key)] = value
	}
	return encodeScrambled(scrambled)
}

func encodeScrambled(entries map[uint64]uint64) []byte {
	buckets := make([]bucket, len(entries)/keysPerBucket+1)
	for h, value := range entries {
		index := reduce(h, len(buckets))
		buckets[index].index = index
		buckets[index].entries = append(buckets[index].entries, entry{h, value})
	}
	// Large buckets are the hardest to place, so they go while there is room.
	slices.SortStableFunc(buckets, func(a, b bucket) int { return cmp.Compare(len(b.entries), len(a.entries)) })
	for size := len(entries) + len(entries)/32 + 1; ; size += size/8 + 1 {
		if t, ok := place(buckets, size); ok {
			return appendBlock(appendBlock(nil, t.pilots), t.slots)
		}
	}
}

type entry struct{ hash, value uint64 }

type bucket struct {
	index   int
	entries []entry
}

func place(buckets []bucket, size int) (Table, bool) {
	t := Table{make([]byte, 2*len(buckets)), make([]byte, 8*size)}
	taken := make([]bool, size)
	var chosen []int
	fits := func(b bucket, pilot uint16) bool {
		chosen = chosen[:0]
		for _, e := range b.entries {
			slot := slotOf(e.hash, pilot, size)
			if taken[slot] || slices.Contains(chosen, slot) {
				return false
			}
			chosen = append(chosen, slot)
		}
		return true
	}
	for _, b := range buckets {
		if len(b.entries) == 0 {
			break
		}
		var pilot uint16
		for !fits(b, pilot) {
			if pilot++; pilot == 0 {
				return Table{}, false
			}
		}
		binary.LittleEndian.PutUint16(t.pilots[2*b.index:], pilot)
		for i, e := range b.entries {
			taken[chosen[i]] = true
			binary.LittleEndian.PutUint64(t.slots[8*chosen[i]:], e.value<<checkBits|uint64(uint16(e.hash)))
		}
	}
	return t, true
}

// Table opens a section that holds the result of [EncodeTable].
func (f File) Table(name string, revision uint32) (*Table, error) {
	data, err := f.Data(name, revision)
	if err != nil {
		return nil, err
	}
	r := reader{rest: data}
	t, ok := r.table()
	if !ok {
		return nil, damaged("its " + name + " is not a table")
	}
	return &t, nil
}

func (r *reader) table() (Table, bool) {
	t := Table{r.block(), r.block()}
	return t, len(t.pilots) >= 2 && len(t.slots) >= 8
}
