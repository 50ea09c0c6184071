// Package optional finds the parts of an English sentence that can be left out
// while the rest stays grammatical and claims nothing that the whole did not.
//
// A parser gets about one arc in six wrong, so no rule rests on the tree alone.
// A part must also be marked off by punctuation or a listed word, and stand
// where a wrong attachment does no harm: before the subject, between the subject
// and its verb, or at the end of a clause that is whole without it.
package optional

import (
	"cmp"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Layers are those that [Find] reads.
const Layers = annotate.Tags | annotate.Trees

// Kind is a set of kinds of part.
type Kind uint8

// The kinds, which package compress describes.
const (
	Aside Kind = 1 << iota
	Description
	Example
	Circumstance
	Conjunct
	Filler
)

// Part is a stretch that a sentence can do without.
type Part struct {
	Kind Kind
	// Tokens include the marks and the conjunction that go with it.
	Tokens annotate.Range
	// Opens is true if the sentence needs a new capital without it.
	Opens bool
}

// Find returns the optional parts of a sentence, longest first. They may overlap.
func Find(d *annotate.Document, tokens annotate.Range, cues *style.Sentence) []Part {
	// Anything longer is a run-on or a table, which no parse can be trusted on.
	const shortest, longest = 6, 100
	tokens.From = cues.Claim
	if tokens.Len() < shortest || tokens.Len() > longest || cues.Has(style.Question|style.Unbalanced) || cues.Quoted == cues.Words {
		return nil
	}
	s := read(d, tokens, cues)
	if !cues.Has(style.English) && !s.any(tokens, func(i int) bool { return plainlyEnglish[s.word(i)] }) {
		return nil
	}
	s.findFillers()
	s.findParentheses()
	// Transcribed speech breaks off and starts again too often for the rest.
	if s.hasMainClause() && (cues.Speaker.Len() == 0 || !cues.Has(style.Noisy)) {
		s.findOpening()
		s.findAfterSubject()
		s.findEndings()
		s.findConjuncts()
		s.findAdverbs()
	}
	slices.SortStableFunc(s.parts, func(a, b Part) int { return cmp.Compare(b.Tokens.Len(), a.Tokens.Len()) })
	return slices.CompactFunc(s.parts, func(a, b Part) bool { return a.Tokens == b.Tokens })
}

// offer records a part, unless it bears on the claim or is someone's quoted words.
func (s *sentence) offer(kind Kind, from, to int) {
	part := annotate.Range{From: from, To: to}
	if part.Len() <= 0 || s.any(part, s.isQuoted) || s.any(part, s.bearsOnClaim) || !s.isBalanced(part) {
		return
	}
	// The full stop of "the U.S." may be the sentence's own, and must not come twice.
	if to == s.end && (s.endsInStop(from-1) || s.endsInStop(to-1) && to == s.tokens.To) {
		return
	}
	s.parts = append(s.parts, Part{Kind: kind, Tokens: part, Opens: from == s.tokens.From})
}

// Supports reports whether some later words of the document may point back at
// something in the part, so that they cannot do without it.
func (p Part) Supports(d *annotate.Document, later annotate.Range) bool {
	if p.Kind == Filler {
		return false
	}
	s := sentence{d: d}
	hasNoun := s.any(p.Tokens, s.isNoun)
	// A person is usually the subject, unless the part comes before that or names another.
	hasPerson := hasNoun && p.Opens || s.any(p.Tokens, func(i int) bool { return s.is(i, annotate.ProperNoun) || people[s.word(i)] })
	return s.any(later, func(i int) bool {
		word := s.word(i)
		return personal[word] && hasPerson || backward[word] && hasNoun || word == "that" && !s.is(i, annotate.Subordinator) && s.penn(i) != "WDT" ||
			s.isNoun(i) && s.isDefinite(i) && s.any(p.Tokens, func(k int) bool { return d.Tokens[k].Stem == d.Tokens[i].Stem })
	})
}
