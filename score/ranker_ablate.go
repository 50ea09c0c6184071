package score

import (
	"slices"

	"github.com/epitome/epitome/internal/ranker"
)

// Ablate returns a copy that ignores the features that drop picks, by the names
// that explanations give them. Ablate of package summarize/experiment calls it.
func (r Ranker) Ablate(drop func(feature string) bool) Scorer {
	if r.Salience == nil {
		r.Salience = Salience() // so that its terms can be ablated too
	}
	r.ignored = slices.Clone(r.ignored)
	for i, feature := range ranker.Features {
		if ranker.Fitted.Weights[i] != 0 && drop(feature.Reason) {
			r.ignored = append(r.ignored, i)
		}
	}
	return r
}

// String returns the name of the statistic, by which an ablation knows it.
func (s statistic) String() string { return s.reason }
