package rouge

import (
	"math"
	"math/bits"
)

// A cell of the weighted table (Lin 2004, section 4) has a row for a reference
// token and a column for a candidate token.
type cell struct {
	worth float64
	run   int // of matches that ends here
}

type wlcsTracer struct {
	powers []float64
	cells  []cell // a stack of rows
	up     []bool // for a slab of rows: whether a cell without a match came from the row before
	marks  []bool // by row: whether it is on some subsequence
}

// advance replaces a row of the table with the next, whose token is id.
func (t *wlcsTracer) advance(row []cell, up []bool, id int32, columns []int32) {
	row, up = row[:len(columns)], up[:len(columns)]
	var diagonal cell
	left := 0.0
	for j, other := range columns {
		above, run := row[j], 0
		if other == id {
			run = diagonal.run + 1
			left = diagonal.worth + t.powers[run] - t.powers[run-1]
		} else if up[j] = above.worth >= left; up[j] {
			left = above.worth
		}
		row[j], diagonal = cell{left, run}, above
	}
}

// tallyWholeWLCS is ROUGE-W as Lin defines it for two sequences.
func (w *workspace) tallyWholeWLCS(r *reference, candidate *summary, weight float64, powers []float64) tally {
	t, columns, hits := &w.wlcs, w.squeezed.tokens, 0.0
	if len(columns) > 0 {
		t.powers, t.cells, t.up = powers, zeroed(t.cells, len(columns)), resized(t.up, len(columns))
		matched := false
		for _, id := range r.tokens {
			// Of adjacent rows without a match, only the first changes anything.
			if matches := w.frequency[id] > 0; matches || matched {
				t.advance(t.cells, t.up, id, columns)
				matched = matches
			}
		}
		hits = t.cells[len(columns)-1].worth
	}
	return newTally(hits, powers[len(r.tokens)], math.Pow(float64(len(candidate.tokens)), weight))
}

// tallySummaryWLCS is ROUGE-W as ROUGE-1.5.5 computes it. Runs are measured on
// the reference alone, a token that clipping rejects does not end one, and the
// reference's length is weighted twice.
func (w *workspace) tallySummaryWLCS(r *reference, candidate *summary, weight float64, powers []float64) tally {
	w.wlcs.powers = powers
	left, walked := w.allowance(r), r.walked()
	var hits, possible float64
	for i := range walked.ends {
		sentence := walked.sentence(i)
		possible += powers[len(sentence)]
		marks, run := w.wlcs.union(sentence, &w.squeezed), 0
		for row, id := range sentence {
			if !marks[row] || left[id] == 0 {
				continue
			}
			left[id]--
			if run++; row+1 == len(sentence) || !marks[row+1] {
				hits, run = hits+powers[run], 0
			}
		}
	}
	w.clearAllowance(r)
	return tally{hits, math.Pow(possible, weight), math.Pow(float64(len(candidate.tokens)), weight), ratio(hits, possible)}
}

// union is the weighted form of lcsTracer.union.
func (t *wlcsTracer) union(sentence []int32, candidate *sequence) []bool {
	t.marks = zeroed(t.marks, len(sentence))
	for i := range candidate.ends {
		columns := candidate.sentence(i)
		t.cells = resized(t.cells, len(columns)*bits.Len(uint(2*len(sentence))))
		clear(t.cells[:len(columns)])
		t.trace(sentence, t.marks, columns, t.cells)
	}
	return t.marks
}

// slabRows is how many rows of directions are kept at once.
const slabRows = 128

// trace follows the subsequence back through some rows, halving them as
// lcsTracer.trace does, and returns the columns that it has yet to pass.
func (t *wlcsTracer) trace(rows []int32, marks []bool, columns []int32, stack []cell) []int32 {
	width := len(columns)
	t.up = resized(t.up, width*min(len(rows), slabRows))
	if half := len(rows) / 2; len(rows) > slabRows {
		copy(stack[width:], stack[:width])
		for _, id := range rows[:half] {
			t.advance(stack[width:], t.up, id, columns)
		}
		columns = t.trace(rows[half:], marks[half:], columns, stack[width:])
		return t.trace(rows[:half], marks[:half], columns, stack)
	}
	for i, id := range rows {
		t.advance(stack, t.up[i*width:], id, columns)
	}
	i, j := len(rows)-1, width-1
	for i >= 0 && j >= 0 {
		switch {
		case rows[i] == columns[j]:
			marks[i] = true
			i, j = i-1, j-1
		case t.up[i*width+j]:
			i--
		default:
			j--
		}
	}
	return columns[:j+1]
}
