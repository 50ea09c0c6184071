package parser

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/annotate/english/internal/tagger"
	"github.com/epitome/epitome/internal/model"
)

// effort is how long training works.
type effort struct{ runs, epochs int }

// Train learns from the texts' Arcs and Tags.
func Train(ctx context.Context, texts []lexical.Text, seed uint64) (model.File, error) {
	texts, err := tagger.Jackknife(ctx, texts, seed)
	if err != nil {
		return nil, err
	}
	return train(ctx, lexical.Sentences(texts), effort{runs: 4, epochs: 5}, seed)
}

func train(ctx context.Context, sentences []lexical.Sentence, e effort, seed uint64) (model.File, error) {
	sentences = slices.DeleteFunc(slices.Clone(sentences), func(s lexical.Sentence) bool { return s.Len() > longest })
	relations, err := trainRelations(ctx, sentences, e, seed)
	if err != nil {
		return nil, err
	}
	trainer, err := model.NewTrainer([]string{shift: "shift", leftArc: "left", rightArc: "right"})
	if err != nil {
		return nil, err
	}
	trees := make([][]int32, len(sentences))
	for i, s := range sentences {
		trees[i] = treeOf(s.Arcs, s.Range)
		uncross(trees[i])
	}
	l := learner{search: search{trainer, trainingReach}, trainer: trainer}
	err = trainer.Runs(ctx, e.runs, e.epochs, len(sentences), seed, func(i int) {
		l.read(sentences[i].Text, sentences[i].Range)
		l.learn(trees[i])
	})
	if err != nil {
		return nil, err
	}
	return model.File{
		Section:          {Revision: revision, Data: trainer.Encode(model.Pruning{Row: 1.7})},
		relationsSection: {Revision: revision, Data: relations},
	}, nil
}

const (
	// trainingReach is wider than reach, as weights vary more before averaging.
	trainingReach = 250
	// The right path should lead any other by margin, and by arcCost more for each
	// wrong arc of the other's.
	margin, arcCost = 50, 20
	// grace is how many moves the search goes on after it loses the right path.
	grace = 3
)

// learner trains the search as a whole. It updates where the right path falls
// furthest behind the best (Huang, Fayong and Guo 2012), and then goes on from the
// right path, so that it learns from all of a long sentence.
type learner struct {
	sentence
	search  search
	trainer *model.Trainer
}

// violation is a point at which a wrong state is ahead of the right one.
type violation struct{ right, wrong, lead int32 }

func (l *learner) learn(heads []int32) {
	s := &l.sentence
	current := s.start()
	right, lost := current.from, 0
	var worst violation
	for _, move := range movesTo(heads) {
		var gain int32
		for from := current.from; from < current.to; from++ {
			scores := l.trainer.Score(s.describe(from), &s.room)
			if from == right {
				gain = scores[move]
				for other := range scores {
					scores[other] += margin
				}
				scores[move] = gain
			}
			l.favourWrongArcs(from, heads, scores)
			l.search.expand(s, from, scores)
		}
		if lost > 0 {
			gain = l.trainer.Score(s.describe(right), &s.room)[move]
		}
		current = l.search.settle(s)
		right = l.follow(current, right, move, gain)
		if lead := s.states[current.from].score - s.states[right].score; right != current.from && lead >= worst.lead {
			worst = violation{right, current.from, lead}
		}
		if right >= current.to {
			lost++
		}
		if lost > grace {
			l.correct(worst)
			current, lost, worst = beam{right, right + 1}, 0, violation{}
		}
	}
	if right != current.from {
		l.correct(worst)
	}
	l.trainer.Step()
}

func (l *learner) favourWrongArcs(at int32, heads, scores []int32) {
	top, under := l.states[at].head, l.states[l.states[at].below].head
	if heads[under] != top {
		scores[leftArc] += arcCost
	}
	if heads[top] != under {
		scores[rightArc] += arcCost
	}
}

// correct updates along both paths, back to where they parted.
func (l *learner) correct(v violation) {
	for v.right != v.wrong {
		v.right, v.wrong = l.update(v.right, 1), l.update(v.wrong, -1)
	}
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
	l.trainer.Update(l.describe(st.previous), int(st.move), by)
	return st.previous
}

func trainRelations(ctx context.Context, sentences []lexical.Sentence, e effort, seed uint64) ([]byte, error) {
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
	trainer.Patience = 2
	trainer.Margin = 40
	dropout := model.Dropout{Percent: 15}
	var s sentence
	err = trainer.Runs(ctx, e.runs, e.epochs, len(sentences), seed, func(n int) {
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
	return trainer.Encode(model.Pruning{Row: 1.8, Weight: .9}), nil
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
		file, err := train(ctx, rest, effort{runs: 1, epochs: 4}, seed)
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
