package model

import (
	"encoding/binary"
	"math"
)

// Classifier is a trained linear model. It is safe for concurrent use.
//
// A feature's row of weights, each a signed byte, is stored in one of three
// ways, told apart by the low byte of its value in the table:
//   - listRow: the next byte counts the (class, weight) pairs, and the top 32
//     bits are their offset in rows;
//   - denseRow: the top 32 bits are the offset of a byte for every class, raised
//     by denseBias and padded to a multiple of 8;
//   - otherwise the value itself is three pairs.
//
// With three classes or fewer the pairs are in class order.
type Classifier struct {
	// Classes are the names given to the trainer.
	Classes []string
	// Unit is the score that stands for a weight of one update in training.
	Unit float64

	table Table
	rows  []byte
}

const (
	listRow     = MaxClasses
	denseRow    = MaxClasses + 1
	inlinePairs = 3
	denseBias   = 128
	// batch is how many features are looked up at once. The sum of that many
	// biased bytes fits a lane of 16 bits.
	batch = 128
)

// Classifier opens a section that holds the result of [Trainer.Encode].
func (f File) Classifier(name string, revision uint32) (*Classifier, error) {
	data, err := f.Data(name, revision)
	if err != nil {
		return nil, err
	}
	r := reader{rest: data}
	c := &Classifier{Unit: float64(math.Float32frombits(r.number()))}
	for range min(r.number(), MaxClasses+1) {
		c.Classes = append(c.Classes, string(r.block()))
	}
	c.rows = r.block()
	var ok bool
	c.table, ok = r.table()
	if !ok || len(c.Classes) == 0 || len(c.Classes) > MaxClasses || !(c.Unit > 0 && c.Unit < 1e6) || !c.rowsInBounds() {
		return nil, damaged("its " + name + " is not a classifier")
	}
	return c, nil
}

func (c *Classifier) rowsInBounds() bool {
	if len(c.Classes) <= inlinePairs {
		return true // rows is never read
	}
	for slots := c.table.slots; len(slots) >= 8; slots = slots[8:] {
		value := binary.LittleEndian.Uint64(slots) >> checkBits
		size := 2 * uint64(uint8(value>>8))
		if uint8(value) == denseRow {
			size = uint64(denseWidth(len(c.Classes)))
		}
		if uint8(value) >= listRow && value>>16+size > uint64(len(c.rows)) {
			return false
		}
	}
	return true
}

func denseWidth(classes int) int { return (classes + 7) &^ 7 }

// Score returns the score of each class, as a slice of room.
func (c *Classifier) Score(features []Feature, room *Scores) []int32 {
	clear(room[:len(c.Classes)])
	var values [batch]uint64
	for len(features) > 0 {
		n := min(len(features), batch)
		c.table.GetAll(features[:n], values[:n])
		if len(c.Classes) <= inlinePairs {
			addOrdered(values[:n], room)
		} else {
			c.addRows(values[:n], room)
		}
		features = features[n:]
	}
	return room[:len(c.Classes)]
}

func addOrdered(values []uint64, scores *Scores) {
	var a, b, c int32
	for _, v := range values {
		a += int32(int8(v >> 8))
		b += int32(int8(v >> 24))
		c += int32(int8(v >> 40))
	}
	scores[0] += a
	scores[1] += b
	scores[2] += c
}

// addRows overwrites values. The kind of a row cannot be foreseen, so it sorts
// them with no branch before it adds any.
func (c *Classifier) addRows(values []uint64, scores *Scores) {
	var (
		dense                   [batch]uint32
		lists                   [batch]uint64
		inlines, denses, listed uint
	)
	for _, v := range values {
		isList, isDense := uint(Bool(uint8(v) == listRow)), uint(Bool(uint8(v) == denseRow))
		values[inlines], dense[denses%batch], lists[listed%batch] = v, uint32(v>>16), v
		inlines, denses, listed = inlines+uint(Bool(v != 0))-isList-isDense, denses+isDense, listed+isList
	}
	// Reading the ends of every row now makes the waits for memory overlap. The
	// bytes go to a place that is no class's, or the compiler would drop the reads.
	var touched byte
	for _, v := range lists[:listed] {
		if at := v >> 16; at < uint64(len(c.rows)) {
			touched += c.rows[at]
		}
	}
	for _, offset := range dense[:denses] {
		touched += c.rows[offset] + c.rows[int(offset)+len(c.Classes)-1]
	}
	scores[len(scores)-1] = int32(touched)
	for _, v := range values[:inlines] {
		scores[uint8(v)] += int32(int8(v >> 8))
		scores[uint8(v>>16)] += int32(int8(v >> 24))
		scores[uint8(v>>32)] += int32(int8(v >> 40))
	}
	for _, v := range lists[:listed] {
		for pairs := c.rows[v>>16:][:2*int(uint8(v>>8))]; len(pairs) >= 2; pairs = pairs[2:] {
			scores[pairs[0]] += int32(int8(pairs[1]))
		}
	}
	if denses > 0 {
		c.addDense(dense[:denses], scores)
	}
}

// addDense sums the rows eight classes to a word, and four words at a time while
// there are so many.
func (c *Classifier) addDense(offsets []uint32, scores *Scores) {
	rows, bias, width := c.rows, int32(denseBias*len(offsets)), denseWidth(len(c.Classes))
	class := 0
	for ; class+32 <= width; class += 32 {
		var a, b, c, d byteSums
		for _, offset := range offsets {
			row := (*[32]byte)(rows[int(offset)+class:])
			a, b, c, d = a.add(row[:8]), b.add(row[8:16]), c.add(row[16:24]), d.add(row[24:])
		}
		s := (*[32]int32)(scores[class:])
		a.addTo((*[8]int32)(s[:]), bias)
		b.addTo((*[8]int32)(s[8:]), bias)
		c.addTo((*[8]int32)(s[16:]), bias)
		d.addTo((*[8]int32)(s[24:]), bias)
	}
	for ; class < width; class += 8 {
		var a byteSums
		for _, offset := range offsets {
			at := int(offset) + class
			a = a.add(rows[at : at+8 : at+8])
		}
		a.addTo((*[8]int32)(scores[class:]), bias)
	}
}

// byteSums sums eight bytes side by side. odd has the odd ones in lanes of 16
// bits, and taking those from the sum of whole words leaves the even ones.
type byteSums struct{ whole, odd uint64 }

func (s byteSums) add(bytes []byte) byteSums {
	word := binary.LittleEndian.Uint64(bytes)
	return byteSums{s.whole + word, s.odd + word>>8&0x00ff00ff00ff00ff}
}

func (s byteSums) addTo(scores *[8]int32, bias int32) {
	even := s.whole - s.odd<<8
	scores[0] += int32(uint16(even)) - bias
	scores[1] += int32(uint16(s.odd)) - bias
	scores[2] += int32(uint16(even>>16)) - bias
	scores[3] += int32(uint16(s.odd>>16)) - bias
	scores[4] += int32(uint16(even>>32)) - bias
	scores[5] += int32(uint16(s.odd>>32)) - bias
	scores[6] += int32(uint16(even>>48)) - bias
	scores[7] += int32(uint16(s.odd>>48)) - bias
}
