package papers_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
	"github.com/epitome/epitome/summarize/papers"
)

func ExampleCompressed() {
	summary, err := papers.Compressed().Summarize(context.Background(), summarize.Request{
		Query:     "What did the flood destroy?",
		Documents: []annotate.Document{{Text: "The flood destroyed the old bridge, which carried the railway over the valley."}},
		Budget:    summarize.Words(8),
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary.Text)
	// Output: The flood destroyed the old bridge.
}

func TestCompressedKeepsThePromises(t *testing.T) {
	summarytest.Kit{Cases: 6}.CheckPipeline(t, papers.Compressed())
	summarytest.Kit{}.CheckGrowth(t, papers.Compressed())
}

func TestCompressedRefusesToFitByChangingAClaim(t *testing.T) {
	for _, c := range []struct{ query, text string }{
		{"drug", "The drug did not (in any trial) reduce pain."},
		{"driver", "Police said the driver was drunk, but he denies it."},
		{"plant", "The plant will close if talks fail."},
		{"When did the bridge open?", "The bridge opened in 1932."},
	} {
		request := summarize.Request{Query: c.query, Documents: summarytest.Documents(c.text), Budget: summarize.Words(annotate.CountWords(c.text))}
		summary, err := papers.Compressed().Summarize(t.Context(), request)
		require.NoError(t, err)
		assert.Equal(t, c.text, summary.Text)

		request.Budget = summarize.Words(annotate.CountWords(c.text) - 1)
		_, err = papers.Compressed().Summarize(t.Context(), request)
		require.ErrorIs(t, err, summarize.ErrBudgetTooSmall)
	}
}

func TestCompressedCutsNothingWhenThereIsRoom(t *testing.T) {
	const text = "Ines Okafor, who runs the clinic, opened a new ward, cutting a red ribbon."
	for _, budget := range []summarize.Budget{summarize.Words(50), summarize.Sentences(1)} {
		summary, err := papers.Compressed().Summarize(t.Context(), summarize.Request{Query: "ward", Documents: summarytest.Documents(text), Budget: budget})
		require.NoError(t, err)
		assert.Equal(t, text, summary.Text, budget)
	}
}
