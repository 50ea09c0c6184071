package optional

import (
	"strings"

	"github.com/epitome/epitome/annotate"
)

// findParentheses finds a gloss in brackets after a noun.
func (s *sentence) findParentheses() {
	for open := s.tokens.From + 1; open < s.end; open++ {
		if s.word(open) != "(" || s.touches(open-1) || !s.isNoun(open-1) {
			continue
		}
		shut := s.first(span(open, s.end), func(i int) bool { return s.word(i) == ")" })
		if shut == none || s.touches(shut) && s.d.Tokens[shut+1].IsWord() {
			continue
		}
		switch inner := span(open+1, shut); {
		case s.opensExample(inner.From):
			if s.isNarrowed(open - 1) {
				s.offer(Example, open, shut+1)
			}
		case s.isGloss(inner) && (naming[s.word(inner.From)] || !s.any(s.tokens, s.attributes)):
			s.offer(Aside, open, shut+1)
		}
	}
}

// isGloss tells "(a kind of fern)" from "(in mice)" and "(adults)", which may
// restrict, and from "(WHO)", which later sentences need.
func (s *sentence) isGloss(r annotate.Range) bool {
	if s.any(r, func(i int) bool {
		text := s.d.Tokens[i].Text
		return len(text) > 1 && text[1:] != strings.ToLower(text[1:])
	}) {
		return false
	}
	return glossOpeners[s.word(r.From)]
}

func (s *sentence) opensExample(i int) bool {
	switch s.word(i) {
	case "including", "e.g.", "e.g":
		return true
	case "such":
		return s.word(i+1) == "as"
	case "for":
		return s.word(i+1) == "example" || s.word(i+1) == "instance"
	}
	return false
}

// isNarrowed reports whether a noun says that it means only some, so that it does
// not come to mean all without its examples, as "drugs such as warfarin" would.
func (s *sentence) isNarrowed(noun int) bool {
	for i := noun - 1; i >= s.tokens.From && i >= noun-5; i-- {
		if indefinite[s.word(i)] {
			return true
		}
		if !s.isNoun(i) && !s.is(i, annotate.Adjective) && s.word(i) != "of" && s.word(i) != "-" {
			break
		}
	}
	return false
}

// findAfterSubject finds what commas or dashes set off between the subject and its verb.
func (s *sentence) findAfterSubject() {
	shut := s.verb - 1
	if s.is(shut, annotate.Adverb) {
		shut--
	}
	mark := s.word(shut)
	if shut <= s.subject || mark != "," && !dashes[mark] {
		return
	}
	open := s.first(span(s.subject+1, shut), func(i int) bool { return s.word(i) == mark })
	if open == none || !s.isNoun(open-1) {
		return
	}
	// With "Ann, the cook, and Bo, the maid," or "Leeds, England, which" the first comma may do another job.
	inner := span(open+1, shut)
	if !s.isPhrase(inner) || s.any(inner, s.isComma) && !s.opensExample(inner.From) {
		return
	}
	if kind := s.modifierKind(inner, open-1); kind != 0 {
		s.offer(kind, open, shut+1)
	}
}

// modifierKind says how a phrase adds to the noun before it, or 0 if it may narrow that noun.
func (s *sentence) modifierKind(phrase annotate.Range, noun int) Kind {
	top, first := s.top(phrase), s.word(phrase.From)
	switch {
	case s.opensExample(phrase.From):
		// "X, for example, ..." has no example within it.
		// After "any" or "all" it widens the claim, and a further clause belongs to the noun.
		if s.any(span(max(noun-3, s.tokens.From), noun), s.isRanking) || s.resumes(phrase) {
			return 0
		}
		if first == "including" || first != "for" && s.isNarrowed(noun) {
			return Example
		}
	case !s.isIdentified(noun):
	case relatives[first]:
		if first == "who" && s.any(s.tokens, s.attributes) {
			return 0 // Who a speaker is belongs with who said it.
		}
		// After an earlier "who" it is one of several conditions.
		if s.any(phrase, s.isFinite) && !s.any(span(s.tokens.From, noun), func(i int) bool { return s.word(i) == first }) {
			return Description
		}
	case s.relation(top) == "appos":
		if s.is(noun, annotate.ProperNoun) && s.is(top, annotate.Noun) && !s.any(s.tokens, s.attributes) && s.child(top, "conj") == none && !s.any(phrase, s.isFinite) {
			return Description
		}
	case top == phrase.From && s.isParticiple(top) && (naming[first] || s.isEvent(s.tokens)):
		// Elsewhere it may be a condition: "the drug, taken with food, is safe".
		return Description
	}
	return 0
}

