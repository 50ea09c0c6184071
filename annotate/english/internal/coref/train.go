package coref

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
	"github.com/epitome/epitome/internal/model"
)

// Unsure is the chain of a mention in training text whose chain is not known.
// A document that has one is taken to be labelled only in part.
const Unsure = -1

const (
	epochs = 8
	folds  = 4
	// wanted is how far ahead the right candidate should be.
	wanted = 60
)

type example struct {
	lexical.Text
	mentions []mention
	partial  bool
}

// Train learns from texts that have Coreference and what it rests on.
func Train(ctx context.Context, texts []lexical.Text, seed uint64) (model.File, error) {
	classes, err := wordclass.Open()
	if err != nil {
		return nil, err
	}
	examples := make([]example, len(texts))
	for i, t := range texts {
		if examples[i].mentions, err = findMentions(ctx, t, classes); err != nil {
			return nil, err
		}
		examples[i].Text = t
		examples[i].readGold()
	}
	var outcomes []outcome
	for fold := range folds {
		var seen, unseen []example
		for i, e := range examples {
			if i%folds == fold {
				unseen = append(unseen, e)
			} else {
				seen = append(seen, e)
			}
		}
		file, err := trainRanker(ctx, seen, seed)
		if err != nil {
			return nil, err
		}
		ranker, err := file.Classifier(Section, revision)
		if err != nil {
			return nil, err
		}
		for _, e := range unseen {
			outcomes = e.appendOutcomes(outcomes, ranker)
		}
	}
	file, err := trainRanker(ctx, examples, seed)
	if err != nil {
		return nil, err
	}
	file[calibrationSection] = model.Section{Revision: revision, Data: calibrate(outcomes)}
	return file, nil
}

// readGold gives each of our mentions the chain of the labelled one with its head.
func (e *example) readGold() {
	byToken := map[int][]*mention{}
	for i := range e.mentions {
		m := &e.mentions[i]
		byToken[m.head] = append(byToken[m.head], m)
		for i := m.tokens.From; i < m.tokens.To && m.kind != "" && m.form == name; i++ {
			if i != m.head {
				byToken[i] = append(byToken[i], m)
			}
		}
		// The name in "spokesman Tom Lee" or "Mr Lee" may hang from the word before.
		if arc := e.Arcs[m.head]; arc.Relation == "flat" && arc.Head != annotate.Root {
			byToken[arc.Head] = append(byToken[arc.Head], m)
		}
	}
	numbers := map[int]int{}
	for _, labelled := range e.Mentions {
		if labelled.Chain == Unsure {
			e.partial = true
			continue
		}
		if numbers[labelled.Chain] == 0 {
			numbers[labelled.Chain] = len(numbers) + 1
		}
		ours := byToken[headOf(e.Document, labelled.Tokens)]
		isGroup := slices.ContainsFunc(ours, func(m *mention) bool { return m.form == group && m.tokens.To <= labelled.Tokens.To })
		for _, m := range ours {
			if (m.form == group) == isGroup && labelled.Tokens.Has(m.word) && (m.gold == 0 || labelled.Tokens.Contains(m.tokens)) {
				m.gold = numbers[labelled.Chain]
			}
		}
	}
}

// follow reads a document with the given scorer, and calls visit before each link.
func (e *example) follow(scorer model.Scorer, visit func(r *reading, m *mention, candidates []*chain, best *chain, lead int32, isRight func(*chain) bool)) {
	r := newReading(e.Text, e.mentions)
	// A chain is of the thing that it last named, which is what a caller who puts a
	// name in a pronoun's place relies on.
	gold := map[*chain]int{}
	for i := range e.mentions {
		m := &e.mentions[i]
		candidates := r.candidates(m)
		best, lead := r.rank(m, candidates, scorer)
		// Only "it" goes unlabelled because it refers to nothing.
		if len(candidates) > 1 && (m.gold != 0 || !e.partial && m.form == it) {
			visit(r, m, candidates, best, lead, func(c *chain) bool { return m.gold != 0 && gold[c] == m.gold })
		}
		r.link(m, best)
		if (m.chain.anchor == m || m.chain.size == 1) && (m.gold != 0 || !e.partial) {
			gold[m.chain] = m.gold
		}
	}
}

func (e *example) appendOutcomes(outcomes []outcome, ranker *model.Classifier) []outcome {
	e.follow(ranker, func(_ *reading, m *mention, candidates []*chain, best *chain, lead int32, isRight func(*chain) bool) {
		if e.partial && (m.form == name || !slices.ContainsFunc(candidates, isRight)) {
			return
		}
		// What rests on an earlier mistake is accounted for by that link's confidence.
		if best != nil && (e.partial || best.anchor == nil || !m.form.isPronoun() || !best.latest.form.isPronoun() || best.latest.gold == best.anchor.gold) {
			outcomes = append(outcomes, outcome{situationOf(m, best, candidates), float64(lead) / ranker.Unit, isRight(best)})
		}
	})
	return outcomes
}

// trainRanker learns from its own earlier links, mistakes and all, as it will
// meet them in use.
func trainRanker(ctx context.Context, examples []example, seed uint64) (model.File, error) {
	weights, err := model.NewTrainer([]string{"link"})
	if err != nil {
		return nil, err
	}
	err = model.Epochs(ctx, epochs, len(examples), seed, func(i int) {
		e := &examples[i]
		e.follow(weights, func(r *reading, m *mention, candidates []*chain, _ *chain, _ int32, isRight func(*chain) bool) {
			right, wrong := -1, -1
			anyRight := slices.ContainsFunc(candidates, isRight)
			if e.partial && (!anyRight || m.form == name) {
				return
			}
			for place, c := range candidates {
				side := &wrong
				if isRight(c) || c == nil && !anyRight {
					side = &right
				}
				if *side < 0 || r.scores[place] > r.scores[*side] {
					*side = place
				}
			}
			if wrong >= 0 && r.scores[right]-r.scores[wrong] <= wanted {
				weights.Update(r.describe(m, candidates, right), 0, 1)
				weights.Update(r.describe(m, candidates, wrong), 0, -1)
			}
			weights.Step()
		})
	})
	return model.File{Section: {Revision: revision, Data: weights.Encode(model.Pruning{Row: 0.5})}}, err
}
