package score

import (
	"context"
	"math"

	"github.com/epitome/epitome/annotate"
)

// Unusual scales a scorer by how far a passage stands out from the others:
// z / (4 + |z|), for z standard deviations above their mean. It suits a feature
// that means more in some topics than in others, as a match with the query does:
// where every passage matches, [Normalized] would still give one of them 1.
type Unusual struct{ Scorer Scorer }

// Needs returns the layers that the scorer needs.
func (u Unusual) Needs() annotate.Layer { return annotate.NeedsOf(u.Scorer) }

// Score implements [Scorer].
func (u Unusual) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	scores, err := Run(ctx, u.Scorer, topic, passages)
	if err != nil || len(scores) == 0 {
		return scores, err
	}
	// Sums are taken about one of the values, so that equal values give exactly 0.
	origin, mean, variance := scores[0].Value, 0.0, 0.0
	for _, s := range scores {
		mean += (s.Value - origin) / float64(len(scores))
	}
	for _, s := range scores {
		variance += (s.Value - origin - mean) * (s.Value - origin - mean) / float64(len(scores))
	}
	for i, s := range scores {
		if scores[i].Value = 0; variance > 0 {
			z := (s.Value - origin - mean) / math.Sqrt(variance)
			scores[i].Value = z / (4 + math.Abs(z))
		}
		if topic.Explain {
			scores[i] = Explained(scores[i].Value, "how unusual among the passages is", s.Explanation)
		}
	}
	return scores, nil
}
