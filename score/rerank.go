package score

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/epitome/epitome/internal/fault"
)

// rerank calls r.Rerank, and checks that it returns a finite score for each text.
func (r Ranker) rerank(ctx context.Context, query string, texts []string) ([]float64, error) {
	scores, err := r.Rerank(ctx, query, texts)
	switch {
	case err != nil:
		return nil, fmt.Errorf("reranking: %w", err)
	case len(scores) != len(texts):
		return nil, fmt.Errorf("%w: Rerank returned %d for %d texts, and must return one for each", fault.ErrBadStage, len(scores), len(texts))
	case slices.ContainsFunc(scores, func(s float64) bool { return math.IsNaN(s) || math.IsInf(s, 0) }):
		return nil, fmt.Errorf("%w: Rerank returned NaN or an infinity, and must return finite numbers", fault.ErrBadStage)
	}
	return scores, nil
}
