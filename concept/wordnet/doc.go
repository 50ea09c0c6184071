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
//
// # Links
//
// The links are Hypernym, Hyponym, InstanceOf, Instance, Holonym, Meronym, Derived,
// Pertainym, Antonym, SimilarTo, Attribute, Entails and Domain. Derived and Pertainym
// run both ways, and part, member and substance holonyms are one relation. A SenseID is
// a number in this index and not a file offset, so store its Name. Definitions,
// examples and verb frames are not included.
//
// [Lexicon.Named] finds a synset by a name such as car.n.01 or huge.s.01.
// [Lexicon.Name] gives that name, and writes "a" for every adjective.
//
// # Similarity
//
// [Lexicon.Measure] chooses the measure. [Lexicon.Similarity] is scaled from 0 to 1,
// and [Measure.Between] has the published scale.
//
// The measures between two synsets are:
//
//   - Path, the default: 1 / p, for p synsets on the shortest path through a common
//     ancestor.
//   - WuPalmer: twice an ancestor's depth over the summed depths of the two, for the
//     ancestor that gives most. This is not NLTK's wup_similarity, which takes the
//     deepest ancestor, so the figures can differ.
//   - LeacockChodorow: −ln(p / 2D), where D is 19 for nouns and 13 for verbs.
//   - Resnik: the most information content of any common ancestor, from WordNet's tag
//     counts with one added to each synset.
//   - Lin: twice that, over the summed information content of the two.
//
// Verbs get one common root. Different parts of speech score 0, as do two different
// adjectives or adverbs.
//
// # Tagging
//
// Tagger needs tags and lemmas, from its Base or the documents. It tags nouns,
// adjectives, adverbs and main verbs other than "be". It takes the longest WordNet
// phrase that the tags allow, except for phrases that SemCor usually leaves apart, such
// as "go to". NoPhrases tags single tokens only, and FirstSense ignores the context.
// Training.Train fits a model to your own sense-tagged documents, Model.WriteTo saves
// it and ParseModel reads it.
//
// A linear model ranks a word's senses, starting from the logarithm of each one's tag
// count. It reads the two tokens and the nearest noun and verb on each side, paired
// with the sense, its hypernym and its category; capitals; and how much of the sense's
// gloss and its neighbours' glosses the text holds. Each use of a word also takes half
// the mean score of all its uses within about 2,400 tokens.
//
// The lexicon links wordnet.index (7.0 MB, with 117,659 synsets and 206,941 senses).
// Only Tagger also links glosses.index (2.1 MB, up to 12 hashed words of each gloss)
// and senses.model (2.0 MB). Each file has a version and is read in place. NOTICE has
// Princeton's licence.
package wordnet
