package factor

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// points adds up a score, and keeps the reasons if they are wanted.
type points struct {
	sum     float64
	explain bool
	parts   []*score.Explanation
}

// add takes the reason in two parts, so that it is joined only to explain.
func (p *points) add(value float64, reason, subject string) {
	p.sum += value
	if p.explain && value != 0 {
		p.parts = append(p.parts, &score.Explanation{Value: value, Reason: reason + subject})
	}
}

func (p *points) score(factor string) score.Score {
	if !p.explain {
		return score.Score{Value: p.sum}
	}
	return score.Explained(p.sum, factor, p.parts...)
}

// scoreEach scores each passage by the points that award gives it.
func scoreEach(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage, factor string, award func(annotate.Passage, *points)) ([]score.Score, error) {
	scores := make([]score.Score, len(passages))
	var earned points
	for i, p := range passages {
		if i%64 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		earned = points{explain: topic.Explain}
		award(p, &earned)
		scores[i] = earned.score(factor)
	}
	return scores, nil
}

// keptWords counts the words that a passage keeps.
func keptWords(p annotate.Passage) int {
	words := 0
	for i := range p.Kept() {
		if p.Document.Tokens[i].IsWord() {
			words++
		}
	}
	return words
}

// lazily returns a function that calls compute once for each index below n.
func lazily[T any](n int, compute func(i int) T) func(i int) T {
	known := make([]*T, n)
	return func(i int) T {
		if known[i] == nil {
			known[i] = new(compute(i))
		}
		return *known[i]
	}
}
