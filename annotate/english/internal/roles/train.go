package roles

import (
	"context"
	"errors"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/internal/model"
)

// Train learns from the texts' Frames, Tags, Lemmas and Arcs.
func Train(ctx context.Context, texts []lexical.Text, seed uint64) (model.File, error) {
	const runs, epochs, margin = 3, 4, 40
	labels := findRoles(texts)
	if len(labels.Names) == firstRole {
		return nil, errors.New("no frame has an argument to learn from")
	}
	trainer, err := model.NewTrainer(labels.Names)
	if err != nil {
		return nil, err
	}
	trainer.Patience = 3
	l := Labeller{trainer, newInventory(labels.Names, 1)}
	sentences, dropout := lexical.Sentences(texts), model.Dropout{Percent: 15}
	var s sentence
	var right []int
	handicap := func(segment int, scores []int32) { scores[right[segment]] -= margin }
	err = trainer.Runs(ctx, runs, epochs, len(sentences), seed, func(n int) {
		text, tokens := sentences[n].Text, sentences[n].Range
		dropout.Draw()
		s.read(text, tokens)
		for _, frame := range text.FramesIn(tokens) {
			s.divide(frame.Predicate - s.offset)
			s.summarize()
			right = s.rightClasses(frame, labels)
			l.decode(&s, handicap)
			for i, class := range s.classes {
				if class != right[i] {
					features := dropout.Thin(s.describe(i))
					trainer.Update(features, right[i], 1)
					trainer.Update(features, class, -1)
				}
			}
			trainer.Step()
		}
	})
	if err != nil {
		return nil, err
	}
	return model.File{Section: {Revision: revision, Data: trainer.Encode(model.Pruning{Row: 1.8, Weight: .9})}}, nil
}

// findRoles returns the classes, less the roles that are too rare to learn.
func findRoles(texts []lexical.Text) *model.Labels {
	const rareOneIn = 5000
	var seen model.Labels
	counts, total := map[int]int{}, 0
	for _, text := range texts {
		for _, frame := range text.Frames {
			for _, a := range frame.Arguments {
				counts[seen.Index(a.Role)]++
				total++
			}
		}
	}
	labels := &model.Labels{}
	for _, name := range []string{outside: "(outside)", leads: "(leads)", trails: "(trails)"} {
		labels.Index(name)
	}
	for i, name := range seen.Names {
		if counts[i] > total/rareOneIn {
			labels.Index(name)
		}
	}
	return labels
}

// rightClasses gives each argument to the segments whose heads are in it. Its
// role goes to the one highest in the tree.
func (s *sentence) rightClasses(frame annotate.Frame, labels *model.Labels) []int {
	classes := make([]int, len(s.segments))
	for _, a := range frame.Arguments {
		role := slices.Index(labels.Names, a.Role)
		if role < firstRole || a.Tokens.Has(frame.Predicate) {
			continue
		}
		top := -1
		for i := range s.segments {
			if a.Tokens.Has(s.offset + s.segments[i].head) {
				if classes[i] = trails; top < 0 || s.height(i) > s.height(top) {
					top = i
				}
			}
		}
		for i := top; i >= 0 && a.Tokens.Has(s.offset+s.segments[i].head); i-- {
			classes[i] = leads
		}
		if top >= 0 {
			classes[top] = role
		}
	}
	return classes
}

// height ranks a word of the path over subtrees, those near the predicate over
// those further up, and punctuation last.
func (s *sentence) height(i int) int {
	g := &s.segments[i]
	switch w := &s.words[g.head]; {
	case w.isPunctuation:
		return -100
	case g.level > 0 && s.path[g.level-1] == g.head:
		return 100 - g.level
	case w.kind == marker:
		return -50
	case w.kind == subject || w.kind == object || w.kind == complement:
		return 1 - 2*g.level
	}
	return -2 * g.level
}
