package english_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/internal/shareddata"
)

// benchmarkOnTop times each of the last three layers alone, over documents that
// have those beneath it.
func benchmarkOnTop(b *testing.B, documents []annotate.Document) {
	words := 0
	for i := range documents {
		words += annotate.CountWords(documents[i].Text)
		require.NoError(b, english.Annotator{}.Annotate(b.Context(), &documents[i], annotate.Coreference|annotate.Dates))
	}
	for _, layer := range []annotate.Layer{annotate.Entities, annotate.Dates, annotate.Coreference} {
		b.Run(layer.String(), func(b *testing.B) {
			for b.Loop() {
				for _, d := range documents {
					d.Layers &^= layer
					require.NoError(b, english.Annotator{}.Annotate(b.Context(), &d, layer))
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*words), "ns/word")
		})
	}
}

func BenchmarkOnTop(b *testing.B) {
	b.Run("news", func(b *testing.B) {
		var documents []annotate.Document
		for _, text := range shareddata.Small(b) {
			documents = append(documents, annotate.Document{Text: text})
		}
		benchmarkOnTop(b, documents)
	})
	// Time for each word must not grow with the length of a document or a sentence.
	const clause = "Ada Obi and the mayor of Lagos said on Monday that she had met them in May 2020"
	for _, shape := range []struct{ name, joint string }{{"document", ". "}, {"sentence", " and "}} {
		for _, repeats := range []int{100, 10_000} {
			b.Run(fmt.Sprint(shape.name, repeats), func(b *testing.B) {
				benchmarkOnTop(b, []annotate.Document{{Text: strings.Repeat(clause+shape.joint, repeats)}})
			})
		}
	}
}
