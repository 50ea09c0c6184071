package rouge_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/rouge"
)

// BenchmarkPairs scores each passage against its neighbour, from raw strings.
// No text comes twice until the corpus runs out, after 495 pairs of 250 words.
func BenchmarkPairs(b *testing.B) {
	for _, length := range []int{25, 250, 2500} {
		texts := shareddata.Passages(shareddata.Texts(b, shareddata.LargeCorpus), length)
		for _, preset := range []rouge.Preset{rouge.Google, rouge.Default} {
			name := map[rouge.Preset]string{rouge.Google: "Google", rouge.Default: "Default"}[preset]
			b.Run(fmt.Sprintf("%s/%d", name, length), func(b *testing.B) {
				scorer := newScorer(b, rouge.Config{Preset: preset, Stem: true})
				b.ReportAllocs()
				for i := 0; b.Loop(); i = (i + 2) % (len(texts) &^ 1) {
					if _, err := scorer.Score(texts[i], texts[i+1]); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// BenchmarkPrepared scores 250 words against four prepared references.
func BenchmarkPrepared(b *testing.B) {
	texts := shareddata.Passages(shareddata.Texts(b, shareddata.LargeCorpus), 250)
	for _, metric := range []rouge.Metric{rouge.N(2), rouge.SU(4), rouge.SU(rouge.AnyGap), rouge.WholeL(), rouge.SummaryL(), rouge.W(1.2)} {
		b.Run(metric.String(), func(b *testing.B) {
			references, err := newScorer(b, rouge.Config{Preset: rouge.Perl, Stem: true, Metrics: []rouge.Metric{metric}}).Prepare(texts[:4]...)
			require.NoError(b, err)
			for i := 0; b.Loop(); i++ {
				if _, err := references.Score(texts[i%len(texts)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkTokens scores sentences of 20 term numbers against a query of 12.
func BenchmarkTokens(b *testing.B) {
	terms := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.1, 2, 20_000)
	tokens := make([]uint64, 20*10_000)
	for i := range tokens {
		tokens[i] = terms.Uint64()
	}
	config := rouge.Config{Metrics: []rouge.Metric{rouge.N(1), rouge.N(2), rouge.WholeL(), rouge.W(1.2), rouge.S(4)}}
	query, err := rouge.PrepareTokens(config, [][]uint64{tokens[:12]})
	require.NoError(b, err)
	var scores []rouge.Score
	b.ReportAllocs()
	for i := 0; b.Loop(); i = (i + 20) % len(tokens) {
		if scores, err = query.AppendScores(scores[:0], tokens[i:i+20]); err != nil {
			b.Fatal(err)
		}
	}
}
