package learn

import (
	"context"
	"math"
	"math/rand/v2"
)

// standardized are examples whose features have mean 0 and deviation 1.
type standardized struct {
	Examples
	mean, deviation []float64
}

func standardize(e Examples) (standardized, error) {
	if err := e.Validate(); err != nil {
		return standardized{}, err
	}
	mean, deviation := moments(e.Rows)
	for i, variance := range deviation {
		if deviation[i] = math.Sqrt(variance); deviation[i] <= 1e-9*math.Abs(mean[i]) {
			deviation[i] = math.Inf(1) // a constant says nothing
		}
	}
	rows := matrix(len(e.Rows), len(mean))
	for n, row := range e.Rows {
		for i, x := range row {
			rows[n][i] = (x - mean[i]) / deviation[i]
		}
	}
	e.Rows = rows
	return standardized{e, mean, deviation}, nil
}

func moments(rows [][]float64) (mean, variance []float64) {
	mean, variance = make([]float64, len(rows[0])), make([]float64, len(rows[0]))
	for _, row := range rows {
		addTo(mean, row, 1/float64(len(rows)))
	}
	for _, row := range rows {
		for i, x := range row {
			variance[i] += (x - mean[i]) * (x - mean[i]) / float64(len(rows))
		}
	}
	return mean, variance
}

// raw returns the weights that do on the original rows what w does on these.
func (s standardized) raw(w Weights) Weights {
	raw := Weights{make([]float64, len(w.Each)), w.Bias}
	for i, weight := range w.Each {
		raw.Each[i] = weight / s.deviation[i]
		raw.Bias -= raw.Each[i] * s.mean[i]
	}
	return raw
}

// descend visits the examples in a new order for each of some passes, with a rate
// that falls from 1 to 0. A small set gets more passes.
func (s standardized) descend(ctx context.Context, random *rand.Rand, passes int, visit func(row []float64, sign, rate float64)) error {
	const fewestSteps = 1000
	passes *= max(fewestSteps/len(s.Rows), 1)
	for pass := range passes {
		for n, i := range random.Perm(len(s.Rows)) {
			if n%1024 == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			visit(s.Rows[i], s.sign(i), 1-(float64(pass)+float64(n)/float64(len(s.Rows)))/float64(passes))
		}
	}
	return nil
}

func (e Examples) rowsOf(label bool) (rows [][]float64) {
	for i, row := range e.Rows {
		if e.Labels[i] == label {
			rows = append(rows, row)
		}
	}
	return rows
}

func addTo(sum, row []float64, times float64) {
	for i, x := range row {
		sum[i] += times * x
	}
}

func (w *Weights) add(row []float64, times float64) {
	addTo(w.Each, row, times)
	w.Bias += times
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
