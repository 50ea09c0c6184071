package score

import (
	"context"
	"math"

	"github.com/epitome/epitome/annotate"
)

// Vote is the mean of its scorers, each first [Normalized] so that all have an
// equal say, as in Copeck et al., "Catch What You Can" (DUC 2007), section 3.1.2.
type Vote []Scorer

// Needs returns the layers that the voters need.
func (v Vote) Needs() annotate.Layer { return annotate.NeedsOf(v...) }

// Score implements [Scorer].
func (v Vote) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	mean := make(Linear, len(v))
	for i, voter := range v {
		mean[i] = Term{1 / float64(len(v)), Normalized{voter}}
	}
	return mean.Score(ctx, topic, passages)
}

// Normalized scales a scorer so that its lowest value among the passages is 0
// and its highest 1. If all are equal, all are 0.
type Normalized struct{ Scorer Scorer }

// Needs returns the layers that the scorer needs.
func (n Normalized) Needs() annotate.Layer { return annotate.NeedsOf(n.Scorer) }

// Score implements [Scorer].
func (n Normalized) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	scores, err := Run(ctx, n.Scorer, topic, passages)
	lowest, highest := bounds(scores)
	transform(scores, "scaled to 0..1 from", func(value float64) float64 {
		if highest == lowest {
			return 0
		}
		return (value - lowest) / (highest - lowest)
	})
	return scores, err
}

// Exp is the exponential of a scorer, scaled so that the best passage
// scores 1. It turns a sum of evidence into odds, which can be added up and
// compared as shares.
type Exp struct{ Scorer Scorer }

// Needs returns the layers that the scorer needs.
func (e Exp) Needs() annotate.Layer { return annotate.NeedsOf(e.Scorer) }

// Score implements [Scorer].
func (e Exp) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	scores, err := Run(ctx, e.Scorer, topic, passages)
	_, highest := bounds(scores)
	transform(scores, "exponential, over that of the best passage, of", func(value float64) float64 { return math.Exp(value - highest) })
	return scores, err
}

func bounds(scores []Score) (lowest, highest float64) {
	lowest, highest = math.Inf(1), math.Inf(-1)
	for _, s := range scores {
		lowest, highest = min(lowest, s.Value), max(highest, s.Value)
	}
	return lowest, highest
}

func transform(scores []Score, reason string, f func(float64) float64) {
	for i, s := range scores {
		scores[i].Value = f(s.Value)
		if s.Explanation != nil {
			scores[i] = Explained(scores[i].Value, reason, s.Explanation)
		}
	}
}
