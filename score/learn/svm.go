package learn

import (
	"cmp"
	"context"
	"fmt"
	"math"
)

// SVM is a soft-margin support vector machine with the second-order polynomial
// kernel (x·y + 1)², as in Chali, Hasan and Joty, "UofL at TAC 2008", section 2.4.
// Its decision is the signed distance from the hyperplane.
//
// The kernel is expanded into one weight for each pair of features. The model is
// therefore small and fast however many support vectors there are, and it stores
// no training example.
// Training takes time about quadratic in the examples, which suits some tens of
// thousands. Features should be on similar scales, such as 0 to 1.
type SVM struct {
	// C is the cost of an example on the wrong side of the margin. Zero means the
	// paper's 0.0625. [GridSearch] finds one for your data.
	C float64
	// Linear uses the kernel x·y instead.
	Linear bool
	// Tolerance is how far from optimal training may stop. Zero means 0.001.
	Tolerance float64
}

// Learn implements [Learner].
func (s SVM) Learn(ctx context.Context, e Examples) (Classifier, error) {
	s.C, s.Tolerance = cmp.Or(s.C, 0.0625), cmp.Or(s.Tolerance, 1e-3)
	if !(s.C > 0 && s.C < math.Inf(1) && s.Tolerance > 0) {
		return nil, fmt.Errorf("SVM.C is %v and its Tolerance %v; use finite numbers above 0", s.C, s.Tolerance)
	}
	if err := e.Validate(); err != nil {
		return nil, err
	}
	d := newDual(s, e)
	bias, err := d.solve(ctx)
	if err != nil {
		return nil, err
	}
	// The squared length of the normal is the sum of each coefficient times its unbiased decision.
	length := 0.0
	for i, a := range d.coefficient {
		length += a * (e.sign(i) - d.residual[i])
	}
	if length = math.Sqrt(length); !(length > 1e-9) {
		length = 1 // the classes cannot be told apart
	}
	// The kernel's constant drops out, since the coefficients sum to 0.
	q := newQuadratic(len(e.Features))
	q.Linear.Bias = bias / length
	for n, a := range d.coefficient {
		a /= length
		for i, x := range e.Rows[n] {
			if s.Linear {
				q.Linear.Each[i] += a * x
				continue
			}
			q.Linear.Each[i] += 2 * a * x
			q.Pairs[i][i] += a * x * x
			for j, y := range e.Rows[n][:i] {
				q.Pairs[i][j] += 2 * a * x * y
			}
		}
	}
	if s.Linear {
		return q.Linear, nil
	}
	return q, nil
}

// dual is the SVM's dual problem, solved two coefficients at a time, with the
// pair chosen by its second-order gain.
type dual struct {
	SVM
	examples Examples
	// coefficient is each example's multiplier times its sign, between low and high.
	coefficient, low, high []float64
	// residual is each example's sign less its decision without the bias.
	residual []float64
	diagonal []float64

	rows   [][]float64 // of the kernel matrix, or nil
	cached []int       // oldest first
}

func newDual(s SVM, e Examples) *dual {
	n := len(e.Rows)
	m := matrix(5, n)
	d := &dual{SVM: s, examples: e, coefficient: m[0], low: m[1], high: m[2], residual: m[3], diagonal: m[4], rows: make([][]float64, n)}
	for i, row := range e.Rows {
		sign := e.sign(i)
		d.low[i], d.high[i], d.residual[i], d.diagonal[i] = min(sign*s.C, 0), max(sign*s.C, 0), sign, d.kernel(row, row)
	}
	return d
}

func (d *dual) kernel(a, b []float64) float64 {
	product := dot(a, b)
	if d.Linear {
		return product
	}
	return (product + 1) * (product + 1)
}

// row returns a row of the kernel matrix. It stays valid through one further call.
func (d *dual) row(i int) []float64 {
	const cacheCells = 8 << 20
	if at := len(d.cached) - 1; d.rows[i] != nil && d.cached[0] == i && at > 0 {
		d.cached = append(d.cached[1:], i)
	} else if d.rows[i] == nil {
		if at >= max(cacheCells/len(d.rows), 2) {
			oldest := d.cached[0]
			d.rows[i], d.rows[oldest], d.cached = d.rows[oldest], nil, d.cached[1:]
		} else {
			d.rows[i] = make([]float64, len(d.rows))
		}
		for j, other := range d.examples.Rows {
			d.rows[i][j] = d.kernel(d.examples.Rows[i], other)
		}
		d.cached = append(d.cached, i)
	}
	return d.rows[i]
}

func (d *dual) solve(ctx context.Context) (bias float64, err error) {
	for range 1_000_000 + 100*len(d.rows) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		rise, highest, lowest := -1, math.Inf(-1), math.Inf(1)
		for i, r := range d.residual {
			if r > highest && d.coefficient[i] < d.high[i] {
				rise, highest = i, r
			}
			if r < lowest && d.coefficient[i] > d.low[i] {
				lowest = r
			}
		}
		if highest-lowest < d.Tolerance {
			return (highest + lowest) / 2, nil
		}
		d.step(rise)
	}
	return 0, fmt.Errorf("%w: the SVM did not converge; scale the features to about 0..1, or lower C", ErrBadExamples)
}

// step raises one coefficient, and lowers by as much the one that gains most.
func (d *dual) step(rise int) {
	up := d.row(rise)
	fall, bestGain, step := rise, -1.0, 0.0
	for j, r := range d.residual {
		if slope := d.residual[rise] - r; slope > 0 && d.coefficient[j] > d.low[j] {
			curvature := d.diagonal[rise] + d.diagonal[j] - 2*up[j]
			if curvature < 1e-12 {
				curvature = 1e-12
			}
			if slope*slope > bestGain*curvature {
				fall, bestGain, step = j, slope*slope/curvature, slope/curvature
			}
		}
	}
	roomUp, roomDown := d.high[rise]-d.coefficient[rise], d.coefficient[fall]-d.low[fall]
	step = min(step, roomUp, roomDown)
	d.coefficient[rise] += step
	d.coefficient[fall] -= step
	// Rounding must not leave a coefficient a hair inside its bound.
	if step == roomUp {
		d.coefficient[rise] = d.high[rise]
	}
	if step == roomDown {
		d.coefficient[fall] = d.low[fall]
	}
	for j, k := range d.row(fall) {
		d.residual[j] -= step * (up[j] - k)
	}
}
