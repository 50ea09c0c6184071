package compress

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/fault"
)

// Reviser edits a summary once its passages are chosen and in order.
type Reviser interface {
	// Revise returns the picks, edited. It may drop some, and may write into the
	// slice. If the result is over the budget, a pipeline leaves out the passage
	// that was picked last, and orders and revises the rest again.
	Revise(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error)
}

// ReviseFunc makes a [Reviser] of a function.
type ReviseFunc func(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error)

// Revise calls f.
func (f ReviseFunc) Revise(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	return f(ctx, topic, picks)
}

// Revisions applies revisers one after another.
type Revisions []Reviser

// Needs returns the layers that the revisers need.
func (r Revisions) Needs() annotate.Layer { return annotate.NeedsOf(r...) }

// Revise implements [Reviser].
func (r Revisions) Revise(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	for _, reviser := range r {
		if reviser == nil {
			return nil, fmt.Errorf("%w: remove it from the compress.Revisions", fault.ErrNilStage)
		}
		var err error
		if picks, err = reviser.Revise(ctx, topic, picks); err != nil {
			return nil, err
		}
	}
	return picks, nil
}
