package baseline_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/baseline"
	"github.com/epitome/epitome/summarize/experiment"
)

// BenchmarkBaselines goes from raw text to a summary, on 17,000 and 171,000 words.
func BenchmarkBaselines(b *testing.B) {
	for _, input := range []struct {
		name, file, query string
		clusters          int
	}{
		{"small", "multiling.dev", "How many people were killed by the earthquake?", 5},
		{"large", "squality.train", "Why does the captain leave the ship?", 34},
	} {
		corpus, err := experiment.Load(shareddata.Path(b, "corpora/"+input.file+".jsonl"))
		require.NoError(b, err)
		request := summarize.Request{Query: input.query, Budget: summarize.Words(250)}
		for _, cluster := range corpus.Clusters[:input.clusters] {
			for _, d := range cluster.Documents {
				request.Documents = append(request.Documents, annotate.Document{Text: d.Text})
			}
		}
		for _, system := range []experiment.System{
			experiment.Named("lead", baseline.Lead()), experiment.Named("mmr", baseline.MMR()),
			experiment.Named("lexrank", baseline.LexRank()), experiment.Named("generic", baseline.GenericLexRank()),
		} {
			b.Run(input.name+"/"+system.Name, func(b *testing.B) {
				for b.Loop() {
					_, err := system.Summarizer.Summarize(b.Context(), request)
					require.NoError(b, err)
				}
			})
		}
	}
}
