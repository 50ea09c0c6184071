package learn

import (
	"context"
	"math"
)

// naiveBayes takes each feature to be independent and normally distributed within
// a class. Its decision is the log odds of the positive class.
type naiveBayes struct{}

// Learn implements [Learner].
func (naiveBayes) Learn(ctx context.Context, e Examples) (Classifier, error) {
	if err := e.Validate(); err != nil {
		return nil, err
	}
	q := newQuadratic(len(e.Features))
	middle, overall := moments(e.Rows)
	for _, sign := range []float64{1, -1} {
		rows := e.rowsOf(sign > 0)
		mean, variance := moments(rows)
		q.Linear.Bias += sign * math.Log(float64(len(rows)))
		for i, m := range mean {
			if overall[i] <= 1e-12*middle[i]*middle[i]+1e-60 {
				continue // a constant says nothing
			}
			// The floor keeps a feature that is constant in one class from deciding alone.
			v := max(variance[i], overall[i]/100)
			q.Pairs[i][i] -= sign / (2 * v)
			q.Linear.Each[i] += sign * m / v
			q.Linear.Bias -= sign * (m*m/v + math.Log(v)) / 2
		}
	}
	return q, ctx.Err()
}

// binnedBayes is naive Bayes over features that are cut into bins of about equal
// size, with one added to each count. Its decision is the log odds of the positive class.
type binnedBayes struct {
	bins int
}

// Learn implements [Learner].
func (b binnedBayes) Learn(ctx context.Context, e Examples) (Classifier, error) {
	columns, err := binned(ctx, e, b.bins)
	if err != nil {
		return nil, err
	}
	positives, negatives := float64(len(e.rowsOf(true))), float64(len(e.rowsOf(false)))
	sum := trees{{{Value: math.Log(positives / negatives)}}}
	for _, c := range columns {
		bins := float64(len(c.cuts) + 1)
		sum = append(sum, c.steps(e.Labels, func(positive, negative float64) float64 {
			return math.Log((positive + 1) / (positives + bins) / ((negative + 1) / (negatives + bins)))
		}))
	}
	return sum, nil
}
