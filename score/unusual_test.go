package score_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func TestUnusualIsASquashedStandardScore(t *testing.T) {
	unusual := score.Unusual{Scorer: score.BM25{}}
	// One match in five is two deviations above the mean, and the rest half of one below.
	topic := summarytest.Topic(t, "river", "Rivers rose. Schools closed. Prices rose. Ships waited. Rain fell.")
	assert.InDeltaSlice(t, []float64{2.0 / 6, -0.5 / 4.5, -0.5 / 4.5, -0.5 / 4.5, -0.5 / 4.5}, summarytest.Scores(t, unusual, topic), 1e-9)
	assert.Equal(t, []float64{0, 0, 0}, summarytest.Scores(t, unusual, summarytest.Topic(t, "river", "Rivers rose. Rivers fell. Rivers froze.")))
	summarytest.Kit{Cases: 4}.CheckScorer(t, unusual)
}
