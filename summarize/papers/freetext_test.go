package papers_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/baseline"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
	"github.com/epitome/epitome/summarize/papers"
)

func ExampleFreeText() {
	summary, err := papers.FreeText().Summarize(context.Background(), summarize.Request{
		Query: "What causes floods?",
		Documents: []annotate.Document{{Text: "We hate floods. Is the town ready for a flood? The bakery has new owners. " +
			"Moreover, blocked drains caused a flood last month. Engineers blame an old dam. It leaks during every flood."}},
		Budget: summarize.Words(25),
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary)
	// Output: Blocked drains caused a flood. Engineers blame an old dam. It leaks during every flood.
}

func TestFreeTextConforms(t *testing.T) {
	summarytest.Kit{}.CheckPipeline(t, papers.FreeText())
	summarytest.Kit{}.CheckGrowth(t, papers.FreeText())
}

func TestFreeTextFollowsGranularity(t *testing.T) {
	const general, specific = "Floods usually damage roads.", "A flood damaged roads in Lisbon in 1967."
	for granularity, want := range map[annotate.Granularity]string{annotate.General: general, annotate.Specific: specific} {
		summary, err := papers.FreeText().Summarize(t.Context(), summarize.Request{
			Statement: annotate.Query{Title: &annotate.Document{Text: "Flood damage"}, Granularity: granularity},
			Documents: summarytest.Documents(general, specific),
			Budget:    summarize.Sentences(1),
		})
		require.NoError(t, err)
		assert.Equal(t, want, summary.Text)
	}
}

func TestFreeTextBeatsLeadAndUnbiasedLexRank(t *testing.T) {
	for _, name := range []string{"tdqfs", "qmsum"} {
		corpus, err := experiment.Load(shareddata.Path(t, "corpora/"+name+".dev.jsonl"))
		require.NoError(t, err)
		result, err := experiment.Run(t.Context(), corpus, experiment.Named("freetext", papers.FreeText()),
			experiment.Named("lead", baseline.Lead()), experiment.Named("lexrank", baseline.GenericLexRank()))
		require.NoError(t, err)
		summarytest.Beats(t, result, "freetext", "lead", "lexrank")
	}
}
