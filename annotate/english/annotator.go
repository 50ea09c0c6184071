package english

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
)

// Annotator gives every layer but Senses. The zero value uses the embedded
// models, each of which is opened when a layer first needs it. It is safe for
// concurrent use.
type Annotator struct {
	// Models replace the embedded models for the layers that they cover. Nil uses
	// the embedded models for every layer.
	Models *Models
}

// Annotate adds the layers in want that d lacks, and any layers that they depend
// on. It keeps and uses the layers that d already has. The sentences of a long
// document are processed on all cores, which does not change the result.
func (a Annotator) Annotate(ctx context.Context, d *annotate.Document, want annotate.Layer) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if !d.Layers.Has(annotate.Basic) {
		if err := rules.Annotate(ctx, d, annotate.Basic); err != nil {
			return err
		}
	}
	missing := withNeeds(want, d.Layers)
	var text lexical.Text
	for _, s := range stages {
		if !missing.Has(s.layer) {
			continue
		}
		l, err := a.Models.labeller(s)
		if err == nil && text.Document == nil {
			text, err = lexical.ReadUntil(ctx, d)
		}
		if err != nil {
			return err
		}
		if err := l.Label(ctx, text); err != nil {
			return err
		}
		d.Layers |= s.layer
	}
	return nil
}

var rules annotate.Rules
