package summarize_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

func TestWeightHelpsANegativeScoreToo(t *testing.T) {
	p := summarize.Pipeline{Scorer: scoring(3, -4), Selector: summarize.Top{}}
	ranked, err := p.Rank(t.Context(), summarize.Request{Documents: []annotate.Document{{Text: "Oats rose. Rye fell.", Weight: 2}}})
	require.NoError(t, err)
	require.Len(t, ranked, 2)
	assert.Equal(t, []float64{6, -2}, []float64{ranked[0].Score, ranked[1].Score})
}
