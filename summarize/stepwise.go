package summarize

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/fault"
	"github.com/epitome/epitome/score"
)

// Stepwise builds a summary in reading order. At each step it takes the passage with
// the highest sum of its own score and its bonuses for following those already
// chosen (Soubbotin and Soubbotin, DUC 2005, sections 7 and 8). A pipeline that uses
// it therefore needs no Orderer.
//
// Package score/factor has bonuses for cohesion and coverage. They are added as
// they are, so set their weights to suit the scale of the scorer. A pick keeps its
// own score.
type Stepwise struct {
	Bonuses []score.Sequential
	// Shortlist is how many of the best remaining passages compete at each step.
	// The summary ends when none of them has room, and is not padded with scraps
	// from further down. Zero means 100.
	Shortlist int
}

// Needs returns the layers that the bonuses need.
func (s Stepwise) Needs() annotate.Layer { return annotate.NeedsOf(s.Bonuses...) }

// Select implements [Selector].
func (s Stepwise) Select(ctx context.Context, problem *Problem) ([]annotate.Pick, error) {
	ranked, stop := iter.Pull(problem.Ranked())
	defer stop()
	steps := stepper{problem: problem, draft: problem.Draft(), ranked: ranked, size: max(cmp.Or(s.Shortlist, 100), 1)}
	for _, bonus := range s.Bonuses {
		if bonus == nil {
			return nil, fmt.Errorf("%w: remove it from Stepwise.Bonuses", fault.ErrNilStage)
		}
		sequence, err := bonus.Begin(ctx, problem.Topic, problem.Passages)
		if err != nil {
			return nil, err
		}
		steps.sequences = append(steps.sequences, sequence)
	}
	for steps.draft.Room() > 0 {
		best := steps.best(ctx)
		if best < 0 {
			break
		}
		steps.draft.Add(best)
		for _, sequence := range steps.sequences {
			sequence.Add(best)
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return steps.draft.Picks(), nil
}

type stepper struct {
	problem   *Problem
	draft     *Draft
	sequences []score.Sequence
	ranked    func() (int, bool)
	shortlist []int
	size      int
}

// best returns the passage to come next, or -1. It drops from the shortlist what
// it finds no longer allowed, and fills it up again.
func (s *stepper) best(ctx context.Context) int {
	best, highest := -1, math.Inf(-1)
	waiting := s.shortlist
	s.shortlist = s.shortlist[:0]
	for len(waiting) > 0 || len(s.shortlist) < s.size {
		var i int
		if len(waiting) > 0 {
			i, waiting = waiting[0], waiting[1:]
		} else if next, more := s.ranked(); !more || ctx.Err() != nil {
			break
		} else if i = next; !s.hasRoom(i) || !s.draft.Fits(i) {
			continue
		}
		total, ok := s.total(i)
		leads := best < 0 || total > highest || total == highest && i < best
		// Fits is slow, so only a passage that would lead is checked in full.
		if !ok || !s.hasRoom(i) || leads && !s.draft.Fits(i) {
			continue
		}
		if s.shortlist = append(s.shortlist, i); leads {
			best, highest = i, total
		}
	}
	if ctx.Err() != nil {
		return -1
	}
	return best
}

// hasRoom also takes away the place on the shortlist of a passage that was crowded out.
func (s *stepper) hasRoom(i int) bool {
	if s.draft.hasRoom(i) {
		return true
	}
	if len(s.draft.Chosen()) > 0 && (!s.problem.isMeasured(i) || s.problem.Cost(i) <= s.problem.Budget.limit) {
		s.size--
	}
	return false
}

func (s *stepper) total(i int) (float64, bool) {
	total := s.problem.Scores[i].Value
	for _, sequence := range s.sequences {
		bonus, ok := sequence.Next(i)
		if !ok {
			return 0, false
		}
		total += bonus.Value
	}
	return total, true
}
