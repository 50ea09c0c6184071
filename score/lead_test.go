package score_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func TestLeadCountsFromEachDocumentsFirstSentence(t *testing.T) {
	topic := summarytest.Topic(t, "", "River Floods Town\n\nThe river rose. Schools closed.", "Pumps arrived.")
	assert.Equal(t, []float64{0, 1, 0.5, 1}, summarytest.Scores(t, score.Lead{}, topic))
	summarytest.Kit{}.CheckScorer(t, score.Lead{})
}
