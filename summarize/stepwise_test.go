package summarize_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/fault"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/factor"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func TestStepwiseAddsBonusesWithinItsShortlist(t *testing.T) {
	topic := summarytest.Topic(t, "wolves and deer", "Wolves hunt. Wolves howl. Deer graze.")
	problem := summarytest.Problem(t, topic, summarize.Sentences(2), 3, 2, 1)
	bonuses := []score.Sequential{factor.Coverage{Asked: 5}}
	assert.Equal(t, []string{"Wolves hunt.", "Deer graze."}, summarytest.Selected(t, summarize.Stepwise{Bonuses: bonuses}, problem))
	assert.Equal(t, []string{"Wolves hunt.", "Wolves howl."}, summarytest.Selected(t, summarize.Stepwise{Bonuses: bonuses, Shortlist: 1}, problem))

	_, err := summarize.Stepwise{Bonuses: []score.Sequential{nil}}.Select(t.Context(), problem)
	require.ErrorIs(t, err, fault.ErrNilStage)
	summarytest.Kit{}.CheckSelector(t, summarize.Stepwise{Shortlist: 2})
}

func TestStepwiseDoesNotPadWithScraps(t *testing.T) {
	topic := summarytest.Topic(t, "", "This one is far too long for the budget. Wolves hunt by night. Deer graze by day. Scrap here.")
	problem := summarytest.Problem(t, topic, summarize.Words(6), 4, 3, 2, 1)
	assert.Equal(t, []string{"Wolves hunt by night."}, summarytest.Selected(t, summarize.Stepwise{Shortlist: 1}, problem))
	assert.Equal(t, []string{"Wolves hunt by night.", "Scrap here."}, summarytest.Selected(t, summarize.Stepwise{}, problem))
}
