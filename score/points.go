package score

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
)

// Off sets to nothing a field in which 0 means the default, as an ablation needs:
//
//	score.Propositions{Lateness: score.Off}
//
// It is a number too small to change any sum.
const Off = 1e-100

// ConceptPoints weighs each concept by SQUASH's point system (Melli et al.,
// "Description of SQUASH", DUC 2006, 3.1). As a [Scorer], it adds up the points
// of the concepts that a passage keeps. Set a field to [Off] for no points.
type ConceptPoints struct {
	// Ontology finds the concepts, and ties them to the query's.
	Ontology question.Ontology
	// Question is the points for being a concept of the query. Zero means 1000.
	Question float64
	// Related is the share of Question that a concept earns for each of its super
	// concepts in the query. Zero means 0.5.
	Related float64
	// Entity is the points for being a named entity. Zero means -7.
	Entity float64
	// Document is the points for each document that has the concept. Zero means 12.
	Document float64
}

// WithDefaults returns c with each zero field set to its default.
func (c ConceptPoints) WithDefaults() ConceptPoints {
	c.Question, c.Related = cmp.Or(c.Question, 1000), cmp.Or(c.Related, 0.5)
	c.Entity, c.Document = cmp.Or(c.Entity, -7), cmp.Or(c.Document, 12)
	return c
}

// Needs returns the layers that concepts are found in.
func (c ConceptPoints) Needs() annotate.Layer { return c.Ontology.Needs() }

// Weights returns the points of each concept, by [concept.ID].
func (c ConceptPoints) Weights(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	table, err := c.table(ctx, topic)
	return slices.Clone(table.weights), err
}

// Score implements [Scorer].
func (c ConceptPoints) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	table, err := c.table(ctx, topic)
	if err != nil {
		return nil, err
	}
	return mapScores(ctx, passages, func(p annotate.Passage) Score { return table.sum(table.concepts.In(p), topic.Explain) })
}

// mapScores is [Map] for a function that writes its own explanations.
func mapScores(ctx context.Context, passages []annotate.Passage, score func(annotate.Passage) Score) ([]Score, error) {
	scores := make([]Score, len(passages))
	for i, p := range passages {
		if i%16 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		scores[i] = score(p)
	}
	return scores, nil
}

// pointTable is the points of one topic's concepts.
type pointTable struct {
	ConceptPoints
	concepts *concept.Concepts
	links    [][]question.Link
	weights  []float64
}

func (c ConceptPoints) table(ctx context.Context, topic *annotate.Topic) (t pointTable, err error) {
	t.ConceptPoints = c.WithDefaults()
	if t.concepts, err = c.Ontology.Finder.Concepts(ctx, topic); err != nil {
		return t, err
	}
	if t.links, err = c.Ontology.Links(ctx, topic); err != nil {
		return t, err
	}
	t.weights = make([]float64, t.concepts.Len())
	for id := range t.weights {
		for _, f := range t.factors(concept.ID(id)) {
			t.weights[id] += f.points * float64(f.times)
		}
	}
	return t, nil
}

type pointFactor struct {
	reason string
	points float64
	times  int
}

func (t *pointTable) factors(id concept.ID) [4]pointFactor {
	c := t.concepts.Concept(id)
	asked, related, entity := 0, 0, 0
	for _, link := range t.links[id] {
		if link.Related {
			related++
		} else {
			asked++
		}
	}
	if c.Kind == concept.EntityKind {
		entity = 1
	}
	return [...]pointFactor{
		{"for being in the query", t.Question, asked},
		{"for a super concept in the query", t.Question * t.Related, related},
		{"for being an entity", t.Entity, entity},
		{"for each document that has it", t.Document, c.Documents},
	}
}

func (t *pointTable) sum(ids []concept.ID, explain bool) Score {
	sum := 0.0
	for _, id := range ids {
		sum += t.weights[id]
	}
	if !explain {
		return Score{Value: sum}
	}
	parts := make([]*Explanation, len(ids))
	for n, id := range ids {
		parts[n] = &Explanation{Value: t.weights[id], Reason: fmt.Sprintf("%q", t.concepts.Concept(id).Name)}
		for _, f := range t.factors(id) {
			if f.times > 0 {
				reason := fmt.Sprintf("= %d × %.4g %s", f.times, f.points, f.reason)
				parts[n].Parts = append(parts[n].Parts, &Explanation{Value: f.points * float64(f.times), Reason: reason})
			}
		}
	}
	return Explained(sum, "points of the concepts", parts...)
}
