package surface_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/surface"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func TestEachFeatureCountsWhatItSaysAndConforms(t *testing.T) {
	kit := summarytest.Kit{Annotator: english.Annotator{}, Cases: 2}
	deep := summarytest.Kit{Annotator: english.Annotator{}, Layers: annotate.Tags | annotate.Entities}
	topic := deep.TopicOf(t, annotate.Ask("river"), annotate.Document{
		Title: "The river floods",
		Text:  "The river flooded Paris and London. He sold it, they said.\n\nIn summary, the floods hurt.",
	})
	for _, c := range []struct {
		scorer score.Scorer
		want   []float64
	}{
		{surface.Length{Full: 10}, []float64{0.6, 0.5, 0.5}},
		{surface.Phrases{}, []float64{4.0 / 15, 2.0 / 15, 3.0 / 15}},
		{surface.Pronouns{}, []float64{0, 1, 0}},
		{surface.Entities{}, []float64{0.5, 0, 0}},
		{surface.CueWords{}, []float64{0, 0, 1}},
		{surface.CueWords{Phrases: []string{"Rivers flood", "in London"}}, []float64{1, 0, 0}},
		{surface.TitleMatch{}, []float64{1, 0, 0.5}},
		{score.OpensParagraph, []float64{1, 0, 1}},
		{score.Dense, []float64{4.0 / 6, 2.0 / 5, 3.0 / 5}},
		{score.Capitals, []float64{2.0 / 6, 0, 0}},
		{score.Attributed, []float64{0, 1, 0}},
		{score.PointsBack, []float64{0, 1, 0}},
	} {
		assert.InDeltaSlice(t, c.want, summarytest.Scores(t, c.scorer, topic), 1e-9, "%#v", c.scorer)
		kit.CheckScorer(t, c.scorer)
	}
}

func TestTitleMatchFallsBackOnTheHeadingAndThenTheQuery(t *testing.T) {
	query := annotate.Query{Title: &annotate.Document{Text: "Schools"}}
	topic := summarytest.Kit{}.TopicOf(t, query, summarytest.Documents("River Levels\n\nThe river rose. Schools closed.", "The river fell. Schools opened.")...)
	assert.Equal(t, []float64{1, 0.5, 0, 0, 1}, summarytest.Scores(t, surface.TitleMatch{}, topic))
}

func Example() {
	pipeline := summarize.Pipeline{
		Scorer:   score.Linear{{Weight: 1, Scorer: surface.CueWords{}}, {Weight: -1, Scorer: surface.Pronouns{}}},
		Selector: summarize.Top{},
	}
	summary, err := pipeline.Summarize(context.Background(), summarize.Request{
		Documents: []annotate.Document{{Text: "Engineers studied the levee. They made a major find. The main fault was a rusted pipe."}},
		Budget:    summarize.Sentences(1),
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(summary)
	// Output: The main fault was a rusted pipe.
}
