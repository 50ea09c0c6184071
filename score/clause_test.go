package score_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

var clauseKit = summarytest.Kit{Annotator: english.Annotator{}, Layers: annotate.Tags | annotate.Trees}

func TestAskedSubjectTellsTheTopicFromAMention(t *testing.T) {
	topic := clauseKit.Topic(t, "battery", "The battery lasts all day. I lost the battery. The life of the battery is short. "+
		"The screen is dim and the battery is weak. We left because the battery died.")
	assert.Equal(t, []float64{1, 0, 1, 1, 0}, summarytest.Scores(t, score.AskedSubject{}, topic))
}

func TestVerblessFindsCaptions(t *testing.T) {
	topic := clauseKit.Topic(t, "", "Ambulances at the square after the flood. Ambulances reached the square. Call an ambulance. A chance to see the square.")
	assert.Equal(t, []float64{1, 0, 0, 1}, summarytest.Scores(t, score.Verbless{}, topic))
}

func TestOnFocusFindsTheKindOfAnswer(t *testing.T) {
	const text = "The port shut because the river rose. The port shut on Monday."
	assert.Equal(t, []float64{1, 0}, summarytest.Scores(t, score.OnFocus{}, summarytest.Topic(t, "Why did the port shut?", text)))
	assert.Equal(t, []float64{0, 0}, summarytest.Scores(t, score.OnFocus{}, summarytest.Topic(t, "port", text)))
}

func TestLinksBackReadsTheFirstWord(t *testing.T) {
	topic := summarytest.Topic(t, "", `Then the dam broke. The dam then broke. "But the dam held," Lund said.`)
	assert.Equal(t, []float64{1, 0, 1}, summarytest.Scores(t, score.LinksBack{}, topic))
}

func TestClauseScorersConform(t *testing.T) {
	for _, scorer := range []score.Scorer{score.AskedSubject{}, score.Verbless{}, score.OnFocus{}, score.LinksBack{}} {
		summarytest.Kit{Annotator: english.Annotator{}, Cases: 4}.CheckScorer(t, scorer)
	}
}

func TestClauseScorersNameTheMissingLayer(t *testing.T) {
	topic := summarytest.Topic(t, "dam", "The dam burst.")
	for _, scorer := range []score.Scorer{score.AskedSubject{}, score.Verbless{}} {
		_, err := scorer.Score(t.Context(), topic, topic.Documents.Passages())
		require.ErrorIs(t, err, annotate.ErrMissingLayer)
	}
}
