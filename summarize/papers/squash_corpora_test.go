package papers_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/summarize/baseline"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
	"github.com/epitome/epitome/summarize/papers"
)

// firstClusters returns at most n clusters of a corpus.
func firstClusters(tb testing.TB, name string, n int) experiment.Corpus {
	tb.Helper()
	corpus, err := experiment.Load(shareddata.Path(tb, "corpora/"+name+".jsonl"))
	require.NoError(tb, err)
	corpus.Clusters = corpus.Clusters[:min(n, len(corpus.Clusters))]
	return corpus
}

const allClusters = 1 << 30

func TestSQUASHAndPekingBeatTheBaselines(t *testing.T) {
	for _, corpus := range []experiment.Corpus{firstClusters(t, "tdqfs.dev", allClusters), firstClusters(t, "qmsum.dev", 8)} {
		result, err := experiment.Run(t.Context(), corpus,
			experiment.Named("lead", baseline.Lead()), experiment.Named("lexrank", baseline.GenericLexRank()),
			experiment.Named("squash", papers.SQUASH()), experiment.Named("greens", papers.GREENS()), experiment.Named("peking", papers.Peking()))
		require.NoError(t, err)
		for _, system := range []string{"squash", "greens", "peking"} {
			summarytest.Beats(t, result, system, "lead", "lexrank")
		}
	}
}
