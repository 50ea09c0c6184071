package rigid

import (
	"math"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	introducers       = wordset.Of(`: include includes included including namely like called named are were -- —`)
	placePrepositions = wordset.Of(`in at near from to across throughout around on within`)
	timePrepositions  = wordset.Of(`in on from between since until during to`)
	exceptions        = wordset.Of(`not except unlike without neither excluding`)
	// sharesPart are the relations of a word that plays its head's part.
	sharesPart = wordset.Of(`conj appos flat compound`)
)

// hit is a keyword at one place of a sentence.
type hit struct {
	match
	token int
}

// hits returns where the keywords are, also by way of a pronoun or a short name.
func (s *sentence) hits() []hit {
	var hits []hit
	for i := s.From; i < s.To; i++ {
		for _, m := range s.asked.matches[s.Tokens[i].Stem] {
			hits = append(hits, hit{m, i})
		}
	}
	for _, mention := range s.MentionsIn(s.Range) {
		const longest = 8
		earlier := s.earlier(mention)
		if len(earlier) == 0 || earlier[len(earlier)-1].Tokens.Len() > longest {
			continue
		}
		for _, t := range s.TokensOf(earlier[len(earlier)-1].Tokens) {
			for _, m := range s.asked.matches[t.Stem] {
				hits = append(hits, hit{match{m.keyword, m.strength * mention.Confidence}, mention.Tokens.From})
			}
		}
	}
	return hits
}

// strengths returns each keyword's best hit, times what worth says of its token.
func (a *asked) strengths(hits []hit, worth func(token int) float64) []float64 {
	best := make([]float64, len(a.weights))
	for _, h := range hits {
		if h.strength > best[h.keyword] {
			best[h.keyword] = max(best[h.keyword], h.strength*worth(h.token))
		}
	}
	return best
}

func anywhere(int) float64 { return 1 }

func (a *asked) share(strengths []float64) (sum float64) {
	for k, strength := range strengths {
		sum += a.weights[k] * strength
	}
	return sum
}

func strengthOf(strengths []float64, keyword int) float64 {
	if keyword < 0 {
		return 0
	}
	return strengths[keyword]
}

func (s *sentence) pairShare() float64 {
	seen := map[[2]string]bool{}
	for i := s.From + 1; i < s.To; i++ {
		if pair := [2]string{s.Tokens[i-1].Stem, s.Tokens[i].Stem}; s.asked.pairs[pair] {
			seen[pair] = true
		}
	}
	return float64(len(seen)) / float64(max(len(s.asked.pairs), 1))
}

// place adds the signs of a group's place in its sentence. It returns false if the
// sentence denies of the group what the question asks.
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

	denied := exceptions[lead] || s.isNegated(top) || s.isNegated(arc.Head) && (ofVerb || agent || patient)
	return denied == a.negated || a.negated && !ofVerb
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

func (s *sentence) isNegated(word int) bool {
	if word == annotate.Root {
		return false
	}
	if refusals[s.Lemmas[word]] && s.fold(word+1) == "to" {
		return true
	}
	for i := max(s.From, word-4); i < word; i++ {
		if negations[s.fold(i)] && s.Arcs[i].Head == word && s.fold(i+1) != "only" {
			return true
		}
	}
	return false
}

func (a *asked) listSigns(e *Evidence, members int) {
	e[inList] = truth(members > 1)
	e[longList] = math.Log2(float64(min(max(members, 2), 8))) - 1
	e[rightCount] = truth(members == a.count)
}

