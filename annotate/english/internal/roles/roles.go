// Package roles finds the PropBank frames of verbs.
//
// Seen from a verb, the dependency tree cuts the sentence into segments: the
// verb's ancestors, and the subtrees that hang from it and from them. A classifier
// scores each segment as the head of an argument with some role, as part of a
// neighbour's, or as outside any (after Hacioglu 2004). An argument can so be a
// phrase that is no subtree, as a copula's complement and the noun before a
// relative clause are not.
package roles

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/internal/model"
)

// Section names the labeller's classifier in a model file.
const Section = "roles"

const revision = lexical.Revision + 1

// Labeller is a trained role labeller.
type Labeller struct {
	scorer    model.Scorer
	inventory inventory
}

// Open reads a labeller in place.
func Open(f model.File) (*Labeller, error) {
	c, err := f.Classifier(Section, revision)
	if err != nil {
		return nil, err
	}
	if len(c.Classes) <= firstRole {
		return nil, fmt.Errorf("%w: its role labeller lacks classes; train it again", model.ErrDamaged)
	}
	return &Labeller{c, newInventory(c.Classes, c.Unit)}, nil
}

// Label sets the text's Frames, from its Tags, Lemmas and Arcs.
func (l *Labeller) Label(ctx context.Context, text lexical.Text) error {
	frames, err := lexical.Batches(ctx, text.Document, func(sentences []annotate.Sentence) []annotate.Frame {
		var s sentence
		var frames []annotate.Frame
		for _, each := range sentences {
			s.read(text, each.Tokens)
			for i := each.Tokens.From; i < each.Tokens.To; i++ {
				if isPredicate(text.Tags[i], text.Arcs[i]) && ctx.Err() == nil {
					frames = append(frames, l.frame(&s, i))
				}
			}
		}
		return frames
	})
	if err == nil {
		text.Frames = frames
	}
	return err
}

// isPredicate is true of verbs, copulas among them, but not of auxiliaries, which
// have no arguments, nor of verbs that serve as prepositions.
func isPredicate(tag annotate.Tag, arc annotate.Arc) bool {
	if tag.Universal != annotate.Verb && tag.Universal != annotate.Auxiliary || tag.Penn == "MD" {
		return false
	}
	kind := kindOf(arc.Relation)
	return kind != auxiliary && kind != passiveAuxiliary && kind != marker
}

// Frames returns the frames of the given tokens of a sentence.
func (l *Labeller) Frames(text lexical.Text, tokens annotate.Range, predicates []int) []annotate.Frame {
	var s sentence
	s.read(text, tokens)
	frames := make([]annotate.Frame, len(predicates))
	for i, predicate := range predicates {
		frames[i] = l.frame(&s, predicate)
	}
	return frames
}

func (l *Labeller) frame(s *sentence, predicate int) annotate.Frame {
	s.divide(predicate - s.offset)
	s.summarize()
	l.decode(s, nil)
	frame := annotate.Frame{Predicate: predicate}
	from := -1
	for i, class := range s.classes {
		g := &s.segments[i]
		if class != outside && class != trails && from < 0 {
			from = s.offset + g.first
		}
		switch to := s.offset + g.last + 1; {
		case class >= firstRole:
			frame.Arguments = append(frame.Arguments, annotate.Argument{Tokens: annotate.Range{From: from, To: to}, Role: l.inventory.names[class]})
			from = -1
		case class == trails:
			frame.Arguments[len(frame.Arguments)-1].Tokens.To = to
		}
	}
	return frame
}

// decode sets s.classes. In training, handicap changes each segment's scores.
func (l *Labeller) decode(s *sentence, handicap func(segment int, scores []int32)) {
	s.begin()
	for i := range s.segments {
		if i == s.clause.at {
			s.skip()
			continue
		}
		scores := l.scorer.Score(s.describe(i), &s.room)
		if handicap != nil {
			handicap(i, scores)
		}
		s.add(&l.inventory, scores)
	}
	s.end(len(s.segments))
}
