package learn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// Climber is greedy hill-climbing with restarts, as in Melli et al., "Description
// of SQUASH" (DUC 2006), section 5. It tries each parameter a step higher and a
// step lower, keeps any change that helps, and goes on until none does. Then it
// halves the steps. The zero value makes one climb.
type Climber struct {
	// Restarts is the number of further climbs, from random points within four
	// steps of the start. They show whether the first peak was only a local one.
	Restarts int
	Seed     uint64
	// Rounds is the number of step sizes, each half the last. Zero means 3.
	Rounds int
	// MaxEvaluations bounds the calls of the objective. Zero means 10,000.
	MaxEvaluations int
	// MinGain is the least improvement for which a move is kept. Smaller ones are treated as noise.
	MinGain float64
	// Pull limits overfitting by keeping values near their start. For each parameter,
	// a point's score is lowered by Pull times the square of the parameter's distance
	// from its start, measured in units of its Step.
	Pull float64
	// Progress, if set, is called with each point that is the best so far.
	Progress func(Point)
}

// Point is a value for each parameter, with the objective's score for those values.
type Point struct {
	Values []float64
	Score  float64
}

// Ascent is the result of [Climber.Climb].
type Ascent struct {
	Start, Best Point
	// Peaks holds the point at which each climb ended. If they differ much, the
	// objective has several local maxima.
	Peaks       []Point
	Evaluations int
	// Exhausted is true if MaxEvaluations stopped the search.
	Exhausted bool
}

var errExhausted = errors.New("out of evaluations")

// Climb returns the best point that it finds, which is never worse than the
// start. It evaluates no point twice. If the objective fails or the context is
// cancelled, it returns the error with the best point so far.
//
// The objective says how good some values are, one for each parameter, and higher
// is better. It must give the same finite result for the same values, or -Inf to
// rule them out. It is called from one goroutine, and owns the slice.
func (c Climber) Climb(ctx context.Context, parameters []Parameter, objective func(ctx context.Context, values []float64) (float64, error)) (Ascent, error) {
	if objective == nil {
		return Ascent{}, errors.New("the objective is nil; give Climb a function to maximize")
	}
	if c.Restarts < 0 || c.Rounds < 0 || c.MaxEvaluations < 0 || !(c.MinGain >= 0) || !(c.Pull >= 0) {
		return Ascent{}, errors.New("a setting of the Climber is negative; use 0 for its default")
	}
	s := search{Climber: c, objective: objective, scores: map[string]float64{}}
	var start []float64
	for _, p := range parameters {
		p, err := p.resolve()
		if err != nil {
			return Ascent{}, err
		}
		s.parameters, start = append(s.parameters, p), append(start, p.Start)
	}
	random := rand.New(rand.NewPCG(c.Seed, 0))
	err := s.climb(ctx, start)
	for n := 0; n < c.Restarts && err == nil; n++ {
		for i, p := range s.parameters {
			start[i] = p.move(p.Start, 8*random.Float64()-4)
		}
		err = s.climb(ctx, start)
	}
	if s.Exhausted = errors.Is(err, errExhausted); s.Exhausted {
		err = nil
	}
	return s.Ascent, err
}

type search struct {
	Climber
	Ascent
	parameters []Parameter
	objective  func(context.Context, []float64) (float64, error)
	scores     map[string]float64
}

func (s *search) climb(ctx context.Context, from []float64) error {
	here, err := s.evaluate(ctx, slices.Clone(from))
	if err != nil {
		return err
	}
	if len(s.Peaks) == 0 {
		s.Start = here
	}
	s.offer(here)
	defer func() { s.Peaks = append(s.Peaks, here) }()
	for round := range cmp.Or(s.Rounds, 3) {
		for moved := true; moved; {
			before := here
			for i := range s.parameters {
				if here, err = s.follow(ctx, here, i, math.Ldexp(1, -round)); err != nil {
					return err
				}
			}
			moved = !slices.Equal(before.Values, here.Values)
		}
	}
	return nil
}

// follow moves one parameter for as long as that helps, in longer and longer
// strides, so that a peak far from the start takes few evaluations.
func (s *search) follow(ctx context.Context, here Point, i int, steps float64) (Point, error) {
	origin := here.Values[i]
	for _, stride := range [...]float64{steps, -steps} {
		for ; ; stride *= 2 {
			values := slices.Clone(here.Values)
			values[i] = s.parameters[i].move(values[i], stride)
			next, err := s.evaluate(ctx, values)
			if err != nil {
				return here, err
			}
			if !s.beats(next, here) {
				break
			}
			here = next
			s.offer(here)
		}
		if here.Values[i] != origin {
			break
		}
	}
	return here, nil
}

func (s *search) evaluate(ctx context.Context, values []float64) (Point, error) {
	if err := ctx.Err(); err != nil {
		return Point{}, err
	}
	key := fmt.Sprint(values)
	if score, known := s.scores[key]; known {
		return Point{values, score}, nil
	}
	if s.Evaluations == cmp.Or(s.MaxEvaluations, 10_000) {
		return Point{}, errExhausted
	}
	s.Evaluations++
	score, err := s.objective(ctx, slices.Clone(values))
	if err == nil && (math.IsNaN(score) || math.IsInf(score, 1)) {
		err = fmt.Errorf("it returned %v, and must return a finite number or -Inf", score)
	}
	if err != nil {
		return Point{}, fmt.Errorf("objective at %v: %w", values, err)
	}
	s.scores[key] = score
	return Point{values, score}, nil
}

func (s *search) beats(a, b Point) bool { return a.Score-s.penalty(a) > b.Score-s.penalty(b)+s.MinGain }

func (s *search) penalty(point Point) (sum float64) {
	for i := 0; i < len(s.parameters) && s.Pull > 0; i++ {
		steps := (point.Values[i] - s.parameters[i].Start) / s.parameters[i].Step
		sum += s.Pull * steps * steps
	}
	return sum
}

// offer makes a point the best if it is.
func (s *search) offer(point Point) {
	if s.Evaluations == 1 || s.beats(point, s.Best) {
		s.Best = point
		if s.Progress != nil {
			s.Progress(Point{slices.Clone(point.Values), point.Score})
		}
	}
}
