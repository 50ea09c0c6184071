package rigid

import (
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/wordset"
)

// standing is the set of ways in which a clause falls short of stating a fact.
// It is zero for a plain statement.
type standing uint8

const (
	negated     standing = 1 << iota // did not sign, refused to sign
	general                          // can sign, must sign
	future                           // will sign
	possible                         // may sign, plans to sign
	conditional                      // if they sign
	doubted                          // denied that they signed
)

// These are the words that call a claim false or leave it open.
const (
	doubt     = lexis.Falsity | lexis.Doubt
	disbelief = doubt | lexis.Denial
)

var modals = map[string]standing{
	"can": general, "ca": general, "must": general, "should": general, "will": future, "wo": future, "'ll": future, "shall": future,
	"may": possible, "might": possible, "could": possible, "would": possible,
}

// A clause under another word counts as a fact only if that word is known to
// make it one, so a word that these lists lack costs an answer and never adds a
// wrong one.
var (
	// vouchers take a clause that the speaker presents as true.
	vouchers = wordset.Of(`say tell announce confirm report state note add write explain show reveal find know prove establish learn
		discover admit acknowledge confess recall remember mean indicate conclude rule realize regret testify disclose record true clear`)
	// These nouns take a clause as their content, and only the first kind vouches for it.
	factNouns = wordset.Of(`fact news announcement confirmation proof`)
	ideaNouns = wordset.Of(`report story evidence sign suggestion speculation belief idea notion theory possibility chance fear hope
		event condition assumption`)
	// implicatives take a verb whose action then happens (Karttunen 1971).
	implicatives = wordset.Of(`manage succeed begin start continue proceed go help force use happen come get cause make let see hear keep
		finish end serve able convict credit guilty know show find prove admit confess acknowledge remember regret`)
	// singling words do the same for a noun: "the first woman to win".
	singling = wordset.Of(`first second third last only youngest oldest`)
	// refusals take a verb whose action then does not happen.
	refusals = wordset.Of(`refuse fail decline forget neglect unable prevent`)

	conditions = lexis.Condition.Set(`whether provided providing assuming suppose supposing`)
	hedges     = wordset.Of(`allegedly supposedly purportedly possibly perhaps maybe wrongly falsely mistakenly incorrectly erroneously`)
	nearMisses = wordset.Of(`almost nearly`)
	// intentions take a noun for an event that has not happened: "is considering a ban".
	intentions = wordset.Of(`consider plan propose seek want oppose reject threaten demand urge call discuss debate expect`)
)

// standingOf returns how the sentence presents the clause of a predicate, going
// by that clause and by each one that it is a complement of.
func (s *sentence) standingOf(predicate int) (st standing) {
	inherits := true
	for _, p := range s.ancestors(predicate) {
		own := s.marksOn(p)
		if !inherits {
			own &= conditional | doubted
		}
		st = st&^negated | own&^negated | (st^own)&negated
		head := s.Arcs[p].Head
		if head == annotate.Root {
			break
		}
		switch inherits = true; s.Arcs[p].Base() {
		case "conj":
			// "May review and ban" shares its auxiliary, and "did not tax it but banned it" does not.
			inherits = s.child(p, "nsubj") < 0 && s.child(p, "aux") < 0 && s.fold(s.child(p, "cc")) != "but" && s.Tags[p].Penn != "VBD" && s.Tags[p].Penn != "VBZ"
		case "parataxis":
			inherits = false
		default:
			under, isComplement := s.underGovernor(p, head)
			if !isComplement {
				return st
			}
			st = st | under&^negated ^ under&negated
		}
	}
	return st
}

