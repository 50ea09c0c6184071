package papers_test

import (
	"context"
	"fmt"
	"log"
	"strings"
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

// BenchmarkFreeText times annotation alone and the whole system. The difference
// is what the stages take.
func BenchmarkFreeText(b *testing.B) {
	for _, input := range []struct {
		name  string
		texts func(testing.TB) []string
	}{{"small", shareddata.Small}, {"large", shareddata.Large}} {
		b.Run(input.name+"/annotate", func(b *testing.B) {
			documents := summarytest.Documents(input.texts(b)...)
			for b.Loop() {
				_, err := papers.FreeText().Prepare(b.Context(), documents...)
				require.NoError(b, err)
			}
		})
		b.Run(input.name+"/summarize", func(b *testing.B) { benchmarkFreeText(b, input.texts(b)) })
	}
}

func BenchmarkFreeTextOddInputs(b *testing.B) {
	for _, input := range []struct {
		name  string
		texts func() []string
	}{
		{"one-line documents", func() (texts []string) {
			for i := range 100_000 {
				texts = append(texts, fmt.Sprintf("Storm %d caused damage in district %d yesterday.", i, i%97))
			}
			return texts
		}},
		{"no punctuation", func() []string {
			return []string{"The damage grew.", strings.Repeat("the storm damage on Monday made this government respond ", 90_000)}
		}},
		{"one huge token", func() []string { return []string{"The damage grew. " + strings.Repeat("x", 5<<20)} }},
		{"copies", func() []string { return []string{strings.Repeat("The storm caused damage. It was bad. ", 10_000)} }},
	} {
		b.Run(input.name, func(b *testing.B) { benchmarkFreeText(b, input.texts()) })
	}
}

func benchmarkFreeText(b *testing.B, texts []string) {
	request := summarize.Request{Query: shareddata.SpeedQuery, Documents: summarytest.Documents(texts...), Budget: summarize.Words(250)}
	for b.Loop() {
		summary, err := papers.FreeText().Summarize(b.Context(), request)
		require.NoError(b, err)
		require.NotEmpty(b, summary.Text)
	}
}
