package rouge

import (
	"math/bits"
	"slices"
)

// Longest common subsequences are found bit-parallel (Allison and Dix 1986;
// Hyyrö 2004). Picture the usual table with a row for each reference token and
// a column for each candidate token. A word holds 64 rows of one column, with a
// zero bit where the table steps up from the row before. One addition gives the
// next column, and its carry is all that the next 64 rows need to know.
const blockSize = 64

type lcsTracer struct {
	masks   []uint64 // by token: its rows in the current block; all zero between blocks
	columns []uint64 // the current block, by candidate position
	carries []uint8  // a stack of rows of carries, by candidate position
	cursors []int32  // by candidate sentence: the column that its trace has reached
	marks   []uint64 // by block: the rows on some subsequence
}

func (t *lcsTracer) setMasks(block []int32) {
	for row, id := range block {
		t.masks[id] |= 1 << (row % blockSize)
	}
}

func (t *lcsTracer) clearMasks(block []int32) {
	for _, id := range block {
		t.masks[id] = 0
	}
}

// sweep computes the current block's columns for one run of candidate tokens,
// and replaces the carries into the block with those out of it.
func (t *lcsTracer) sweep(tokens []int32, carries []uint8, columns []uint64) {
	masks, column := t.masks, ^uint64(0)
	carries, columns = carries[:len(tokens)], columns[:len(tokens)]
	for j, id := range tokens {
		matches := masks[id]
		sum, carry := bits.Add64(column, column&matches, uint64(carries[j]))
		column = sum | column&^matches
		carries[j], columns[j] = uint8(carry), column
	}
}

// whole returns the candidate without its sentence ends, squeezed if possible.
func (w *workspace) whole(candidate *summary) []int32 {
	if candidate.hasUncut {
		return candidate.tokens
	}
	return w.squeezed.tokens
}

func (w *workspace) tallyWholeLCS(r *reference, candidate *summary) tally {
	t, tokens, hits := &w.lcs, w.whole(candidate), 0
	if len(tokens) > 0 {
		t.carries, t.columns = zeroed(t.carries, len(tokens)), resized(t.columns, len(tokens))
		for block := range slices.Chunk(r.tokens, blockSize) {
			t.setMasks(block)
			t.sweep(tokens, t.carries, t.columns)
			t.clearMasks(block)
			hits += bits.OnesCount64(^t.columns[len(tokens)-1])
		}
	}
	return counted(hits, len(r.tokens), len(candidate.tokens))
}

func (w *workspace) tallySummaryLCS(r *reference, candidate *summary) tally {
	left, walked, hits := w.allowance(r), r.walked(), 0
	for i := range walked.ends {
		sentence := walked.sentence(i)
		for block, marks := range w.lcs.union(sentence, &w.squeezed) {
			for ; marks != 0; marks &= marks - 1 {
				id := sentence[block*blockSize+bits.TrailingZeros64(marks)]
				hit := min(left[id], 1)
				left[id] -= hit
				hits += int(hit)
			}
		}
	}
	w.clearAllowance(r)
	return counted(hits, len(walked.tokens), len(candidate.tokens))
}

// allowance returns how often each token can be a hit: while both sides have it.
func (w *workspace) allowance(r *reference) []int32 {
	for _, u := range r.unigrams {
		w.counts[u.id] = min(u.count, w.frequency[u.id])
	}
	return w.counts
}

func (w *workspace) clearAllowance(r *reference) {
	for _, u := range r.unigrams {
		w.counts[u.id] = 0
	}
}

// union marks the tokens of a reference sentence that are on its longest common
// subsequence with any candidate sentence.
func (t *lcsTracer) union(sentence []int32, candidate *sequence) []uint64 {
	blocks, width := (len(sentence)+blockSize-1)/blockSize, len(candidate.tokens)
	t.marks = resized(t.marks, blocks)
	t.columns = resized(t.columns, width)
	t.cursors = append(t.cursors[:0], candidate.ends...)
	t.carries = resized(t.carries, width*bits.Len(uint(2*blocks)))
	clear(t.carries[:width])
	t.trace(sentence, t.marks, candidate, t.carries)
	return t.marks
}

// trace follows each candidate sentence's subsequence back through some rows.
// The first row of stack holds the carries into them. It visits blocks last to
// first but can only compute them first to last, so it halves the rows and
// recomputes, keeping a row of carries for each halving rather than the table.
func (t *lcsTracer) trace(rows []int32, marks []uint64, candidate *sequence, stack []uint8) {
	if len(marks) == 1 {
		t.setMasks(rows)
		t.sweepSentences(candidate, stack)
		marks[0] = t.traceBlock(candidate)
		t.clearMasks(rows)
		return
	}
	half, width := len(marks)/2, len(candidate.tokens)
	copy(stack[width:], stack[:width])
	for block := range slices.Chunk(rows[:half*blockSize], blockSize) {
		t.setMasks(block)
		t.sweepSentences(candidate, stack[width:])
		t.clearMasks(block)
	}
	t.trace(rows[half*blockSize:], marks[half:], candidate, stack[width:])
	t.trace(rows[:half*blockSize], marks[:half], candidate, stack)
}

func (t *lcsTracer) sweepSentences(candidate *sequence, carries []uint8) {
	for i, cursor := range t.cursors {
		start := candidate.start(i)
		t.sweep(candidate.tokens[start:cursor], carries[start:], t.columns[start:])
	}
}

// traceBlock walks as both reference programs do: a match goes diagonally, and
// a tie drops a reference token. So within a column it slides past every row
// that neither matches nor steps up.
func (t *lcsTracer) traceBlock(candidate *sequence) (marks uint64) {
	for i, cursor := range t.cursors {
		start := candidate.start(i)
		tokens, columns := candidate.tokens[start:cursor], t.columns[start:cursor]
		ahead, j := ^uint64(0), len(tokens)-1
		for ; j >= 0; j-- {
			matches := t.masks[tokens[j]]
			stops := (matches | ^columns[j]) & ahead
			if stops == 0 {
				break
			}
			row := uint64(1) << ((bits.Len64(stops) - 1) % blockSize)
			marks |= row & matches
			ahead = (row - 1) | row&^matches
		}
		t.cursors[i] = int32(start + j + 1)
	}
	return marks
}
