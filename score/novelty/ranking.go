package novelty

import (
	"cmp"
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// Ranking scores the passages of an update:
//
//	relevance × novelty × (1 + Limit × the mean of the adjustments)
//
// The first summary is not an update, so with nothing known it is Relevance alone.
type Ranking struct {
	// Relevance scores how well a passage answers the query. It must not be negative,
	// and [score.Vote] never is.
	Relevance score.Scorer
	// Novelty may be nil, which means [Measure].
	Novelty score.Scorer
	// Raise and Lower are the adjustments. Each is scaled so that its highest
	// value among the passages is 1 and its lowest -1, or the reverse for Lower.
	// The paper raises by position and SCU likelihood, and lowers for pronouns.
	Raise, Lower []score.Scorer
	// Limit, up to 1, is the largest fraction by which the adjustments change a score.
	// Zero means 0.5.
	Limit float64
}

func (r Ranking) novelty() score.Scorer {
	if r.Novelty == nil {
		return Measure{}
	}
	return r.Novelty
}

// Needs returns the layers that the scorers need.
func (r Ranking) Needs() annotate.Layer {
	return annotate.NeedsOf(r.Relevance, r.novelty()) | annotate.NeedsOf(r.Raise...) | annotate.NeedsOf(r.Lower...)
}

// Score implements [score.Scorer].
func (r Ranking) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	if r.Limit = cmp.Or(r.Limit, 0.5); !(r.Limit > 0 && r.Limit <= 1) {
		return nil, fmt.Errorf("novelty.Ranking has a Limit of %v; use a share above 0 and up to 1", r.Limit)
	}
	scores, err := score.Run(ctx, r.Relevance, topic, passages)
	if err != nil || topic.Known.SentenceCount() == 0 {
		return scores, err
	}
	novelty, err := score.Run(ctx, r.novelty(), topic, passages)
	if err != nil {
		return nil, err
	}
	factors, err := r.adjustment().Score(ctx, topic, passages)
	if err != nil {
		return nil, err
	}
	for i, s := range scores {
		// A vote gives its worst passage 0. If that one is new, it must still beat one that is not.
		const leastRelevance = 1e-12
		scores[i].Value = max(s.Value, leastRelevance) * novelty[i].Value * factors[i].Value
		if topic.Explain {
			scores[i] = score.Explained(scores[i].Value, "product of", s.Explanation, novelty[i].Explanation, factors[i].Explanation)
		}
	}
	return scores, nil
}

func (r Ranking) adjustment() score.Linear {
	factor := score.Linear{{Weight: 1, Scorer: score.Each("unadjusted", func(*annotate.Topic, annotate.Passage) float64 { return 1 })}}
	each := r.Limit / float64(max(len(r.Raise)+len(r.Lower), 1))
	for _, s := range r.Raise {
		factor = append(factor, score.Term{Weight: each, Scorer: centred(s)})
	}
	for _, s := range r.Lower {
		factor = append(factor, score.Term{Weight: -each, Scorer: centred(s)})
	}
	return factor
}

// centred scales a scorer to run from -1 to 1. If all are equal, all are 0.
func centred(s score.Scorer) score.Func {
	return func(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
		scores, err := score.Normalized{Scorer: s}.Score(ctx, topic, passages)
		highest := 0.0
		for _, scaled := range scores {
			highest = max(highest, scaled.Value)
		}
		for i, scaled := range scores {
			scores[i].Value = 2*scaled.Value - highest
			if topic.Explain {
				scores[i] = score.Explained(scores[i].Value, "scaled to -1..1 from", scaled.Explanation.Parts...)
			}
		}
		return scores, err
	}
}
