package polarity

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/model"
)

// Rated is a text with its polarity, from -1 for blame to 1 for praise.
type Rated struct {
	Text   string
	Rating float64
}

// Training learns a [Model]. The same seed and examples give the same model, byte
// for byte.
type Training struct {
	// Seed sets the order in which examples are seen.
	Seed uint64
}

// Train fits the ratings by least mean squares, and averages the weights.
func (t Training) Train(ctx context.Context, examples ...Rated) (*Model, error) {
	const (
		epochs = 6
		// Each feature moves by the error over slowness and the number of features.
		slowness = 100
		// A weight under this share of a full rating is dropped.
		least = 0.008
	)
	if len(examples) == 0 {
		return nil, errors.New("polarity: no examples; give some rated texts")
	}
	features := make([][]model.Feature, len(examples))
	var (
		rules annotate.Rules
		r     reading
	)
	for i, e := range examples {
		if !(e.Rating >= -1 && e.Rating <= 1) {
			return nil, fmt.Errorf("polarity: example %d is rated %v; scale the ratings to run from -1 to 1", i+1, e.Rating)
		}
		d := annotate.Document{Text: e.Text}
		if err := rules.Annotate(ctx, &d, annotate.Basic); err != nil {
			return nil, fmt.Errorf("polarity: example %d: %w", i+1, err)
		}
		if len(d.Tokens) > 0 {
			r.read(d.Excerpt(annotate.Range{To: len(d.Tokens)}))
			features[i] = slices.Clone(r.features)
		}
	}
	trainer, err := model.NewTrainer([]string{"rating"})
	if err != nil {
		return nil, err
	}
	var room model.Scores
	err = model.Epochs(ctx, epochs, len(examples), t.Seed, func(i int) {
		miss := int32(examples[i].Rating*scale) - trainer.Score(features[i], &room)[0]
		trainer.Update(features[i], 0, miss/int32(slowness+len(features[i])))
		trainer.Step()
	})
	if err != nil {
		return nil, err
	}
	weights := trainer.Encode(model.Pruning{Row: least * scale})
	return ParseModel(model.File{section: {Revision: revision, Data: weights}}.Encode())
}
