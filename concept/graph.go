package concept

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// NoPredicate is the Frame.Predicate of a [Proposition] that is a whole sentence.
const NoPredicate = -1

// Proposition is one thing that a sentence says: a predicate and its arguments.
type Proposition struct {
	// Sentence is the whole source sentence.
	Sentence annotate.Passage
	// Frame is the predicate with its roles. A sentence that has no frame is one
	// proposition, with [NoPredicate] and no arguments.
	Frame annotate.Frame
	// Concepts are those of the predicate and its arguments, each once, in text
	// order. [Concepts.Within] gives those of one argument.
	Concepts []ID
}

// Graph is the semantic text graph of a topic (Mani and Bloedorn 1997; Melli et
// al. 2006, 3.2). Its edges lead from each sentence to its propositions, and from
// each proposition to its concepts.
type Graph struct {
	*Concepts
	*graphEdges
}

// graphEdges depend on the documents alone.
type graphEdges struct {
	propositions []Proposition
	// firstProposition is by position, with one more element.
	firstProposition []int
}

type graphKey struct{ Finder }

// Graph returns the text graph of a topic. The documents must have
// [annotate.Frames] beside [Finder.Needs].
func (f Finder) Graph(ctx context.Context, t *annotate.Topic) (Graph, error) {
	concepts, err := f.Concepts(ctx, t)
	if err != nil {
		return Graph{}, err
	}
	edges, err := annotate.Remember(ctx, t.Documents.Memo(), graphKey{f.withDefaults()}, func() (*graphEdges, error) {
		return linkGraph(ctx, t.Documents, concepts)
	})
	return Graph{concepts, edges}, err
}

func linkGraph(ctx context.Context, c *annotate.Collection, concepts *Concepts) (*graphEdges, error) {
	g := &graphEdges{}
	most := c.SentenceCount()
	for d := range c.All() {
		most += len(d.Frames)
	}
	g.propositions = make([]Proposition, 0, most)
	for d := range c.All() {
		if err := requireLayers(d, annotate.Frames); err != nil {
			return nil, err
		}
		for i, s := range d.Sentences {
			sentence := d.Passage(i)
			occurrences := concepts.Sentence(sentence.Position())
			g.firstProposition = append(g.firstProposition, len(g.propositions))
			frames := d.FramesIn(s.Tokens)
			if len(frames) == 0 {
				frames = []annotate.Frame{{Predicate: NoPredicate}}
			}
			for _, frame := range frames {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				g.propositions = append(g.propositions, Proposition{sentence, frame, frameConcepts(frame, occurrences)})
			}
		}
	}
	g.firstProposition = append(g.firstProposition, len(g.propositions))
	return g, nil
}

// frameConcepts returns the concepts among a sentence's that a frame touches.
func frameConcepts(frame annotate.Frame, sentence []Occurrence) []ID {
	touched := sentence
	if frame.Predicate != NoPredicate {
		touched = slices.Clone(overlapping(sentence, annotate.Range{From: frame.Predicate, To: frame.Predicate + 1}))
		for _, a := range frame.Arguments {
			touched = append(touched, overlapping(sentence, a.Tokens)...)
		}
		slices.SortFunc(touched, func(a, b Occurrence) int { return a.Tokens.From - b.Tokens.From })
	}
	ids := make([]ID, len(touched))
	for i, o := range touched {
		ids[i] = o.Concept
	}
	return slices.Clip(firstOfEach(ids))
}

func overlapping(all []Occurrence, tokens annotate.Range) []Occurrence {
	if at, inside := slices.BinarySearchFunc(all, tokens.From, func(o Occurrence, token int) int { return locate(o.Tokens, token) }); inside {
		tokens.From = all[at].Tokens.From
	}
	return startingIn(all, tokens)
}

// Propositions returns the propositions of all the documents, sorted by sentence and
// then by predicate. [Graph.PropositionsOf] returns indexes into this slice.
func (g Graph) Propositions() []Proposition {
	all := slices.Clone(g.propositions)
	for i := range all {
		all[i].Concepts = slices.Clone(all[i].Concepts)
	}
	return all
}

// PropositionsOf returns the indexes of a sentence's propositions, by
// [annotate.Passage.Position]. There is at least one.
func (g Graph) PropositionsOf(position int) annotate.Range {
	return annotate.Range{From: g.firstProposition[position], To: g.firstProposition[position+1]}
}
