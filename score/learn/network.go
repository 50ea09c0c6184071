package learn

import (
	"context"
	"math"
)

// backpropagation is a neural network with one hidden layer, fitted by back-propagation.
// Its decision is the log odds of the positive class.
type backpropagation struct {
	hidden, passes int
	seed           uint64
}

// Learn implements [Learner].
func (n backpropagation) Learn(ctx context.Context, e Examples) (Classifier, error) {
	s, err := standardize(e)
	if err != nil {
		return nil, err
	}
	random := newRandom(n.seed)
	randomWeights := func(width int) Weights {
		w := Weights{make([]float64, width), random.Float64() - 0.5}
		for i := range w.Each {
			w.Each[i] = (2*random.Float64() - 1) / math.Sqrt(float64(width))
		}
		return w
	}
	net := network{Output: randomWeights(n.hidden)}
	for range net.Output.Each {
		net.Hidden = append(net.Hidden, randomWeights(len(e.Features)))
	}
	activity := make([]float64, len(net.Hidden))
	err = s.descend(ctx, random, n.passes, func(row []float64, sign, rate float64) {
		for i, unit := range net.Hidden {
			activity[i] = softsign(unit.Decide(row))
		}
		step := 0.05 * rate * sign * sigmoid(-sign*net.Output.Decide(activity))
		for i, a := range activity {
			slope := (1 - math.Abs(a)) * (1 - math.Abs(a))
			net.Hidden[i].add(row, step*net.Output.Each[i]*slope)
		}
		net.Output.add(activity, step)
	})
	for i, unit := range net.Hidden {
		net.Hidden[i] = s.raw(unit)
	}
	return net, err
}
