package summarize

import (
	"context"

	"github.com/epitome/epitome/annotate"
)

// Selector chooses the passages of a summary.
type Selector interface {
	// Select returns some of the problem's passages, in the order in which it
	// picked them. Together they fit the budget and the cap for each document,
	// and no two overlap. A [Draft] keeps track of all that.
	Select(ctx context.Context, problem *Problem) ([]annotate.Pick, error)
}

// SelectFunc makes a [Selector] of a function.
type SelectFunc func(ctx context.Context, problem *Problem) ([]annotate.Pick, error)

// Select calls f.
func (f SelectFunc) Select(ctx context.Context, problem *Problem) ([]annotate.Pick, error) {
	return f(ctx, problem)
}

// Needing returns a selector that is s, and that also declares the given layers.
func Needing(layers annotate.Layer, s Selector) Selector { return needing{s, layers} }

type needing struct {
	Selector
	layers annotate.Layer
}

func (n needing) Needs() annotate.Layer { return n.layers | annotate.NeedsOf(n.Selector) }

// Top takes passages from the best score down, passing over those that do not fit.
type Top struct{}

// Select implements [Selector].
func (Top) Select(ctx context.Context, problem *Problem) ([]annotate.Pick, error) {
	draft := problem.Draft()
	for i := range problem.Ranked() {
		if draft.Room() == 0 || ctx.Err() != nil {
			break
		}
		draft.Add(i)
	}
	return draft.Picks(), ctx.Err()
}
