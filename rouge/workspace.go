package rouge

import (
	"slices"
	"sync"
)

// A workspace is the memory that one call works in. Reusing it leaves the
// result as a call's only allocation.
type workspace struct {
	reader
	references References // for Scorer.Score
	candidate  summary
	squeezed   sequence // the candidate's walked sentences
	tallies    []tally

	frequency []int32 // of each token in the candidate
	positions positions
	grams     []int32
	counts    []int32 // by token or n-gram; all zero between uses
	lcs       lcsTracer
	wlcs      wlcsTracer
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func borrowWorkspace() *workspace { return workspaces.Get().(*workspace) }

// release drops a workspace that an unusually long text has inflated.
func (w *workspace) release() {
	const roomy = 1 << 20
	if cap(w.candidate.tokens)+cap(w.counts)+cap(w.grams)+cap(w.buffer) < roomy {
		workspaces.Put(w)
	}
}

// resized returns s with length n. What its array held is kept, and any new
// room is zero.
func resized[T any](s []T, n int) []T {
	if n > cap(s) {
		s = slices.Grow(s[:cap(s)], n-cap(s))
	}
	return s[:n]
}

func zeroed[T any](s []T, n int) []T {
	s = resized(s, n)
	clear(s)
	return s
}
