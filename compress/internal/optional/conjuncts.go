package optional

import "github.com/epitome/epitome/annotate"

// findConjuncts finds the sides of an "and" or a semicolon that joins two clauses,
// or two things that one subject did. Either side of "but" or "or" qualifies the other.
func (s *sentence) findConjuncts() {
	for joint := s.root + 1; joint < s.end-2; joint++ {
		if s.word(joint) != "and" && s.word(joint) != ";" {
			continue
		}
		end := joint // of the left side
		if s.isComma(joint - 1) {
			end--
		}
		left, right := span(s.tokens.From, end), span(joint+1, s.end)
		top := s.top(right)
		if top == none || s.head(top) != s.root || !s.isWholeBefore(end) || s.finiteVerbOf(top) == none || s.resumes(right) {
			continue
		}
		// The right side may really belong within a "that", an "if" or a "not" on the left.
		if s.any(left, func(i int) bool { return !s.isQuoted(i) && (s.isSubordinating(i) || s.limits(i)) }) {
			continue
		}
		switch subject := s.subjectOf(top); {
		case s.relation(top) != "conj" && s.relation(top) != "parataxis":
		case subject != none:
			s.offerClauses(left, right, subject, top)
		case s.word(joint) == "and":
			s.offerPredicates(left, right, top)
		}
	}
}

func (s *sentence) offerClauses(left, right annotate.Range, subject, top int) {
	if subject > s.finiteVerbOf(top) {
		return
	}
	// In "sells tea and coffee is free" the parser must guess where the clause starts.
	if right.From-left.To == 1 && s.word(left.To) == "and" && s.isNoun(left.To-1) && !s.is(subject, annotate.Pronoun) && !s.is(s.root, annotate.Adjective) {
		return
	}
	// "Do it once and it breaks" and "one slip and he fell" are conditions, but have no subject and verb on the left.
	if s.word(s.subject) != "you" && s.isFinished(left) {
		s.offer(Conjunct, left.To, s.end)
	}
	// Whatever opens the sentence may hold for both clauses.
	if s.start(s.subject) == left.From && s.start(subject) == right.From && s.standsAlone(right, subject, top) {
		s.offer(Conjunct, left.From, right.From)
	}
}

// standsAlone reports whether a second clause can open a sentence.
func (s *sentence) standsAlone(clause annotate.Range, subject, top int) bool {
	named := s.is(subject, annotate.ProperNoun) || s.word(subject) == "i" || s.word(subject) == "we"
	// Two descriptions stand side by side, where "the valve opens and the water drains" is a chain.
	described := s.isNoun(subject) && s.is(s.root, annotate.Adjective) && s.is(top, annotate.Adjective)
	elliptic := s.is(top, annotate.Auxiliary) || s.word(top) == "did" || s.word(top) == "does" || top == clause.To-1 && !described
	return (named || described) && !elliptic && !s.any(clause, func(i int) bool { return sequels[s.word(i)] || s.isRanking(i) })
}

func (s *sentence) offerPredicates(left, right annotate.Range, top int) {
	// A verb that has an auxiliary, or another clause before it, may share more than the subject.
	if s.verb != s.root || s.penn(s.root) != "VBD" || s.penn(top) != "VBD" || top > right.From+1 || s.any(span(s.root+1, left.To), s.isFinite) {
		return
	}
	// Without an object of its own the first verb may share one: "washed and dried the cups".
	// After a comma it may be in a list, which would be left with no "and".
	predicate := span(s.root+1, left.To)
	if complement := s.child(s.root, "obj", "obl"); predicate.Has(complement) && !s.any(predicate, s.isComma) && s.isFinished(left) {
		s.offer(Conjunct, left.To, s.end)
	}
	// Whatever opens the sentence may hold for the first verb alone.
	if s.start(s.subject) == left.From && s.isEvent(s.tokens) && !s.is(s.root-1, annotate.Adverb) && !s.any(span(s.subject, s.root), s.isComma) && s.child(top, "obj", "obl") != none && !s.any(right, func(i int) bool { return sequels[s.word(i)] }) {
		s.offer(Conjunct, s.root, right.From)
	}
}

// isFinished reports whether a left side awaits nothing: it is no first step, and
// no list of clauses that lacks its "and".
func (s *sentence) isFinished(left annotate.Range) bool {
	return !s.any(left, func(i int) bool { return preludes[s.word(i)] }) && !s.any(span(s.root+1, left.To), func(i int) bool {
		return s.head(i) == s.root && (s.relation(i) == "conj" || s.relation(i) == "parataxis") && s.child(i, "cc") == none
	})
}
