package score_test

import (
	"context"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func TestEachFeatureFavoursItsSentence(t *testing.T) {
	const turns = "Ana: Hello there.\n\nAna: Hello again.\n\nBen: Prices rose.\n\nAna: Good news.\n\nAna: Goodbye then."
	for _, c := range []struct {
		scorer score.Scorer
		query  string
		texts  []string
		best   int
	}{
		{score.BM25{}, "port flood", []string{"The port shut. Floods shut the port. Oats rose."}, 1},
		{score.Nearby{Words: 5}, "port flood", []string{"The port shut.", "Oats rose. The port shut. Floods hit the port. Floods came."}, 3},
		{score.DocumentRelevance{}, "port", []string{"The port shut. Oats rose. Rye fell.", "Ships wait at the port. The port is full."}, 3},
		{score.Feedback{Around: score.Nearby{Words: 2}}, "port", []string{"Oats rose.", "Rye fell.", "Wheat held.", "Port cranes lift.", "Port cranes."}, 3},
		{score.Speaker{}, "What did Ben say about prices?", []string{turns}, 2},
		{score.Typicality{}, "", []string{"Oats rose. Rain fell. Oats need rain. Ships sail."}, 2},
		{score.Frequency{}, "", []string{"Ships sail. Oats need rain. Oats rose today. Rain fell today. Oats and rain."}, 4},
		{score.Opening, "", []string{"Oats rose. Rye fell."}, 0},
		{score.ShortDocument, "", []string{"Oats rose. Rye fell.", "Barley held."}, 2},
		{score.Numbers, "", []string{"Oats rose. Rye fell by 3 cents."}, 1},
		{score.FirstPerson, "", []string{"Oats rose. We sold ours."}, 1},
		{score.SecondPerson, "", []string{"Oats rose. You should sell."}, 1},
		{score.Chatty, "", []string{"Oats rose. Yeah, rye didn't!"}, 1},
		{score.Quoted, "", []string{`Oats rose. "Sell now," said Ana.`}, 1},
		{score.Fragment, "", []string{"Oats rose.", "and then rye"}, 1},
	} {
		values := summarytest.Scores(t, c.scorer, summarytest.Topic(t, c.query, c.texts...))
		assert.Equal(t, c.best, slices.Index(values, slices.Max(values)), "%#v: %v", c.scorer, values)
		assert.Less(t, slices.Min(values), slices.Max(values), "%#v", c.scorer)
		summarytest.Kit{Cases: 4}.CheckScorer(t, c.scorer)
	}
	summarytest.Kit{}.CheckScorer(t, score.Salience())
	summarytest.Kit{Cases: 4}.CheckScorer(t, score.Ranker{})
}

func TestBM25Formula(t *testing.T) {
	// Lengths in content words are 2, 4 and 2, whose mean is 8/3.
	values := summarytest.Scores(t, score.BM25{}, summarytest.Topic(t, "port", "The port shut. Port cranes fill the port. Oats rose."))
	once, twice := 1/(1+1.2*(0.25+0.75*2*3/8)), 2/(2+1.2*(0.25+0.75*4*3/8))
	assert.InDeltaSlice(t, []float64{once / twice, 1, 0}, values, 1e-9)
}

func byPosition(values ...float64) score.Scorer {
	return score.Each("given", func(_ *annotate.Topic, p annotate.Passage) float64 { return values[p.Position()] })
}

// inverted has every method of BM25, but a Score of its own.
type inverted struct{ score.BM25 }

func (inverted) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	return byPosition(0, 1, 1).Score(ctx, topic, passages)
}

func TestACallersStatisticIsCheckedAndAddedUp(t *testing.T) {
	topic := summarytest.Topic(t, "", "Oats rose. Rye fell.")
	of := func(values ...float64) score.Scorer {
		return score.PerSentence("given", func(context.Context, *annotate.Topic) ([]float64, error) { return values, nil })
	}
	assert.Equal(t, []float64{2, 6}, summarytest.Scores(t, score.Linear{{Weight: 2, Scorer: of(1, 3)}}, topic))
	_, err := of(1).Score(t.Context(), topic, topic.Documents.Passages())
	assert.ErrorContains(t, err, "1 values for 2 sentences")
}

func TestCombinators(t *testing.T) {
	topic := summarytest.Topic(t, "oats", "Oats rose. Rye fell. Barley held.")
	a, b := byPosition(1, 2, 3), byPosition(100, 0, 50)
	for _, c := range []struct {
		scorer score.Scorer
		want   []float64
	}{
		{score.Linear{{Weight: 2, Scorer: a}, {Weight: -1, Scorer: score.Linear{{Weight: 3, Scorer: score.BM25{}}}}}, []float64{-1, 4, 6}},
		{score.Linear{{Weight: 1, Scorer: inverted{}}}, []float64{0, 1, 1}},
		{score.Vote{a, b}, []float64{0.5, 0.25, 0.75}},
		{score.Exp{Scorer: a}, []float64{math.Exp(-2), math.Exp(-1), 1}},
		{score.Blend{Selective: a, Broad: b}, []float64{0.96 + 4, 1.92, 2.88 + 2}},
	} {
		assert.InDeltaSlice(t, c.want, summarytest.Scores(t, c.scorer, topic), 1e-9, "%T", c.scorer)
	}
	generic := summarytest.Topic(t, "", "Oats rose. Rye fell. Barley held.")
	assert.Equal(t, []float64{100, 0, 50}, summarytest.Scores(t, score.Blend{Selective: a, Broad: b}, generic))
}
