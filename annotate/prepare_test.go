package annotate_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/fault"
)

func ids(c *annotate.Collection) (ids []string) {
	for d := range c.All() {
		ids = append(ids, d.ID)
	}
	return ids
}

func TestBadDocumentsAreNamedOrSkipped(t *testing.T) {
	good := annotate.Document{ID: "good", Text: "Oats rose."}
	handMade := annotate.Document{ID: "bad", Text: "Rye", Layers: annotate.Tokens, Tokens: []annotate.Token{{Span: annotate.Span{End: 9}}}}
	for want, bad := range map[error]annotate.Document{
		fault.ErrInvalidUTF8:          {ID: "bad", Text: "caf\xe9"},
		annotate.ErrDuplicateID:       {ID: "good", Text: "Rye fell."},
		fault.ErrInvalidWeight:        {ID: "bad", Text: "Rye fell.", Weight: math.NaN()},
		annotate.ErrTooLarge:          {ID: "bad", Text: strings.Repeat("rye ", 100)},
		annotate.ErrInvalidAnnotation: handMade,
	} {
		preparer := annotate.Preparer{Limits: annotate.Limits{DocumentBytes: 100}}
		_, err := preparer.Prepare(t.Context(), good, bad)
		require.ErrorIs(t, err, want)
		require.ErrorContains(t, err, `document "`+bad.ID+`"`)

		preparer.SkipBad = true
		c, err := preparer.Prepare(t.Context(), good, bad, annotate.Document{ID: "empty"})
		require.NoError(t, err)
		assert.Equal(t, []string{"good", "empty"}, ids(c))
		require.Len(t, c.Skipped(), 1)
		assert.ErrorIs(t, c.Skipped()[0], want)
	}
}

func TestLimitsOnTheWholeRequest(t *testing.T) {
	two := []annotate.Document{{Text: "Oats rose."}, {Text: "Rye fell."}}
	for field, limits := range map[string]annotate.Limits{"Limits.Documents": {Documents: 1}, "Limits.TotalBytes": {TotalBytes: 15}} {
		_, err := annotate.Preparer{Limits: limits}.Prepare(t.Context(), two...)
		require.ErrorIs(t, err, annotate.ErrTooLarge)
		require.ErrorContains(t, err, field)
	}
}

func TestMissingIDsAvoidGivenOnes(t *testing.T) {
	c, err := annotate.Preparer{}.Prepare(t.Context(), annotate.Document{}, annotate.Document{ID: "doc-1"}, annotate.Document{})
	require.NoError(t, err)
	assert.Equal(t, []string{"doc-2", "doc-1", "doc-3"}, ids(c))
}

// lemmatizer gives the Lemmas layer, and counts the documents that it is asked about.
type lemmatizer struct{ calls *atomic.Int32 }

func (l lemmatizer) Annotate(ctx context.Context, d *annotate.Document, want annotate.Layer) error {
	err := (&annotate.Rules{}).Annotate(ctx, d, want)
	if want.Has(annotate.Lemmas) {
		l.calls.Add(1)
		d.Lemmas, d.Layers = make([]string, len(d.Tokens)), d.Layers|annotate.Lemmas
	}
	return err
}

func TestAddingReusesWorkAndChangesNothing(t *testing.T) {
	annotator := lemmatizer{&atomic.Int32{}}
	first := prepared(t, "Oats rose.")
	richer, err := first.With(t.Context(), annotator, annotate.Lemmas)
	require.NoError(t, err)
	again, err := first.With(t.Context(), annotator, annotate.Lemmas)
	require.NoError(t, err)
	assert.Same(t, richer, again)

	longer, err := richer.Add(t.Context(), annotate.Document{Text: "Rye fell. Barley held."})
	require.NoError(t, err)
	assert.EqualValues(t, 2, annotator.calls.Load())
	assert.True(t, longer.Layers().Has(annotate.Lemmas))
	assert.Equal(t, 2, longer.Passages()[2].Position())
	assert.Equal(t, annotate.Basic|annotate.Blocks, first.Layers())
	assert.Equal(t, 1, richer.Len())
	assert.False(t, first.Owns(longer.Document(0)))
}

