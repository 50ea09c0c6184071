package learn

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// Validate reports a model that is missing or was trained on other features.
func (s Scorer) Validate() error {
	for _, feature := range s.Features {
		if u, ok := feature.Scorer.(unknown); ok {
			return u.err
		}
	}
	return s.Model.Check(s.Features.Names())
}

// Ablate returns a copy in which each feature that drop picks has its mean value
// for every passage, so that it no longer tells them apart. The model stays the
// same. Ablate of package summarize/experiment calls it.
func (s Scorer) Ablate(drop func(feature string) bool) score.Scorer {
	s.Features = slices.Clone(s.Features)
	for i, feature := range s.Features {
		if drop(feature.Name) {
			s.Features[i].Scorer = levelled{feature.Scorer}
		}
	}
	return s
}

// levelled gives every passage the mean of a scorer's values. A zero instead could
// lie outside the range that the model was trained on.
type levelled struct{ scorer score.Scorer }

func (l levelled) Needs() annotate.Layer { return annotate.NeedsOf(l.scorer) }

func (l levelled) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	scores, err := score.Run(ctx, l.scorer, topic, passages)
	if err != nil {
		return nil, err
	}
	mean := 0.0
	for _, s := range scores {
		mean += s.Value / float64(len(scores))
	}
	return score.Map(ctx, topic, passages, "mean over the passages", func(annotate.Passage) float64 { return mean })
}
