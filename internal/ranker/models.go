package ranker

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/keyword"
)

// Models is what a caller's own models add to the ranking.
type Models struct{}

func (m Models) extend(shortlist []int) []int { return shortlist }

func (m Models) rescore(_ context.Context, _ *annotate.Topic, _ *keyword.Query, candidates []Candidate) error {
	weigh(candidates)
	return nil
}
