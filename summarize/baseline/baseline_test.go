package baseline_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/baseline"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func TestBaselinesKeepThePromises(t *testing.T) {
	for name, p := range map[string]summarize.Pipeline{
		"lead": baseline.Lead(), "bm25": baseline.BM25(), "lexrank": baseline.LexRank(), "generic": baseline.GenericLexRank(),
		"sumbasic": baseline.SumBasic(), "kl": baseline.KL(), "textrank": baseline.TextRank(), "lsa": baseline.LSA(), "submodular": baseline.Submodular(),
		"mmr": baseline.MMR(), "oracle": baseline.Oracle("The council repaired the old bridge.", "The river rose again."),
	} {
		t.Run(name, func(t *testing.T) {
			summarytest.Kit{}.CheckPipeline(t, p)
			summarytest.Kit{}.CheckGrowth(t, p)
		})
	}
}

func TestOracleStopsWhenNothingHelps(t *testing.T) {
	request := summarize.Request{Query: "unrelated", Budget: summarize.Words(100), Documents: summarytest.Documents(
		"Rain fell all week. The bridge was closed. The bridge was closed to all of those lorries that come from far away. Schools reopened on Monday.")}
	summary, err := baseline.Oracle("The bridge was closed. Schools reopen on Monday.").Summarize(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, "The bridge was closed. Schools reopened on Monday.", summary.Text)

	_, err = baseline.Oracle().Summarize(t.Context(), request)
	assert.ErrorIs(t, err, rouge.ErrNoReferences)
}

// The figures are from separate implementations, with another sentence splitter.
func TestBaselinesAgreeWithOtherImplementations(t *testing.T) {
	systems := []experiment.System{
		experiment.Named("lead", baseline.Lead()), experiment.Named("bm25", baseline.BM25()),
		experiment.Named("generic", baseline.GenericLexRank()), experiment.Named("lexrank", baseline.LexRank()),
		{Name: "oracle", ForTopic: func(t experiment.Topic) summarize.Summarizer { return baseline.Oracle(t.References...) }},
	}
	for name, figures := range map[string][]float64{
		"tdqfs":     {8.7, 21.8, 10.7, 22.5, 55.7},
		"mediqa":    {40.6, 39.7, 39.3, 41.4, 85.3},
		"opinosis":  {4.4, 4.4, 7.3, 4.6, 17.9},
		"multiling": {20.4, 13.2, 17.7, 17.8, 35.8},
	} {
		corpus, err := experiment.Load(shareddata.Path(t, "corpora/"+name+".dev.jsonl"))
		require.NoError(t, err)
		result, err := experiment.Run(t.Context(), corpus, systems...)
		require.NoError(t, err)
		for i, system := range systems {
			assert.InDelta(t, figures[i], result.Score(system.Name), max(1, figures[i]/8), "%s on %s", system.Name, name)
		}
	}
}
