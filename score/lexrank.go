package score

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// LexRank is how often a random walk visits a sentence, over the figure for the
// most visited one. The walk steps to another sentence in proportion to their
// TF-IDF cosine (continuous LexRank; Erkan and Radev 2004). When the topic has a
// query, it restarts at sentences in proportion to their relevance (Otterbacher,
// Erkan and Radev 2005).
//
// The graph is never written out, so each step takes time linear in the text.
// A sentence that is repeated word for word is one node.
type LexRank struct {
	// Generic ignores the query, and restarts at any sentence alike.
	Generic bool
	// Restart, from 0.01 to 1, is the chance at each step of starting again.
	// Zero means 0.7 when there is a query, and 0.15 otherwise.
	Restart float64
	// Relevance says where to restart, with negative scores read as 0. Nil means [BM25].
	Relevance Scorer
}

type lexRankKey struct{ restart float64 }

// Needs returns the layers that Relevance needs.
func (l LexRank) Needs() annotate.Layer { return annotate.NeedsOf(l.Relevance) }

// Score implements [Scorer].
func (l LexRank) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	values, err := l.Sentences(ctx, topic)
	if err != nil {
		return nil, err
	}
	return BySentence(ctx, topic, passages, "LexRank centrality", values)
}

// Sentences returns the value of every sentence, by position. The slice is shared.
func (l LexRank) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	if l.Restart != 0 && !(l.Restart >= 0.01 && l.Restart <= 1) {
		return nil, fmt.Errorf("LexRank.Restart is %v; use a chance from 0.01 to 1, or 0 for the default", l.Restart)
	}
	graph, err := lexRankGraphOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	relevance, err := l.relevance(ctx, topic)
	if err != nil {
		return nil, err
	}
	memo, restart := topic.Memo(), cmp.Or(l.Restart, 0.7)
	switch {
	case !slices.ContainsFunc(relevance, func(value float64) bool { return value > 0 }):
		memo, restart, relevance = topic.Documents.Memo(), cmp.Or(l.Restart, 0.15), nil
	case l.Relevance != nil:
		// A caller's scorer cannot be a key.
		return graph.walk(ctx, restart, relevance)
	}
	return annotate.Remember(ctx, memo, lexRankKey{restart}, func() ([]float64, error) { return graph.walk(ctx, restart, relevance) })
}

func (l LexRank) relevance(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	if l.Generic {
		return nil, nil
	}
	if l.Relevance == nil {
		return BM25{}.Sentences(ctx, topic)
	}
	scores, err := Run(ctx, l.Relevance, topic, topic.Documents.Passages())
	values := make([]float64, len(scores))
	for i, s := range scores {
		values[i] = max(s.Value, 0)
	}
	return overBest(values), err
}

// lexRankGraph is the matrix of cosines between distinct sentences, held as the
// product of their vectors less its diagonal.
type lexRankGraph struct {
	terms *concept.Terms
	nodes []lexRankNode
	node  []int32 // of each sentence
}

type lexRankNode struct {
	vector concept.Vector
	// self is the cosine with itself, and spread is one over the sum of the
	// others, or 0 if it has no neighbour.
	self, spread float64
}

type lexRankGraphKey struct{}

func lexRankGraphOf(ctx context.Context, c *annotate.Collection) (*lexRankGraph, error) {
	return annotate.Remember(ctx, c.Memo(), lexRankGraphKey{}, func() (*lexRankGraph, error) {
		vectors, err := concept.VectorsOf(ctx, c)
		if err != nil {
			return nil, err
		}
		terms := vectors.Terms
		g := &lexRankGraph{terms, make([]lexRankNode, 0, terms.Distinct()), make([]int32, terms.Sentences())}
		sum := make([]float64, terms.Len())
		for position := range g.node {
			if original := terms.Original(position); original != position {
				g.node[position] = g.node[original]
				continue
			}
			g.node[position] = int32(len(g.nodes))
			g.nodes = append(g.nodes, lexRankNode{vector: vectors.Sentence(position)})
			vectors.Sentence(position).AddTo(sum, 1)
		}
		for i := range g.nodes {
			n, degree := &g.nodes[i], 0.0
			for _, w := range n.vector {
				value := float64(w.Value)
				n.self += value * value
				degree += value * (sum[w.Term] - value)
			}
			if degree > 0 {
				n.spread = 1 / degree
			}
		}
		return g, nil
	})
}

// walk returns each sentence's rank. With no relevance it restarts uniformly.
func (g *lexRankGraph) walk(ctx context.Context, restart float64, relevance []float64) ([]float64, error) {
	const tolerance = 1e-6
	start, total := make([]float64, len(g.nodes)), 0.0
	for position, i := range g.node {
		weight := 1.0
		if relevance != nil {
			weight = relevance[position]
		}
		start[i] = max(start[i], weight)
	}
	for _, weight := range start {
		total += weight
	}
	for i := range start {
		start[i] /= total
	}

	rank, flow := slices.Clone(start), make([]float64, g.terms.Len())
	// Each step shrinks the change by at least the chance of restarting.
	for change := 1.0; change > tolerance; {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		clear(flow)
		stranded := 0.0
		for i, n := range g.nodes {
			if n.spread == 0 {
				stranded += rank[i]
			} else if rank[i] != 0 {
				n.vector.AddTo(flow, rank[i]*n.spread)
			}
		}
		change = 0
		for i, n := range g.nodes {
			arriving := max(n.vector.Dot(flow)-n.self*rank[i]*n.spread, 0)
			next := (restart+(1-restart)*stranded)*start[i] + (1-restart)*arriving
			change += math.Abs(next - rank[i])
			rank[i] = next
		}
	}

	values := make([]float64, len(g.node))
	for position, i := range g.node {
		values[position] = rank[i]
	}
	return overBest(values), nil
}