// underGovernor returns what the word that governs a clause does to it, and
// whether the clause is that word's complement at all. A relative clause or one
// with "when" is taken for granted, whatever the sentence around it says.
func (s *sentence) underGovernor(p, governor int) (standing, bool) {
	relation, mark, word := s.Arcs[p].Base(), s.fold(s.child(p, "mark")), s.lemma(governor)
	finite := s.child(p, "nsubj") >= 0 && mark != "for" && mark != "to"
	var short standing
	switch {
	case !s.isPredicate(p):
		return 0, false
	case s.isNoun(governor) && finite && factNouns[word]:
		return doubted * standing(truth(lexis.Negation.Has(s.fold(governor-1)))), true
	case s.isNoun(governor) && finite && relation == "acl":
		// Parsers often take the content of "rumours that" for a relative clause.
		isContent := mark == "that" || s.fold(governor+1) == "that" && (ideaNouns[word] || doubt.Has(word)) &&
			slices.ContainsFunc(s.children(p), func(c int) bool { return c > governor+1 && s.Arcs[c].Base() == "nsubj" })
		return doubted * standing(truth(isContent && !s.isAsked(governor))), isContent
	case relation == "advcl" && finite && mark == "" && s.Tags[s.From].Penn != "WRB" && p < governor && s.isReporting(governor):
		return doubted * standing(truth(s.disowns(governor) || !vouchers[word])), true // "He resigned, the blog falsely claimed"
	case relation == "ccomp", relation == "csubj" && finite, mark == "that" && finite:
		short = doubted
	case relation == "xcomp", mark == "to", !finite && slices.Contains([]string{"of", "from", "against", "about", "on"}, mark),
		!finite && mark == "with" && s.fold(governor+1) == "with" && s.Tags[governor].Penn == "VBN":
		short = possible
	default:
		return 0, false
	}
	switch {
	case refusals[word] || s.fold(p-2) == "yet" && mark == "to":
		return negated, true
	case s.isAsked(governor), vouchers[word] && short == doubted:
		return 0, true
	case (short == possible || s.Tags[p].Penn == "VB" && s.child(p, "aux") < 0) && implicatives[word], short == possible && (s.isSingledOut(governor) || s.fold(p-2) == "ever"):
		return 0, true
	case disbelief.Has(s.fold(governor)):
		return doubted, true
	}
	return short, true
}

func (s *sentence) isSingledOut(noun int) bool {
	const reach = 3
	return s.pos(noun) != annotate.Verb && slices.ContainsFunc(s.Tokens[max(s.From, noun-reach):noun+1], func(t annotate.Token) bool { return singling[t.Fold] })
}

// marksOn returns what a predicate's own dependents say of it.
func (s *sentence) marksOn(p int) (st standing) {
	if s.isNegated(p) {
		st |= negated
	}
	for _, c := range s.children(p) {
		word := s.fold(c)
		switch relation := s.Arcs[c].Base(); {
		case relation == "aux" && c == s.From && s.fold(s.To-1) != "?" && s.child(p, "nsubj") > c:
			st |= conditional // "Had they signed"
		case relation == "aux" && s.lemma(c) == "be" && s.fold(c+1) == "to":
			st |= possible // "was to be held"
		case word == "when" && c < p && s.child(p, "aux") < 0 && s.Tags[p].Penn != "VBD" && s.Tags[p].Penn != "VBN",
			word == "long" && s.fold(c-1) == "as" && s.fold(c+1) == "as" && c < p && s.pos(c+2) != annotate.Numeral:
			st |= general
		case relation == "aux":
			st |= modals[word]
		case conditions[word] && c < p, relation == "mark" && (word == "once" || word == "until") && s.Tags[p].Penn != "VBD" && s.Tags[p].Penn != "VBN":
			st |= conditional
		case relation == "advcl" && conditions[s.fold(s.child(c, "mark"))] && !slices.ContainsFunc(s.children(c), func(i int) bool { return s.fold(i) == "even" }):
			st |= conditional
		case s.isAsked(c):
		case relation == "conj" && s.corrects(c):
			st |= doubted
		case hedges[word], nearMisses[word] && s.pos(p) == annotate.Verb:
			st |= doubted
		case relation == "parataxis" && (s.disowns(c) || s.isReporting(c) && !vouchers[s.lemma(c)]),
			s.fold(s.child(c, "case")) == "according" && slices.ContainsFunc(s.Tokens[s.child(c, "case"):max(c+1, s.child(c, "case"))], func(t annotate.Token) bool { return doubt.Has(t.Fold) }),
			relation == "xcomp" && s.pos(c) == annotate.Adjective && doubt.Has(word):
			st |= doubted
		}
	}
	return st
}

// isReporting reports whether a verb ends a clause that only says who speaks, as
// in "prosecutors allege".
func (s *sentence) isReporting(verb int) bool {
	subject := s.child(verb, "nsubj")
	return s.pos(verb) == annotate.Verb && subject >= 0 && s.Arcs[subject].Relation == "nsubj" && verb >= s.To-2 &&
		slices.ContainsFunc(s.Tokens[max(s.From, subject-4):subject], func(t annotate.Token) bool { return t.Fold == "," })
}

// disowns reports whether a predicate casts doubt on what it is about: "is
// false", "denied", "wrongly said", "is not true".
func (s *sentence) disowns(p int) bool {
	return disbelief.Has(s.fold(p)) || disbelief.Has(s.lemma(p)) ||
		vouchers[s.lemma(p)] && s.isNegated(p) || slices.ContainsFunc(s.children(p), func(c int) bool { return hedges[s.fold(c)] })
}

