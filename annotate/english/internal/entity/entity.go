// Package entity finds names, dates and amounts.
//
// A structured perceptron tags each sentence (Collins 2002), with the first,
// inner, last and only words of an entity as classes of their own (Ratinov and
// Roth 2009). The document's names are then made to agree with each other, and
// rules add numbers and money.
package entity

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
	"github.com/epitome/epitome/internal/model"
)

// Section is the classifier in a model file.
const Section = "entities"

const (
	quietSection = "entities.quiet"
	revision     = 1
)

// Finder is a trained model. It is safe for concurrent use.
type Finder struct {
	classifier *model.Classifier
	scheme     scheme
	moves      []int32
	quiet      *model.Table
	classes    *wordclass.Table
}

// Open returns the finder that a file holds.
func Open(file model.File) (*Finder, error) {
	f := &Finder{}
	var err error
	if f.classifier, err = file.Classifier(Section, revision); err != nil {
		return nil, err
	}
	if f.quiet, err = file.Table(quietSection, revision); err != nil {
		return nil, err
	}
	if f.classes, err = wordclass.Open(); err != nil {
		return nil, err
	}
	var ok bool
	if f.scheme, ok = schemeOf(f.classifier.Classes); !ok {
		return nil, fmt.Errorf("%w: its classes are not those of entities; train it again", model.ErrDamaged)
	}
	f.moves = f.scheme.moves(f.classifier, nil)
	return f, nil
}

// Label fills in the document's Entities.
func (f *Finder) Label(ctx context.Context, t lexical.Text) error {
	cases := readCases(ctx, t)
	found, err := lexical.Batches(ctx, t.Document, func(sentences []annotate.Sentence) []candidate {
		var found []candidate
		var s sentence
		var l lattice
		for _, each := range sentences {
			s.read(t, each.Tokens, f.classes, f.quiet, cases)
			l.fill(&s, f.classifier, f.scheme.size())
			found = l.candidates(found, f.scheme, l.best(f.moves, nil), each.Tokens.From)
		}
		return found
	})
	if err != nil {
		return err
	}
	entities := f.agree(t, found)
	if err := ctx.Err(); err != nil {
		return err
	}
	t.Entities = withAmounts(t.Document, entities)
	return nil
}
