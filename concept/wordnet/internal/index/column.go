package index

import (
	"encoding/binary"
	"math/bits"
)

// Column is an array of unsigned numbers, packed into as few bits as the
// largest needs and read in place.
type Column struct {
	packed string
	width  uint
	length int
}

// padding lets the last number be read with one eight-byte load.
const padding = 8

// Len returns the number of elements.
func (c *Column) Len() int { return c.length }

// At returns element i.
func (c *Column) At(i int) uint32 {
	bit := uint(i) * c.width
	s := c.packed[bit/8:][:8]
	word := uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
	return uint32(word >> (bit % 8) & (1<<(c.width&63) - 1))
}

// Run returns elements i and i+1 of a column of starts, which bound the
// elements of another column that belong to i.
func (c *Column) Run(i int) (from, to int) { return int(c.At(i)), int(c.At(i + 1)) }

// appendColumn writes a width byte, a four-byte length and the packed numbers.
func appendColumn(out []byte, numbers []uint32) []byte {
	var all uint32
	for _, n := range numbers {
		all |= n
	}
	width := bits.Len32(all)
	packed := make([]byte, packedSize(len(numbers), width))
	for i, n := range numbers {
		at := packed[i*width/8:]
		binary.LittleEndian.PutUint64(at, binary.LittleEndian.Uint64(at)|uint64(n)<<(i*width%8))
	}
	out = binary.LittleEndian.AppendUint32(append(out, byte(width)), uint32(len(numbers)))
	return append(out, packed...)
}

// cutColumns reads columns in turn for as long as all is well.
func cutColumns(data string, ok bool, columns ...*Column) (string, bool) {
	for i := 0; ok && i < len(columns); i++ {
		data, ok = columns[i].cut(data)
	}
	return data, ok
}

// cut reads the column that data starts with, and returns the rest.
func (c *Column) cut(data string) (rest string, ok bool) {
	const header = 5
	if len(data) < header {
		return "", false
	}
	c.width, c.length = uint(data[0]), int(binary.LittleEndian.Uint32([]byte(data[1:header])))
	size := packedSize(c.length, int(c.width))
	if data = data[header:]; size < 0 || size > len(data) {
		return "", false
	}
	c.packed = data[:size]
	return data[size:], true
}

func packedSize(length, width int) int { return length*width/8 + padding }
