package rigid

import (
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	introducers       = wordset.Of(`: include includes included including namely like called named are were -- —`)
	placePrepositions = wordset.Of(`in at near from to across throughout around on within`)
	timePrepositions  = wordset.Of(`in on from between since until during to`)
	// sharesPart are the relations of a word that plays its head's part.
	sharesPart = wordset.Of(`conj appos flat compound`)
)

// place adds the signs of a group's place in its sentence. It returns false if the
// sentence does not state of the group what the question asks.
func (s *sentence) place(e *Evidence, g group, hits []hit) bool {
	a, first, last := s.asked, g.members[0], g.members[len(g.members)-1]
	top := s.headOf(first.whole)
	for n := 0; n < 8 && sharesPart[s.Arcs[top].Base()] && first.form != action && s.pos(s.Arcs[top].Head) != annotate.Verb; n++ {
		top = s.Arcs[top].Head
	}
	if s.isMeasure(s.Arcs[top].Head) && s.fold(s.wordBefore(first)) == "of" {
		top = s.Arcs[top].Head
	}
	outside := func(token int) float64 {
		return truth(!slices.ContainsFunc(g.members, func(p phrase) bool { return p.tokens.Has(token) }))
	}
	near := a.strengths(hits, func(token int) float64 {
		return outside(token) * 4 / float64(4+max(first.whole.From-token-1, token-last.whole.To, 0))
	})
	ancestors := s.ancestors(top)
	linked := a.strengths(hits, func(token int) float64 {
		return outside(token) / float64(max(s.links(ancestors, token), 1))
	})
	e[nearKeywords], e[nearVerb] = a.share(near), strengthOf(near, a.verb)
	e[linkedKeywords], e[linkedVerb] = a.share(linked), strengthOf(linked, a.verb)

	arc, before := s.Arcs[top], s.wordBefore(first)
	lead := s.fold(before)
	agent := lead == "by" || arc.Relation == "obl:agent" || arc.Relation == "nsubj" && s.pos(arc.Head) == annotate.Verb
	patient := !agent && (arc.Relation == "obj" || arc.Relation == "nsubj:pass")
	ofVerb := s.governedBy(arc.Head, a.verb, hits)
	e[rightRole] = truth(a.wantsAgent && agent && (ofVerb || lead == "by") || a.wantsOther && patient && ofVerb && a.Class != question.Place && a.Class != question.Numeric)
	e[wrongRole] = truth(ofVerb && (a.wantsAgent && patient || a.wantsOther && agent))
	if ofVerb && s.isOfAStranger(arc.Head, top, hits) {
		e[wrongRole], e[inPrevious] = 1, 0
	}
	e[otherAgent] = truth(agent && !ofVerb && s.pos(arc.Head) == annotate.Verb)
	if e[otherAgent] > 0 {
		// In "a song written by Ana", the song does not make her its singer.
		e[linkedVerb] /= 2
	}
	if a.wantsAgent && first.form == name && slices.ContainsFunc(hits, func(h hit) bool {
		describes := first.whole.Has(h.token) && h.token < first.tokens.From || g.apposed.Has(h.token)
		return h.keyword == a.verb && describes && s.pos(h.token) == annotate.Noun
	}) {
		// "The singer Ana" does.
		e[rightRole], e[otherAgent], e[linkedVerb] = 1, 0, max(e[linkedVerb], related)
	}
	e[rightPreposition] = truth(lead != "" && lead == a.preposition || a.Class == question.Place && !a.wantsAgent && placePrepositions[lead] ||
		a.Entity == annotate.Date && timePrepositions[lead])
	e[introduced] = truth(introducers[lead] || lead == "as" && (s.fold(before-1) == "such" || s.pos(before-1) == annotate.Verb))
	e[complement] = truth(lead == "of" || arc.Relation == "nmod:poss")
	if predicate := arc.Head; arc.Base() == "nsubj" && s.isNoun(predicate) || s.hasCopula(top, first) {
		e[equated] = e[linkedKeywords]
	}
	e[bracketed] = truth(s.bracketOf(first.whole.From) >= 0)
	e[namedByHead] = strengthOf(a.strengths(hits, func(token int) float64 {
		return truth(first.whole.Has(token) && len(g.members) > 1 || last.whole.Has(token) || g.apposed.Has(token) || token == top ||
			s.links(ancestors, token) <= 1+int(e[introduced]))
	}), a.head) * truth(a.Class != question.Numeric)

	verb := s.nearestVerb(g, ancestors, hits)
	switch {
	case verb < 0 && s.doesSomethingElse(top, hits):
		return false
	case verb >= 0 && s.isReversed(verb, top, hits), verb >= 0 && s.hasOppositePreposition(verb, lead):
		return false
	}
	return s.asserts(g, top, verb)
}

// isOfAStranger reports whether a verb has a subject or object, other than the
// answer, that is a name which the question lacks: "Bo was born in Quito" for "Where
// was Ana born?".
func (s *sentence) isOfAStranger(verb, answer int, hits []hit) bool {
	a, stranger := s.asked, false
	for i := s.From; i < s.To; i++ {
		arc := s.Arcs[i]
		plays := arc.Head == verb && (arc.Base() == "nsubj" || arc.Relation == "obj") || s.Arcs[verb] == annotate.Arc{Head: i, Relation: "acl:relcl"}
		if !plays || i == answer || s.pos(i) != annotate.ProperNoun {
			continue
		}
		if slices.ContainsFunc(hits, func(h hit) bool {
			return h.keyword != a.verb && (h.token == i || s.Arcs[h.token].Head == i && h.token <= i+2)
		}) {
			return false
		}
		stranger = true
	}
	return stranger && a.namesSomeone
}

// isMeasure reports whether a noun only says how much: "40 tonnes of wheat".
func (s *sentence) isMeasure(noun int) bool {
	return s.pos(noun) == annotate.Noun && (s.pos(noun-1) == annotate.Numeral || measureNouns[s.Lemmas[noun]])
}

// goesOn reports whether a sentence's subject is "it", "the role" or the like, which
// takes its meaning from the sentences before.
func (s *sentence) goesOn() bool {
	for i := s.From; i < s.To; i++ {
		if s.Arcs[i].Base() == "nsubj" {
			return pronouns[s.fold(i)] || s.pos(i) == annotate.Noun && (s.fold(i-1) == "the" || s.fold(i-1) == "this")
		}
	}
	return false
}

// hasCopula reports whether a phrase is what follows "is" or "are".
func (s *sentence) hasCopula(head int, p phrase) bool {
	verb := s.wordBefore(p)
	return s.Has(verb) && s.Arcs[verb] == annotate.Arc{Head: head, Relation: "cop"}
}

// governedBy reports whether a word is the question's verb, or shares a subject with it.
func (s *sentence) governedBy(governor, verb int, hits []hit) bool {
	return governor != annotate.Root && slices.ContainsFunc(hits, func(h hit) bool {
		arc := s.Arcs[h.token]
		return h.keyword == verb && (h.token == governor || arc.Head == governor && (arc.Relation == "conj" || arc.Relation == "xcomp"))
	})
}
