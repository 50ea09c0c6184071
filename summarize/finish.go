package summarize

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// finish orders, frames and revises the picks, and holds the final text to the budget.
// Revisions, and a measure that does not add up, can take it over.
func (p Pipeline) finish(ctx context.Context, problem *Problem, picks []annotate.Pick) ([]annotate.Pick, error) {
	// A selector that does without a Draft may have picked what cannot be shown.
	picks = slices.DeleteFunc(slices.Clone(picks), func(pick annotate.Pick) bool { return problem.framer.frameOf(pick.Passage).withheld })
	if err := problem.framer.failure(); err != nil {
		return nil, blame("Compressor", p.Compressor, err)
	}
	if len(picks) == 0 {
		return nil, ctx.Err()
	}
	for keep := len(picks); keep > 0; {
		final, err := p.arrange(ctx, problem, picks[:keep])
		if err != nil {
			return nil, err
		}
		excess := problem.Budget.Used(passagesOf(final)...) - problem.Budget.limit
		if excess <= 0 {
			return final, ctx.Err()
		}
		// Drop about as many as the excess is worth, so that a long summary takes few rounds.
		keep -= max(1, int(float64(keep)*float64(excess)/float64(excess+problem.Budget.limit)))
	}
	first := problem.framer.surround(picks[:1])
	if used := problem.Budget.Used(passagesOf(first)...); used > problem.Budget.limit {
		return nil, fmt.Errorf("%w of %v: raise it to %d, which the first passage chosen takes", ErrBudgetTooSmall, problem.Budget, used)
	}
	return first, ctx.Err()
}

func (p Pipeline) arrange(ctx context.Context, problem *Problem, picks []annotate.Pick) ([]annotate.Pick, error) {
	topic := problem.Topic
	if p.Orderer != nil {
		ordered, err := p.Orderer.Order(ctx, topic, slices.Clone(picks))
		if err == nil {
			err = cmp.Or(checkPermutation(picks, ordered), ctx.Err())
		}
		if err != nil {
			return nil, blame("Orderer", p.Orderer, err)
		}
		picks = ordered
	}
	if picks = problem.framer.surround(picks); p.Reviser == nil {
		return picks, nil
	}
	revised, err := p.Reviser.Revise(ctx, topic, slices.Clone(picks))
	if err == nil {
		err = checkPicks(ctx, topic, revised, 0)
	}
	if err != nil {
		return nil, blame("Reviser", p.Reviser, err)
	}
	return slices.DeleteFunc(revised, func(pick annotate.Pick) bool { return pick.Passage.IsBlank() }), nil
}

func passagesOf(picks []annotate.Pick) []annotate.Passage {
	passages := make([]annotate.Passage, len(picks))
	for i, pick := range picks {
		passages[i] = pick.Passage
	}
	return passages
}

// scoreOf returns a pick's score, with the explanation of the candidate that it
// came from.
func (p *Problem) scoreOf(pick annotate.Pick) score.Score {
	if !p.Topic.Explain {
		return score.Score{Value: pick.Score}
	}
	if pick.IsFrame {
		return score.Explained(pick.Score, "shown because a passage with this score needs it")
	}
	var nearest *score.Explanation
	for _, i := range p.candidatesAt(pick.Passage) {
		if p.Scores[i].Value == pick.Score {
			return p.Scores[i]
		}
		nearest = p.Scores[i].Explanation
	}
	if nearest == nil {
		return score.Explained(pick.Score, "given by the selector")
	}
	return score.Explained(pick.Score, "given by the selector, from", nearest)
}

// candidatesAt returns the passages that overlap the given one.
func (p *Problem) candidatesAt(passage annotate.Passage) []int {
	if p.bySentence == nil {
		p.bySentence = map[int][]int{}
		for i, candidate := range p.Passages {
			for n := range candidate.Sentences.Len() {
				p.bySentence[candidate.Position()+n] = append(p.bySentence[candidate.Position()+n], i)
			}
		}
	}
	var found []int
	for n := range passage.Sentences.Len() {
		for _, i := range p.bySentence[passage.Position()+n] {
			if p.Passages[i].Overlaps(passage) {
				found = append(found, i)
			}
		}
	}
	return found
}
