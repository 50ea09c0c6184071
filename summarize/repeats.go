package summarize

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/claim"
)

// said is some of a problem's passages, by their wording.
type said map[claim.Key][]int

func (s said) add(problem *Problem, i int) {
	key := claim.Wording(problem.Passages[i])
	s[key] = append(s[key], i)
}

func (s said) remove(problem *Problem, i int) {
	key := claim.Wording(problem.Passages[i])
	s[key] = slices.DeleteFunc(s[key], func(j int) bool { return j == i })
}

// repeats reports whether a passage says the same as one of them from another place.
func (s said) repeats(problem *Problem, i int) bool {
	// Where one wording stands in very many contexts, the latest are enough to compare with.
	const mostCompared = 64
	if len(s) == 0 {
		return false
	}
	alike := s[claim.Wording(problem.Passages[i])]
	return slices.ContainsFunc(alike[max(len(alike)-mostCompared, 0):], func(j int) bool {
		return !problem.Overlap(i, j) && (problem.lookAlike(i, j) || problem.contextOf(i).Same(problem.contextOf(j)))
	})
}

// lookAlike reports whether two passages would be printed alike, frames and all, so
// that the second would tell the reader nothing whatever it stands under.
func (p *Problem) lookAlike(i, j int) bool {
	a, b := p.framer.frameOf(p.Passages[i]), p.framer.frameOf(p.Passages[j])
	sameText := func(x, y *part) bool { return x.Text() == y.Text() }
	return slices.Equal(a.tags, b.tags) && slices.EqualFunc(a.parts, b.parts, sameText) && p.Passages[i].Text() == p.Passages[j].Text()
}

// contexts remembers the context of each passage that has been compared.
type contexts struct {
	reader *claim.Reader
	found  map[place]claim.Context
}

func (p *Problem) contextOf(i int) claim.Context {
	if p.contexts.reader == nil {
		// A draft has no way to fail, and this fails only if it is cancelled.
		p.contexts.reader, _ = claim.NewReader(context.Background(), p.Topic.Documents)
		p.contexts.found = map[place]claim.Context{}
	}
	return p.contexts.of(p.Passages[i])
}

func (c contexts) of(p annotate.Passage) claim.Context {
	found, isFound := c.found[placeOf(p)]
	if !isFound {
		found = c.reader.Context(p)
		c.found[placeOf(p)] = found
	}
	return found
}
