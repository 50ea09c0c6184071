package score

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/tfidf"
)

// Graph joins each two sentences of a collection by their TF-IDF cosine.
// Sentences are named by [annotate.Passage.Position]. A sentence has no edge to
// itself, and one that repeats an earlier sentence word for word has no edges.
//
// The graph is held as the sentences' vectors, not as a matrix, so its size and
// the time of each method are linear in the text. It is safe for concurrent use.
type Graph struct {
	vectors []tfidf.Vector
	terms   *concept.Terms
	// holders lists the sentences that hold each term. Only Edges needs it.
	holders func() [][]holder
}

type holder struct {
	position int32
	weight   float32
}

type cosineGraphKey struct{}

// Graph returns the graph that LexRank walks, for methods of your own. It is built
// once for each collection.
func (LexRank) Graph(ctx context.Context, c *annotate.Collection) (*Graph, error) {
	return annotate.Remember(ctx, c.Memo(), cosineGraphKey{}, func() (*Graph, error) {
		vectors, err := tfidf.VectorsOf(ctx, c)
		if err != nil {
			return nil, err
		}
		g := &Graph{vectors: make([]tfidf.Vector, c.SentenceCount()), terms: vectors.Terms}
		g.holders = sync.OnceValue(g.listHolders)
		for position := range g.vectors {
			if vectors.Terms.Original(position) == position {
				g.vectors[position] = vectors.Sentence(position)
			}
		}
		return g, nil
	})
}

func (g *Graph) listHolders() [][]holder {
	holders := make([][]holder, g.terms.Len())
	for position, vector := range g.vectors {
		for _, w := range vector {
			holders[w.Term] = append(holders[w.Term], holder{int32(position), w.Value})
		}
	}
	return holders
}

// Edges returns a sentence's cosine with each sentence. It reuses the memory of
// cosines, which may be nil.
func (g *Graph) Edges(position int, cosines []float64) []float64 {
	cosines = append(cosines[:0], make([]float64, len(g.vectors))...)
	for _, w := range g.vectors[position] {
		for _, h := range g.holders()[w.Term] {
			cosines[h.position] += float64(w.Value) * float64(h.weight)
		}
	}
	cosines[position] = 0
	return cosines
}

// Multiplier returns a function that sets each product[i] to the sum, over the
// other sentences j, of x[j] times the cosine of i and j. An x of all ones gives
// each sentence's degree. The function is for one goroutine.
func (g *Graph) Multiplier() func(x, product []float64) {
	flow := make([]float64, g.terms.Len())
	return func(x, product []float64) {
		clear(flow)
		for j, vector := range g.vectors {
			if x[j] != 0 {
				vector.AddTo(flow, x[j])
			}
		}
		for i, vector := range g.vectors {
			sum := 0.0
			for _, w := range vector {
				// The conversion forces a rounding, so that a term of this sentence alone adds exactly 0.
				sum += float64(w.Value) * (flow[w.Term] - float64(x[i]*float64(w.Value)))
			}
			product[i] = sum
		}
	}
}

// PageRank returns how often a random walk visits each node of an undirected
// graph, as shares that add up to 1. The walk follows an edge in proportion to its
// weight. With the chance l.Restart, or 0.15 if that is zero, or where there is no edge, it
// jumps to a node in proportion to start, whose values are not negative.
//
// The graph is given by multiply, which is as [Graph.Multiplier] describes.
func (l LexRank) PageRank(ctx context.Context, multiply func(x, product []float64), start []float64) ([]float64, error) {
	return pageRank(ctx, multiply, start, cmp.Or(l.Restart, 0.15))
}

func pageRank(ctx context.Context, multiply func(x, product []float64), start []float64, restart float64) ([]float64, error) {
	const tolerance = 1e-6
	total := 0.0
	for _, weight := range start {
		total += weight
	}
	if !(restart >= 0.01 && restart <= 1) || len(start) > 0 && (!(total > 0) || slices.Min(start) < 0) {
		return nil, fmt.Errorf("PageRank needs a chance of restarting from 0.01 to 1, not %v, and start weights that are not negative or all 0", restart)
	}
	n := len(start)
	rank, degree, leaving, arriving := make([]float64, n), make([]float64, n), slices.Repeat([]float64{1}, n), make([]float64, n)
	multiply(leaving, degree)
	for i := range rank {
		rank[i] = start[i] / total
	}
	// Each step shrinks the change by at least the chance of restarting.
	for change := 1.0; change > tolerance; {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		jumping := restart
		for i := range rank {
			if leaving[i] = 0; degree[i] > 0 {
				leaving[i] = rank[i] / degree[i]
			} else {
				jumping += (1 - restart) * rank[i]
			}
		}
		multiply(leaving, arriving)
		change = 0
		for i := range rank {
			next := jumping/total*start[i] + (1-restart)*max(arriving[i], 0)
			change += math.Abs(next - rank[i])
			rank[i] = next
		}
	}
	return rank, nil
}
