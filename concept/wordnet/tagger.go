package wordnet

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/parallel"
)

// Tagger is an [annotate.Annotator] that adds the [annotate.Senses] layer, whose
// ids are those of [Lexicon]. It gives a sense to each noun, main verb,
// adjective and adverb that WordNet lists, and to phrases such as "police dog"
// and "took place". It is safe for concurrent use.
type Tagger struct {
	// Base computes all other layers, including the Tags and Lemmas that sense
	// tagging needs. Nil means [annotate.Rules], which is enough for documents that
	// already have tags and lemmas.
	Base annotate.Annotator
	// Model chooses among a word's senses. Nil means the embedded one.
	Model *Model
	// FirstSense ignores the context, and takes each word's most frequent sense.
	FirstSense bool
	// NoPhrases tags each token on its own, so that "police dog" gets two senses and
	// not one.
	NoPhrases bool
}

const restsOn = annotate.Basic | annotate.Tags | annotate.Lemmas

// Annotate asks Base for the wanted layers, and adds Senses if that is one of
// them. It leaves Senses out of a document that still lacks tags or lemmas.
func (t Tagger) Annotate(ctx context.Context, d *annotate.Document, want annotate.Layer) error {
	tag := (want &^ d.Layers).Has(annotate.Senses)
	if want &^= annotate.Senses; tag {
		want |= restsOn
	}
	if t.Base == nil {
		t.Base = &rules
	}
	if !d.Layers.Has(want) {
		if err := t.Base.Annotate(ctx, d, want); err != nil {
			return err
		}
	}
	if !tag || d.Layers.Has(annotate.Senses) || !d.Layers.Has(restsOn) {
		return nil
	}
	senses, err := t.senses(ctx, d)
	if err != nil {
		return err
	}
	d.Senses, d.Layers = senses, d.Layers|annotate.Senses
	return nil
}

var rules annotate.Rules

func (t Tagger) senses(ctx context.Context, d *annotate.Document) ([]annotate.Sense, error) {
	m, err := t.Model.orEmbedded()
	if err != nil {
		return nil, err
	}
	apart := m.apart
	if t.NoPhrases {
		apart = func(lemma) bool { return true }
	}
	blocks := blocksOf(d)
	senses := make([][]annotate.Sense, len(blocks))
	err = parallel.For(ctx, len(blocks), func(i int) error {
		r := read(d, blocks[i], apart)
		senses[i] = r.firstSenses()
		if !t.FirstSense {
			m.choose(r, senses[i])
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return parallel.Concat(ctx, senses)
}
