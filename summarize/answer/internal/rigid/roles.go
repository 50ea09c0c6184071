package rigid

import (
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/wordset"
)

// mutual verbs mean the same when their subject and object change places.
var mutual = wordset.Of(`marry wed divorce date meet play fight face join merge match equal resemble border`)

var oppositePrepositions = map[string]string{"for": "against", "against": "for", "to": "from", "from": "to", "before": "after", "after": "before"}

// nearestVerb returns the word that stands for the question's verb and is fewest
// links from a group's head, or -1.
func (s *sentence) nearestVerb(g group, ancestors []int, hits []hit) int {
	nearest, best := -1, 0.0
	for _, h := range hits {
		inGroup := slices.ContainsFunc(g.members, func(p phrase) bool { return p.tokens.Has(h.token) })
		if worth := h.strength / float64(1+s.links(ancestors, h.token)); h.keyword == s.asked.verb && !inGroup && worth > best {
			nearest, best = h.token, worth
		}
	}
	return nearest
}

// agentOf returns the word for whoever does what a verb says, or -1.
func (s *sentence) agentOf(verb int) int {
	for _, v := range s.ancestors(verb) {
		for _, c := range s.children(v) {
			if s.Arcs[c].Relation == "obl:agent" && v == verb || s.Arcs[c].Base() == "obl" && s.fold(s.child(c, "case")) == "by" && s.Tags[v].Penn == "VBN" && v == verb {
				return c
			}
		}
		if subject := s.child(v, "nsubj"); subject >= 0 {
			if s.Arcs[subject].Relation != "nsubj" && (v == verb || s.Tags[verb].Penn == "VBN" && s.lemma(s.child(verb, "aux")) != "have") {
				return -1
			}
			if s.Arcs[v].Relation == "acl:relcl" && s.pos(subject) == annotate.Pronoun {
				return s.Arcs[v].Head
			}
			return subject
		}
		// A verb with no subject of its own takes that of the verb that it hangs from.
		if relation := s.Arcs[v].Relation; relation != "conj" && relation != "advcl" && (relation != "xcomp" || s.child(s.Arcs[v].Head, "obj") >= 0) {
			break
		}
	}
	return -1
}

// isReversed reports whether the sentence gives the parts the other way round from
// the question: "Acme sued Borden" for "Who sued Acme?" or "Whom did Borden sue?".
func (s *sentence) isReversed(verb, top int, hits []hit) bool {
	a := s.asked
	if s.pos(verb) != annotate.Verb || mutual[a.verbLemma] {
		return false
	}
	isAmong := func(word int, keywords []int) bool {
		return slices.ContainsFunc(hits, func(h hit) bool {
			return h.token == word && h.strength >= sureLink && slices.Contains(keywords, h.keyword)
		})
	}
	agent := s.agentOf(verb)
	if a.wantsAgent {
		return agent != top && isAmong(agent, a.objects)
	}
	if a.wantsOther && agent == top && s.Arcs[verb].Base() == "acl" && s.Tags[verb].Penn == "VBN" && isAmong(s.Arcs[verb].Head, a.subjects) {
		return true // "Ana, rescued by Bo"
	}
	// The group does it, to the one whom the question has doing it or to someone whom it asks for.
	return a.wantsOther && agent == top && slices.ContainsFunc(s.children(verb), func(c int) bool {
		relation := s.Arcs[c].Relation
		undergoes := relation == "obj" || relation == "iobj" || relation == "nsubj:pass"
		return c != top && (undergoes && len(a.subjects) == 0 || (undergoes || relation == "obl") && isAmong(c, a.subjects))
	})
}

// hasOppositePreposition reports whether the sentence has "against the bill" where
// the question has "for the bill".
func (s *sentence) hasOppositePreposition(verb int, lead string) bool {
	a := s.asked
	if opposite := oppositePrepositions[a.preposition]; opposite != "" && lead == opposite && a.Class != question.Numeric {
		return true
	}
	opposite := oppositePrepositions[a.afterVerb]
	has := func(preposition string) bool {
		return slices.ContainsFunc(s.children(verb), func(c int) bool {
			return s.isAsked(c) && s.fold(s.child(c, "case")) == preposition
		})
	}
	return opposite != "" && has(opposite) && !has(a.afterVerb)
}

// doesSomethingElse reports whether a group is the subject or object of another
// verb, in a sentence that lacks the question's: "was acquitted of the murder" for
// "Who was convicted of the murder?".
func (s *sentence) doesSomethingElse(top int, hits []hit) bool {
	a, arc := s.asked, s.Arcs[top]
	if a.verb < 0 || s.pos(arc.Head) != annotate.Verb {
		return false
	}
	object := s.child(arc.Head, "obj")
	toTheSame := a.wantsAgent && s.agentOf(arc.Head) == top && slices.ContainsFunc(hits, func(h hit) bool { return h.token == object && slices.Contains(a.objects, h.keyword) })
	return a.antonyms[s.lemma(arc.Head)] || a.past && (toTheSame || a.wantsOther && len(a.subjects) == 0 && arc.Base() == "nsubj")
}

// mendOpening repairs the parse of a sentence that opens with a few words and
// then repeats the question from its verb on. Taggers take "Floods" in "Floods
// shut the port" for a verb, but "What shut the port?" shows which word is one.
func (s *sentence) mendOpening() {
	const longestSubject = 3
	a := s.asked
	verb := s.From + 1
	for verb <= s.From+longestSubject && s.fold(verb) != a.verbFold {
		verb++
	}
	if !a.wantsAgent || a.afterVerb == "" || s.fold(verb) != a.verbFold || s.fold(verb+1) != a.afterVerb {
		return
	}
	subject := verb - 1
	if s.pos(verb) == annotate.Verb && (s.pos(subject) != annotate.Verb || subject > s.From) || !s.Tokens[subject].IsContent() ||
		slices.ContainsFunc(s.Tokens[s.From+1:verb], func(t annotate.Token) bool { return !t.IsContent() }) {
		return
	}
	s.Tags, s.Arcs = slices.Clone(s.Tags), slices.Clone(s.Arcs)
	s.entity[verb-s.From] = nil
	if s.Tags[verb] = (annotate.Tag{Universal: annotate.Verb, Penn: "VBD"}); !s.isNoun(subject) {
		s.Tags[subject] = annotate.Tag{Universal: annotate.Noun, Penn: "NN"}
	}
	for i := s.From; i < s.To; i++ {
		switch arc := &s.Arcs[i]; {
		case i < subject:
			*arc = annotate.Arc{Head: subject, Relation: "compound"}
		case i == subject:
			*arc = annotate.Arc{Head: verb, Relation: "nsubj"}
		case i == verb:
			*arc = annotate.Arc{Head: annotate.Root, Relation: "root"}
		case arc.Head < verb && s.isNoun(i):
			*arc = annotate.Arc{Head: verb, Relation: "obj"}
		case arc.Head < verb:
			arc.Head = verb
		}
	}
}