func (s *sentence) isNegated(word int) bool {
	isNegation := func(i int) bool {
		if !lexis.Negation.Has(s.fold(i)) || s.fold(i+1) == "only" || s.fold(i+1) == "just" || s.fold(i+1) == "-" {
			return false
		}
		// A negation within a title, as in "You Don't Know Me", says nothing of the clause around it.
		inTitle := i > s.From+1 && i+1 < s.To && s.Tokens[i-1].Capitalized && s.Tokens[i+1].Capitalized
		return !inTitle || s.Tokens[word].Capitalized
	}
	for _, c := range s.children(word) {
		relation := s.Arcs[c].Base()
		switch {
		case isNegation(c) && (c < word || c == word+1 || relation == "obj"), c < word && (s.fold(c+1) == "of" && s.fold(c) == "instead" || s.fold(c+1) == "than" && s.fold(c) == "rather"):
			return true
		case (relation == "advmod" && c < word || relation == "obj" || relation == "xcomp" && s.pos(c) != annotate.Verb) && isNegation(c-1), relation == "nsubj" && slices.ContainsFunc(s.children(c), func(i int) bool { return i < c && isNegation(i) && s.fold(i) != "not" }):
			return true // "no longer leads", "no country signed"
		}
	}
	return false
}

// asserts reports whether the sentence says of a group what the question asks, as
// firmly as the question asks it. Top is the group's head, and verb is the nearest
// word that stands for the question's verb, or -1.
func (s *sentence) asserts(g group, top, verb int) bool {
	a, clause := s.asked, s.clauseOf(top)
	st := s.standingOf(clause) | s.around
	if verb >= 0 && (s.Arcs[verb] == annotate.Arc{Head: clause, Relation: "conj"} && s.child(verb, "nsubj") < 0 || s.Arcs[verb] == annotate.Arc{Head: top, Relation: "acl:relcl"}) {
		// The verb is said of the group in a clause of its own.
		clause, st = verb, s.standingOf(verb)|s.around
	}
	if !a.past && clause != verb {
		// "The symptoms may include fever" answers "What does it cause?".
		st &^= future | possible | conditional
	}
	switch {
	case verb < 0 || verb == clause:
	case s.isPredicate(verb):
		st |= s.standingOf(verb)
	case s.isAsked(s.clauseOf(verb)):
	case intentions[s.lemma(s.clauseOf(verb))], s.disowns(s.clauseOf(verb)):
		st |= possible
	}
	if first := g.members[0]; s.fold(s.wordBefore(first)) == "except" {
		st ^= negated // "Nobody signed except Ana"
	} else if s.isExcepted(first) || !s.isPredicate(top) && s.isNegated(top) {
		st |= negated
	}
	// A state may be denied in other words: "landlocked" for "has no coast".
	reworded := a.negated && verb < 0 && !a.past
	return st&^negated&^a.allows == 0 && ((st&negated != 0) == a.negated || reworded)
}

var exceptions = wordset.Of(`not except unlike without neither nor excluding`)

// isExcepted reports whether a phrase is set apart from what its clause says.
func (s *sentence) isExcepted(p phrase) bool {
	before := s.wordBefore(p)
	if s.pos(before) == annotate.Adposition && !exceptions[s.fold(before)] && exceptions[s.fold(before-1)] {
		before-- // "not in Paris", "except for France"
	}
	pair := s.fold(before-1) + " " + s.fold(before)
	return exceptions[s.fold(before)] || pair == "rather than" || pair == "instead of" || pair == "other than" || pair == "apart from"
}

// readStanding sets how far short of a fact an answer may fall.
func (a *asked) readStanding(d *annotate.Document, verb int) {
	for i, t := range d.Tokens {
		switch modal := modals[t.Fold]; {
		case d.Tags[i].Universal == annotate.Auxiliary && modal == future:
			a.allows |= future
		case d.Tags[i].Universal == annotate.Auxiliary && modal != 0, conditions[t.Fold]:
			a.allows |= future | possible | conditional | general
		case hedges[t.Fold]:
			a.allows |= doubted
		case i == verb && d.Tags[i].Penn == "VBG" && !a.past:
			a.allows |= future // "Who is hosting the games?"
		}
		if i <= verb && (d.Tags[i].Penn == "VBD" || d.Tags[i].Penn == "VBN" && !slices.ContainsFunc(d.Lemmas[:i], func(l string) bool { return l == "be" })) {
			a.past = true
		}
	}
	if a.past = a.past && a.allows&future == 0; !a.past {
		a.allows |= general
	}
}
