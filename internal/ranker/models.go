package ranker

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/keyword"
)

// Models is what a caller's own models add to the ranking.
type Models struct {
	// Ignored lists features that are set to 0, for an ablation.
	Ignored []int
}

func (m Models) ignore(candidates []Candidate) []Candidate {
	for _, feature := range m.Ignored {
		for _, c := range candidates {
			c.Features[feature] = 0
		}
	}
	return candidates
}

func (m Models) extend(shortlist []int) []int { return shortlist }

func (m Models) rescore(_ context.Context, _ *annotate.Topic, _ *keyword.Query, candidates []Candidate) error {
	weigh(candidates)
	return nil
}
