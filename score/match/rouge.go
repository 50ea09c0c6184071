package match

import (
	"cmp"
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/score"
)

// Rouge scores a passage's content words against the query's keywords, as if
// those were a reference summary. With [rouge.N], [rouge.WholeL], [rouge.W] and
// [rouge.S] it is the n-gram overlap, the longest common subsequence, the weighted
// one and the skip-bigram measure of Chali et al. (2008).
type Rouge struct {
	// Metric is ROUGE-1 if unset.
	Metric rouge.Metric
	// Recall selects ROUGE recall, the fraction of the query that the passage has, in
	// place of the F-measure.
	Recall bool
}

// Score implements [score.Scorer].
func (r Rouge) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	q, err := queryOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	keywords := make([]concept.Term, len(q.keywords))
	for i, k := range q.keywords {
		keywords[i] = k.term
	}
	metric := cmp.Or(r.Metric, rouge.N(1))
	reference, err := rouge.PrepareTokens(rouge.Config{Metrics: []rouge.Metric{metric}}, [][]concept.Term{keywords})
	if err != nil {
		return nil, err
	}
	var (
		words   []word
		terms   []concept.Term
		result  []rouge.Score
		failure error
	)
	scores, err := score.Map(ctx, topic, passages, metric.String()+" against the query", func(p annotate.Passage) float64 {
		var hasKeyword bool
		if words, hasKeyword = q.appendContent(words[:0], p); !hasKeyword || failure != nil {
			return 0
		}
		terms = terms[:0]
		for _, w := range words {
			terms = append(terms, w.term)
		}
		switch result, failure = reference.AppendScores(result[:0], terms); {
		case failure != nil:
			return 0
		case r.Recall:
			return result[0].Recall
		default:
			return result[0].F
		}
	})
	return scores, cmp.Or(err, failure)
}
