package english_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/internal/shareddata"
)

// BenchmarkLayer times each layer alone, on documents that have the others.
func BenchmarkLayer(b *testing.B) {
	var documents []annotate.Document
	words := 0
	for _, text := range shareddata.Small(b) {
		documents = append(documents, *annotated(b, text, syntax))
		words += annotate.CountWords(text)
	}
	for _, layer := range []annotate.Layer{annotate.Tags, annotate.Lemmas, annotate.Chunks, annotate.Trees, annotate.Frames} {
		b.Run(layer.String(), func(b *testing.B) {
			for b.Loop() {
				for _, d := range documents {
					d.Layers &^= layer
					require.NoError(b, english.Annotator{}.Annotate(b.Context(), &d, layer))
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*words), "ns/word")
		})
	}
}
