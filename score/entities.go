package score

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
)

// EntityDensity is a passage's people, places, organizations and dates for each
// of its words, weighted by what the query asks for (Li et al., "Peking University
// at DUC 2006", 3.2). Set a field to [Off] for no weight.
type EntityDensity struct {
	// Lexicon helps to tell what a question wants. It may be nil.
	Lexicon concept.Lexicon
	// Asked is the weight of an entity that would answer one of the query's
	// questions, as a date answers "when". Zero means 1.
	Asked float64
	// Other is the weight of the rest. Zero means 0.25.
	Other float64
}

// Needs returns [annotate.Entities].
func (EntityDensity) Needs() annotate.Layer { return annotate.Entities }

// Score implements [Scorer].
func (e EntityDensity) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	weights := map[annotate.EntityType]float64{}
	for _, t := range []annotate.EntityType{annotate.Person, annotate.Location, annotate.Organization, annotate.Date} {
		weights[t] = cmp.Or(e.Other, 0.25)
	}
	for _, q := range question.Split(topic.Query) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if wanted := q.AnswerType(e.Lexicon).Entity; weights[wanted] != 0 {
			weights[wanted] = cmp.Or(e.Asked, 1)
		}
	}
	return Map(ctx, topic, passages, "density of entities", func(p annotate.Passage) float64 {
		sum := 0.0
		for _, entity := range p.Document.EntitiesIn(p.Tokens()) {
			if p.Keeps(entity.Tokens.To - 1) {
				sum += weights[entity.Type]
			}
		}
		return perWord(sum, p)
	})
}

// EntityOverlap is the share of the query's named entities that a passage has,
// under any form of their names (Li et al., "Peking University at DUC 2006", 3.2).
// It is 0 for a query with none.
type EntityOverlap struct {
	Names concept.NameRule
}

// Needs returns [annotate.Entities].
func (EntityOverlap) Needs() annotate.Layer { return annotate.Entities }

// Score implements [Scorer].
func (e EntityOverlap) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	const reason = "share of the query's entities"
	if !slices.ContainsFunc(slices.Collect(topic.Query.Parts()), func(part *annotate.Document) bool { return len(part.Entities) > 0 }) {
		return Map(ctx, topic, passages, reason, func(annotate.Passage) float64 { return 0 })
	}
	entities, err := concept.Finder{Kinds: concept.EntityKind, Names: e.Names}.Concepts(ctx, topic)
	if err != nil {
		return nil, err
	}
	counts := func(id concept.ID) bool {
		t := entities.Concept(id).Type
		return entities.IsAsked(id) && (t.IsName() || t == annotate.Date)
	}
	count := func(ids []concept.ID) (n float64) {
		for _, id := range ids {
			if counts(id) {
				n++
			}
		}
		return n
	}
	asked := max(count(entities.Query()), 1)
	return Map(ctx, topic, passages, reason, func(p annotate.Passage) float64 { return count(entities.In(p)) / asked })
}
