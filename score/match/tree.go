package match

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/score"
)

// TreeKernel is the syntactic tree similarity of Chali et al. (2008), as a
// convolution kernel over the dependency trees of content words. It counts the
// connected fragments that the query and a passage share, in words and relations,
// and weighs one of n words by Decay to the power n. The count is divided by the
// geometric mean of each side's with itself, so it runs from 0 to 1.
//
// It reads the first 128 content words of each side.
type TreeKernel struct {
	// Decay, up to 1, lowers the weight of larger fragments. Zero means 0.4.
	Decay float64
}

const maxNodes = 128

// Needs returns [annotate.Trees].
func (TreeKernel) Needs() annotate.Layer { return annotate.Trees }

// Score implements [score.Scorer].
func (t TreeKernel) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	decay := cmp.Or(t.Decay, 0.4)
	if !(decay > 0 && decay <= 1) {
		return nil, fmt.Errorf("TreeKernel.Decay is %v; use a weight above 0 and up to 1", t.Decay)
	}
	q, err := queryOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	var (
		asked, said forest
		words       []word
	)
	for part := range topic.Query.Parts() {
		asked = asked.grow(part, q.wordsOf(part))
	}
	own := kernel(asked, asked, decay)
	return score.Map(ctx, topic, passages, "tree kernel with the query", func(p annotate.Passage) float64 {
		var hasKeyword bool
		if words, hasKeyword = q.appendContent(words[:0], p); !hasKeyword {
			return 0
		}
		said = said[:0].grow(p.Document, words)
		return kernel(asked, said, decay) / math.Sqrt(own) / math.Sqrt(kernel(said, said, decay))
	})
}

func (q *query) wordsOf(part *annotate.Document) (words []word) {
	for _, k := range q.keywords {
		if k.part == part {
			words = append(words, word{k.token, k.term})
		}
	}
	return words
}

// headAmong returns the index among words, which are in text order, of the head of one.
func headAmong(d *annotate.Document, words []word, i int) (int, bool) {
	return slices.BinarySearchFunc(words, d.Arcs[words[i].token].Head, func(w word, token int) int { return w.token - token })
}

// forest holds trees whose links are indexes into it, or none.
type forest []node

const none = -1

type node struct {
	term                        concept.Term
	relation                    string
	parent, firstChild, sibling int
}

func (n node) sameArc(other node) bool { return n.term == other.term && n.relation == other.relation }

func (f forest) grow(d *annotate.Document, words []word) forest {
	start := len(f)
	words = words[:min(len(words), maxNodes-start)]
	for _, w := range words {
		f = append(f, node{w.term, d.Arcs[w.token].Base(), none, none, none})
	}
	for i := range words {
		if head, found := headAmong(d, words, i); found {
			child, parent := &f[start+i], &f[start+head]
			child.parent, child.sibling, parent.firstChild = start+head, parent.firstChild, start+i
		}
	}
	return f
}

func kernel(a, b forest, decay float64) float64 {
	c := convolution{a: a, b: b, decay: decay}
	for i, x := range a {
		for j, y := range b {
			// A pair under a matching pair is reached from there.
			if x.term == y.term && (x.parent == none || y.parent == none || x.relation != y.relation || a[x.parent].term != b[y.parent].term) {
				c.rootedAt(i, j)
			}
		}
	}
	return c.total
}

type convolution struct {
	a, b         forest
	decay, total float64
}

// rootedAt returns the weight of the shared fragments whose top is a pair of
// nodes. A fragment takes at most one of several children that are alike.
func (c *convolution) rootedAt(i, j int) float64 {
	weight := c.decay
	for x := c.a[i].firstChild; x != none; x = c.a[x].sibling {
		first := c.a[i].firstChild
		for !c.a[first].sameArc(c.a[x]) {
			first = c.a[first].sibling
		}
		if first != x {
			continue
		}
		choices := 1.0
		for twin := x; twin != none; twin = c.a[twin].sibling {
			for y := c.b[j].firstChild; y != none && c.a[twin].sameArc(c.a[x]); y = c.b[y].sibling {
				if c.b[y].sameArc(c.a[x]) {
					choices += c.rootedAt(twin, y)
				}
			}
		}
		weight *= choices
	}
	c.total += weight
	return weight
}
