package learn

import (
	"cmp"
	"context"
)

// logistic is logistic regression, fitted by stochastic gradient descent. Its
// decision is the log odds of the positive class, and its classifier is [Weights].
type logistic struct {
	// Passes is the number of passes over the examples. Zero means 30.
	Passes int
	Seed   uint64
}

// Learn implements [Learner].
func (l logistic) Learn(ctx context.Context, e Examples) (Classifier, error) {
	s, err := standardize(e)
	if err != nil {
		return nil, err
	}
	w := Weights{Each: make([]float64, len(e.Features))}
	err = s.descend(ctx, newRandom(l.Seed), cmp.Or(max(l.Passes, 0), 30), func(row []float64, sign, rate float64) {
		w.add(row, 0.01*rate*sign*sigmoid(-sign*w.Decide(row)))
	})
	return s.raw(w), err
}

// perceptron is the averaged perceptron. Its classifier is [Weights].
type perceptron struct {
	passes int
	seed   uint64
}

// Learn implements [Learner].
func (p perceptron) Learn(ctx context.Context, e Examples) (Classifier, error) {
	s, err := standardize(e)
	if err != nil {
		return nil, err
	}
	last, mean := Weights{Each: make([]float64, len(e.Features))}, Weights{Each: make([]float64, len(e.Features))}
	err = s.descend(ctx, newRandom(p.seed), p.passes, func(row []float64, sign, stepsLeft float64) {
		if sign*last.Decide(row) <= 0 {
			last.add(row, sign)
			mean.add(row, sign*stepsLeft)
		}
	})
	return s.raw(mean), err
}
