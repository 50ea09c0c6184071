package summarize

import (
	"iter"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/ranking"
	"github.com/epitome/epitome/score"
)

// Problem is the input of a [Selector]: the scored candidates and the budget. Its
// methods identify a passage by its index in Passages, and must be called from one
// goroutine. A selector must not change its fields.
type Problem struct {
	Topic *annotate.Topic
	// Passages are the candidates. A pipeline gives them in source order, with
	// the variants of one passage side by side.
	Passages []annotate.Passage
	// Scores has one for each passage.
	Scores []score.Score
	Budget Budget
	// MaxPerDocument caps the passages from one document. Zero is no cap.
	MaxPerDocument int
	// Preferences has, for each document, the factor for its weight and age that
	// is already in Scores. Nil means 1 for all.
	Preferences []float64

	framer     *framer // nil if there are no frames
	costs      []int32 // one more than the cost without the frame, or 0 if it is not measured yet
	compared   compared
	bySentence map[int][]int // the passages that touch each position; made for explanations
}

// Cost returns how much of the budget a passage takes, with its frame. It measures
// each once. [Draft.Cost] is less where the summary has part of the frame already.
func (p *Problem) Cost(i int) int { return p.ownCost(i) + p.framer.frameOf(p.Passages[i]).cost }

// Frame returns the passages that the summary will show with a chosen one, in
// source order. [Framing] says what they are. A selector does not pick them.
func (p *Problem) Frame(i int) []annotate.Passage {
	var passages []annotate.Passage
	for _, needed := range p.framer.frameOf(p.Passages[i]).parts {
		passages = append(passages, needed.Passage)
	}
	return passages
}

// canShow is false for a passage that would mislead, because its frame is incomplete.
func (p *Problem) canShow(i int) bool {
	needs := p.framer.frameOf(p.Passages[i])
	return !needs.withheld && (!needs.dangles || p.Scores == nil || p.Scores[i].Value > p.framer.floor)
}

func (p *Problem) ownCost(i int) int {
	if p.costs == nil {
		p.costs = make([]int32, len(p.Passages))
	}
	if p.costs[i] == 0 {
		p.costs[i] = int32(min(max(p.Budget.Used(p.framer.marked(p.Passages[i])), 0), 1<<30)) + 1
	}
	return int(p.costs[i]) - 1
}

func (p *Problem) isMeasured(i int) bool { return p.costs != nil && p.costs[i] != 0 }

// Overlap reports whether two passages share source text, and so exclude each other.
func (p *Problem) Overlap(i, j int) bool { return p.Passages[i].Overlaps(p.Passages[j]) }

// Pick returns a passage with its score.
func (p *Problem) Pick(i int) annotate.Pick {
	return annotate.Pick{Passage: p.Passages[i], Score: p.Scores[i].Value}
}

// Ranked yields the passages from the best score down, ties in source order. It
// sorts only as far as the caller reads.
func (p *Problem) Ranked() iter.Seq[int] {
	return ranking.Descending(len(p.Scores), func(i int) float64 { return p.Scores[i].Value })
}

// Only returns the same problem with fewer passages, for a selector that hands
// part of its work to another.
func (p *Problem) Only(keep func(i int) bool) *Problem { return p.onlyInto(nil, nil, keep) }

// onlyInto is Only that appends to the given slices. They may be the problem's own,
// emptied, if it is not used again.
func (p *Problem) onlyInto(passages []annotate.Passage, scores []score.Score, keep func(i int) bool) *Problem {
	part := &Problem{Topic: p.Topic, Budget: p.Budget, MaxPerDocument: p.MaxPerDocument, Preferences: p.Preferences, framer: p.framer}
	kept := make([]int, 0, len(p.Passages))
	for i := range p.Passages {
		if keep(i) {
			kept = append(kept, i)
		}
	}
	part.Passages, part.Scores = appendAt(passages, p.Passages, kept), appendAt(scores, p.Scores, kept)
	if p.costs != nil {
		part.costs = appendAt(nil, p.costs, kept)
	}
	return part
}

func appendAt[T any](to, all []T, indexes []int) []T {
	if to == nil {
		to = make([]T, 0, len(indexes))
	}
	for _, i := range indexes {
		to = append(to, all[i])
	}
	return to
}
