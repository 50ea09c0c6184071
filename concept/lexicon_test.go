package concept_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/wordnet"
)

func TestWordsAroundAMeaning(t *testing.T) {
	var wn wordnet.Lexicon
	cars := wn.Senses("car", annotate.Noun)[:2]
	assert.Equal(t, []string{"car", "auto", "automobile", "machine", "motorcar", "railcar", "railway car", "railroad car"}, concept.Synonyms(wn, cars...))
	assert.Equal(t, []string{"motor vehicle", "automotive vehicle", "wheeled vehicle"}, concept.RelatedWords(wn, concept.Hypernym, cars...))
	assert.InDelta(t, 1, concept.BestSimilarity(wn, cars, wn.Senses("railcar", annotate.Noun)), 0)
	assert.Zero(t, concept.BestSimilarity(wn, cars, nil))
	assert.Empty(t, concept.Reach(wn, 0, concept.Hypernym|concept.InstanceOf|concept.Holonym, -1))
}

func TestTokenSensesNarrowWithTheLayers(t *testing.T) {
	var wn wordnet.Lexicon
	d := *prepareMarked(t, marked(t, "the police/NOUN dogs/NOUN/dog")).Document(0)
	assert.Equal(t, []annotate.SenseID{wn.Named("police_dog.n.01")}, concept.TokenSenses(wn, &d, 2))
	assert.Empty(t, concept.TokenSenses(wn, &d, 0))
	d.Layers &^= annotate.Senses
	assert.Equal(t, wn.Senses("dog", annotate.Noun), concept.TokenSenses(wn, &d, 2))
	assert.Equal(t, wn.Senses("police", annotate.Noun), concept.TokenSenses(wn, &d, 1))
	d.Layers = annotate.Basic
	assert.Equal(t, wn.Senses("dog", annotate.Other), concept.TokenSenses(wn, &d, 2))
}
