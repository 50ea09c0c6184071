// Package lemmas finds each word's lemma from its spelling and tag. It remembers
// the words that it was trained on, and for any other a classifier chooses the
// edit to make.
package lemmas

import (
	"context"
	"math"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/dictionary"
	"github.com/epitome/epitome/annotate/english/internal/dictionary/entry"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/internal/irregular"
	"github.com/epitome/epitome/internal/model"
)

// Section names the lemmatizer's classifier in a model file.
const Section = "lemmas"

const (
	knownSection = Section + "/known"
	editsSection = Section + "/edits"
	revision     = lexical.Revision + 1
)

// Lemmatizer is a trained lemmatizer.
type Lemmatizer struct {
	classifier *model.Classifier
	// known maps a word and tag to its place in edits, counted from 1.
	known *model.Table
	edits []string
}

// Open reads a lemmatizer in place.
func Open(f model.File) (*Lemmatizer, error) {
	c, err := f.Classifier(Section, revision)
	if err != nil {
		return nil, err
	}
	known, err := f.Table(knownSection, revision)
	if err != nil {
		return nil, err
	}
	edits, err := f.Data(editsSection, revision)
	if err != nil {
		return nil, err
	}
	return &Lemmatizer{c, known, strings.Split(string(edits), "\n")}, nil
}

type room struct {
	features []model.Feature
	scores   model.Scores
}

// Label sets the text's Lemmas, from its Tags.
func (l *Lemmatizer) Label(ctx context.Context, text lexical.Text) error {
	lemmas := make([]string, len(text.Tokens))
	err := lexical.Each(ctx, text.Document, func(r *room, tokens annotate.Range) {
		for i := tokens.From; i < tokens.To && !lexical.Cancelled(ctx, i); i++ {
			lemmas[i] = l.lemma(r, wordAt(text, i))
		}
	})
	if err == nil {
		text.Lemmas = lemmas
	}
	return err
}

// word is all that a lemma depends on.
type word struct {
	*annotate.Word
	form   *lexical.Form
	tag    model.Feature
	pos    annotate.POS
	isName bool
}

func wordAt(text lexical.Text, i int) word {
	tag := text.Tags[i]
	return word{text.Tokens[i].Word, text.Forms[i], lexical.Tag(tag), tag.Universal, tag.Universal == annotate.ProperNoun || strings.HasPrefix(tag.Penn, "NNP")}
}

// key stands for the word as it is cased. If that is unknown, and it is no name,
// looseKey stands for it in any case.
func (w word) key() model.Feature      { return w.form.Cased.With(w.tag) }
func (w word) looseKey() model.Feature { return w.form.Fold.With(w.tag) }

func (l *Lemmatizer) lemma(r *room, w word) string {
	if w.Kind == annotate.Address {
		return w.Text
	}
	n := l.known.Get(w.key())
	if n == 0 && !w.isName {
		n = l.known.Get(w.looseKey())
	}
	if n > 0 && n <= uint64(len(l.edits)) {
		if lemma, ok := edit(l.edits[n-1]).apply(w.Text); ok {
			return lemma
		}
	}
	if w.isOnlyIrregular() {
		if lemma, ok := edit(listed).apply(w.Text); ok {
			return lemma
		}
	}
	r.features = w.describe(r.features[:0])
	scores := l.classifier.Score(r.features, &r.scores)
	for range scores {
		best := model.Best(scores)
		if lemma, ok := edit(l.classifier.Classes[best]).apply(w.Text); ok {
			return lemma
		}
		scores[best] = math.MinInt32
	}
	return w.Text
}

// isOnlyIrregular reports whether the dictionary has the word, in its part of
// speech, as an irregular form and not as a base.
func (w word) isOnlyIrregular() bool {
	switch known := dictionary.Entry(w.Fold); w.pos {
	case annotate.Noun:
		return known&(entry.IrregularNoun|entry.Noun) == entry.IrregularNoun
	case annotate.Verb:
		return known&(entry.IrregularVerb|entry.Verb) == entry.IrregularVerb
	}
	return false
}

func (w word) describe(features []model.Feature) []model.Feature {
	type f = model.Feature
	known := dictionary.Look(w.Fold)
	capital := model.Bool(w.Capitalized)
	features = append(features,
		f(1).With(w.tag),
		f(2).With(w.tag).With(w.form.Shape),
		f(3).With(w.tag).With(f(known.Endings)),
		f(4).With(f(known.Endings)),
		f(5).With(w.tag).With(f(known.Own)).With(capital),
		f(6).With(w.tag).With(w.form.Parts).With(w.form.Shape),
		f(7).With(w.tag).With(f(known.Endings)).With(model.Bool(known.Own == 0)).With(capital),
	)
	for _, suffix := range w.form.Suffix {
		features = append(features, f(8).With(suffix), f(9).With(w.tag).With(suffix))
	}
	if base, ok := irregular.Base(w.Fold); ok {
		features = append(features, f(10).With(w.tag), f(11).With(w.tag).With(f(known.Endings)), f(12).With(w.tag).With(f(dictionary.Entry(base))))
	}
	return features
}
