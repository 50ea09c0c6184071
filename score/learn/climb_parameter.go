package learn

import (
	"cmp"
	"fmt"
	"math"
)

// Parameter is one number that a [Climber] may change.
type Parameter struct {
	Name  string
	Start float64
	// Step is the size of the first moves. Zero means an eighth of the range if
	// that is finite, and otherwise a quarter of Start, or 1 if Start is 0.
	Step float64
	// Min and Max bound the value, and either may be infinite. If both are zero
	// there are no bounds.
	Min, Max float64
	Sign     Sign
	// Whole keeps the value an integer.
	Whole bool
}

// Sign keeps a parameter on one side of zero. A weight whose direction is known
// carries over to new data better when it cannot flip.
type Sign int8

// The signs. Each allows zero, and the zero Sign allows any value.
const (
	NonNegative Sign = 1
	NonPositive Sign = -1
)

// resolve returns p with its defaults filled in and its sign made a bound.
func (p Parameter) resolve() (Parameter, error) {
	if p.Min == 0 && p.Max == 0 {
		p.Min, p.Max = math.Inf(-1), math.Inf(1)
	}
	if p.Sign > 0 {
		p.Min = max(p.Min, 0)
	} else if p.Sign < 0 {
		p.Max = min(p.Max, 0)
	}
	if p.Whole {
		p.Min, p.Max = math.Ceil(p.Min), math.Floor(p.Max)
	}
	switch {
	case !(p.Min <= p.Start && p.Start <= p.Max) || math.IsInf(p.Start, 0):
		return p, fmt.Errorf("parameter %q starts at %v, outside %v to %v; change Start, Min, Max or Sign", p.Name, p.Start, p.Min, p.Max)
	case p.Whole && p.Start != math.Round(p.Start):
		return p, fmt.Errorf("parameter %q is Whole, so it cannot start at %v", p.Name, p.Start)
	case !(p.Step >= 0) || math.IsInf(p.Step, 0):
		return p, fmt.Errorf("parameter %q has the step %v; use a positive size, or 0 for the default", p.Name, p.Step)
	}
	if p.isBounded() {
		p.Step = cmp.Or(p.Step, (p.Max-p.Min)/8)
	}
	p.Step = cmp.Or(p.Step, math.Abs(p.Start)/4, 1)
	return p, nil
}

func (p Parameter) isBounded() bool { return !math.IsInf(p.Max-p.Min, 0) }

// move returns the allowed value nearest to so many steps from another.
func (p Parameter) move(from, steps float64) float64 {
	distance := steps * p.Step
	if p.Whole {
		distance = math.Copysign(max(math.Round(math.Abs(distance)), 1), steps)
	}
	// Rounding makes a step there and back land on a point that is already known.
	scale := math.Pow(10, 9-math.Floor(math.Log10(p.Step)))
	value := from + distance
	if rounded := math.Round(value*scale) / scale; math.Abs(value*scale) < 1e15 {
		value = rounded
	}
	return min(max(value, p.Min, -math.MaxFloat64), p.Max, math.MaxFloat64) + 0
}
