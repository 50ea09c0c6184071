package train_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/rouge/pyramid"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/score/surface"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/train"
)

func collector() train.Collector {
	return train.Collector{
		Pipeline: summarize.Pipeline{Selector: summarize.Top{}},
		Features: learn.Features{{Name: "opening", Scorer: score.Opening}, {Name: "numbers", Scorer: score.Numbers}},
	}
}

// figures is a corpus whose references repeat the one sentence with a number.
func figures(name string, topics int) experiment.Corpus {
	corpus := experiment.Corpus{Name: name}
	for i := range topics {
		id, wanted := fmt.Sprint(i), fmt.Sprintf("The river rose %d metres.", i+2)
		corpus.Clusters = append(corpus.Clusters, experiment.Cluster{
			ID:        id,
			Documents: []annotate.Document{{Text: "Rain fell on the river. Schools stayed shut all week. " + wanted}},
			Topics:    []experiment.Topic{{ID: id, Query: "river", Words: 5, References: []string{wanted}}},
		})
	}
	return corpus
}

func TestTheBestByRougeArePositiveUpToTheBudget(t *testing.T) {
	corpus := figures("figures", 4)
	corpus.Clusters[1].Topics[0].Words = 10
	corpus.Clusters[2].Topics[0].Words = 100
	corpus.Clusters[3].Topics[0].Query = "volcano"
	set, err := collector().FromReferences(t.Context(), corpus)
	require.NoError(t, err)
	require.Len(t, set.Topics, 3, "a query that matches nothing teaches nothing")
	assert.Equal(t, []train.Label{train.Negative, train.Negative, train.Positive}, set.Topics[0].Labels())
	assert.Equal(t, []train.Label{train.Positive, train.Negative, train.Positive}, set.Topics[1].Labels())
	assert.Equal(t, set.Topics[1].Labels(), set.Topics[2].Labels(), "a sentence that shares nothing is never positive")
	assert.Equal(t, []float64{1, 0}, set.Topics[0].Rows[0])
}

func TestExamplesAreEvenAndCappedForEachCorpus(t *testing.T) {
	set, err := collector().FromReferences(t.Context(), figures("large", 9), figures("small", 2))
	require.NoError(t, err)
	assert.Equal(t, []bool{true, false, true, false}, set.Without("large").Examples(0, 1).Labels)
	assert.Len(t, set.Examples(0, 1).Rows, 22)
	assert.Len(t, set.Examples(6, 1).Rows, 6+4)
	first := set.Examples(0, 1)
	assert.Equal(t, first, set.Examples(0, 1))
	assert.NotEqual(t, first, set.Examples(0, 2))
}

func TestANegativeExampleIsAsLongAsItsPositiveOne(t *testing.T) {
	corpus := figures("figures", 8)
	for i := range corpus.Clusters {
		corpus.Clusters[i].Documents[0].Text += " Floods. Crews from three counties worked through the night to clear the roads."
	}
	lengths := collector()
	lengths.Features = learn.Features{{Name: "length", Scorer: surface.Length{Full: 100}}}
	set, err := lengths.FromReferences(t.Context(), corpus)
	require.NoError(t, err)
	assert.Equal(t, slices.Repeat([][]float64{{0.05}}, 16), set.Examples(0, 1).Rows)
}

func TestClimbFindsTheFeatureThatPays(t *testing.T) {
	set, err := collector().FromReferences(t.Context(), figures("figures", 3))
	require.NoError(t, err)
	model, err := set.Climb(t.Context(), learn.Climber{}, []learn.Parameter{{Name: "opening", Start: 0.5, Step: 0.1}, {Name: "numbers", Step: 2}})
	require.NoError(t, err)
	rows := set.Topics[0].Rows
	assert.Greater(t, model.Classifier.Decide(rows[2]), model.Classifier.Decide(rows[0]))

	_, err = set.Climb(t.Context(), learn.Climber{}, nil)
	assert.ErrorIs(t, err, learn.ErrWrongFeatures)
}

func TestPyramidsLabelOnlyWhatWasJudged(t *testing.T) {
	marked := train.Marked{Query: annotate.Ask("river"), Corpus: &pyramid.Corpus{Name: "D01", Documents: []pyramid.Document{
		{Name: "a", Lines: []pyramid.Line{{Text: "Rain fell."}}},
		{Name: "b", Lines: []pyramid.Line{
			{Text: "Schools closed.", Summaries: []string{"7"}},
			{Text: "The river rose 3 metres. It burst 2 levees.", Summaries: []string{"7"}, SCUs: []pyramid.SCU{{UID: 1, Weight: 2}}},
			{Text: "Prices rose."},
		}},
	}}}
	set, err := collector().FromPyramids(t.Context(), marked)
	require.NoError(t, err)
	assert.Equal(t, []train.Label{train.Unjudged, train.Negative, train.Positive, train.Positive, train.Unjudged}, set.Topics[0].Labels())
	model, err := learn.Train(t.Context(), learn.Twelve(1), set.Examples(0, 1))
	require.NoError(t, err)
	assert.Positive(t, model.Classifier.Decide(set.Topics[0].Rows[2]))
	assert.Negative(t, model.Classifier.Decide(set.Topics[0].Rows[1]))

	_, err = set.Climb(t.Context(), learn.Climber{}, make([]learn.Parameter, 2))
	assert.ErrorContains(t, err, "needs topics with references")
}

func Example() {
	ctx := context.Background()
	collector := train.Collector{
		Pipeline: summarize.Pipeline{Selector: summarize.Top{}},
		Features: learn.Features{{Name: "opening", Scorer: score.Opening}, {Name: "numbers", Scorer: score.Numbers}},
	}
	set, err := collector.FromReferences(ctx, figures("mine", 10)) // or one from experiment.Load
	if err != nil {
		panic(err)
	}
	model, err := learn.Train(ctx, learn.GridSearch{}, set.Examples(0, 1))
	if err != nil {
		panic(err)
	}

	pipeline := collector.Pipeline
	pipeline.Scorer = learn.Scorer{Features: collector.Features, Model: model}
	fmt.Println(pipeline.Summarize(ctx, summarize.Request{
		Documents: []annotate.Document{{Text: "The port reopened. Ships lost 9 days. Traders cheered."}},
		Budget:    summarize.Sentences(1),
	}))
	// Output: Ships lost 9 days. <nil>
}
