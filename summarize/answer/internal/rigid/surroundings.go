package rigid

import (
	"slices"

	"github.com/epitome/epitome/annotate"
)

// surroundings returns what the text around the sentence says of all of it: the
// lead-in or label that it stands under, and a correction straight after it.
func (s *sentence) surroundings(next *sentence) (st standing) {
	for b := range s.BlocksAt(s.Tokens[s.From].Start) {
		if b.Kind == annotate.ListBlock && b.Head.Len() > 0 {
			lead := newSentence(s.Document, s.SentenceAt(b.Head.Start), s.asked)
			st |= lead.standingOf(lead.headOf(lead.Range))
		}
	}
	if next != nil && next.corrects(next.headOf(next.Range)) {
		st |= doubted
	}
	return st
}

// corrects reports whether a clause disowns what was said before it: "That is false."
func (s *sentence) corrects(p int) bool {
	refersBack := func(c int) bool {
		relation, word := s.Arcs[c].Base(), s.fold(c)
		return (relation == "nsubj" || relation == "obj") && (word == "this" || word == "that" || word == "it" || doubt.Has(word) || ideaNouns[s.lemma(c)])
	}
	return s.disowns(p) && (s.Len() <= 3 || slices.ContainsFunc(s.children(p), refersBack)) && s.child(p, "ccomp") < 0
}
