package experiment_test

import (
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
)

// relevanceTuner picks the sentence that matches the query once the weight is over 0.5.
func relevanceTuner(weight *float64, annotated *atomic.Int64) experiment.Tuner {
	return experiment.Tuner{
		Settings: []experiment.Setting{experiment.Vary("relevance", weight, 0, 2)},
		Build: func() summarize.Summarizer {
			scorer := score.Linear{{Weight: *weight, Scorer: score.BM25{}}, {Weight: 1, Scorer: score.Lead{}}}
			return summarize.Pipeline{Annotator: &countingAnnotator{annotated}, Scorer: scorer, Selector: summarize.Top{}}
		},
	}
}

func TestTuneAnnotatesOnceAndLeavesTheBestValues(t *testing.T) {
	var annotated atomic.Int64
	weight, count := 0.4, 0
	tuner := relevanceTuner(&weight, &annotated)
	tuner.Settings = append(tuner.Settings, experiment.Setting{Parameter: learn.Parameter{Name: "idle", Start: 3, Whole: true}, Set: func(v float64) { count = int(v) }})
	tuned, err := tuner.Tune(t.Context(), floods("a", "schools", "Monday"))
	require.NoError(t, err)
	assert.Equal(t, []float64{0.65, 3}, []float64{weight, float64(count)})
	assert.Equal(t, []float64{0, 100}, []float64{tuned.Before["a"], tuned.After["a"]})
	assert.Greater(t, tuned.Evaluations, 5)
	assert.EqualValues(t, 2, annotated.Load())
}

func TestLeaveOneOutNeverSeesTheFamilyLeftOut(t *testing.T) {
	weight := 0.4
	// Only the first two corpora reward a higher weight.
	a, b, c := floods("a", "schools"), floods("b", "schools"), floods("c", "rain")
	a.Family, b.Family = "schools", "schools"
	tuner := relevanceTuner(&weight, new(atomic.Int64))
	folds, err := tuner.LeaveOneOut(t.Context(), a, c, b)
	require.NoError(t, err)
	require.Len(t, folds, 2)
	assert.Equal(t, "relevance: 0.4 -> 0.4\non a: 0.00 -> 0.00 (left out)\non b: 0.00 -> 0.00 (left out)\non c: 0.00 -> 0.00\n", folds[0].String())
	assert.Equal(t, []string{"c"}, folds[1].LeftOut)
	assert.InDelta(t, 100, folds[1].After["a"], 1e-9)
	assert.InDelta(t, 0.4, weight, 0)

	_, err = tuner.LeaveOneOut(t.Context(), a, b)
	require.ErrorContains(t, err, "different families")
}

func TestTuneReportsASummarizerThatCannotRun(t *testing.T) {
	weight := 0.4
	tuner := relevanceTuner(&weight, new(atomic.Int64))
	tuner.Build = func() summarize.Summarizer { return summarize.Pipeline{} }
	_, err := tuner.Tune(t.Context(), floods("a", "schools"))
	require.ErrorContains(t, err, "set Pipeline.Scorer")
}
