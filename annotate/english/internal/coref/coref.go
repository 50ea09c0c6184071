// Package coref links third-person pronouns and names to earlier mentions.
//
// It reads a document once, from left to right. For each pronoun or name a
// perceptron ranks a bounded number of the chains so far, and the choice of no
// chain. How far the winner is ahead becomes a confidence, by a table fitted to
// documents that the perceptron had not seen.
package coref

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
	"github.com/epitome/epitome/internal/model"
)

// Section is the ranker in a model file.
const Section = "coreference"

const (
	calibrationSection = "coreference.calibration"
	revision           = 2
)

// Linker is a trained model. It is safe for concurrent use.
type Linker struct {
	ranker      *model.Classifier
	calibration *calibration
	classes     *wordclass.Table
}

// Open returns the linker that a file holds.
func Open(file model.File) (*Linker, error) {
	l := &Linker{}
	var err error
	if l.ranker, err = file.Classifier(Section, revision); err != nil {
		return nil, err
	}
	if l.calibration, err = openCalibration(file); err != nil {
		return nil, err
	}
	l.classes, err = wordclass.Open()
	return l, err
}

// Label fills in the document's Mentions, with those chains that have two or more.
func (l *Linker) Label(ctx context.Context, t lexical.Text) error {
	mentions, err := findMentions(ctx, t, l.classes)
	if err != nil {
		return err
	}
	r := newReading(t, mentions)
	for i := range mentions {
		if i%1024 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		m := &mentions[i]
		candidates := r.candidates(m)
		best, lead := r.rank(m, candidates, l.ranker)
		if m.confidence = 1; best != nil {
			m.confidence = l.calibration.confidence(m, best, candidates, float64(lead)/l.ranker.Unit)
		}
		r.link(m, best)
	}
	t.Mentions, err = listChains(ctx, mentions)
	return err
}

// listChains returns the mentions of chains of two or more, in text order and the
// longer first, with the chains numbered in that order.
func listChains(ctx context.Context, mentions []mention) ([]annotate.Mention, error) {
	var order []*mention
	for i := range mentions {
		if mentions[i].chain.size > 1 {
			order = append(order, &mentions[i])
		}
	}
	slices.SortStableFunc(order, func(a, b *mention) int {
		return cmp.Or(cmp.Compare(a.tokens.From, b.tokens.From), cmp.Compare(b.tokens.To, a.tokens.To))
	})
	linked, numbers := slices.Grow([]annotate.Mention(nil), len(order)), map[*chain]int{}
	for i, m := range order {
		if lexical.Cancelled(ctx, i) {
			return nil, ctx.Err()
		}
		if _, ok := numbers[m.chain]; !ok {
			numbers[m.chain] = len(numbers)
		}
		linked = append(linked, annotate.Mention{Tokens: m.tokens, Chain: numbers[m.chain], Confidence: m.confidence})
	}
	return linked, nil
}
