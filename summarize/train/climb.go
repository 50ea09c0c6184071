package train

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/epitome/epitome/internal/fault"
	"github.com/epitome/epitome/internal/parallel"
	"github.com/epitome/epitome/internal/ranking"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize"
)

// Climb finds a weight for each feature by local search, as in Chali, Hasan and
// Joty, "UofL at TAC 2008", section 2.4. It looks for the weights with which the
// pipeline's selector writes the best summaries. The objective is the geometric mean
// of the corpora's headline scores, from 0 to 100. To save time, the features are
// not computed again, and the selector sees only as many of the best candidates as
// would fill the budget five times.
//
// The start slice has one parameter for each feature, in order. The set must come
// from [Collector.FromReferences], and nothing else may use it meanwhile.
func (s Set) Climb(ctx context.Context, climber learn.Climber, start []learn.Parameter) (*learn.Model, error) {
	switch {
	case len(start) != len(s.Features):
		return nil, fmt.Errorf("%w: %d parameters for %d features; give one for each", learn.ErrWrongFeatures, len(start), len(s.Features))
	case len(s.Topics) == 0 || slices.ContainsFunc(s.Topics, func(t Topic) bool { return t.judge == nil }):
		return nil, errors.New("climbing needs topics with references: get them from Collector.FromReferences")
	case s.selector == nil:
		return nil, fmt.Errorf("%w: set the Selector of Collector.Pipeline", fault.ErrNilStage)
	}
	corpora, results := s.byCorpus(), make([]float64, len(s.Topics))
	ascent, err := climber.Climb(ctx, start, func(ctx context.Context, weights []float64) (float64, error) {
		err := parallel.For(ctx, len(s.Topics), func(i int) (err error) {
			results[i], err = s.Topics[i].try(ctx, s.selector, learn.Weights{Each: weights})
			return err
		})
		product := 1.0
		for _, topics := range corpora {
			sum := 0.0
			for _, i := range topics {
				sum += results[i]
			}
			// The floor keeps one hopeless corpus from hiding the others.
			product *= math.Pow(max(100*sum/float64(len(topics)), 0.01), 1/float64(len(corpora)))
		}
		return product, err
	})
	if err != nil {
		return nil, err
	}
	return &learn.Model{Features: slices.Clone(s.Features), Classifier: learn.Weights{Each: ascent.Best.Values}}, nil
}

// try scores the summary that some weights lead to.
func (t Topic) try(ctx context.Context, selector summarize.Selector, weights learn.Weights) (float64, error) {
	const budgets = 5
	shortlist := &summarize.Problem{Topic: t.problem.Topic, Budget: t.problem.Budget}
	var best []int
	limit, cost := shortlist.Budget.Limit(), 0
	for i := range ranking.Descending(len(t.Rows), func(i int) float64 { return weights.Decide(t.Rows[i]) }) {
		if t.problem.Cost(i) > limit {
			continue
		}
		if best, cost = append(best, i), cost+t.problem.Cost(i); cost/budgets >= limit {
			break
		}
	}
	slices.Sort(best)
	for _, i := range best {
		shortlist.Passages = append(shortlist.Passages, t.Passages[i])
		shortlist.Scores = append(shortlist.Scores, score.Score{Value: weights.Decide(t.Rows[i])})
	}
	picks, err := selector.Select(ctx, shortlist)
	if err != nil {
		return 0, err
	}
	var summary strings.Builder
	for _, pick := range picks {
		summary.WriteString(pick.Passage.Text() + "\n")
	}
	return t.judge(summary.String())
}
