package concept

import (
	"slices"

	"github.com/epitome/epitome/annotate"
)

// Lexicon knows the meanings of words and how they are related. Package
// concept/wordnet has one for English. Its ids must be those of the documents'
// [annotate.Senses] layer.
//
// A Lexicon is safe for concurrent use, and is comparable with ==, since it goes
// into memo keys. An id that it does not know has no words and no relatives.
// The slices that it returns are the caller's.
type Lexicon interface {
	// Senses returns the meanings of a word or phrase, which may be inflected and
	// in any case, the likeliest first. [annotate.Other] stands for any part of
	// speech.
	Senses(word string, pos annotate.POS) []annotate.SenseID
	// Words returns the synonyms that have a meaning, in lower case, with spaces
	// in a phrase.
	Words(id annotate.SenseID) []string
	// Related returns the meanings that are one link away by any of the relations.
	Related(id annotate.SenseID, by Relation) []annotate.SenseID
	// Similarity runs from 0, for meanings with nothing in common, to 1.
	Similarity(a, b annotate.SenseID) float64
}

// Relation is a set of kinds of link between meanings, combined with |.
type Relation uint16

// The kinds of link.
const (
	Hypernym   Relation = 1 << iota // from car to motor vehicle
	Hyponym                         // from car to station wagon
	InstanceOf                      // from Nile to river
	Instance                        // from river to Nile
	Holonym                         // to what it is a part, member or substance of: from bumper to car
	Meronym                         // from car to bumper
	Derived                         // between employ and employer
	Pertainym                       // between British and Great Britain
	Antonym                         // between hot and cold
	SimilarTo                       // between hot and scorching
	Attribute                       // between hot and temperature
	Entails                         // from snore to sleep, and from kill to die
	Domain                          // from plaintiff to law
)

// Relative is a sense that [Reach] found by following links from another.
type Relative struct {
	Sense annotate.SenseID
	// Links is the number of links on the shortest path to it.
	Links int
}

// Reach returns a meaning and all those within depth links of it, the nearest
// first. A negative depth sets no limit.
func Reach(lexicon Lexicon, id annotate.SenseID, by Relation, depth int) []Relative {
	if id == 0 {
		return nil
	}
	reached := []Relative{{Sense: id}}
	seen := map[annotate.SenseID]bool{id: true}
	for i := 0; i < len(reached) && reached[i].Links != depth; i++ {
		for _, next := range lexicon.Related(reached[i].Sense, by) {
			if !seen[next] {
				seen[next] = true
				reached = append(reached, Relative{next, reached[i].Links + 1})
			}
		}
	}
	return reached
}

// SuperConcepts returns a sense, the classes that it belongs to and the wholes that
// it is part of, within depth links. Synonyms have the same id, so they need no
// link.
func SuperConcepts(lexicon Lexicon, id annotate.SenseID, depth int) []Relative {
	return Reach(lexicon, id, Hypernym|InstanceOf|Holonym, depth)
}

// IsA reports whether a meaning is class, or a kind or an instance of it.
func IsA(lexicon Lexicon, id, class annotate.SenseID) bool {
	return slices.ContainsFunc(Reach(lexicon, id, Hypernym|InstanceOf, -1), func(r Relative) bool { return r.Sense == class })
}

// Synonyms returns the words of the given meanings, each once, in order.
func Synonyms(lexicon Lexicon, senses ...annotate.SenseID) []string {
	var words []string
	for _, id := range senses {
		words = append(words, lexicon.Words(id)...)
	}
	return firstOfEach(words)
}

// RelatedWords returns the words of the meanings that are one link away from
// any of the given ones, each once, in order.
func RelatedWords(lexicon Lexicon, by Relation, senses ...annotate.SenseID) []string {
	var related []annotate.SenseID
	for _, id := range senses {
		related = append(related, lexicon.Related(id, by)...)
	}
	return Synonyms(lexicon, related...)
}

// BestSimilarity returns the similarity of two words: that of the closest pair
// of their meanings.
func BestSimilarity(lexicon Lexicon, a, b []annotate.SenseID) float64 {
	best := 0.0
	for _, x := range a {
		for _, y := range b {
			best = max(best, lexicon.Similarity(x, y))
		}
	}
	return best
}

// TokenSenses returns the possible senses of a token, as precisely as the document's
// layers allow. That is the tagged sense if there is one, or else the senses of its
// lemma and part of speech, or else those of its text.
func TokenSenses(lexicon Lexicon, d *annotate.Document, token int) []annotate.SenseID {
	if d.Layers.Has(annotate.Senses) {
		at, found := slices.BinarySearchFunc(d.Senses, token, func(s annotate.Sense, token int) int { return locate(s.Tokens, token) })
		if !found {
			return nil
		}
		return []annotate.SenseID{d.Senses[at].ID}
	}
	word, pos := d.Tokens[token].Fold, annotate.Other
	if d.Layers.Has(annotate.Tags) {
		pos = d.Tags[token].Universal
	}
	if d.Layers.Has(annotate.Lemmas) {
		word = lemmaOf(d, token)
	}
	return lexicon.Senses(word, pos)
}

// locate compares a range with a token, for a binary search.
func locate(r annotate.Range, token int) int {
	switch {
	case r.To <= token:
		return -1
	case r.From > token:
		return 1
	}
	return 0
}

// firstOfEach drops repeats in place, and keeps the order.
func firstOfEach[E comparable](all []E) []E {
	const fewEnoughToScan = 32
	kept := all[:0]
	if len(all) <= fewEnoughToScan {
		for _, e := range all {
			if !slices.Contains(kept, e) {
				kept = append(kept, e)
			}
		}
		return kept
	}
	seen := make(map[E]bool, len(all))
	for _, e := range all {
		if !seen[e] {
			seen[e] = true
			kept = append(kept, e)
		}
	}
	return kept
}
