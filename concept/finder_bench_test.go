package concept_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/internal/shareddata"
)

// BenchmarkMeaning times each step on text that has the layers beneath it.
func BenchmarkMeaning(b *testing.B) {
	for _, input := range []struct {
		name  string
		texts func(testing.TB) []string
	}{{"small", shareddata.Small}, {"large", shareddata.Large}} {
		b.Run(input.name, func(b *testing.B) {
			ctx, tagger, words := b.Context(), wordnet.Tagger{Base: english.Annotator{}}, 0
			layers := concept.Finder{}.Needs() | concept.ElementLayers | annotate.Frames
			var documents []annotate.Document
			for _, text := range input.texts(b) {
				d := annotate.Document{Text: text}
				require.NoError(b, tagger.Annotate(ctx, &d, layers))
				documents, words = append(documents, d), words+annotate.CountWords(text)
			}
			// Each run needs a new collection, whose memo is empty.
			step := func(name string, run func(*annotate.Topic) error) {
				b.Run(name, func(b *testing.B) {
					for b.Loop() {
						b.StopTimer()
						c, err := annotate.Preparer{}.Prepare(ctx, documents...)
						require.NoError(b, err)
						b.StartTimer()
						require.NoError(b, run(&annotate.Topic{Documents: c}))
					}
					b.ReportMetric(float64(b.Elapsed()/time.Duration(b.N))/float64(words), "ns/word")
				})
			}
			step("senses", func(*annotate.Topic) (err error) {
				for i := 0; i < len(documents) && err == nil; i++ {
					d := documents[i]
					d.Layers &^= annotate.Senses
					err = tagger.Annotate(ctx, &d, annotate.Senses)
				}
				return err
			})
			step("concepts", func(t *annotate.Topic) error { _, err := concept.Finder{}.Concepts(ctx, t); return err })
			step("graph", func(t *annotate.Topic) error { _, err := concept.Finder{}.Graph(ctx, t); return err })
			step("elements", func(t *annotate.Topic) error { _, err := concept.ElementsOf(ctx, t.Documents); return err })
		})
	}
}
