package summarize_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func TestGreedyFollowsGainsAsTheyFall(t *testing.T) {
	topic := summarytest.Topic(t, "", "Rain fell. Rivers rose. Schools closed. Roads flooded. Pumps failed all over the town.")
	gains := []float64{3, 2, 1, math.Inf(-1), 0.1}
	picks, err := summarytest.Problem(t, topic, summarize.Words(9), 0, 0, 0, 0, 0).Greedy(t.Context(),
		func(i int) float64 { return gains[i] },
		func(int) { gains[1] = 0.5 })
	require.NoError(t, err)
	assert.Equal(t, []string{"Rain fell.", "Schools closed.", "Rivers rose."}, summarytest.Texts(picks))
}
