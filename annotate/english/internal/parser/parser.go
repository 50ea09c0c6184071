// Package parser builds Universal Dependencies trees. A transition parser with a
// beam finds a projective tree in linear time, and a classifier then names each
// arc with the whole tree in view.
package parser

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/internal/model"
)

// Section names the parser's classifier of moves in a model file.
const Section = "parser"

const (
	relationsSection = Section + "/relations"
	revision         = lexical.Revision + 1

	// longest is the most tokens parsed as one. It bounds memory and scores. The
	// later pieces of a longer sentence hang from the root of the first.
	longest = 500
)

// Parser is a trained parser.
type Parser struct {
	search    search
	relations *model.Classifier
}

// Open reads a parser in place.
func Open(f model.File) (*Parser, error) {
	c, err := f.Classifier(Section, revision)
	if err != nil {
		return nil, err
	}
	if len(c.Classes) != moves {
		return nil, fmt.Errorf("%w: its parser has %d moves; train it again", model.ErrDamaged, len(c.Classes))
	}
	relations, err := f.Classifier(relationsSection, revision)
	if err != nil {
		return nil, err
	}
	return &Parser{search{c, int32(reach * c.Unit)}, relations}, nil
}

// Label sets the text's Arcs, from its Tags.
func (p *Parser) Label(ctx context.Context, text lexical.Text) error {
	arcs := make([]annotate.Arc, len(text.Tokens))
	err := lexical.Each(ctx, text.Document, func(s *sentence, tokens annotate.Range) { p.parse(ctx, s, text, tokens, arcs) })
	if err == nil {
		text.Arcs = arcs
	}
	return err
}

func (p *Parser) parse(ctx context.Context, s *sentence, text lexical.Text, tokens annotate.Range, arcs []annotate.Arc) {
	top := annotate.Arc{Head: annotate.Root, Relation: "root"}
	for from := tokens.From; from < tokens.To && ctx.Err() == nil; from += longest {
		s.read(text, annotate.Range{From: from, To: min(from+longest, tokens.To)})
		p.search.parse(s)
		s.survey()
		for i := int32(1); i <= s.length; i++ {
			token := from + int(i) - 1
			if s.heads[i] == 0 {
				if arcs[token] = top; top.Head == annotate.Root {
					top = annotate.Arc{Head: token, Relation: "parataxis"}
				}
				continue
			}
			class := model.Best(p.relations.Score(s.describeArc(i), &s.room))
			s.setRelation(i, class)
			arcs[token] = annotate.Arc{Head: from + int(s.heads[i]) - 1, Relation: p.relations.Classes[class]}
		}
	}
}