func TestAMissingLayerSaysTheFix(t *testing.T) {
	_, err := annotate.Preparer{Layers: annotate.Trees, SkipBad: true}.Prepare(t.Context(), annotate.Document{Text: "Oats rose."})
	require.ErrorAs(t, err, new(*annotate.LayerError))
	require.ErrorIs(t, err, annotate.ErrMissingLayer)
	assert.ErrorContains(t, err, "Trees: use the annotator of package annotate/english")
}

func TestAQueryIsStemmedAsTheDocumentsWere(t *testing.T) {
	rules := &annotate.Rules{Stemmer: func(word string) string { return word[:1] }}
	c, err := annotate.Preparer{Annotator: rules}.Prepare(t.Context(), annotate.Document{Text: "Oats rose."})
	require.NoError(t, err)
	topic, err := annotate.NewTopic(t.Context(), annotate.Ask("barley"), c, &annotate.Rules{}, annotate.Basic)
	require.NoError(t, err)
	assert.Equal(t, "b", topic.Query.Narrative.Tokens[0].Stem)
	assert.NotNil(t, topic.Query.Title)
}

func TestValidateFindsBrokenLayers(t *testing.T) {
	for fault, spoil := range map[string]func(d *annotate.Document){
		"is its own ancestor": func(d *annotate.Document) {
			d.Arcs, d.Layers = []annotate.Arc{{Head: 1}, {Head: 0}, {Head: 0}, {Head: -1}, {Head: 3}}, d.Layers|annotate.Trees
		},
		"outside its sentence": func(d *annotate.Document) {
			d.Arcs, d.Layers = []annotate.Arc{{Head: 4}, {Head: 0}, {Head: 0}, {Head: -1}, {Head: 3}}, d.Layers|annotate.Trees
		},
		"0 elements for 5 tokens": func(d *annotate.Document) { d.Layers |= annotate.Tags },
		"within one sentence": func(d *annotate.Document) {
			d.Entities, d.Layers = []annotate.Entity{{Tokens: tokens(1, 4)}}, d.Layers|annotate.Entities
		},
		"in no sentence": func(d *annotate.Document) { d.Sentences = d.Sentences[:1] },
	} {
		d := *prepared(t, "Oats rose. Good.").Document(0)
		require.NoError(t, d.Validate())
		spoil(&d)
		assert.ErrorContains(t, d.Validate(), fault)
	}
}

func TestRememberComputesOnce(t *testing.T) {
	type key struct{}
	var (
		memo    annotate.Memo
		calls   atomic.Int32
		callers sync.WaitGroup
	)
	for range 8 {
		callers.Go(func() {
			value, err := annotate.Remember(t.Context(), &memo, key{}, func() (int32, error) { return calls.Add(1), nil })
			assert.EqualValues(t, 1, value)
			assert.NoError(t, err)
		})
	}
	callers.Wait()
	other, err := annotate.Remember(t.Context(), &memo, key{}, func() (string, error) { return "another type", nil })
	require.NoError(t, err)
	assert.Equal(t, "another type", other)
}

func TestRememberKeepsNoFailure(t *testing.T) {
	var memo annotate.Memo
	ctx, cancel := context.WithCancel(t.Context())
	_, err := annotate.Remember(ctx, &memo, "key", func() (string, error) { cancel(); return "half", nil })
	require.ErrorIs(t, err, context.Canceled)
	_, err = annotate.Remember(t.Context(), &memo, "key", func() (string, error) { return "", errors.New("failed") })
	require.Error(t, err)
	assert.Panics(t, func() { _, _ = annotate.Remember(t.Context(), &memo, "key", func() (string, error) { panic("oops") }) })

	value, err := annotate.Remember(t.Context(), &memo, "key", func() (string, error) { return "whole", nil })
	require.NoError(t, err)
	assert.Equal(t, "whole", value)
}
