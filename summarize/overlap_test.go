package summarize_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/baseline"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func resemblancesToKnown(t *testing.T, s summarize.Similarity, text, known string) (values []float64) {
	t.Helper()
	kit := summarytest.Kit{Annotator: english.Annotator{}, Layers: annotate.NeedsOf(s)}
	topic := summarytest.Known(t, kit.Topic(t, "", text), known)
	memory, err := s.Memory(t.Context(), topic)
	require.NoError(t, err)
	for _, p := range topic.Known.Passages() {
		memory.Add(p)
	}
	for _, p := range topic.Documents.Passages() {
		values = append(values, memory.Resemblance(p))
	}
	return values
}

func TestElementOverlapIsTheShareOfElementsHeld(t *testing.T) {
	got := resemblancesToKnown(t, summarize.ElementOverlap{},
		"The bridge was destroyed by the flood. The flood destroyed the school. Prices rose. They left.", "The flood destroyed the bridge. They left.")
	assert.Equal(t, []float64{1, 0.5, 0, 1}, got)
}

func TestRougeOverlapIsTheMeanFWithTheNearest(t *testing.T) {
	const text, known = "Floods destroyed bridges. Floods destroyed schools. Prices rose.", "Floods came. Floods destroyed bridges."
	assert.InDeltaSlice(t, []float64{1, (2.0/3 + 0.5 + 2.0/3) / 3, 0}, resemblancesToKnown(t, summarize.RougeOverlap{}, text, known), 1e-9)
	assert.InDeltaSlice(t, []float64{1, 0.5, 0}, resemblancesToKnown(t, summarize.RougeOverlap{Metrics: []rouge.Metric{rouge.N(2)}}, text, known), 1e-9)
}

func TestOverlapsFindACopyMadeOfStopWords(t *testing.T) {
	for _, s := range []summarize.Similarity{summarize.ElementOverlap{}, summarize.RougeOverlap{}} {
		assert.Equal(t, []float64{1}, resemblancesToKnown(t, s, "It was there.", "Floods came. It was there."))
	}
}

func TestOverlapsConform(t *testing.T) {
	for _, s := range []summarize.Similarity{summarize.ElementOverlap{}, summarize.RougeOverlap{}} {
		summarytest.Kit{Annotator: english.Annotator{}, Cases: 3}.CheckSelector(t, summarize.Dissimilar{Similarity: s})
	}
}

func ExampleElementOverlap() {
	pipeline := baseline.Lead()
	pipeline.Annotator = english.Annotator{}
	pipeline.Selector = summarize.Dissimilar{Similarity: summarize.ElementOverlap{}}
	fmt.Println(pipeline.Summarize(context.Background(), summarize.Request{
		Documents: []annotate.Document{{Text: "The flood destroyed the bridge. The bridge was destroyed by the flood. Schools closed."}},
		Budget:    summarize.Sentences(2),
	}))
	// Output: The flood destroyed the bridge. Schools closed. <nil>
}

func ExampleRougeOverlap() {
	pipeline := baseline.Lead()
	pipeline.Selector = summarize.Dissimilar{Similarity: summarize.RougeOverlap{}}
	fmt.Println(pipeline.Summarize(context.Background(), summarize.Request{
		Known:     []annotate.Document{{Text: "The flood destroyed the old bridge."}},
		Documents: []annotate.Document{{Text: "The flood destroyed the bridge. Schools closed."}},
		Budget:    summarize.Sentences(1),
	}))
	// Output: Schools closed. <nil>
}
