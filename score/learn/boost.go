package learn

import (
	"context"
	"math"
)

// adaBoost is a weighted vote of one-branch trees, each fitted with more weight
// on the examples that those before it got wrong.
type adaBoost struct {
	rounds int
}

// Learn implements [Learner].
func (a adaBoost) Learn(ctx context.Context, e Examples) (Classifier, error) {
	g, err := newGrower(ctx, e, 1)
	if err != nil {
		return nil, err
	}
	var stumps trees
	for range a.rounds {
		stump := g.grow(ctx).withLeaves(func(mean float64) float64 { return math.Copysign(1, mean) })
		isWrong := func(i int) bool { return stump.decide(e.Rows[i])*e.sign(i) < 0 }
		wrong := 0.0
		for i, weight := range g.weight {
			if isWrong(i) {
				wrong += weight / float64(len(g.weight))
			}
		}
		say := math.Log((1-wrong)/max(wrong, 1e-9)) / 2
		stumps = append(stumps, stump.withLeaves(func(sign float64) float64 { return sign * max(say, 0) }))
		if wrong == 0 || say <= 0 || ctx.Err() != nil {
			break
		}
		// The wrong examples and the right ones each get half of the weight.
		for i := range g.weight {
			if isWrong(i) {
				g.weight[i] /= 2 * wrong
			} else {
				g.weight[i] /= 2 * (1 - wrong)
			}
		}
	}
	return stumps, ctx.Err()
}

// logitBoost adds up small trees, each a damped Newton step on the logistic loss.
// Its decision is the log odds of the positive class.
type logitBoost struct {
	rounds, depth int
}

// Learn implements [Learner].
func (l logitBoost) Learn(ctx context.Context, e Examples) (Classifier, error) {
	const damping, leastCertainty = 0.2, 0.25
	g, err := newGrower(ctx, e, l.depth)
	if err != nil {
		return nil, err
	}
	sum, odds := make(trees, l.rounds), make([]float64, len(e.Rows))
	for round := 0; round < len(sum) && ctx.Err() == nil; round++ {
		for i := range odds {
			right := sigmoid(e.sign(i) * odds[i])
			g.target[i], g.weight[i] = e.sign(i)/max(right, leastCertainty), right*(1-right)
		}
		sum[round] = g.grow(ctx).withLeaves(func(step float64) float64 { return damping * step })
		for i, row := range e.Rows {
			odds[i] += sum[round].decide(row)
		}
	}
	return sum, ctx.Err()
}
