package parser

import (
	"context"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/annotate/english/internal/tagger"
	"github.com/epitome/epitome/internal/model"
)

// effort is how long training works.
type effort struct{ epochs, width int }

// Train learns from the texts' Arcs and Tags.
func Train(ctx context.Context, texts []lexical.Text, seed uint64) (model.File, error) {
	texts, err := tagger.Jackknife(ctx, texts, seed)
	if err != nil {
		return nil, err
	}
	return train(ctx, lexical.Sentences(texts), effort{6, 4}, seed)
}

func train(ctx context.Context, sentences []lexical.Sentence, e effort, seed uint64) (model.File, error) {
	sentences = slices.DeleteFunc(slices.Clone(sentences), func(s lexical.Sentence) bool { return s.Len() > longest })
	relations, err := trainRelations(ctx, sentences, e.epochs, seed)
	if err != nil {
		return nil, err
	}
	trainer, err := model.NewTrainer([]string{shift: "shift", leftArc: "left", rightArc: "right"})
	if err != nil {
		return nil, err
	}
	trainer.Patience = 0
	paths := make([][]uint8, len(sentences))
	for i, s := range sentences {
		heads := treeOf(s.Arcs, s.Range)
		uncross(heads)
		paths[i] = movesTo(heads)
	}
	l := learner{search: search{trainer, e.width, 100000}, trainer: trainer, dropout: model.Dropout{Percent: 0}, margin: 50}
	err = model.Epochs(ctx, e.epochs, len(sentences), seed, func(i int) {
		l.read(sentences[i].Text, sentences[i].Range)
		l.learn(paths[i])
	})
	if err != nil {
		return nil, err
	}
	return model.File{
		Section:          {Revision: revision, Data: trainer.Encode(model.Pruning{Row: 2.5})},
		relationsSection: {Revision: revision, Data: relations},
	}, nil
}

// learner trains the search as a whole, by updating where the right path falls
// furthest behind the best (Huang, Fayong and Guo 2012).
type learner struct {
	sentence
	search  search
	trainer *model.Trainer
	dropout model.Dropout
	// margin is the lead that the right path should have over any other.
	margin int32
}

func (l *learner) learn(path []uint8) {
	s := &l.sentence
	current := s.start()
	right := current.from
	var worstRight, worstWrong int32
	worst := int32(math.MinInt32)
	for _, move := range path {
		var gain int32
		for from := current.from; from < current.to; from++ {
			scores := l.trainer.Score(s.describe(from), &s.room)
			if from == right {
				gain = scores[move]
				for other := range scores {
					scores[other] += l.margin
				}
				scores[move] = gain
			}
			l.search.expand(s, from, scores)
		}
		if right < current.from || right >= current.to {
			gain = l.trainer.Score(s.describe(right), &s.room)[move]
		}
		current = l.search.settle(s)
		right = l.follow(current, right, move, gain)
		if behind := s.states[current.from].score - s.states[right].score; right != current.from && behind >= worst {
			worst, worstRight, worstWrong = behind, right, current.from
		}
	}
	l.dropout.Draw()
	for worstRight != worstWrong {
		worstRight, worstWrong = l.update(worstRight, 1), l.update(worstWrong, -1)
	}
	l.trainer.Step()
}

// follow returns the state after the right move, making it if the beam lacks it.
func (l *learner) follow(b beam, from int32, move uint8, gain int32) int32 {
	for at := b.from; at < b.to; at++ {
		if l.states[at].previous == from && l.states[at].move == move {
			return at
		}
	}
	return l.advance(from, int(move), l.states[from].score+gain)
}

// update rewards or punishes the move that led to a state, and returns the state before.
func (l *learner) update(at, by int32) int32 {
	st := &l.states[at]
	l.trainer.Update(l.dropout.Thin(l.describe(st.previous)), int(st.move), by)
	return st.previous
}

func trainRelations(ctx context.Context, sentences []lexical.Sentence, epochs int, seed uint64) ([]byte, error) {
	var relations model.Labels
	relations.Index("dep")
	for _, s := range sentences {
		for _, arc := range s.Arcs[s.From:s.To] {
			if arc.Head != annotate.Root {
				relations.Index(arc.Relation)
			}
		}
	}
	trainer, err := model.NewTrainer(relations.Names)
	if err != nil {
		return nil, err
	}
	trainer.Patience = 4
	trainer.Margin = 40
	dropout := model.Dropout{Percent: 15}
	var s sentence
	err = model.Epochs(ctx, min(epochs, 8), len(sentences), seed, func(n int) {
		text, tokens := sentences[n].Text, sentences[n].Range
		dropout.Draw()
		s.read(text, tokens)
		s.heads = treeOf(text.Arcs, tokens)
		s.survey()
		for i, arc := range text.Arcs[tokens.From:tokens.To] {
			if at := int32(i + 1); arc.Head != annotate.Root {
				s.setRelation(at, trainer.Learn(dropout.Thin(s.describeArc(at)), relations.Index(arc.Relation)))
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return trainer.Encode(model.Pruning{Row: 3.0, Weight: 1.5}), nil
}

// Jackknife returns copies of the texts in which each sentence is tagged and
// parsed by models that were trained, briefly, on others.
func Jackknife(ctx context.Context, texts []lexical.Text, seed uint64) ([]lexical.Text, error) {
	const folds = 3
	texts, err := tagger.Jackknife(ctx, texts, seed)
	if err != nil {
		return nil, err
	}
	copies := lexical.Copy(texts)
	for _, text := range copies {
		text.Arcs = slices.Clone(text.Arcs)
	}
	var s sentence
	reparsed := lexical.Sentences(copies)
	for rest, heldOut := range lexical.Folds(lexical.Sentences(texts), folds) {
		file, err := train(ctx, rest, effort{epochs: 4, width: 4}, seed)
		if err != nil {
			return nil, err
		}
		p, err := Open(file)
		if err != nil {
			return nil, err
		}
		for _, i := range heldOut {
			p.parse(ctx, &s, reparsed[i].Text, reparsed[i].Range, reparsed[i].Arcs)
		}
	}
	return copies, ctx.Err()
}
