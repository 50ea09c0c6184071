package annotate

import (
	"context"
	"fmt"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/fault"
)

// Preparer turns documents into a [Collection]. The zero value uses [Rules].
type Preparer struct {
	// Annotator is asked for the layers that a document lacks. Nil means Rules.
	Annotator Annotator
	// Layers are the layers to compute in addition to [Basic].
	Layers Layer
	// Limits bound the collection, also when it is changed later.
	Limits Limits
	// SkipBad leaves out a document that would otherwise fail the whole call.
	// [Collection.Skipped] reports each one.
	SkipBad bool
}

// Prepare annotates copies of the documents, on all cores, and returns them as a
// collection. An error about one document is a [DocumentError]. A document with
// no text is not an error.
func (p Preparer) Prepare(ctx context.Context, documents ...Document) (*Collection, error) {
	return p.Extend(ctx, nil, documents...)
}

// Extend returns a collection of c's documents and further ones, all with p's
// layers. The further ones are annotated as c's were, and p's annotator adds
// any layers that are still missing. The collection c may be nil.
func (p Preparer) Extend(ctx context.Context, c *Collection, documents ...Document) (*Collection, error) {
	if p.Annotator == nil {
		p.Annotator = &Rules{}
	}
	c, err := p.start(c).With(ctx, p.Annotator, p.Layers)
	if err != nil || len(documents) == 0 {
		return c, err
	}
	var how manner
	if p.SkipBad {
		how = skippingBad
	}
	if c, err = c.put(ctx, documents, how); err != nil {
		return nil, err
	}
	return c.With(ctx, p.Annotator, p.Layers)
}

// start returns c, or an empty collection with p's settings if c has none.
func (p Preparer) start(c *Collection) *Collection {
	if c != nil && c.passes != nil {
		return c
	}
	if p.Annotator == nil {
		p.Annotator = &Rules{}
	}
	return &Collection{passes: []pass{{p.Annotator, p.Layers | Basic}}, limits: p.Limits.WithDefaults(), skipBad: p.SkipBad, spaces: &spaces{}}
}

// admit checks a new document and annotates it. It copies annotation that a caller
// still shares.
func (c *Collection) admit(ctx context.Context, d *Document, shared bool) error {
	if err := c.limits.checkDocument(d); err != nil {
		return err
	}
	accept := d.check
	if shared {
		accept = d.adopt
	}
	if err := accept(ctx); err != nil {
		return err
	}
	for _, p := range c.passes {
		if err := p.run(ctx, d); err != nil {
			return err
		}
	}
	// An annotator other than Rules need not know about blocks.
	if d.Layers.Has(Blocks) && len(d.parents) == len(d.Blocks) {
		return nil
	}
	return d.findBlocks(ctx, false)
}

// check refuses a document that no stage could rely on, and links its blocks.
func (d *Document) check(ctx context.Context) error {
	if !utf8.ValidString(d.Text) || !utf8.ValidString(d.Title) {
		return fmt.Errorf("%w; decode it first, as package annotate/load does", fault.ErrInvalidUTF8)
	}
	if !(d.Weight >= 0) || math.IsInf(d.Weight, 0) {
		return fmt.Errorf("%w %v; use a positive number, or 0 for the usual 1", fault.ErrInvalidWeight, d.Weight)
	}
	if err := d.validate(ctx); err != nil {
		return err
	}
	d.linkBlocks()
	return nil
}

// adopt checks what the caller wrote in d, and stops sharing its annotation.
func (d *Document) adopt(ctx context.Context) error {
	if err := d.check(ctx); err != nil {
		return err
	}
	d.Sentences, d.Tokens, d.Mends = slices.Clone(d.Sentences), slices.Clone(d.Tokens), slices.Clone(d.Mends)
	d.Blocks, d.Pages = slices.Clone(d.Blocks), slices.Clone(d.Pages)
	d.Tags, d.Lemmas, d.Arcs = slices.Clone(d.Tags), slices.Clone(d.Lemmas), slices.Clone(d.Arcs)
	if err := ctx.Err(); err != nil {
		return err
	}
	d.Chunks, d.Entities, d.Frames = slices.Clone(d.Chunks), slices.Clone(d.Entities), slices.Clone(d.Frames)
	d.Mentions, d.Dates, d.Senses = slices.Clone(d.Mentions), slices.Clone(d.Dates), slices.Clone(d.Senses)
	for i := range d.Frames {
		d.Frames[i].Arguments = slices.Clone(d.Frames[i].Arguments)
	}
	return nil
}

// pass is one annotator and the layers that it answers for.
type pass struct {
	annotator Annotator
	layers    Layer
}

func (p pass) run(ctx context.Context, d *Document) error {
	if err := p.attempt(ctx, d); err != nil {
		return err
	}
	if missing := p.layers &^ d.Layers; missing != 0 {
		return &LayerError{missing}
	}
	return nil
}

// attempt is run, for a caller that can do without some of the layers.
func (p pass) attempt(ctx context.Context, d *Document) error {
	if d.Layers.Has(p.layers) {
		return nil
	}
	text := d.Text
	// What Rules makes of a bare text is valid, as its fuzz test holds.
	_, isRules := p.annotator.(*Rules)
	trusted := isRules && d.Layers&^Blocks == 0
	if err := p.annotator.Annotate(ctx, d, p.layers); err != nil || trusted {
		return err
	}
	if d.Text != text {
		return fmt.Errorf("%w: the annotator %T changed the text; it must record Mends instead", ErrInvalidAnnotation, p.annotator)
	}
	if err := d.validate(ctx); err != nil {
		return fmt.Errorf("annotator %T: %w", p.annotator, err)
	}
	return nil
}
