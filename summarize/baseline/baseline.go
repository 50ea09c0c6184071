// Package baseline has the simple summarizers that a new one should beat, and an
// oracle that shows how much is left to gain.
//
// Each returns an ordinary [summarize.Pipeline] that needs no model, so any of
// its stages can be replaced. None edits a sentence, and all keep source order.
// SumBasic, KL, TextRank and LSA are generic methods, which do not rank by the query.
package baseline

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// Lead takes the first sentence of each document, then the second of each, and
// so on. Like every pipeline, it gives nothing for a query that matches nothing.
func Lead() summarize.Pipeline { return extract(score.Lead{}, summarize.Top{}) }

// LexRank takes the most central sentences by [score.LexRank], favouring the query
// if there is one. It skips a sentence whose cosine with one already taken is above 0.6.
func LexRank() summarize.Pipeline { return extract(score.LexRank{}, summarize.Dissimilar{}) }

// GenericLexRank is [LexRank] without the bias to the query.
func GenericLexRank() summarize.Pipeline {
	return extract(score.LexRank{Generic: true}, summarize.Dissimilar{})
}

// BM25 takes the sentences that best match the query, by [score.BM25]. It skips a
// sentence whose cosine with one already taken is above 0.6. With no query it takes
// the sentences in source order.
func BM25() summarize.Pipeline { return extract(score.BM25{}, summarize.Dissimilar{}) }

// MMR uses maximal marginal relevance, which trades BM25 relevance against
// similarity to the sentences already taken.
// With no query, LexRank stands in for relevance.
func MMR() summarize.Pipeline { return extract(score.Func(relevance), summarize.MMR{}) }

func relevance(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	subject, err := question.SubjectOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	if subject.Generic {
		return score.LexRank{}.Score(ctx, topic, passages)
	}
	return score.BM25{}.Score(ctx, topic, passages)
}

func extract(scorer score.Scorer, selector summarize.Selector) summarize.Pipeline {
	return summarize.Pipeline{Annotator: &annotate.Rules{}, Scorer: scorer, Selector: selector, Orderer: order.Source{}, Framing: summarize.NoFrames}
}
