package entity

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
	"github.com/epitome/epitome/internal/model"
)

// Unsure is the type of a stretch of training text whose labels are not known.
// The model may find anything there.
const Unsure annotate.EntityType = "?"

const (
	epochs = 10
	// wanted is how far ahead the right class of each word should be.
	wanted = 60
	// Of a hundred capitalized words, this many are shown as words never seen, as
	// many of those in new text will be.
	disguised = 15
	// Of a hundred features, this many are left out of each update.
	dropped = 30
)

type example struct {
	text   int
	tokens annotate.Range
}

// Train learns from texts that have Entities.
func Train(ctx context.Context, texts []lexical.Text, seed uint64) (model.File, error) {
	t := trainer{scheme: typesIn(texts), random: rand.NewPCG(seed, 1)}
	if len(t.scheme) == 0 {
		return nil, errors.New("the documents have no entities to learn from")
	}
	file := model.File{quietSection: {Revision: revision, Data: model.EncodeTable(quietWords(texts))}}
	quiet, quietErr := file.Table(quietSection, revision)
	classes, classErr := wordclass.Open()
	var err error
	t.weights, err = model.NewTrainer(t.scheme.names())
	if err = errors.Join(quietErr, classErr, err); err != nil {
		return nil, err
	}
	var examples []example
	cases := make([]map[model.Feature]seen, len(texts))
	for i, text := range texts {
		cases[i] = readCases(ctx, text)
		for _, s := range text.Sentences {
			examples = append(examples, example{i, s.Tokens})
		}
	}
	err = model.Epochs(ctx, epochs, len(examples), seed, func(i int) {
		e := examples[i]
		t.sentence.read(texts[e.text], e.tokens, classes, quiet, cases[e.text])
		t.readLabels(texts[e.text].EntitiesIn(e.tokens), e.tokens)
		t.learn()
	})
	if err != nil {
		return nil, err
	}
	// Weights stay small on a small corpus, where there is no need to prune them.
	scale := min(1, float64(len(examples))/50_000)
	file[Section] = model.Section{Revision: revision, Data: t.weights.Encode(model.Pruning{Row: 2.5 * scale, Weight: 1.2 * scale})}
	return file, nil
}

func typesIn(texts []lexical.Text) scheme {
	var s scheme
	for _, t := range texts {
		for _, e := range t.Entities {
			if e.Type != Unsure && !slices.Contains(s, e.Type) {
				s = append(s, e.Type)
			}
		}
	}
	slices.Sort(s)
	return s
}

// quietWords finds the words without a capital that are seldom in an entity.
func quietWords(texts []lexical.Text) map[model.Feature]uint64 {
	type count struct{ all, inside int }
	counts := map[model.Feature]count{}
	for _, t := range texts {
		inside := make([]int, len(t.Tokens))
		for _, e := range t.Entities {
			for i := e.Tokens.From; i < e.Tokens.To && e.Type != Unsure; i++ {
				inside[i] = 1
			}
		}
		for i, token := range t.Tokens {
			if !token.Capitalized {
				c := counts[t.Forms[i].Cased]
				counts[t.Forms[i].Cased] = count{c.all + 1, c.inside + inside[i]}
			}
		}
	}
	quiet := map[model.Feature]uint64{}
	for word, c := range counts {
		if c.all >= 3 && 500*c.inside < c.all {
			quiet[word] = neverScored
		} else if 6*c.inside < c.all && c.all >= 3 {
			quiet[word] = scoredBesideOthers
		}
	}
	return quiet
}

type trainer struct {
	scheme       scheme
	weights      *model.Trainer
	random       *rand.PCG
	sentence     sentence
	lattice      lattice
	moves        []int32
	known, right []uint8
}

// readLabels notes the class of each word.
func (t *trainer) readLabels(entities []annotate.Entity, sentence annotate.Range) {
	t.known = resized(t.known, sentence.Len())
	clear(t.known)
	words, end := t.sentence.words(), 0
	for _, e := range entities {
		// Of entities that overlap, the first stands.
		if e.Tokens.From < end {
			continue
		}
		end = e.Tokens.To
		r := annotate.Range{From: e.Tokens.From - sentence.From, To: e.Tokens.To - sentence.From}
		kind := slices.Index(t.scheme, e.Type)
		// An entity with a skipped word cannot be found, so it teaches nothing.
		unsure := e.Type == Unsure || slices.ContainsFunc(words[r.From:r.To], func(w word) bool { return w.skipped })
		for i := r.From; i < r.To; i++ {
			if t.known[i] = anyClass; !unsure {
				t.known[i] = uint8(classOf(kind, placeIn(r, i)))
			}
		}
	}
}

// disguise makes a word one that training never saw, and perhaps one that no
// list or vector knows either.
func (w *word) disguise(wholly bool) {
	if use := w.entry.Use(); use&(wordclass.Common|wordclass.People|wordclass.OtherName) != 0 && use&(wordclass.GivenName|wordclass.FamilyName) == 0 || w.isStop {
		return
	}
	form := lexical.Form{Traits: w.Traits}
	form.Fold, form.Cased = 1, 1
	w.Form = &form
	w.listed, w.entry = 0, wordclass.NewEntry(w.entry.Vector(), 0, 0)
	if wholly {
		w.entry, w.Cluster = 0, wordclass.Cluster{}
	}
}

func (t *trainer) learn() {
	for i := range t.known {
		if w := t.sentence.at(i); w.look.isUpper() && t.random.Uint64()%100 < disguised {
			w.disguise(t.random.Uint64()%2 == 0)
		}
	}
	l := &t.lattice
	l.fill(&t.sentence, t.weights, t.scheme.size())
	if t.moves == nil {
		t.moves = t.scheme.moves(t.weights, nil)
	}
	t.right = append(t.right[:0], t.known...)
	if slices.Contains(t.known, anyClass) {
		copy(t.right, l.best(t.moves, t.known))
	}
	for i, class := range t.known {
		if class != anyClass {
			l.row(i)[class] -= wanted
		}
	}
	guess := l.best(t.moves, nil)
	if !slices.Equal(guess, t.right) {
		t.update(guess)
		t.moves = t.scheme.moves(t.weights, t.moves)
	}
	t.weights.Step()
}

func (t *trainer) update(guess []uint8) {
	classAt := func(path []uint8, i int) int {
		if i < 0 || i == len(path) {
			return outside
		}
		return int(path[i])
	}
	for i := range len(guess) + 1 {
		right, wrong := classAt(t.right, i), classAt(guess, i)
		if right != wrong {
			f := t.sentence.features(t.lattice.features[:0], i)
			f = slices.DeleteFunc(f, func(feature) bool { return t.random.Uint64()%100 < dropped })
			t.weights.Update(f, right, 1)
			t.weights.Update(f, wrong, -1)
		}
		if right != wrong || classAt(t.right, i-1) != classAt(guess, i-1) {
			t.weights.Update(moveFeature(classAt(t.right, i-1)), right, 1)
			t.weights.Update(moveFeature(classAt(guess, i-1)), wrong, -1)
		}
	}
}
