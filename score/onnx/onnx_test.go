package onnx_test

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/score/onnx"
)

// The folders that .ci/models makes.
const (
	hubEncoder      = "all-MiniLM-L6-v2"
	exportedEncoder = "all-MiniLM-exported"
	crossEncoder    = "ms-marco-MiniLM-L6-v2"
)

func folder(tb testing.TB, name string) string {
	tb.Helper()
	if os.Getenv("EPITOME_MODELS") == "" {
		tb.Skip("run .ci/models, and set the variables that it prints")
	}
	return filepath.Join(os.Getenv("EPITOME_MODELS"), name)
}

func open(tb testing.TB, name string) *onnx.Model {
	tb.Helper()
	model, err := onnx.Open(folder(tb, name), onnx.Options{Threads: 1})
	require.NoError(tb, err)
	tb.Cleanup(func() { assert.NoError(tb, model.Close()) })
	return model
}

func read[T any](t *testing.T, path string) (value T) {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &value))
	return value
}

func TestScoresEqualPyTorchs(t *testing.T) {
	model, pairs := open(t, crossEncoder), read[[][2]string](t, "testdata/pairs.json")
	want := read[[][]float64](t, filepath.Join(folder(t, crossEncoder), "pytorch.json"))
	require.Len(t, want, len(pairs))
	for i, pair := range pairs {
		// A longer text beside it makes it padded.
		scores, err := model.Rerank(t.Context(), pair[0], []string{pair[1], pair[1] + " And so on, and so forth."})
		require.NoError(t, err)
		assert.InDelta(t, want[i][0], scores[0], 1e-3, "%.40s", pair[0])
	}
}

func TestVectorsEqualPyTorchs(t *testing.T) {
	want := read[[][]float32](t, filepath.Join(folder(t, exportedEncoder), "pytorch.json"))
	var texts []string
	for _, pair := range read[[][2]string](t, "testdata/pairs.json") {
		texts = append(texts, pair[1])
	}
	for _, name := range []string{hubEncoder, exportedEncoder} {
		vectors, err := open(t, name).Embed(t.Context(), texts)
		require.NoError(t, err)
		require.Len(t, vectors, len(want))
		for i := range want {
			assert.InDeltaSlice(t, want[i], vectors[i], 1e-3, "%s: %.40s", name, texts[i])
		}
	}
}

func TestOddTextsAreRead(t *testing.T) {
	texts := []string{"", " \n", "\xff\xfe", "\u200b", "[SEP]"}
	vectors, err := open(t, hubEncoder).Embed(t.Context(), texts)
	require.NoError(t, err)
	assert.Len(t, vectors, len(texts))
	scores, err := open(t, crossEncoder).Rerank(t.Context(), "", texts)
	require.NoError(t, err)
	assert.Len(t, scores, len(texts))
}

func TestErrorsSayTheFix(t *testing.T) {
	empty := t.TempDir()
	_, err := onnx.Open(empty, onnx.Options{})
	require.ErrorContains(t, err, "export.py")
	require.NoError(t, os.WriteFile(filepath.Join(empty, "model.onnx"), nil, 0o600))
	_, err = onnx.Open(empty, onnx.Options{})
	require.ErrorContains(t, err, "tokenizer.json")

	model := open(t, hubEncoder)
	_, err = model.Rerank(t.Context(), "levee", []string{"It burst."})
	require.ErrorContains(t, err, "use Embed")
	_, err = open(t, crossEncoder).Embed(t.Context(), []string{"It burst."})
	require.ErrorContains(t, err, "use Rerank")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = model.Embed(ctx, []string{"It burst."})
	require.ErrorIs(t, err, context.Canceled)
	require.NoError(t, model.Close())
	_, err = model.Embed(t.Context(), []string{"It burst."})
	require.ErrorContains(t, err, "closed")
}

func BenchmarkRerank(b *testing.B) {
	model := open(b, crossEncoder)
	texts := slices.Repeat([]string{"At least 12 people were killed when a levee on the River Oswen burst before dawn on Monday and flooded the lower half of Port Averly, officials said."}, 24)
	for b.Loop() {
		_, err := model.Rerank(b.Context(), "Why did the levee fail?", texts)
		require.NoError(b, err)
	}
}
