package annotate_test

import (
	"fmt"
	"runtime"
	"sync/atomic"
	"testing"
	"unsafe"
	"weak"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
)

func TestReplaceKeepsThePlaceAndRemoveNamesAnUnknownID(t *testing.T) {
	first := prepared(t, "Oats rose.", "Rye fell.", "Barley held.")
	c, err := first.Replace(t.Context(), annotate.Document{ID: "new", Text: "Millet sold."}, annotate.Document{ID: "doc-1", Text: "Oats fell. They rose."})
	require.NoError(t, err)
	c, err = c.Remove("doc-2")
	require.NoError(t, err)
	assert.Equal(t, []string{"doc-1", "doc-3", "new"}, ids(c))
	assert.Equal(t, 2, c.Document(1).Passage(0).Position())
	assert.False(t, c.Has("doc-2"))
	assert.Equal(t, "Oats rose.", first.Document(0).Text)
	assert.True(t, first.Has("doc-2"))

	_, err = c.Remove("doc-1", "doc-2")
	require.ErrorContains(t, err, "no document has this id")
	require.ErrorContains(t, err, `"doc-2"`)
	_, err = c.Replace(t.Context(), annotate.Document{Text: "No id."})
	require.ErrorContains(t, err, "no document has this id")
	_, err = c.Replace(t.Context(), annotate.Document{ID: "new"}, annotate.Document{ID: "new"})
	require.ErrorIs(t, err, annotate.ErrDuplicateID)
	_, err = c.Add(t.Context(), annotate.Document{ID: "new"})
	require.ErrorIs(t, err, annotate.ErrDuplicateID)
}

func TestLimitsCountOnlyWhatIsHeld(t *testing.T) {
	c, err := annotate.Preparer{Limits: annotate.Limits{Documents: 1, TotalBytes: 10}}.Prepare(t.Context(), annotate.Document{ID: "a", Text: "Oats rose."})
	require.NoError(t, err)
	c, err = c.Replace(t.Context(), annotate.Document{ID: "a", Text: "Oats fell."})
	require.NoError(t, err)
	_, err = c.Replace(t.Context(), annotate.Document{ID: "a", Text: "Barley fell."})
	require.ErrorIs(t, err, annotate.ErrTooLarge)
	c, err = c.Remove("a")
	require.NoError(t, err)
	_, err = c.Add(t.Context(), annotate.Document{Text: "Rye fell."})
	require.NoError(t, err)
}

func TestAFilterShowsOnlyWhatPassesEveryKey(t *testing.T) {
	shared := map[string]string{"tenant": "acme", "status": "draft"}
	c, err := annotate.Preparer{SkipBad: true}.Prepare(t.Context(),
		annotate.Document{ID: "a", Metadata: shared},
		annotate.Document{ID: "b", Metadata: map[string]string{"tenant": "acme", "status": ""}},
		annotate.Document{ID: "c", Metadata: map[string]string{"tenant": "bolt"}},
		annotate.Document{ID: "bad", Text: "\xff", Metadata: map[string]string{"tenant": "bolt"}},
		annotate.Document{ID: "d"})
	require.NoError(t, err)
	shared["tenant"] = "bolt"
	for _, test := range []struct {
		filter  annotate.Filter
		want    []string
		skipped int
	}{
		{nil, []string{"a", "b", "c", "d"}, 1},
		{annotate.Filter{"tenant": {"acme"}}, []string{"a", "b"}, 0},
		{annotate.Filter{"tenant": {"bolt", "acme"}}, []string{"a", "b", "c"}, 1},
		{annotate.Filter{"tenant": {"bolt acme"}}, nil, 0},
		{annotate.Filter{"tenant": {"acme", "bolt"}, "status": {""}}, []string{"b"}, 0},
		{annotate.Filter{"tenant": {""}}, nil, 0},
		{annotate.Filter{"tenant": nil}, nil, 0},
	} {
		visible, err := c.Where(t.Context(), test.filter)
		require.NoError(t, err)
		assert.Equal(t, test.want, ids(visible), test.filter)
		assert.Len(t, visible.Skipped(), test.skipped, test.filter)
	}
}

func TestASkippedReplacementLosesNothing(t *testing.T) {
	c, err := annotate.Preparer{SkipBad: true}.Prepare(t.Context(), annotate.Document{ID: "a", Text: "Oats rose."})
	require.NoError(t, err)
	c, err = c.Replace(t.Context(), annotate.Document{ID: "a", Text: "\xff"})
	require.NoError(t, err)
	assert.Equal(t, "Oats rose.", c.Document(0).Text)
	require.Len(t, c.Skipped(), 1)
	c, err = c.Replace(t.Context(), annotate.Document{ID: "a", Text: "Oats fell."})
	require.NoError(t, err)
	assert.Empty(t, c.Skipped())
}

func TestALayerIsAddedOnceToEachDocument(t *testing.T) {
	annotator := lemmatizer{&atomic.Int32{}}
	c := prepared(t, "Oats rose.", "Rye fell.")
	for _, text := range []string{"Barley held.", "Millet sold."} {
		_, err := c.With(t.Context(), annotator, annotate.Lemmas)
		require.NoError(t, err)
		c, err = c.Add(t.Context(), annotate.Document{Text: text})
		require.NoError(t, err)
	}
	assert.EqualValues(t, 3, annotator.calls.Load())
}

func TestReplacedTextIsFreed(t *testing.T) {
	c := prepared(t, "Oats rose.", "Rye fell.")
	var texts []weak.Pointer[byte]
	for i := range 200 {
		text := fmt.Sprintf("The price of oats rose on day %d.", i)
		texts = append(texts, weak.Make(unsafe.StringData(text)))
		var err error
		c, err = c.Replace(t.Context(), annotate.Document{ID: fmt.Sprint("oats-", i%5), Text: text})
		require.NoError(t, err)
	}
	runtime.GC()
	kept := 0
	for _, text := range texts {
		if text.Value() != nil {
			kept++
		}
	}
	assert.Equal(t, 7, c.Len())
	assert.LessOrEqual(t, kept, 2*c.Len())
}