// own adds the signs of a phrase itself. It returns false if it cannot be an answer.
func (r *reader) own(e *Evidence, s *sentence, p phrase) bool {
	a := r.asked
	var words, repeated float64
	for _, t := range s.TokensOf(p.named) {
		if t.IsContent() || t.Capitalized && t.Fold != "the" {
			words++
			// "River" in "the Po River" says that it is one.
			repeated += truth(a.words[t.Stem] && !a.isHead(t.Word))
		}
	}
	last := s.Tokens[p.named.To-1]
	isHead := a.isHead(last.Word)
	if repeated+truth(isHead) >= words {
		return false
	}
	if isHead && p.form == nounPhrase && !slices.ContainsFunc(s.Tags[p.named.From:p.named.To], func(t annotate.Tag) bool { return t.Universal == annotate.ProperNoun }) {
		// "Several large rivers" does not say which.
		if isHead = false; s.Tags[p.named.To-1].Penn == "NNS" && e[inList] == 0 {
			return false
		}
	}
	if a.Class == question.Place && p.form == name && last.Stem == a.lastStem && repeated <= 2 {
		// "Where did she go to school?" says what sort of place it wants.
		repeated, e[rightClass] = 0, 1
	}
	e[echo] = repeated / words
	e[modifies] = truth(p.modifier)
	e[fullName] = truth(p.form == name && p.named.Len() > 1)
	e[bareNoun] = truth(p.form == nounPhrase && words == 1)
	e[oddForm] = truth(p.form == amount && a.Class != question.Numeric || p.form == adjective || p.form == action && (a.Class != question.Description || s.Tags[p.whole.From].Penn != "VB" && s.Tags[p.whole.From].Penn != "VBG"))

	senses := r.senses(s, p)
	if a.Class != question.Numeric && len(a.classes) > 0 {
		e[rightClass] = truth(isHead || !a.isHead(last.Word) && r.isAny(senses, a.classes))
		e[wrongClass] = truth(e[rightClass] == 0 && len(senses) > 0 && !a.isHead(last.Word))
	}
	named := p.form == name
	switch a.Class {
	case question.Human:
		e[rightType] = truth(p.entity == a.Entity && named)
		e[nearType] = truth(named && (p.entity != annotate.Location || a.Head == "" && r.isAny(senses, r.states)) && e[rightType] == 0)
		if p.entity == "" && len(senses) > 0 && !r.isAny(senses, r.people) {
			e[nearType] = 0
		}
		return named && (p.entity != annotate.Location || e[nearType]+e[rightRole] > 0 || a.Head != "") || p.form == nounPhrase && r.isAny(senses[:min(len(senses), 1)], r.people)
	case question.Place:
		e[rightType] = truth(p.entity == annotate.Location || named && e[rightClass] > 0)
		site := p.form == nounPhrase && r.isAny(senses[:min(len(senses), 2)], r.sites)
		e[nearType] = truth(named && p.entity != annotate.Person && e[rightType] == 0) + truth(site)/2
		// The lexicon can be trusted that Paris is no river.
		return named && (e[wrongClass] == 0 || p.entity != annotate.Location) || p.form == nounPhrase && (site || e[rightPreposition]+e[rightClass]+e[equated] > 0)
	case question.Numeric:
		e[rightType] = truth(p.entity == a.Entity)
		e[nearType] = truth(e[rightType] == 0)
		if a.head >= 0 && s.Has(p.tokens.To) && s.pos(p.tokens.To) == annotate.Noun {
			// "12 boats" does not say how many people.
			unit := s.Tokens[p.tokens.To]
			e[rightClass] = truth(a.isHead(unit.Word) || r.isAny(r.Lexicon.Senses(unit.Fold, annotate.Noun), a.classes))
		}
		return p.form == amount && (p.entity == annotate.Date) == (a.Entity == annotate.Date)
	}
	measure := s.fold(p.whole.To) == "of" && s.isMeasure(p.whole.To-1)
	return !measure
}

// senses returns what the lexicon knows of a name, or of a phrase's last noun.
func (r *reader) senses(s *sentence, p phrase) []annotate.SenseID {
	if p.form == amount || p.form == action {
		return nil
	}
	text := s.TextOf(p.named)
	if p.form == nounPhrase {
		text, _, _ = strings.Cut(text, " of ")
	}
	senses := r.Lexicon.Senses(text, annotate.Noun)
	if len(senses) == 0 && p.form == nounPhrase {
		senses = r.Lexicon.Senses(text[strings.LastIndexByte(text, ' ')+1:], annotate.Noun)
	}
	return senses
}

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
