package summarize

import (
	"cmp"
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/ranking"
)

// Lengths restricts another selector to the passages that are neither very short nor
// very long (Li et al., "Peking University at DUC 2006", 3.3). If too few of those
// have a keyword of the query to fill the budget, the bounds are widened until there
// are enough.
type Lengths struct {
	// Selector may be nil, which means [Top].
	Selector Selector
	// Shortest and Longest are the bounds, in words. Zero means 20 and 60.
	Shortest, Longest int
}

// Needs returns the layers that the selector needs.
func (l Lengths) Needs() annotate.Layer { return annotate.NeedsOf(l.Selector) }

// Select implements [Selector].
func (l Lengths) Select(ctx context.Context, problem *Problem) ([]annotate.Pick, error) {
	shortest, longest := cmp.Or(l.Shortest, 20), cmp.Or(l.Longest, 60)
	if shortest < 0 || shortest > longest {
		return nil, fmt.Errorf("the bounds of Lengths are %d and %d words; set Shortest from 1 up to Longest", shortest, longest)
	}
	if l.Selector == nil {
		l.Selector = Top{}
	}
	outside := make([]int, len(problem.Passages)) // by how many words
	for i, p := range problem.Passages {
		if i%256 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		words := annotate.CountWords(p.Text())
		outside[i] = max(shortest-words, words-longest, 0)
	}
	slack, err := slackToFill(ctx, problem, outside)
	if err != nil {
		return nil, err
	}
	return l.Selector.Select(ctx, problem.Only(func(i int) bool { return slack < 0 || outside[i] <= slack }))
}

// slackToFill returns how far outside the bounds it must go for passages on the
// subject to fill the budget, or else to take them all. It is -1 if none fits.
func slackToFill(ctx context.Context, problem *Problem, outside []int) (int, error) {
	hasKeyword, err := keywordTest(ctx, problem.Topic)
	if err != nil {
		return 0, err
	}
	if hasKeyword == nil {
		hasKeyword = everything
	}
	slack, alone, draft := -1, problem.Draft(), problem.Draft()
	for i := range ranking.Descending(len(outside), func(i int) float64 { return -float64(outside[i]) }) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if !hasKeyword(problem.Passages[i]) || !alone.Fits(i) {
			continue
		}
		if problem.Cost(i) > draft.Room() {
			break
		}
		if draft.Add(i) {
			slack = outside[i]
		}
	}
	return slack, nil
}
