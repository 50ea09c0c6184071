// Package similar finds the vectors that are most like a given one.
package similar

import (
	"github.com/epitome/epitome/concept"

	"github.com/epitome/epitome/internal/tfidf"
)

// Index finds, among the vectors added to it, those most like another. The zero
// value is empty. It is for one goroutine.
//
// A look-up takes time in proportion to the vector and not to the index: for
// each term it reads only the latest vectors that hold it. That can understate a
// likeness that rests on very common terms, which weigh least.
type Index struct {
	postings map[concept.Term][]posting
	overlaps []Overlap
	touched  []Overlap
}

type posting struct {
	id    int32
	value float32
}

const postingsRead = 256

// Overlap is how a vector relates to one in an [Index]. Each measure runs from 0 to 1.
type Overlap struct {
	// ID counts the vectors in the order in which they were added, from 0.
	ID     int
	Cosine float64
	// Covered is the share of the vector asked about that the indexed one has.
	Covered float64
}

// Add adds a vector.
func (x *Index) Add(v tfidf.Vector) {
	if x.postings == nil {
		x.postings = map[concept.Term][]posting{}
	}
	for _, w := range v {
		x.postings[w.Term] = append(x.postings[w.Term], posting{int32(len(x.overlaps)), w.Value})
	}
	x.overlaps = append(x.overlaps, Overlap{ID: len(x.overlaps)})
}

// Overlaps returns the vectors that share a term with v. The slice is valid
// until the next call.
func (x *Index) Overlaps(v tfidf.Vector) []Overlap {
	x.touched = x.touched[:0]
	for _, w := range v {
		postings := x.postings[w.Term]
		for _, p := range postings[max(len(postings)-postingsRead, 0):] {
			o := &x.overlaps[p.id]
			if o.Cosine == 0 {
				x.touched = append(x.touched, *o)
			}
			o.Cosine += float64(w.Value) * float64(p.value)
			o.Covered += float64(w.Value) * float64(w.Value)
		}
	}
	for i, o := range x.touched {
		x.touched[i], x.overlaps[o.ID] = x.overlaps[o.ID], o
	}
	return x.touched
}
