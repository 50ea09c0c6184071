package score

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// LexRank scores a sentence by how often a random walk visits it, so that the most
// visited scores 1. The walk steps to another sentence in proportion to their
// TF-IDF cosine (continuous LexRank; Erkan and Radev 2004). When the topic has a
// query, it restarts at sentences in proportion to their relevance (Otterbacher,
// Erkan and Radev 2005).
//
// The graph is never built as a matrix, so each step takes time linear in the text.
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
	values, err := l.values(ctx, topic)
	if err != nil {
		return nil, err
	}
	return mapSentences(ctx, topic, passages, "LexRank centrality", values)
}

// values returns the value of every sentence, by position.
func (l LexRank) values(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	if l.Restart != 0 && !(l.Restart >= 0.01 && l.Restart <= 1) {
		return nil, fmt.Errorf("LexRank.Restart is %v; use a chance from 0.01 to 1, or 0 for the default", l.Restart)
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
		return lexRank(ctx, topic.Documents, restart, relevance)
	}
	return annotate.Remember(ctx, memo, lexRankKey{restart}, func() ([]float64, error) { return lexRank(ctx, topic.Documents, restart, relevance) })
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

// lexRank returns each sentence's rank. With no relevance it restarts uniformly.
func lexRank(ctx context.Context, c *annotate.Collection, restart float64, relevance []float64) ([]float64, error) {
	cosines, err := LexRank{}.Graph(ctx, c)
	if err != nil {
		return nil, err
	}
	start := make([]float64, c.SentenceCount())
	for position := range start {
		weight := 1.0
		if relevance != nil {
			weight = relevance[position]
		}
		original := cosines.terms.Original(position)
		start[original] = max(start[original], weight)
	}
	ranks, err := pageRank(ctx, cosines.Multiplier(), start, restart)
	for position := range ranks {
		ranks[position] = ranks[cosines.terms.Original(position)]
	}
	return overBest(ranks), err
}
