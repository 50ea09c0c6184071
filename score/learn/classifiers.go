package learn

import (
	"errors"
	"fmt"
	"math"
)

// storable is one of the few shapes of classifier that this package's learners give.
type storable interface {
	Classifier
	// check reports whether Decide is safe on rows of so many values.
	check(width int) error
}

func checkLength(what string, got, want int) error {
	if got != want {
		return fmt.Errorf("there are %d %s where %d belong", got, what, want)
	}
	return nil
}

func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}

// Weights is a linear classifier. Its decision is the weighted sum of the features, plus Bias.
type Weights struct {
	// Each has a weight for each feature.
	Each []float64 `json:"each"`
	Bias float64   `json:"bias,omitempty"`
}

// Decide implements [Classifier].
func (w Weights) Decide(row []float64) float64 { return w.Bias + dot(w.Each, row) }

func (w Weights) check(width int) error { return checkLength("weights", len(w.Each), width) }

// quadratic adds to a weighted sum the products of pairs of features.
type quadratic struct {
	Linear Weights `json:"linear"`
	// Pairs[i][j], for j up to i, is the weight of the product of features i and j.
	Pairs [][]float64 `json:"pairs"`
}

func newQuadratic(width int) quadratic {
	q := quadratic{Weights{Each: make([]float64, width)}, make([][]float64, width)}
	for i := range q.Pairs {
		q.Pairs[i] = make([]float64, i+1)
	}
	return q
}

func (q quadratic) Decide(row []float64) float64 {
	sum := q.Linear.Decide(row)
	for i, weights := range q.Pairs {
		if row[i] != 0 {
			sum += row[i] * dot(weights, row)
		}
	}
	return sum
}

func (q quadratic) check(width int) error {
	for i, weights := range q.Pairs {
		if err := checkLength("weights of pairs", len(weights), i+1); err != nil {
			return err
		}
	}
	return errors.Join(q.Linear.check(width), checkLength("rows of pairs", len(q.Pairs), width))
}

// trees is the sum of some decision trees.
type trees []tree

// tree has its root first, and each branch before its children.
type tree []treeNode

// treeNode is a leaf if Above is 0. A branch sends a row whose feature is over
// Value to the node Above, and any other to the next node.
type treeNode struct {
	Feature int32   `json:"f,omitempty"`
	Value   float64 `json:"v"`
	Above   int32   `json:"above,omitempty"`
}

func (t tree) decide(row []float64) float64 {
	at := int32(0)
	for t[at].Above != 0 {
		if row[t[at].Feature] > t[at].Value {
			at = t[at].Above
		} else {
			at++
		}
	}
	return t[at].Value
}

func (ts trees) Decide(row []float64) (sum float64) {
	for _, t := range ts {
		sum += t.decide(row)
	}
	return sum
}

func (ts trees) check(width int) error {
	for _, t := range ts {
		if len(t) == 0 {
			return errors.New("a tree is empty")
		}
		for at, n := range t {
			if n.Above != 0 && (int(n.Above) <= at+1 || int(n.Above) >= len(t) || n.Feature < 0 || int(n.Feature) >= width) {
				return errors.New("a branch of a tree leads nowhere")
			}
		}
	}
	return nil
}

// network has one hidden layer.
type network struct {
	Hidden []Weights `json:"hidden"`
	Output Weights   `json:"output"`
}

// softsign is a squashing function that, unlike tanh, is the same on every platform.
func softsign(x float64) float64 { return x / (1 + math.Abs(x)) }

func (n network) Decide(row []float64) float64 {
	sum := n.Output.Bias
	for i, unit := range n.Hidden {
		sum += n.Output.Each[i] * softsign(unit.Decide(row))
	}
	return sum
}

func (n network) check(width int) error {
	for _, unit := range n.Hidden {
		if err := unit.check(width); err != nil {
			return err
		}
	}
	return n.Output.check(len(n.Hidden))
}

// nearest compares the squared distances to the nearest prototype of each class.
// A prototype is kept as the part of the negated distance that is its own, which is linear.
type nearest struct {
	Positive []Weights `json:"positive"`
	Negative []Weights `json:"negative"`
}

func closest(prototypes []Weights, row []float64) (index int, closeness float64) {
	closeness = math.Inf(-1)
	for i, p := range prototypes {
		if c := p.Decide(row); c > closeness {
			index, closeness = i, c
		}
	}
	return index, closeness
}

func (n nearest) Decide(row []float64) float64 {
	_, positive := closest(n.Positive, row)
	_, negative := closest(n.Negative, row)
	return positive - negative
}

func (n nearest) check(width int) error {
	for _, class := range [][]Weights{n.Positive, n.Negative} {
		if len(class) == 0 {
			return errors.New("a class has no prototype")
		}
		for _, p := range class {
			if err := p.check(width); err != nil {
				return err
			}
		}
	}
	return nil
}

// vote is the share of its members that say yes, less the share that say no.
type vote []Classifier

func (v vote) Decide(row []float64) float64 {
	yes := 0
	for _, member := range v {
		if member.Decide(row) > 0 {
			yes++
		}
	}
	return float64(2*yes-len(v)) / float64(len(v))
}

func (v vote) check(width int) error {
	if len(v) == 0 {
		return errors.New("a vote has no members")
	}
	for _, member := range v {
		if own, ok := member.(storable); ok {
			if err := own.check(width); err != nil {
				return err
			}
		}
	}
	return nil
}
