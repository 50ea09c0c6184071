package annotate

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/parallel"
)

// Preparer turns documents into a [Collection]. The zero value uses [Rules].
type Preparer struct {
	// Annotator is asked for the layers that a document lacks. Nil means Rules.
	Annotator Annotator
	// Layers are wanted beside [Basic].
	Layers Layer
	Limits Limits
	// SkipBad leaves out a document that would otherwise fail the whole call.
	// [Collection.Skipped] reports each one.
	SkipBad bool
}

// Prepare annotates copies of the documents, on all cores. An error about one
// of them is a [DocumentError]. An empty document is no error.
func (p Preparer) Prepare(ctx context.Context, documents ...Document) (*Collection, error) {
	return p.Extend(ctx, nil, documents...)
}

// Extend returns a collection of c's documents and further ones, all with p's
// layers. The further ones are annotated as c's were, and p's annotator adds
// what that leaves out. Work already done is reused, and c, which may be nil,
// stays as it is.
func (p Preparer) Extend(ctx context.Context, c *Collection, documents ...Document) (*Collection, error) {
	if p.Annotator == nil {
		p.Annotator = &Rules{}
	}
	if c == nil || c.passes == nil {
		c = &Collection{passes: []pass{{p.Annotator, p.Layers | Basic}}, limits: p.Limits.WithDefaults(), skipBad: p.SkipBad}
	}
	c, err := c.With(ctx, p.Annotator, p.Layers)
	if err != nil || len(documents) == 0 {
		return c, err
	}
	if c, err = c.add(ctx, documents, c.skipBad || p.SkipBad); err != nil {
		return nil, err
	}
	return c.With(ctx, p.Annotator, p.Layers)
}

// Add returns a collection with further documents, annotated as the others
// were. Those already in c are not annotated again, and c stays as it is.
func (c *Collection) Add(ctx context.Context, documents ...Document) (*Collection, error) {
	return Preparer{}.Extend(ctx, c, documents...)
}

func (c *Collection) add(ctx context.Context, documents []Document, skipBad bool) (*Collection, error) {
	if err := c.checkRoom(documents); err != nil {
		return nil, err
	}
	all := slices.Concat(c.documents, documents)
	added := all[len(c.documents):]
	faults := identify(all, len(c.documents))
	err := parallel.For(ctx, len(added), func(i int) error {
		d := &added[i]
		err := faults[i]
		if err == nil {
			err = c.admit(ctx, d)
		}
		if err == nil {
			return nil
		}
		faults[i] = &DocumentError{d.ID, err}
		if skipBad && !errors.Is(err, ErrMissingLayer) {
			return nil
		}
		return faults[i]
	})
	if err != nil {
		return nil, err
	}

	kept, skipped := all[:len(c.documents)], slices.Clip(c.skipped)
	for i, fault := range faults {
		if fault == nil {
			kept = append(kept, added[i])
		} else {
			skipped = append(skipped, fault)
		}
	}
	return c.derive(kept, c.passes, skipped), nil
}

func (c *Collection) checkRoom(added []Document) error {
	size := 0
	for _, documents := range [][]Document{c.documents, added} {
		for i := range documents {
			// A document over its own limit gets an error that names it.
			if n := len(documents[i].Text); n <= c.limits.DocumentBytes {
				size += n
			}
		}
	}
	return errors.Join(
		overLimit(len(c.documents)+len(added), c.limits.Documents, "documents", "Documents"),
		overLimit(size, c.limits.TotalBytes, "bytes of text", "TotalBytes"),
	)
}

// identify gives an id to each document from the first new one on that has
// none, and returns a fault for each of them that repeats an id.
func identify(all []Document, firstNew int) []error {
	faults := make([]error, len(all)-firstNew)
	taken := make(map[string]bool, len(all))
	for i := range all {
		id := all[i].ID
		if id != "" && taken[id] {
			faults[i-firstNew] = fmt.Errorf("%w; give each its own, or leave ID empty", ErrDuplicateID)
		}
		taken[id] = true
	}
	number := 0
	for i := firstNew; i < len(all); i++ {
		for d := &all[i]; d.ID == ""; {
			number = max(number, i) + 1
			if id := "doc-" + strconv.Itoa(number); !taken[id] {
				d.ID = id
			}
		}
	}
	return faults
}

// admit checks a copy of a caller's document and annotates it.
func (c *Collection) admit(ctx context.Context, d *Document) error {
	if err := overLimit(len(d.Text), c.limits.DocumentBytes, "bytes", "DocumentBytes"); err != nil {
		return err
	}
	if err := d.adopt(ctx); err != nil {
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

// adopt checks what the caller wrote in d, and stops sharing its annotation.
func (d *Document) adopt(ctx context.Context) error {
	if !utf8.ValidString(d.Text) || !utf8.ValidString(d.Title) {
		return fmt.Errorf("%w; decode it first, as package annotate/load does", ErrInvalidUTF8)
	}
	if !(d.Weight >= 0) || math.IsInf(d.Weight, 0) {
		return fmt.Errorf("%w %v; use a positive number, or 0 for the usual 1", ErrInvalidWeight, d.Weight)
	}
	if err := d.validate(ctx); err != nil {
		return err
	}
	d.Sentences, d.Tokens, d.Mends = slices.Clone(d.Sentences), slices.Clone(d.Tokens), slices.Clone(d.Mends)
	d.Blocks, d.Pages = slices.Clone(d.Blocks), slices.Clone(d.Pages)
	d.linkBlocks()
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
