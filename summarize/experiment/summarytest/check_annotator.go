package summarytest

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

// CheckAnnotator checks that an annotator gives Basic and the kit's Layers, and
// that they are valid and always the same. It must leave alone the text, layers
// that are already there, and the slices that a document came with, and must
// not fail when asked for a layer that it cannot give.
func (k Kit) CheckAnnotator(tb TB, annotator annotate.Annotator) {
	tb.Helper()
	want := k.Layers | annotate.Basic
	k.each(tb, fmt.Sprintf("Annotator %T", annotator), func(r summarize.Request) error {
		for _, d := range slices.Concat(r.Documents, Documents(r.Query)) {
			if err := checkAnnotation(annotator, d, want); err != nil {
				return fmt.Errorf("on %q: %w", d.Text, err)
			}
		}
		return nil
	})
}

func checkAnnotation(annotator annotate.Annotator, raw annotate.Document, want annotate.Layer) error {
	const everyLayer = annotate.Senses<<1 - 1
	ctx := context.Background()
	add := func(ctx context.Context, d annotate.Document, asked, required annotate.Layer) (*annotate.Document, error) {
		given, before := d, dump(&d)
		switch err := annotator.Annotate(ctx, &d, asked); {
		case err != nil:
			return nil, err
		case d.Text != raw.Text:
			return nil, errors.New("it changed the text; it must record Mends instead")
		case dump(&given) != before:
			return nil, errors.New("it wrote into a slice of the document, which other documents may share")
		case !d.Layers.Has(required | given.Layers):
			return nil, fmt.Errorf("it does not give the layers %v", (required|given.Layers)&^d.Layers)
		}
		return &d, d.Validate()
	}
	if _, err := add(cancelled(), raw, want, want); err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	whole, err := add(ctx, raw, want, want)
	if err != nil {
		return err
	}
	for _, from := range []annotate.Document{raw, *whole} {
		err := repeats(dump(whole), func() (string, error) {
			again, err := add(ctx, from, want, want)
			return dump(again), err
		})
		if err != nil {
			return err
		}
	}

	// A caller's own tokens stay, however unlike the annotator's they are.
	own := raw
	if len(whole.Tokens) > 0 {
		all := annotate.Range{To: len(whole.Tokens)}
		own.Layers, own.Sentences = annotate.Tokens, []annotate.Sentence{{Span: whole.SpanOf(all), Tokens: all}}
		for _, token := range whole.Tokens {
			own.Tokens = append(own.Tokens, annotate.Token{Span: token.Span})
		}
	}
	deeper, err := add(ctx, own, everyLayer, want)
	if err != nil {
		return fmt.Errorf("given tokens, and asked for every layer: %w", err)
	}
	sameSpan := func(a, b annotate.Token) bool { return a.Span == b.Span }
	if !slices.Equal(deeper.Sentences, own.Sentences) || !slices.EqualFunc(deeper.Tokens, own.Tokens, sameSpan) {
		return errors.New("it replaced the sentences or tokens that the document came with")
	}
	return nil
}
