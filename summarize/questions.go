package summarize

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/ranking"
	"github.com/epitome/epitome/score"
)

// PerQuestion divides the summary among the questions of a query (Melli et al.,
// "Description of SQUASH", DUC 2006, 4.2.1). Another selector first fills a pool
// that is larger than the budget, and each passage of the pool is assigned to the
// question that it answers best. Each question then gets the same share of the
// summary as it has of the pool, filled from its best passage down.
//
// A pick's Group is its question's index in [question.Split].
type PerQuestion struct {
	// Selector fills the pool. Nil means [Top].
	Selector Selector
	// Pool is the size of the pool, as a multiple of the budget. Zero means 2.
	Pool float64
	// Ontology says which concepts of a question a passage has.
	Ontology question.Ontology
	// Related is the weight of a concept that is only a kind or a part of one in the
	// question. Zero means 0.5, and [score.Off] means none.
	Related float64
}

// Needs returns the layers that the selector and the ontology need.
func (q PerQuestion) Needs() annotate.Layer { return annotate.NeedsOf(q.Selector) | q.Ontology.Needs() }

// Select implements [Selector].
func (q PerQuestion) Select(ctx context.Context, problem *Problem) ([]annotate.Pick, error) {
	q.Pool, q.Related = cmp.Or(q.Pool, 2), cmp.Or(q.Related, 0.5)
	if !(q.Pool >= 1) {
		return nil, fmt.Errorf("PerQuestion.Pool is %v; use 1 or more budgets", q.Pool)
	}
	if q.Selector == nil {
		q.Selector = Top{}
	}
	larger := *problem
	larger.Budget = problem.Budget.WithLimit(max(problem.Budget.limit, int(min(q.Pool*float64(problem.Budget.limit), math.MaxInt32))))
	picks, err := q.share(ctx, problem, &larger)
	if err == nil && len(picks) == 0 {
		// The pool held only passages that are longer than the summary.
		return q.share(ctx, problem, problem)
	}
	return picks, err
}

func (q PerQuestion) share(ctx context.Context, problem, larger *Problem) ([]annotate.Pick, error) {
	pool, err := q.Selector.Select(ctx, larger)
	if err == nil {
		err = larger.Check(ctx, pool)
	}
	if err != nil {
		return nil, err
	}
	sizes, err := q.sort(ctx, problem.Topic, pool)
	if err != nil {
		return nil, err
	}
	// A passage's turn comes when the share of its question's passages that are
	// ahead of it has been used, so every question's best comes first.
	final := &Problem{Topic: problem.Topic, Budget: problem.Budget, MaxPerDocument: problem.MaxPerDocument, Passages: passagesOf(pool), framer: problem.framer}
	turns, ahead := make([]float64, len(pool)), make([]int, len(sizes))
	for i, pick := range pool {
		final.Scores = append(final.Scores, score.Score{Value: pick.Score})
		turns[i] = float64(ahead[pick.Group]) / float64(sizes[pick.Group])
		ahead[pick.Group]++
	}
	draft := final.Draft()
	var picks []annotate.Pick
	for i := range ranking.Descending(len(pool), func(i int) float64 { return -turns[i] }) {
		if ctx.Err() == nil && draft.Add(i) {
			picks = append(picks, pool[i])
		}
	}
	return picks, ctx.Err()
}

// sort sets the Group of each pick, and returns the size of each group. A tie goes
// to the question with the fewest answers so far.
func (q PerQuestion) sort(ctx context.Context, topic *annotate.Topic, pool []annotate.Pick) ([]int, error) {
	concepts, err := q.Ontology.Finder.Concepts(ctx, topic)
	if err != nil {
		return nil, err
	}
	links, err := q.Ontology.Links(ctx, topic)
	if err != nil {
		return nil, err
	}
	questions := question.Split(topic.Query)
	askedBy := map[concept.ID][]int{}
	for n, asked := range questions {
		for _, id := range concepts.In(asked.Passage) {
			askedBy[id] = append(askedBy[id], n)
		}
	}
	sizes := make([]int, max(len(questions), 1))
	overlaps := make([]float64, len(sizes))
	for i := 0; i < len(pool) && ctx.Err() == nil; i++ {
		clear(overlaps)
		for _, id := range concepts.In(pool[i].Passage) {
			for _, link := range links[id] {
				worth := 1.0
				if link.Related {
					worth = q.Related
				}
				for _, n := range askedBy[link.Asked] {
					overlaps[n] += worth
				}
			}
		}
		best := 0
		for n := range overlaps {
			if overlaps[n] > overlaps[best] || overlaps[n] == overlaps[best] && sizes[n] < sizes[best] {
				best = n
			}
		}
		pool[i].Group = best
		sizes[best]++
	}
	return sizes, ctx.Err()
}
