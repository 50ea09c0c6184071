package summarize_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/baseline"
)

func TestSeriesTakesAnyNumberOfGroupsAndAnnotatesEachOnce(t *testing.T) {
	var (
		rules     annotate.Rules
		annotated atomic.Int32
		page      string
	)
	series := summarize.Series{Pipeline: baseline.Lead()}
	series.Pipeline.Selector = summarize.Dissimilar{Threshold: 0.99}
	series.Pipeline.Annotator = annotate.Func(func(ctx context.Context, d *annotate.Document, want annotate.Layer) error {
		if d.Text != "" && !d.Layers.Has(annotate.Basic) {
			annotated.Add(1)
		}
		return rules.Annotate(ctx, d, want)
	})
	for group := range 20 {
		news := fmt.Sprintf("Gauge %d rose overnight.", 100+group)
		page += news + " "
		request := summarize.Request{Documents: []annotate.Document{{ID: "page", Text: page}}}
		_, err := series.Next(t.Context(), request)
		require.ErrorIs(t, err, summarize.ErrInvalidBudget)

		annotated.Store(0)
		request.Budget = summarize.Words(100)
		summary, err := series.Next(t.Context(), request)
		require.NoError(t, err)
		assert.Equal(t, news, summary.Text)
		assert.EqualValues(t, 1, annotated.Load())
	}
	assert.Equal(t, 20, series.Known().Len())
}

func ExampleSeries() {
	series := summarize.Series{Pipeline: baseline.LexRank()}
	for _, text := range []string{"The levee burst.", "The levee burst. Crews sealed the gap.", "Crews sealed the gap."} {
		summary, err := series.Next(context.Background(), summarize.Request{Documents: []annotate.Document{{Text: text}}, Budget: summarize.Words(20)})
		if err != nil {
			panic(err)
		}
		fmt.Printf("%q %v\n", summary.Text, summary.NothingNew)
	}
	// Output:
	// "The levee burst." false
	// "Crews sealed the gap." false
	// "" true
}
