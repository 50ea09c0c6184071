package model

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
)

// Pruning says which averaged weights are too small to keep, in units of one
// update. The zero value drops only those that round to nothing. A small model is
// pruned less than this asks, or not at all.
type Pruning struct {
	// Row drops a feature whose weights all lie closer to zero than this.
	Row float64
	// Weight drops single weights likewise.
	Weight float64
}

// Encode returns the averaged weights as the bytes of a [Classifier].
func (t *Trainer) Encode(p Pruning) []byte {
	unit, p := t.unit(), t.soften(p)
	values := make(map[uint64]uint64)
	var rows, pairs []byte
	for _, r := range t.rows {
		pairs = pairs[:0]
		for at := int(r.first); at < int(r.first)+int(r.size); at++ {
			w := t.average(at)
			if rounded := max(-127, min(127, math.Round(w*unit))); rounded != 0 && math.Abs(w) >= p.Weight {
				pairs = append(pairs, t.cells[at].class, byte(int8(rounded)))
			}
		}
		if len(pairs) > 0 && t.largest(r) >= p.Row {
			values[r.hash], rows = encodeRow(pairs, len(t.classes), rows)
		}
	}
	out := binary.LittleEndian.AppendUint32(nil, math.Float32bits(float32(unit)))
	out = binary.LittleEndian.AppendUint32(out, uint32(len(t.classes)))
	for _, name := range t.classes {
		out = appendBlock(out, []byte(name))
	}
	return append(appendBlock(out, rows), encodeScrambled(values)...)
}

// soften prunes less where little would be left. With little training data every
// weight is small, and none can be spared.
func (t *Trainer) soften(p Pruning) Pruning {
	const fewestRows = 20_000
	var sizes []float64
	for _, r := range t.rows {
		if r.size > 0 {
			sizes = append(sizes, t.largest(r))
		}
	}
	if len(sizes) <= fewestRows {
		return Pruning{}
	}
	slices.Sort(sizes)
	if limit := sizes[len(sizes)-fewestRows]; limit < p.Row {
		return Pruning{limit, p.Weight * limit / p.Row}
	}
	return p
}

func (t *Trainer) largest(r row) float64 {
	largest := 0.0
	for i := range int(r.size) {
		largest = max(largest, math.Abs(t.average(int(r.first)+i)))
	}
	return largest
}

func (t *Trainer) average(at int) float64 {
	return float64(int64(t.cells[at].weight)*t.steps-t.lags[at]) / float64(t.steps)
}

// unit spreads the weights over a byte. Clipping a few outliers costs less than
// the precision that they would take from the rest.
func (t *Trainer) unit() float64 {
	const clippedOneIn = 50_000
	sizes := []float64{1}
	for _, r := range t.rows {
		for i := range int(r.size) {
			sizes = append(sizes, max(1, math.Abs(t.average(int(r.first)+i))))
		}
	}
	slices.Sort(sizes)
	return 127 / sizes[len(sizes)-1-len(sizes)/clippedOneIn]
}

// encodeRow returns a row's value in the table, and rows with what did not fit.
func encodeRow(pairs []byte, classes int, rows []byte) (uint64, []byte) {
	count, offset := len(pairs)/2, uint64(len(rows))
	switch {
	case count <= inlinePairs:
		var value uint64
		for i := range count {
			place := i
			if classes <= inlinePairs {
				place = int(pairs[2*i])
			}
			value |= uint64(binary.LittleEndian.Uint16(pairs[2*i:])) << (16 * place)
		}
		return value, rows
	case count*6 < denseWidth(classes):
		return listRow | uint64(count)<<8 | offset<<16, append(rows, pairs...)
	}
	dense := bytes.Repeat([]byte{denseBias}, denseWidth(classes))
	for i := range count {
		dense[pairs[2*i]] += pairs[2*i+1]
	}
	return denseRow | offset<<16, append(rows, dense...)
}
