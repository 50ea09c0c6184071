package summarize

import (
	"context"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/ranking"
)

// Greedy fills the budget by taking, again and again, the passage with the highest
// gain that fits. It calls add with each passage that it takes, and never takes
// one whose gain is minus infinity. Ties go to the earlier passage.
//
// A passage's gain must not rise as others are added, which holds for coverage
// and every other submodular objective. The search can then recompute only the
// gain at the head of its queue (Minoux 1978).
func (p *Problem) Greedy(ctx context.Context, gain func(i int) float64, add func(i int)) ([]annotate.Pick, error) {
	draft, queue := p.Draft(), ranking.NewQueue(len(p.Passages), func(i int) float64 {
		if ctx.Err() != nil {
			return 0
		}
		return gain(i)
	})
	for len(queue) > 0 && draft.Room() > 0 && ctx.Err() == nil {
		if i := queue[0].Index; draft.hasRoom(i) {
			current := min(queue[0].Value, gain(i))
			if !queue.Lower(current) {
				continue
			}
			if !math.IsInf(current, -1) && draft.Add(i) {
				add(i)
			}
		}
		queue.Pop()
	}
	return draft.Picks(), ctx.Err()
}
