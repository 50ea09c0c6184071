// Package tfidf gives the TF-IDF vectors of sentences and queries.
package tfidf

import (
	"context"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/branchless"
)

// Vector is the TF-IDF weights of a text's content terms, scaled to length 1.
// Each term stands once, in order of first use.
type Vector []Weight

// Weight is one term's part of a [Vector].
type Weight struct {
	Term  concept.Term
	Value float32
}

// Dot returns the product with a vector that has a value for every term.
func (v Vector) Dot(dense []float64) float64 {
	sum := 0.0
	for _, w := range v {
		sum += float64(w.Value) * dense[w.Term]
	}
	return sum
}

// AddTo adds a multiple of v to a vector that has a value for every term.
func (v Vector) AddTo(dense []float64, times float64) {
	for _, w := range v {
		dense[w.Term] += times * float64(w.Value)
	}
}

// Cosine returns the similarity of two short vectors, from 0 to 1. To compare
// one vector with many, use [Vector.AddTo] and [Vector.Dot].
func (v Vector) Cosine(other Vector) float64 {
	sum := 0.0
	for _, a := range v {
		for _, b := range other {
			if a.Term == b.Term {
				sum += float64(a.Value) * float64(b.Value)
				break
			}
		}
	}
	return sum
}

// Vectors holds a [Vector] for each sentence of a collection.
type Vectors struct {
	Terms *concept.Terms

	idf     []float32 // 0 for a stop word
	weights []Weight
	starts  []int32
}

type vectorsKey struct{}

// VectorsOf returns the collection's sentence vectors.
func VectorsOf(ctx context.Context, c *annotate.Collection) (*Vectors, error) {
	return annotate.Remember(ctx, c.Memo(), vectorsKey{}, func() (*Vectors, error) {
		terms, err := concept.TermsOf(ctx, c)
		if err != nil {
			return nil, err
		}
		return weighSentences(terms), nil
	})
}

func weighSentences(terms *concept.Terms) *Vectors {
	// These two are indexed from NoTerm. place is just past where a term was last written.
	idf, place := make([]float32, terms.Len()+1), make([]int32, terms.Len()+1)
	for term := range concept.Term(terms.Len()) {
		if terms.IsContent(term) {
			idf[term+1] = float32(terms.IDF(term))
		}
	}
	size := 0
	for position := range terms.Sentences() {
		_, content := terms.Words(position)
		size += content
	}
	weights, starts, end := make([]Weight, size+1), make([]int32, terms.Sentences()+1), int32(0)
	for position := range terms.Sentences() {
		start := end
		for _, term := range terms.Sentence(position) {
			if at := place[term+1]; at > start {
				weights[at-1].Value += idf[term+1]
				continue
			}
			// The next place is written whether or not the term counts, to save a branch.
			counts := branchless.OneIf(idf[term+1] > 0)
			weights[end] = Weight{term, idf[term+1]}
			end += counts
			place[term+1] = end * counts
		}
		Vector(weights[start:end]).normalize()
		starts[position+1] = end
	}
	return &Vectors{Terms: terms, idf: idf[1:], weights: weights, starts: starts}
}

func (v Vector) normalize() {
	squares := 0.0
	for _, w := range v {
		squares += float64(w.Value) * float64(w.Value)
	}
	scale := float32(1 / math.Sqrt(squares))
	for i := range v {
		v[i].Value *= scale
	}
}

// Sentence returns the vector of a sentence. The slice is shared.
func (v *Vectors) Sentence(position int) Vector {
	return slices.Clip(v.weights[v.starts[position]:v.starts[position+1]])
}

// Passage returns the vector of what a passage keeps. The slice may be shared.
func (v *Vectors) Passage(p annotate.Passage) Vector {
	if len(p.Edits) == 0 && p.Span == p.Document.Sentences[p.Sentences.From].Span {
		return v.Sentence(p.Position())
	}
	var kept [64]concept.Term
	return v.Of(v.Terms.AppendKept(kept[:0], p))
}

// Of returns the vector of a short run of terms, such as a query's.
func (v *Vectors) Of(terms []concept.Term) Vector {
	vector := make(Vector, 0, len(terms))
	for _, term := range terms {
		if !v.Terms.IsContent(term) {
			continue
		}
		if i := slices.IndexFunc(vector, func(w Weight) bool { return w.Term == term }); i >= 0 {
			vector[i].Value += v.idf[term]
		} else {
			vector = append(vector, Weight{term, v.idf[term]})
		}
	}
	vector.normalize()
	return vector
}
