// Package dates places the dates of a text on the calendar, by rule.
package dates

import (
	"cmp"
	"context"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/internal/model"
)

// Resolver reads Tags, for tense, and Entities, to pass over names such as
// "Sunday Times".
type Resolver struct{}

// Open returns the resolver, which has no model.
func Open(model.File) (Resolver, error) { return Resolver{}, nil }

// Label fills in the document's Dates.
func (Resolver) Label(ctx context.Context, t lexical.Text) error {
	var today time.Time
	if !t.Date.IsZero() {
		// The writer's own day, whatever the day in UTC was.
		year, month, day := t.Date.Date()
		today = time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	}
	found, err := lexical.Batches(ctx, t.Document, func(sentences []annotate.Sentence) (found []dated) {
		for _, s := range sentences {
			r := reader{t.Document, s.Tokens}
			for i := s.Tokens.From; i < s.Tokens.To; i++ {
				e, ok := r.expressionAt(i)
				if !ok {
					continue
				}
				e.direction = cmp.Or(e.direction, r.tenseOf(e.tokens))
				if m, ok := e.resolve(today); ok && !r.isInName(e.tokens) {
					found = append(found, dated{m, e, s.Paragraph})
				}
				i = e.tokens.To - 1
			}
		}
		return found
	})
	t.Dates = followStory(found, today)
	return err
}

// reader reads one sentence. Beyond its ends, words and tags are empty.
type reader struct {
	*annotate.Document
	sentence annotate.Range
}

func (r reader) fold(i int) string {
	if !r.sentence.Has(i) {
		return ""
	}
	return r.Tokens[i].Fold
}

func (r reader) penn(i int) string {
	if !r.sentence.Has(i) {
		return ""
	}
	return r.Tags[i].Penn
}

// entityOver returns the entity that holds a token, or the zero one.
func (r reader) entityOver(i int) annotate.Entity {
	if before := r.EntitiesIn(annotate.Range{From: r.sentence.From, To: i + 1}); len(before) > 0 && before[len(before)-1].Tokens.Has(i) {
		return before[len(before)-1]
	}
	return annotate.Entity{}
}

func (r reader) isInName(tokens annotate.Range) bool {
	e := r.entityOver(tokens.From)
	return e.Type.IsName() && e.Tokens.Contains(tokens) && (e.Tokens != tokens || months[r.fold(tokens.From)] != 0 && !leadsToDate[r.fold(tokens.From-1)])
}
