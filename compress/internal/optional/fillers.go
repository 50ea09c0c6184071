package optional

import "github.com/epitome/epitome/annotate"

// findFillers finds the words that claim nothing, whatever the parse.
func (s *sentence) findFillers() {
	for i := s.tokens.From; i < s.end; i++ {
		word := s.word(i)
		if emptyAdverbs[word] && s.isEmptyAdverb(i) {
			s.offer(Filler, i, i+1)
		}
		n := 1
		if pausedFillers[word+"_"+s.word(i+1)] {
			n = 2
		} else if !pausedFillers[word] {
			continue
		}
		switch after := i + n; {
		case i == s.tokens.From:
			if s.isComma(after) {
				s.offer(Filler, i, after+1)
			}
		case !s.isComma(i - 1):
		case after == s.end:
			s.offer(Filler, i-1, after)
		case s.isComma(after) && s.isMidClause(i-2, after+1):
			s.offer(Filler, i-1, after+1)
		}
	}
}

// isMidClause reports whether two words need no comma between them.
func (s *sentence) isMidClause(before, after int) bool {
	return s.is(before, annotate.Auxiliary) || s.is(before, annotate.Adposition) || s.is(before, annotate.Determiner) ||
		s.isFinite(after) && !s.any(span(s.tokens.From, before), s.isComma)
}

// isEmptyAdverb tells "it really works" from "it does not really work", "what
// really happened" and "a really old dam".
func (s *sentence) isEmptyAdverb(i int) bool {
	before := span(s.tokens.From, i)
	return (i+1 == s.root || i+1 == s.verb) && before.Len() > 0 && s.d.Tokens[i-1].IsWord() && !s.is(i-1, annotate.Determiner) &&
		!s.any(before, s.limits) && !s.any(before, s.isSubordinating)
}

// findAdverbs finds an intensifier of the main predicate, and the manner or day of the main event.
func (s *sentence) findAdverbs() {
	// "Really high doses harm" is not "high doses harm", so only a predicate loses one.
	if i := s.root - 1; intensifiers[s.word(i)] && s.is(s.root, annotate.Adjective) && s.is(i-1, annotate.Auxiliary) && !s.any(span(s.tokens.From, i), s.limits) {
		s.offer(Filler, i, i+1)
	}
	if !s.isEvent(span(s.tokens.From, s.root+1)) {
		return
	}
	for _, i := range []int{s.root - 1, s.root + 1} {
		if s.tokens.Has(i) && manners[s.word(i)] && s.head(i) == s.root && s.child(i, "advmod", "conj", "obl") == none &&
			(i < s.root && s.d.Tokens[i-1].IsWord() || i > s.root && !s.is(i+1, annotate.Coordinator) && !s.isComma(i+1) && s.word(i+1) != "enough") {
			s.offer(Circumstance, i, i+1)
		}
	}
	// "Said on Monday that" is as true without its day, which "ten died on Monday" is not.
	day := s.root + 1
	if s.word(day) == "on" {
		day++
	}
	if s.attributes(s.root) && days[s.word(day)] && s.word(day+1) == "that" {
		s.offer(Circumstance, s.root+1, day+1)
	}
}
