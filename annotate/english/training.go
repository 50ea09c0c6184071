package english

import (
	"cmp"
	"context"
	"fmt"
	"maps"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/internal/model"
)

// Training says which models to train. The same settings and documents give the
// same models, byte for byte.
type Training struct {
	// Layers selects the layers to train models for. Zero selects every trainable
	// layer that at least one document has.
	Layers annotate.Layer
	// Seed sets the order in which examples are seen.
	Seed uint64
	// Base predicts the lower layers that a training document lacks, unless this
	// training produces a model for them. Nil means the embedded models.
	Base *Models
}

// Train learns each layer from the documents that have that layer. Package
// annotate/conllu reads such documents from a treebank. Train does not change
// them.
func (t Training) Train(ctx context.Context, documents ...annotate.Document) (*Models, error) {
	var present, learnable annotate.Layer
	for i := range documents {
		if err := documents[i].Validate(); err != nil {
			return nil, fmt.Errorf("english: %w", &annotate.DocumentError{ID: documents[i].ID, Err: err})
		}
		if len(documents[i].Tokens) > 0 {
			present |= documents[i].Layers
		}
	}
	for _, s := range stages {
		if s.train != nil {
			learnable |= s.layer
		}
	}
	layers := cmp.Or(t.Layers, present&learnable, learnable)
	if other := layers &^ learnable; other != 0 {
		return nil, fmt.Errorf("english: %v has no model to train; choose from %v", other, learnable)
	}
	if absent := layers &^ present; absent != 0 {
		return nil, fmt.Errorf("english: %w: no document has %v to learn from; name it in the Layers of those that do", annotate.ErrMissingLayer, absent)
	}

	trained, beneath := &Models{}, &Models{labellers: map[annotate.Layer]labeller{}}
	if t.Base != nil {
		maps.Copy(beneath.labellers, t.Base.labellers)
	}
	for _, s := range stages {
		if !layers.Has(s.layer) {
			continue
		}
		file, err := t.learn(ctx, s, Annotator{beneath}, documents)
		if err == nil {
			err = trained.add(s, file)
		}
		if err != nil {
			return nil, fmt.Errorf("english: training %v: %w", s.layer, err)
		}
		beneath.labellers[s.layer] = trained.labellers[s.layer]
	}
	return trained, nil
}

func (t Training) learn(ctx context.Context, s *stage, beneath Annotator, documents []annotate.Document) (model.File, error) {
	var texts []lexical.Text
	for _, d := range documents {
		if !d.Layers.Has(s.layer) {
			continue
		}
		if err := beneath.Annotate(ctx, &d, s.needs); err != nil {
			return nil, err
		}
		texts = append(texts, lexical.Read(&d))
	}
	return s.train(ctx, texts, t.Seed)
}