// resumes reports whether a comma within a phrase leads back to an outer clause.
func (s *sentence) resumes(phrase annotate.Range) bool {
	return s.any(phrase, func(i int) bool { return s.isComma(i) && (s.isFinite(i+1) || s.word(i+1) == "that") })
}

// isIdentified reports whether a noun picks something out alone. Writers also put
// a comma in "people, who smoke," and "a drug, which thins the blood".
func (s *sentence) isIdentified(noun int) bool {
	if s.is(noun, annotate.ProperNoun) {
		return true
	}
	determiner := s.child(noun, "det")
	if determiner == none {
		return s.penn(noun) == "NN" || s.penn(s.start(noun)) == "PRP$"
	}
	return s.word(determiner) == "the" && s.penn(noun) == "NN" || s.word(determiner) != "the" && s.start(noun) < noun-1
}

func (s *sentence) isParticiple(i int) bool {
	return (s.penn(i) == "VBG" || s.penn(i) == "VBN") && !governing[s.word(i)]
}

// findEndings finds what a comma sets off at the end of the sentence.
func (s *sentence) findEndings() {
	for comma := s.root + 1; comma < s.end-2; comma++ {
		if s.word(comma) == "such" && s.word(comma+1) == "as" && s.isNarrowed(comma-1) && s.isPhrase(span(comma, s.end)) && s.isWholeBefore(comma) && !s.any(span(comma, s.end), s.isFinite) {
			s.offer(Example, comma, s.end)
		}
		ending := span(comma+1, s.end)
		if !s.isComma(comma) || !s.isPhrase(ending) || !s.isWholeBefore(comma) {
			continue
		}
		kept, top := span(s.tokens.From, comma), s.top(ending)
		switch {
		case s.penn(ending.From) == "VBG" && s.isParticiple(ending.From) && top == ending.From:
			// It may be an item of a list: "causes itching, swelling and pain".
			isListed := s.penn(comma-1) == "VBG" || s.any(ending, func(i int) bool { return s.isComma(i) && s.is(i+1, annotate.Coordinator) })
			if s.relation(top) == "advcl" && !isListed && (s.isEvent(kept) || outcomes[s.word(top)] && !s.any(kept, s.limits)) {
				s.offer(Circumstance, comma, s.end)
			}
		case s.word(ending.From) == "which" && s.isFinite(ending.From+1):
			if !s.isNoun(comma-1) || s.isIdentified(comma-1) || s.penn(ending.From+1) == "VBZ" && s.penn(comma-1) == "NNS" {
				s.offer(Description, comma, s.end)
			}
		case s.isCircumstance(ending):
			// The comma may only close an apposition: "presented the captain, Lund, with a medal".
			if s.isEvent(kept) && !s.any(span(s.root, comma), s.isComma) {
				s.offer(Circumstance, comma, s.end)
			}
		case s.isNoun(comma - 1):
			kind := s.modifierKind(ending, comma-1)
			// What looks like an apposition or a participle may be the rest of a list.
			if isListed := s.any(ending, func(i int) bool { return s.isComma(i) || s.is(i, annotate.Coordinator) }); kind == Example || kind != 0 && (relatives[s.word(ending.From)] || !isListed && s.relation(top) == "appos") {
				s.offer(kind, comma, s.end)
			}
		}
	}
}

// findOpening finds a circumstance that a comma sets off before the subject.
func (s *sentence) findOpening() {
	comma := s.start(s.subject) - 1
	opening := span(s.tokens.From, comma)
	if opening.Len() < 1 || !s.isComma(comma) || !s.isPhrase(opening) || s.any(opening, s.isComma) || !s.isEvent(span(comma, s.end)) {
		return
	}
	// The subject must say who it is, since it will open the sentence.
	if !s.isNoun(s.subject) && s.word(s.subject) != "i" && s.word(s.subject) != "we" {
		return
	}
	if top := s.top(opening); s.isCircumstance(opening) || top == opening.From && s.penn(top) == "VBG" && s.isParticiple(top) {
		s.offer(Circumstance, opening.From, comma+1)
	}
}

// isCircumstance reports whether a phrase tells when, where or how the main verb's event happened.
func (s *sentence) isCircumstance(phrase annotate.Range) bool {
	top := s.top(phrase)
	if s.head(top) != s.root || s.any(phrase, func(i int) bool { return framing[s.word(i)] }) {
		return false
	}
	switch first := s.word(phrase.From); s.relation(top) {
	case "advcl":
		// "As the paper put it" and "as expected" are no times.
		return first == "after" || first == "before" || first == "as" && s.penn(top) == "VBD" && s.word(phrase.To-1) != "it"
	case "obl":
		return settings[first] || s.word(phrase.To-1) == "later" || first == "earlier"
	case "advmod":
		return manners[s.word(top)] || s.word(top) == "later"
	}
	return false
}
