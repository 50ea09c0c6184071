package baseline_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/baseline"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func TestSelectorsMoveOnFromWhatTheyHaveCovered(t *testing.T) {
	var text string
	for i, thing := range strings.Fields("towns farms roads fields barns mills parks lanes yards cellars valleys bread cakes buns pies tarts rolls scones loaves biscuits") {
		if i < 11 {
			text += "Rivers flood " + thing + ". "
		} else {
			text += "Bakers sell " + thing + ". "
		}
	}
	request := summarize.Request{Budget: summarize.Sentences(2), Documents: summarytest.Documents(text)}
	for name, p := range map[string]summarize.Pipeline{"sumbasic": baseline.SumBasic(), "kl": baseline.KL(), "submodular": baseline.Submodular()} {
		summary, err := p.Summarize(t.Context(), request)
		require.NoError(t, err)
		assert.Regexp(t, `^Rivers flood \w+\. Bakers sell \w+\.$`, summary.Text, name)
	}
}

func TestTextRankOfAStar(t *testing.T) {
	// The hub shares one word with each of two sentences of equal length. With
	// h + 2l = 1 and h = 0.05 + 0.85 × 2l, the hub has 18/37.
	topic := summarytest.Topic(t, "", "Rivers flood towns. Rivers feed lakes. Towns need bakers.")
	assert.InDeltaSlice(t, []float64{18.0 / 37, 9.5 / 37, 9.5 / 37}, summarytest.Scores(t, baseline.TextRank().Scorer, topic), 1e-5)
}

func TestLSADropsWeakTopics(t *testing.T) {
	// The singular values are 3 for the repeated sentence, 2 for the next and 1 for the last.
	topic := summarytest.Topic(t, "", "Rivers flood towns. Towns flood rivers. Floods, rivers, towns. Bakers sell fresh bread. Owls.")
	assert.InDeltaSlice(t, []float64{math.Sqrt(3), math.Sqrt(3), math.Sqrt(3), 2, 0}, summarytest.Scores(t, baseline.LSA().Scorer, topic), 1e-2)
}
