package tagger

import (
	"slices"

	"github.com/epitome/epitome/annotate/english/internal/dictionary/entry"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/internal/model"
)

// margin is the number of blank words at each end of a sentence.
const margin = 2

// sentence is the room in which one goroutine tags.
type sentence struct {
	words    []word
	casing   model.Feature
	features []model.Feature
	habits   []uint64
	room     model.Scores
}

type word struct {
	*lexical.Form
	// likely and possible foretell the tag, coarsely and finely: from the word's
	// habit if it has one, and otherwise from the dictionary.
	likely, possible model.Feature
	always           int
	// tag and verb are set once the word is tagged: its class, and that of the
	// latest verb.
	tag, verb model.Feature
}

func (t *Tagger) read(s *sentence, forms []*lexical.Form) {
	edge := word{Form: lexical.Edge}
	s.words = append(slices.Grow(s.words[:0], len(forms)+2*margin), edge, edge)
	s.casing = casingOf(forms)
	s.features, s.habits = slices.Grow(s.features[:0], len(forms)), slices.Grow(s.habits[:0], len(forms))[:len(forms)]
	for _, f := range forms {
		s.features = append(s.features, f.Cased)
	}
	t.habits.GetAll(s.features, s.habits)
	for i, f := range forms {
		w := word{Form: f}
		h := habit(s.habits[i])
		w.always = h.always()
		// Here case says little, so the word's habit in any case says more.
		if i == 0 || s.casing == capitals || h == 0 && !f.Capitalized {
			h = habit(t.habits.Get(f.Fold))
		}
		if w.likely, w.possible = h.usual(), h.often(); h == 0 {
			w.forget()
		}
		s.words = append(s.words, w)
	}
	s.words = append(s.words, edge, edge)
}

// The casings of a sentence, by the first letters of its words.
const (
	noCapitals = iota
	ordinary
	mostlyCapitals
	capitals
)

func casingOf(forms []*lexical.Form) model.Feature {
	var lower, upper model.Feature
	for _, f := range forms {
		upper += model.Bool(f.Capitalized)
		lower += model.Bool(f.Lower)
	}
	switch {
	case upper == 0:
		return noCapitals
	case lower == 0:
		return capitals
	case upper > lower:
		return mostlyCapitals
	}
	return ordinary
}

// forget treats the word as one that training never saw.
func (w *word) forget() {
	w.possible = w.Parts.With(model.Bool(w.Capitalized))
	if w.Parts == 0 {
		w.possible = w.Shape
	}
	w.likely = w.possible
}

// describe returns all the features of a word.
func (s *sentence) describe(i int) []model.Feature {
	s.features = s.appendContext(s.appendOwn(s.features[:0], i), i)
	return s.features
}

// appendOwn adds the features that depend only on the word, on whether it comes
// first and on the sentence's casing.
func (s *sentence) appendOwn(features []model.Feature, i int) []model.Feature {
	type f = model.Feature
	w, place := &s.words[margin+i], model.Bool(i == 0).With(s.casing)
	return append(features,
		f(1).With(w.Fold),
		f(2).With(w.Cased).With(model.Bool(i == 0)),
		f(3).With(w.Shape).With(place),
		f(4).With(w.Suffix[0]),
		f(5).With(w.Suffix[1]),
		f(6).With(w.Suffix[2]),
		f(7).With(w.Suffix[3]),
		f(8).With(w.Prefix[1]),
		f(9).With(w.Prefix[2]),
		f(10).With(w.possible),
		f(11).With(w.Parts).With(model.Bool(w.Capitalized)).With(place),
		f(31).With(f(w.Near.Middle)),
		f(32).With(f(w.Near.Likeness)).With(model.Bool(w.Capitalized)).With(s.casing),
		f(33).With(f(w.Near.Fine)),
		// Parts whole is too sparse for a word with an odd mix of uses.
		f(34).With(w.Parts&f(entry.Irregular|entry.Noun)).With(model.Bool(w.Capitalized)),
	)
}

// appendContext adds the features that depend on the word's neighbours.
func (s *sentence) appendContext(features []model.Feature, i int) []model.Feature {
	type f = model.Feature
	window := s.words[i : i+2*margin+1]
	p2, p1, w, n1, n2 := &window[0], &window[1], &window[2], &window[3], &window[4]
	return append(features,
		f(12).With(p1.tag),
		f(13).With(p1.tag).With(p2.tag),
		f(14).With(p1.tag).With(w.Fold),
		f(15).With(p1.tag).With(w.possible),
		f(16).With(p1.tag).With(n1.likely),
		f(17).With(p1.Fold),
		f(18).With(p2.Fold),
		f(19).With(n1.Fold),
		f(20).With(n2.Fold),
		f(21).With(n1.possible),
		f(22).With(n1.likely).With(n2.likely),
		f(23).With(n1.likely).With(w.Fold),
		f(24).With(n1.likely).With(w.possible),
		f(25).With(p1.Fold).With(w.Fold),
		f(26).With(n1.Fold).With(w.Fold),
		f(27).With(p1.Shape).With(w.Shape).With(n1.Shape),
		f(28).With(p1.verb).With(w.possible),
		f(29).With(p1.verb).With(p1.tag).With(w.Suffix[0]),
		f(30).With(n1.likely).With(n2.likely).With(w.likely),
		f(35).With(w.Parts&f(entry.Irregular|entry.Noun|entry.Verb|entry.Adjective|entry.Adverb)).With(p1.tag),
	)
}
