package learn

import (
	"context"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// Feature is a scorer under the name by which a [Model] knows it.
type Feature struct {
	Name   string
	Scorer score.Scorer
}

// Features turn a passage into a row of numbers.
type Features []Feature

// Names returns the name of each feature, in order.
func (f Features) Names() []string {
	names := make([]string, len(f))
	for i, feature := range f {
		names[i] = feature.Name
	}
	return names
}

// Without returns a copy that lacks the named features. A name that no feature has
// is an error, which training or scoring with the copy returns.
func (f Features) Without(names ...string) Features {
	rest := slices.DeleteFunc(slices.Clone(f), func(feature Feature) bool { return slices.Contains(names, feature.Name) })
	for _, name := range names {
		if !slices.Contains(f.Names(), name) {
			rest = append(rest, Feature{name, unknown{fmt.Errorf("%w: Without was given %q, which is no feature's name; choose from %q", ErrWrongFeatures, name, f.Names())}})
		}
	}
	return rest
}

// unknown stands for a name that Without did not find.
type unknown struct{ err error }

func (u unknown) Score(context.Context, *annotate.Topic, []annotate.Passage) ([]score.Score, error) {
	return nil, u.err
}

// Needs returns the layers that the features need.
func (f Features) Needs() (layers annotate.Layer) {
	for _, feature := range f {
		layers |= annotate.NeedsOf(feature.Scorer)
	}
	return layers
}

// Rows returns a row for each passage, with a value for each feature.
func (f Features) Rows(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([][]float64, error) {
	rows := matrix(len(passages), len(f))
	for column, feature := range f {
		scores, err := score.Run(ctx, feature.Scorer, topic, passages)
		if err != nil {
			return nil, fmt.Errorf("feature %q: %w", feature.Name, err)
		}
		for i, s := range scores {
			rows[i][column] = s.Value
		}
	}
	return rows, nil
}

func matrix(rows, columns int) [][]float64 {
	m, cells := make([][]float64, rows), make([]float64, rows*columns)
	for i := range m {
		m[i] = cells[i*columns : (i+1)*columns : (i+1)*columns]
	}
	return m
}

// Scorer is a [score.Scorer] that gives each passage a model's decision on its
// features. It fails with [ErrWrongFeatures] if the model was trained on others.
type Scorer struct {
	Features Features
	Model    *Model
}

// Needs returns the layers that the features need.
func (s Scorer) Needs() annotate.Layer { return s.Features.Needs() }

// Score implements [score.Scorer].
func (s Scorer) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	rows, err := s.Features.Rows(ctx, topic, passages)
	if err != nil {
		return nil, err
	}
	scores := make([]score.Score, len(rows))
	for i, row := range rows {
		if i%64 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		scores[i].Value = s.Model.Classifier.Decide(row)
		if topic.Explain {
			scores[i] = s.explain(scores[i].Value, row)
		}
	}
	return scores, nil
}

func (s Scorer) explain(decision float64, row []float64) score.Score {
	reason := "the model's decision on"
	weights, isSum := s.Model.Classifier.(Weights)
	if isSum {
		reason = "sum of"
	} else if _, isVote := s.Model.Classifier.(vote); isVote {
		reason = "the models' votes for, less those against, as a share, on"
	}
	var parts []*score.Explanation
	for i, value := range row {
		part := &score.Explanation{Value: value, Reason: s.Features[i].Name}
		if isSum {
			part.Value, part.Reason = weights.Each[i]*value, fmt.Sprintf("= %.3g × %.3g %s", weights.Each[i], value, part.Reason)
		}
		if part.Value != 0 {
			parts = append(parts, part)
		}
	}
	if weights.Bias != 0 {
		parts = append(parts, &score.Explanation{Value: weights.Bias, Reason: "bias"})
	}
	return score.Explained(decision, reason, parts...)
}
