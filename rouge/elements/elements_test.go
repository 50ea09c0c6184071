package elements_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/rouge/elements"
)

func TestScore(t *testing.T) {
	const bit, swapped, longer = "The dog chased the boy.", "The boy chased the dog.", "The old dog chased the small boy."
	for name, c := range map[string]struct {
		scorer            elements.Scorer
		candidate         string
		references        []string
		recall, precision float64
	}{
		"roles matter":      {elements.Scorer{}, swapped, []string{bit}, 0, 0},
		"unless ignored":    {elements.Scorer{IgnoreRelation: true}, swapped, []string{bit}, 1, 1},
		"repeats clip":      {elements.Scorer{}, bit + " " + bit, []string{bit}, 1, 0.5},
		"pooled":            {elements.Scorer{}, bit, []string{bit, longer}, 4.0 / 6, 1},
		"best":              {elements.Scorer{Pooling: rouge.BestRecall}, bit, []string{longer, bit}, 1, 1},
		"jackknifed":        {elements.Scorer{Jackknife: true}, bit, []string{bit, longer}, 0.75, 1},
		"no text, no score": {elements.Scorer{}, "", []string{bit}, 0, 0},
	} {
		c.scorer.Annotator = english.Annotator{}
		score, err := c.scorer.Score(t.Context(), c.candidate, c.references...)
		require.NoError(t, err, name)
		assert.InDelta(t, c.recall, score.Recall, 1e-12, name)
		assert.InDelta(t, c.precision, score.Precision, 1e-12, name)
	}
}

func TestParsedDocumentsNeedNoAnnotator(t *testing.T) {
	d := annotate.Document{Text: "The dog chased the boy."}
	_, err := elements.Scorer{}.Prepare(t.Context(), d)
	require.ErrorAs(t, err, new(*annotate.LayerError))

	require.NoError(t, english.Annotator{}.Annotate(t.Context(), &d, concept.ElementLayers))
	references, err := elements.Scorer{}.Prepare(t.Context(), d)
	require.NoError(t, err)
	score, err := references.Score(t.Context(), d)
	require.NoError(t, err)
	assert.Equal(t, elements.Score{Recall: 1, Precision: 1, F: 1}, score)
}

func TestScoreAllNamesThePairAtFault(t *testing.T) {
	_, err := elements.Scorer{Annotator: english.Annotator{}}.ScoreAll(t.Context(), []rouge.Pair{{References: []string{"Dogs bark."}}, {}})
	var pair *rouge.PairError
	require.ErrorAs(t, err, &pair)
	assert.Equal(t, 1, pair.Index)
	assert.ErrorIs(t, err, rouge.ErrNoReferences)
}
