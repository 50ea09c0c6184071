// Package wordnet is WordNet 3.0, embedded, and a tagger that picks a word's
// meaning in context. It needs no files, and costs nothing at start-up.
//
// A meaning is a synset: a set of synonyms, named by an [annotate.SenseID].
// [Lexicon] goes from words to synsets and back, follows the links between
// synsets, and measures how alike two are:
//
//	var wn wordnet.Lexicon
//	car := wn.Senses("cars", annotate.Noun)[0]
//	wn.Words(car)                        // car, auto, automobile, machine, motorcar
//	wn.Related(car, concept.Hypernym)    // motor vehicle
//	concept.SuperConcepts(wn, car, 3)    // all within three links up
//
// [Tagger] wraps an annotator that gives tags and lemmas, and adds the
// [annotate.Senses] layer:
//
//	annotator := wordnet.Tagger{Base: english.Annotator{}}
//
// The tagger chooses a sense from the surrounding words, WordNet's definitions
// (glosses) and the frequency of each sense, with a model trained on the SemCor
// corpus. [Training] fits a model to other text. A program that uses only the
// lexicon links neither the model nor the glosses.
//
// WordNet 3.0 is Copyright 2006 by Princeton University; NOTICE has its licence.
package wordnet
