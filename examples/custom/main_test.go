package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

func TestKeepsToTheTokenBudgetAndExplains(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(t.Context(), &out))
	var used int
	_, err := fmt.Sscanf(out.String(), "%d of", &used)
	require.NoError(t, err)
	assert.Positive(t, used)
	assert.LessOrEqual(t, used, tokenBudget)
	assert.Contains(t, out.String(), "boost for figures")
}

func TestFiguresBreakATie(t *testing.T) {
	even := score.Each("the same for all", func(*annotate.Topic, annotate.Passage) float64 { return 1 })
	summary, err := summarize.Pipeline{Scorer: figures{even}, Selector: summarize.Top{}}.Summarize(t.Context(), summarize.Request{
		Documents: []annotate.Document{{Text: "Many homes flooded. In all 310 homes flooded."}},
		Budget:    summarize.Sentences(1),
	})
	require.NoError(t, err)
	assert.Equal(t, "In all 310 homes flooded.", summary.Text)
}
