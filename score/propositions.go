package score

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// Propositions scores a passage by its most significant proposition: a predicate
// with its arguments (Melli et al., "Description of SQUASH", DUC 2006, 3.3). The
// significance of one is
//
//	the points of its concepts × conciseness × earliness
//
// so that a clause that says one relevant thing briefly beats a long sentence that
// mentions many. It reads the source's propositions, less those whose predicate
// the passage has cut.
type Propositions struct {
	Points ConceptPoints
	// Conciseness is 1 up to FewConcepts, and falls evenly to 0 at one more than
	// ManyConcepts. Zero means 1 and 10.
	FewConcepts, ManyConcepts int
	// Lateness is the share of its points that a document's last sentence loses.
	// The first loses none. Zero means 0.5, and [Off] ignores position.
	Lateness float64
	// PerSentence is how many of a sentence's propositions count, from its start.
	// Zero means 3.
	PerSentence int
	// WholeSentences makes one proposition of each sentence, and needs no frames.
	WholeSentences bool
}

// WithDefaults returns r with each zero field set to its default.
func (r Propositions) WithDefaults() Propositions {
	r.Points = r.Points.WithDefaults()
	r.FewConcepts, r.ManyConcepts = cmp.Or(r.FewConcepts, 1), cmp.Or(r.ManyConcepts, 10)
	r.Lateness, r.PerSentence = cmp.Or(r.Lateness, 0.5), cmp.Or(r.PerSentence, 3)
	return r
}

// Needs returns the layers that propositions and their concepts are found in.
func (r Propositions) Needs() annotate.Layer {
	if r.WholeSentences {
		return r.Points.Needs()
	}
	return r.Points.Needs() | annotate.Frames
}

// Score implements [Scorer].
func (r Propositions) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	table, err := r.table(ctx, topic)
	if err != nil {
		return nil, err
	}
	var all []significant
	return mapScores(ctx, passages, func(p annotate.Passage) Score {
		all = table.appendTo(all[:0], p)
		if len(all) == 0 {
			return Score{}
		}
		best := all[0]
		for _, s := range all[1:] {
			if s.Significance > best.Significance {
				best = s
			}
		}
		return table.significance(best.Proposition, topic.Explain)
	})
}

// significant is a proposition with its significance.
type significant struct {
	concept.Proposition
	Significance float64
}

// propositionTable has the significance of one topic's propositions.
type propositionTable struct {
	settings     Propositions
	points       pointTable
	graph        concept.Graph
	propositions []concept.Proposition
}

// Lister returns a function that yields a passage's propositions in text order, each
// with its significance. It is for a selector that chooses among them.
func (r Propositions) Lister(ctx context.Context, topic *annotate.Topic) (func(annotate.Passage) iter.Seq2[concept.Proposition, float64], error) {
	table, err := r.table(ctx, topic)
	if err != nil {
		return nil, err
	}
	return func(p annotate.Passage) iter.Seq2[concept.Proposition, float64] {
		return func(yield func(concept.Proposition, float64) bool) {
			for _, s := range table.appendTo(nil, p) {
				if !yield(s.Proposition, s.Significance) {
					return
				}
			}
		}
	}, nil
}

func (r Propositions) table(ctx context.Context, topic *annotate.Topic) (*propositionTable, error) {
	r = r.WithDefaults()
	if r.FewConcepts < 0 || r.ManyConcepts < r.FewConcepts || r.PerSentence < 0 || !(r.Lateness > 0 && r.Lateness <= 1) {
		return nil, fmt.Errorf("score.Propositions has FewConcepts %d, ManyConcepts %d, PerSentence %d and Lateness %v; use positive counts, the first no more than the second, and a Lateness up to 1",
			r.FewConcepts, r.ManyConcepts, r.PerSentence, r.Lateness)
	}
	t := &propositionTable{settings: r}
	var err error
	if t.points, err = r.Points.table(ctx, topic); err == nil && !r.WholeSentences {
		if t.graph, err = r.Points.Ontology.Finder.Graph(ctx, topic); err == nil {
			t.propositions = t.graph.Propositions()
		}
	}
	return t, err
}

// appendTo appends the propositions that count for a passage, in text order.
func (t *propositionTable) appendTo(all []significant, p annotate.Passage) []significant {
	add := func(proposition concept.Proposition) {
		all = append(all, significant{proposition, t.significance(proposition, false).Value})
	}
	for n := range p.Sentences.Len() {
		if t.settings.WholeSentences {
			sentence := p.Document.Passage(p.Sentences.From + n)
			add(concept.Proposition{Sentence: sentence, Frame: annotate.Frame{Predicate: concept.NoPredicate}, Concepts: t.points.concepts.In(sentence)})
			continue
		}
		at := t.graph.PropositionsOf(p.Position() + n)
		for _, proposition := range t.propositions[at.From:][:min(at.Len(), t.settings.PerSentence)] {
			if predicate := proposition.Frame.Predicate; predicate == concept.NoPredicate || p.Keeps(predicate) {
				add(proposition)
			}
		}
	}
	return all
}

func (t *propositionTable) significance(p concept.Proposition, explain bool) Score {
	r, d := &t.settings, p.Sentence.Document
	points := t.points.sum(p.Concepts, explain)
	none := float64(r.ManyConcepts) + 1
	conciseness := min(max((none-float64(len(p.Concepts)))/(none-float64(r.FewConcepts)), 0), 1)
	earliness := 1 - r.Lateness*float64(p.Sentence.Sentences.From)/float64(max(len(d.Sentences)-1, 1))
	value := points.Value * conciseness * earliness
	if !explain {
		return Score{Value: value}
	}
	reason := "the whole sentence, as the product of"
	if p.Frame.Predicate != concept.NoPredicate {
		reason = fmt.Sprintf("the proposition of %q, as the product of", d.Tokens[p.Frame.Predicate].Text)
	}
	return Explained(value, reason, points.Explanation,
		&Explanation{Value: conciseness, Reason: fmt.Sprintf("for having %d concepts", len(p.Concepts))},
		&Explanation{Value: earliness, Reason: fmt.Sprintf("for being sentence %d of %d", p.Sentence.Sentences.From+1, len(d.Sentences))})
}
