package learn_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func twoFeatureScorer() learn.Scorer {
	features := learn.Features{{Name: "relevance", Scorer: score.BM25{}}, {Name: "position", Scorer: score.Opening}}
	return learn.Scorer{Features: features, Model: &learn.Model{Features: features.Names(), Classifier: learn.Weights{Each: []float64{2, 1}}}}
}

func TestScorerConforms(t *testing.T) { summarytest.Kit{Cases: 4}.CheckScorer(t, twoFeatureScorer()) }

func TestScorerRefusesAModelForOtherFeatures(t *testing.T) {
	topic := summarytest.Topic(t, "river", "The river rose.")
	fewer, short := twoFeatureScorer(), twoFeatureScorer()
	fewer.Features = fewer.Features.Without("position")
	short.Model.Classifier = learn.Weights{Each: []float64{1}}
	for _, s := range []learn.Scorer{fewer, short} {
		_, err := s.Score(t.Context(), topic, topic.Documents.Passages())
		require.ErrorIs(t, err, learn.ErrWrongFeatures)
	}
	_, err := learn.Scorer{}.Score(t.Context(), topic, nil)
	assert.ErrorContains(t, err, "no model")
}

func ExampleScorer() {
	features := learn.Features{{Name: "relevance", Scorer: score.BM25{}}, {Name: "position", Scorer: score.Opening}}
	model := &learn.Model{Features: features.Names(), Classifier: learn.Weights{Each: []float64{2, 1}}}
	pipeline := summarize.Pipeline{Scorer: learn.Scorer{Features: features, Model: model}, Selector: summarize.Top{}}
	summary, err := pipeline.Summarize(context.Background(), summarize.Request{
		Query:     "river",
		Documents: []annotate.Document{{Text: "Schools closed. The river rose."}},
		Budget:    summarize.Sentences(1),
		Explain:   true,
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(summary)
	for _, part := range summary.Passages[0].Explanation.Parts {
		fmt.Println(part.Value, part.Reason)
	}
	// Output:
	// The river rose.
	// 2 = 2 × 1 relevance
	// 0.5 = 1 × 0.5 position
}
