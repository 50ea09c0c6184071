package annotate_test

import (
	"runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
)

func TestASentenceIsEmbeddedOnce(t *testing.T) {
	embedder := &lengths{model: "lengths"}
	c, err := annotate.Preparer{}.Prepare(t.Context(),
		annotate.Document{ID: "a", Text: "Oats rose. Rye fell.", Metadata: map[string]string{"tenant": "acme"}},
		annotate.Document{ID: "b", Text: "Rye fell. Barley held firm."})
	require.NoError(t, err)
	visible, err := c.Where(t.Context(), annotate.Filter{"tenant": {"acme"}})
	require.NoError(t, err)
	vectorsOf(t, visible, embedder)
	assert.Equal(t, []string{"Oats rose.", "Rye fell."}, embedder.asked, "a filter hides text from the embedder too")

	var readers sync.WaitGroup
	for range 4 {
		longer, err := c.Add(t.Context(), annotate.Document{Text: "Oats rose."})
		require.NoError(t, err)
		readers.Go(func() {
			_, err := longer.Vectors(t.Context(), embedder)
			assert.NoError(t, err)
		})
	}
	readers.Wait()

	for _, text := range []string{"Oats rose. It rained.", "Oats rose. Millet sold."} {
		c, err = c.Replace(t.Context(), annotate.Document{ID: "a", Text: text})
		require.NoError(t, err)
		runtime.GC()
	}
	c = reopened(t, c)
	runtime.GC()
	assert.Equal(t, [][]float32{{10, 1}, {12, 1}, {9, 1}, {17, 2}}, vectorsOf(t, c, embedder))
	assert.Equal(t, []string{"Oats rose.", "Rye fell.", "Barley held firm.", "Millet sold."}, embedder.asked)
}

func TestSavedVectorsServeOnlyTheirOwnModel(t *testing.T) {
	for _, test := range []struct {
		saved, opened *lengths
		asked         int
	}{
		{&lengths{model: "a"}, &lengths{model: "a"}, 0},
		{&lengths{model: "a"}, &lengths{model: "b", scale: 1}, 3},
		{&lengths{}, &lengths{}, 1},
		{&lengths{}, &lengths{scale: 1}, 4},
	} {
		c := prepared(t, "Oats rose. Rye fell. Barley held firm.")
		vectorsOf(t, c, test.saved)
		vectors := vectorsOf(t, reopened(t, c), test.opened)
		assert.Equal(t, []float32{10 * (1 + test.opened.scale), 1}, vectors[0])
		assert.Len(t, test.opened.asked, test.asked)
	}
}
