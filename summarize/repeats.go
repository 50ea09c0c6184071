package summarize

import (
	"context"
	"slices"

	"github.com/epitome/epitome/internal/claim"
)

// said is some of a problem's passages, by their wording.
type said map[claim.Key][]int

func (s said) add(problem *Problem, i int) {
	key := problem.wordingOf(i)
	s[key] = append(s[key], i)
}

func (s said) remove(problem *Problem, i int) {
	key := problem.wordingOf(i)
	s[key] = slices.DeleteFunc(s[key], func(j int) bool { return j == i })
}

// repeats reports whether a passage says the same as one of them from another place.
func (s said) repeats(problem *Problem, i int) bool {
	// Where one wording stands in very many contexts, the latest are enough to compare with.
	const mostCompared = 64
	if len(s) == 0 {
		return false
	}
	alike := s[problem.wordingOf(i)]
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

// compared remembers what has been worked out about passages in order to compare them.
type compared struct {
	wordings map[int]claim.Key
	contexts map[int]claim.Context
	reader   *claim.Reader
}

func (p *Problem) wordingOf(i int) claim.Key {
	c := &p.compared
	key, found := c.wordings[i]
	if !found {
		if c.wordings == nil {
			c.wordings = map[int]claim.Key{}
		}
		key = claim.Wording(p.Passages[i])
		c.wordings[i] = key
	}
	return key
}

func (p *Problem) contextOf(i int) claim.Context {
	c := &p.compared
	if c.reader == nil {
		// A draft has no way to fail, and this fails only if it is cancelled.
		c.reader, _ = claim.NewReader(context.Background(), p.Topic.Documents)
		c.contexts = map[int]claim.Context{}
	}
	if _, found := c.contexts[i]; !found {
		c.contexts[i] = c.reader.Context(p.Passages[i])
	}
	return c.contexts[i]
}
