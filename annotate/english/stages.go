package english

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"sync"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/chunks"
	"github.com/epitome/epitome/annotate/english/internal/coref"
	"github.com/epitome/epitome/annotate/english/internal/dates"
	"github.com/epitome/epitome/annotate/english/internal/entity"
	"github.com/epitome/epitome/annotate/english/internal/lemmas"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/annotate/english/internal/parser"
	"github.com/epitome/epitome/annotate/english/internal/roles"
	"github.com/epitome/epitome/annotate/english/internal/tagger"
	"github.com/epitome/epitome/internal/model"
)

// stages are in the order that they run: each after those it needs.
var stages = []*stage{
	{layer: annotate.Tags, section: tagger.Section, embedded: tagsModel, open: opener(tagger.Open), train: tagger.Train},
	{layer: annotate.Lemmas, needs: annotate.Tags, section: lemmas.Section, embedded: lemmasModel, open: opener(lemmas.Open), train: lemmas.Train},
	{layer: annotate.Chunks, needs: annotate.Tags, section: chunks.Section, embedded: chunksModel, open: opener(chunks.Open), train: chunks.Train},
	{layer: annotate.Trees, needs: annotate.Tags, section: parser.Section, embedded: treesModel, open: opener(parser.Open), train: parser.Train},
	{layer: annotate.Frames, needs: annotate.Tags | annotate.Lemmas | annotate.Trees, section: roles.Section, embedded: framesModel, open: opener(roles.Open), train: roles.Train},
	{layer: annotate.Entities, needs: annotate.Tags, section: entity.Section, embedded: entitiesModel, open: opener(entity.Open), train: entity.Train},
	{layer: annotate.Dates, needs: annotate.Tags | annotate.Entities, open: opener(dates.Open)},
	{layer: annotate.Coreference, needs: annotate.Tags | annotate.Lemmas | annotate.Trees | annotate.Entities, section: coref.Section, embedded: coreferenceModel, open: opener(coref.Open), train: coref.Train},
}

var (
	//go:embed models/tags.model
	tagsModel []byte
	//go:embed models/lemmas.model
	lemmasModel []byte
	//go:embed models/chunks.model
	chunksModel []byte
	//go:embed models/trees.model
	treesModel []byte
	//go:embed models/frames.model
	framesModel []byte
	//go:embed models/entities.model
	entitiesModel []byte
	//go:embed models/coreference.model
	coreferenceModel []byte
)

// labeller fills in the field of one layer.
type labeller interface {
	Label(ctx context.Context, t lexical.Text) error
}

// stage is how one layer is made.
type stage struct {
	layer, needs annotate.Layer
	// section is in every file that holds the stage's model. A stage of rules
	// alone has no section, embedded file or train.
	section  string
	embedded []byte
	open     func(model.File) (labeller, error)
	// train learns from texts that have the layer and those it needs.
	train func(ctx context.Context, texts []lexical.Text, seed uint64) (model.File, error)

	once    sync.Once
	builtIn labeller
	fault   error
}

// opener fits a package's Open to a stage.
func opener[L labeller](open func(model.File) (L, error)) func(model.File) (labeller, error) {
	return func(f model.File) (labeller, error) { return open(f) }
}

func (s *stage) openEmbedded() (labeller, error) {
	s.once.Do(func() {
		var f model.File
		if s.section != "" {
			f, s.fault = model.Decode(s.embedded)
		}
		if s.fault == nil {
			s.builtIn, s.fault = s.open(f)
		}
		if s.fault != nil {
			s.fault = fmt.Errorf("english: embedded model for %v: %w", s.layer, s.fault)
		}
	})
	return s.builtIn, s.fault
}

// withNeeds returns the layers to compute for a document that has some already.
func withNeeds(want, have annotate.Layer) annotate.Layer {
	want &^= have
	for _, s := range slices.Backward(stages) {
		if want.Has(s.layer) {
			want |= s.needs &^ have
		}
	}
	return want
}
