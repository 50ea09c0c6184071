package wordnet

import (
	"context"

	"github.com/epitome/epitome/annotate"
)

// Tagger is an [annotate.Annotator] that adds the [annotate.Senses] layer, whose
// ids are those of [Lexicon]. It gives a sense to each noun, main verb,
// adjective and adverb that WordNet lists, and to phrases such as "police dog"
// and "took place".
type Tagger struct {
	// Base gives every other layer, and the Tags and Lemmas that senses rest on.
	// It may be nil for documents that have those already.
	Base annotate.Annotator
}

const restsOn = annotate.Basic | annotate.Tags | annotate.Lemmas

// Annotate asks Base for the wanted layers, and adds Senses if it is one of
// them. It fails with an [annotate.LayerError] if it then lacks tags or lemmas.
func (t Tagger) Annotate(ctx context.Context, d *annotate.Document, want annotate.Layer) error {
	tag := (want &^ d.Layers).Has(annotate.Senses)
	if want &^= annotate.Senses; tag {
		want |= restsOn
	}
	if !d.Layers.Has(want) {
		base := t.Base
		if base == nil {
			base = &annotate.Rules{}
		}
		if err := base.Annotate(ctx, d, want); err != nil {
			return err
		}
	}
	if !tag || !d.Layers.Has(restsOn) {
		return nil
	}
	s := spotter{d: d, apart: func(lemma) bool { return false }}
	var spots []spot
	for _, sentence := range d.Sentences {
		if err := ctx.Err(); err != nil {
			return err
		}
		spots = s.sentence(spots, sentence.Tokens)
	}
	d.Senses = make([]annotate.Sense, len(spots))
	for i, s := range spots {
		d.Senses[i] = annotate.Sense{Tokens: s.tokens, ID: annotate.SenseID(db.SenseAt(s.lemma.from).Synset())}
	}
	d.Layers |= annotate.Senses
	return nil
}
