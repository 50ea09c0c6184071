package learn_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/score/learn"
)

// drawn returns points of the unit square with a third feature of noise and a constant fourth.
func drawn(n int, seed uint64, isPositive func(x, y float64) bool) learn.Examples {
	random, e := rand.New(rand.NewPCG(seed, 1)), learn.Examples{Features: []string{"x", "y", "noise", "constant"}}
	for range n {
		row := []float64{random.Float64(), random.Float64(), random.Float64(), 0.3}
		e.Add(row, isPositive(row[0], row[1]))
	}
	return e
}

func rightHalf(x, _ float64) bool { return x > 0.5 }
func diagonal(x, y float64) bool  { return x > y }
func disc(x, y float64) bool      { return math.Hypot(x-0.5, y-0.5) < 0.4 }

func accuracy(c learn.Classifier, e learn.Examples) (right float64) {
	for i, row := range e.Rows {
		if c.Decide(row) > 0 == e.Labels[i] {
			right++
		}
	}
	return right / float64(len(e.Rows))
}

// These are the places of the learners in [learn.Twelve].
const (
	logistic = iota
	perceptron
	_
	naiveBayes
	binnedBayes
	tree
	forest
	adaBoost
	logitBoost
	_
	centres
	network
)

var twelve = learn.Twelve(0)

func everyLearner() []learn.Learner {
	return append(learn.Twelve(1), learn.Twelve(1), learn.GridSearch{Lowest: -2, Highest: 0}, learn.SVM{Linear: true})
}

func trained(t testing.TB, learner learn.Learner, e learn.Examples) *learn.Model {
	t.Helper()
	model, err := learn.Train(t.Context(), learner, e)
	require.NoError(t, err)
	return model
}

func TestLearnersFindTheBoundariesThatTheyCanExpress(t *testing.T) {
	curved := []learn.Learner{learn.SVM{C: 32}, twelve[naiveBayes], twelve[binnedBayes], twelve[tree], twelve[forest], twelve[adaBoost], twelve[logitBoost], twelve[network], learn.Twelve(1)}
	straight := []learn.Learner{twelve[logistic], twelve[perceptron], learn.SVM{C: 4, Linear: true}}
	for name, c := range map[string]struct {
		isPositive func(x, y float64) bool
		learners   []learn.Learner
		floor      float64
	}{"one feature": {rightHalf, everyLearner(), 0.94}, "diagonal": {diagonal, straight, 0.97}, "disc": {disc, curved, 0.85}, "roughly a disc": {disc, twelve[centres : centres+1], 0.7}} {
		for _, learner := range c.learners {
			model := trained(t, learner, drawn(600, 1, c.isPositive))
			assert.Greater(t, accuracy(model.Classifier, drawn(1000, 2, c.isPositive)), c.floor, "%T on %s", learner, name)
		}
	}
}

func TestLearnersRepeatThemselvesAndLeaveTheExamplesAlone(t *testing.T) {
	for _, learner := range everyLearner() {
		e := drawn(60, 1, disc)
		first := trained(t, learner, e)
		assert.Equal(t, first, trained(t, learner, e), "%T", learner)
		assert.Equal(t, drawn(60, 1, disc), e, "%T", learner)
	}
}

func TestLearnersGiveFiniteDecisionsWhenNothingTellsTheClassesApart(t *testing.T) {
	e := learn.Examples{Features: []string{"same"}}
	for i := range 6 {
		e.Add([]float64{0.1}, i%2 == 0)
	}
	for _, learner := range everyLearner() {
		assert.Less(t, math.Abs(trained(t, learner, e).Classifier.Decide([]float64{0.1})), 1e6, "%T", learner)
	}
}

func TestLearnersRefuseBadExamples(t *testing.T) {
	x := []string{"x"}
	for want, e := range map[string]learn.Examples{
		"all 2 are positive":        {Features: x, Rows: [][]float64{{1}, {2}}, Labels: []bool{true, true}},
		"none of the 0 is positive": {Features: x},
		`"x" is NaN in row 1`:       {Features: x, Rows: [][]float64{{1}, {math.NaN()}}, Labels: []bool{true, false}},
		`"x" is +Inf in row 0`:      {Features: x, Rows: [][]float64{{math.Inf(1)}, {1}}, Labels: []bool{true, false}},
		"row 1 has 2 values":        {Features: x, Rows: [][]float64{{1}, {2, 3}}, Labels: []bool{true, false}},
		"1 rows have 2 labels":      {Features: x, Rows: [][]float64{{1}}, Labels: []bool{true, false}},
		"name each column":          {Rows: [][]float64{{1}, {2}}, Labels: []bool{true, false}},
	} {
		for _, learner := range everyLearner() {
			_, err := learner.Learn(t.Context(), e)
			require.ErrorIs(t, err, learn.ErrBadExamples, "%T", learner)
			assert.ErrorContains(t, err, want)
		}
	}
}

func TestLearnersStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, learner := range everyLearner() {
		_, err := learn.Train(ctx, learner, drawn(60, 1, disc))
		assert.ErrorIs(t, err, context.Canceled, "%T", learner)
	}
}

func TestDecisionsThatAreLogOdds(t *testing.T) {
	// Three in four are positive at 1, and one in four at 0.
	e := learn.Examples{Features: []string{"x"}}
	for i := range 800 {
		e.Add([]float64{float64(i % 2)}, (i%2 == 1) == (i/2%4 > 0))
	}
	for _, learner := range []learn.Learner{twelve[logistic], twelve[binnedBayes], twelve[logitBoost], twelve[network]} {
		c := trained(t, learner, e).Classifier
		assert.InDelta(t, math.Log(3), c.Decide([]float64{1}), 0.05, "%T", learner)
		assert.InDelta(t, -math.Log(3), c.Decide([]float64{0}), 0.05, "%T", learner)
	}
	// The means are 3/4 and 1/4, and both variances 3/16.
	assert.InDelta(t, 4.0/3, trained(t, twelve[naiveBayes], e).Classifier.Decide([]float64{1}), 1e-9)
}

type fixedLearner float64

func (f fixedLearner) Learn(context.Context, learn.Examples) (learn.Classifier, error) { return f, nil }
func (f fixedLearner) Decide([]float64) float64                                        { return float64(f) }

func TestAnEnsembleCountsVerdictsAndNotTheirSize(t *testing.T) {
	e := drawn(10, 1, rightHalf)
	model := trained(t, learn.Ensemble{fixedLearner(0.1), fixedLearner(0.2), fixedLearner(0.3), fixedLearner(-50)}, e)
	assert.InDelta(t, 0.5, model.Classifier.Decide(e.Rows[0]), 1e-12)
	assert.Len(t, learn.Twelve(0), 12)
}

func ExampleTrain() {
	examples := learn.Examples{
		Features: []string{"relevance", "length"},
		Rows:     [][]float64{{0.9, 0.5}, {0.8, 0.7}, {0.1, 0.6}, {0.2, 0.4}},
		Labels:   []bool{true, true, false, false},
	}
	model, err := learn.Train(context.Background(), learn.SVM{C: 1}, examples)
	if err != nil {
		panic(err)
	}
	fmt.Println(model.Classifier.Decide([]float64{0.7, 0.5}) > 0, model.Classifier.Decide([]float64{0.3, 0.5}) > 0)
	// Output: true false
}
