package score

import (
	"context"
	"fmt"
	"math"
	"slices"
)

// RerankFunc scores each text as an answer to the query, as a cross-encoder does.
// Higher is better, on any scale.
type RerankFunc func(ctx context.Context, query string, texts []string) ([]float64, error)

// checked calls f, and checks that it returns a finite score for each text.
func (f RerankFunc) checked(ctx context.Context, query string, texts []string) ([]float64, error) {
	scores, err := f(ctx, query, texts)
	switch {
	case err != nil:
		return nil, fmt.Errorf("reranking: %w", err)
	case len(scores) != len(texts):
		return nil, fmt.Errorf("%w: Rerank returned %d for %d texts, and must return one for each", ErrBadScores, len(scores), len(texts))
	case slices.ContainsFunc(scores, func(s float64) bool { return math.IsNaN(s) || math.IsInf(s, 0) }):
		return nil, fmt.Errorf("%w: Rerank returned NaN or an infinity, and must return finite numbers", ErrBadScores)
	}
	return scores, nil
}
