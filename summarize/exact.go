package summarize

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// ErrTooHard means that [Exact] would take too long to prove a choice the best.
var ErrTooHard = errors.New("too large to solve exactly")

// Exact finds, by branch and bound, the passages of [Coverage]'s shortlist that
// cover the most weight within the budget. It is for small problems, such as a
// summary of a few sentences, and for measuring what a greedy search loses. It
// returns the best choice or [ErrTooHard], never a guess.
//
// It has Coverage's weights but none of its further rules: it may take a near
// repeat that adds a little, and it fills the budget while anything adds weight.
type Exact struct {
	// Weights, Pool and Floor are those of [Coverage].
	Weights     BigramWeights
	Pool, Floor float64
	// MaxPassages bounds the shortlist. Zero means 300.
	MaxPassages int
	// MaxSteps bounds the search. Zero means 200,000, which take a few seconds.
	MaxSteps int
}

// Select implements [Selector]. Picks come from the most weight for their length down.
func (e Exact) Select(ctx context.Context, problem *Problem) ([]annotate.Pick, error) {
	o, err := e.objective(ctx, problem)
	if err != nil {
		return nil, err
	}
	if most := cmp.Or(e.MaxPassages, 300); len(o.candidates) > most {
		return nil, fmt.Errorf("%w: %d passages against %d; lower the budget or Exact.Pool, raise Exact.MaxPassages, or use Coverage", ErrTooHard, len(o.candidates), most)
	}
	s := newExactSearch(problem, o, cmp.Or(e.MaxSteps, 200_000))
	open := make([]offer, len(o.candidates))
	for n := range open {
		open[n].candidate = n
	}
	if err := s.branch(ctx, open, 0, int64(problem.Budget.limit)+int64(problem.Budget.joint())); err != nil {
		return nil, err
	}
	draft := problem.Draft()
	for _, n := range s.best {
		draft.Add(o.candidates[n].passage)
	}
	return draft.Picks(), ctx.Err()
}

// Covered returns the weight that some picks cover, which is what Select
// maximizes. Picks that are not on the shortlist count for nothing.
func (e Exact) Covered(ctx context.Context, problem *Problem, picks []annotate.Pick) (float64, error) {
	o, err := e.objective(ctx, problem)
	if err != nil {
		return 0, err
	}
	covered := 0.0
	for _, pick := range picks {
		if n := slices.IndexFunc(o.candidates, func(c candidate) bool { return problem.Passages[c.passage].Equal(pick.Passage) }); n >= 0 {
			covered += cover(o, n)
		}
	}
	return covered, nil
}

func (e Exact) objective(ctx context.Context, problem *Problem) (*objective, error) {
	// The bound holds only if covering a pair never makes it worth more.
	if e.Weights.Repeat > 1 {
		return nil, fmt.Errorf("Exact.Weights.Repeat is %v; use a share up to 1", e.Weights.Repeat)
	}
	return Coverage{Weights: e.Weights, Pool: e.Pool, Floor: e.Floor}.WithDefaults().objective(ctx, problem)
}

// cover adds a candidate and returns its gain, in which a pair that the
// candidate itself repeats decays too, so that order does not matter.
func cover(o *objective, n int) (gain float64) {
	for _, k := range o.candidates[n].concepts {
		gain += o.gain[k]
		o.gain[k] *= o.decay[k]
	}
	return gain
}

type exactSearch struct {
	problem   *Problem
	objective *objective
	costs     []int64  // each with the separator after it
	excludes  [][]bool // whether two candidates cannot both be chosen
	stepsLeft int

	chosen, best []int
	bestValue    float64
	perDocument  map[*annotate.Document]int
}

// offer is a candidate that may still be chosen, and the most that it would add
// for each unit of its cost.
type offer struct {
	candidate     int
	gain, density float64
}

func newExactSearch(problem *Problem, o *objective, steps int) *exactSearch {
	s := &exactSearch{problem: problem, objective: o, stepsLeft: steps, bestValue: -1, perDocument: map[*annotate.Document]int{}}
	for _, c := range o.candidates {
		s.costs = append(s.costs, int64(problem.Cost(c.passage)+problem.Budget.joint()))
		draft, excludes := problem.Draft(), make([]bool, len(o.candidates))
		draft.Add(c.passage)
		for n, other := range o.candidates {
			excludes[n] = !draft.Fits(other.passage)
		}
		s.excludes = append(s.excludes, excludes)
	}
	return s
}

// branch tries every way to add open candidates to those chosen, but for the
// ways that cannot beat the best so far. It owns the slice.
func (s *exactSearch) branch(ctx context.Context, open []offer, value float64, room int64) error {
	// Sums taken in different orders differ by about this much.
	const rounding = 1e-9
	if s.stepsLeft--; s.stepsLeft < 0 {
		return fmt.Errorf("%w: the search ran out of steps; lower the budget or Exact.Pool, raise Exact.MaxSteps, or use Coverage", ErrTooHard)
	}
	if len(s.chosen) > 0 && value > s.bestValue+rounding {
		s.best, s.bestValue = slices.Clone(s.chosen), value
	}
	for i, o := range open {
		open[i].gain = s.objective.peek(o.candidate)
		open[i].density = open[i].gain / max(float64(s.costs[o.candidate]), rounding)
	}
	slices.SortFunc(open, func(a, b offer) int {
		if a.density != b.density {
			return cmp.Compare(b.density, a.density)
		}
		return s.objective.candidates[a.candidate].passage - s.objective.candidates[b.candidate].passage
	})
	for ; len(open) > 0 && value+s.bound(open, room) > s.bestValue+rounding; open = open[1:] {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := s.include(ctx, open[0].candidate, open[1:], value, room); err != nil {
			return err
		}
	}
	return nil
}

// include searches on with one more candidate chosen, and then takes it out again.
func (s *exactSearch) include(ctx context.Context, n int, open []offer, value float64, room int64) error {
	document := s.documentOf(n)
	s.chosen, room = append(s.chosen, n), room-s.costs[n]
	s.perDocument[document]++
	isFull := s.perDocument[document] == s.problem.MaxPerDocument
	rest := slices.DeleteFunc(slices.Clone(open), func(o offer) bool {
		return s.costs[o.candidate] > room || s.excludes[n][o.candidate] || isFull && s.documentOf(o.candidate) == document
	})
	err := s.branch(ctx, rest, value+cover(s.objective, n), room)
	s.objective.remove(n)
	s.chosen = s.chosen[:len(s.chosen)-1]
	s.perDocument[document]--
	return err
}

func (s *exactSearch) documentOf(n int) *annotate.Document {
	return s.problem.Passages[s.objective.candidates[n].passage].Document
}

// bound is the most that sorted offers could add if they shared no concept and
// the last could be cut to fit.
func (s *exactSearch) bound(open []offer, room int64) (gain float64) {
	for _, o := range open {
		if s.costs[o.candidate] > room {
			return gain + o.density*float64(room)
		}
		gain, room = gain+o.gain, room-s.costs[o.candidate]
	}
	return gain
}
