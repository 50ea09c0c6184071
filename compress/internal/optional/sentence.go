package optional

import (
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// none stands for no token.
const none = -1

// sentence is what the rules read, and the parts that they have found. Tokens
// are named by their index in the document.
type sentence struct {
	d      *annotate.Document
	tokens annotate.Range
	// end is the closing mark, or the end of tokens if there is none.
	end int
	// root heads the main clause, and verb is that clause's finite verb.
	root, subject, verb int
	quoted              []bool
	parts               []Part
}

func read(d *annotate.Document, tokens annotate.Range, cues *style.Sentence) *sentence {
	s := &sentence{d: d, tokens: tokens, end: tokens.To, subject: none, verb: none, quoted: make([]bool, tokens.Len())}
	if last := s.word(s.end - 1); last == "." || last == "!" {
		s.end--
	}
	double, single := cues.Has(style.StartsInQuote), false
	for i := d.Sentences[d.SentenceOf(tokens.From)].Tokens.From; i < tokens.To; i++ {
		within := double || single
		switch s.word(i) {
		case `"`, "``", "''", "«", "»":
			double = !double
		case "'", "`":
			single = !s.touches(i-1) || !d.Tokens[i-1].IsWord() && !single
		}
		if tokens.Has(i) {
			s.quoted[i-tokens.From] = within || double || single
		}
	}
	s.root = s.first(tokens, func(i int) bool { return d.Arcs[i].Head == annotate.Root })
	if s.root != none {
		s.subject, s.verb = s.subjectOf(s.root), s.finiteVerbOf(s.root)
	}
	return s
}

// word returns a token in lower case, or "" beyond the document.
func (s *sentence) word(i int) string {
	if i < 0 || i >= len(s.d.Tokens) {
		return ""
	}
	return s.d.Tokens[i].Fold
}

func (s *sentence) penn(i int) string {
	if i < 0 || i >= len(s.d.Tags) {
		return ""
	}
	return s.d.Tags[i].Penn
}

func (s *sentence) is(i int, tag annotate.POS) bool {
	return i >= 0 && i < len(s.d.Tags) && s.d.Tags[i].Universal == tag
}

func (s *sentence) head(i int) int        { return s.d.Arcs[i].Head }
func (s *sentence) relation(i int) string { return s.d.Arcs[i].Base() }
func (s *sentence) isQuoted(i int) bool   { return s.quoted[i-s.tokens.From] }
func (s *sentence) isComma(i int) bool    { return s.word(i) == "," }
func (s *sentence) endsInStop(i int) bool { return strings.HasSuffix(s.word(i), ".") }
func (s *sentence) isNoun(i int) bool     { return s.is(i, annotate.Noun) || s.is(i, annotate.ProperNoun) }
func (s *sentence) isSubordinating(i int) bool {
	return s.is(i, annotate.Subordinator) || strings.HasPrefix(s.penn(i), "W")
}

func (s *sentence) isFinite(i int) bool {
	tag := s.penn(i)
	return tag == "VBD" || tag == "VBZ" || tag == "VBP" || tag == "MD"
}

// isDefinite reports whether "the" comes just before a noun, or before its one modifier.
func (s *sentence) isDefinite(noun int) bool {
	return s.word(noun-1) == "the" || s.word(noun-2) == "the"
}

// touches reports whether no space follows a token.
func (s *sentence) touches(i int) bool {
	return i >= 0 && i+1 < len(s.d.Tokens) && s.d.Tokens[i].End == s.d.Tokens[i+1].Start
}

func span(from, to int) annotate.Range { return annotate.Range{From: from, To: to} }

func (s *sentence) first(r annotate.Range, test func(i int) bool) int {
	for i := r.From; i < r.To; i++ {
		if test(i) {
			return i
		}
	}
	return none
}

func (s *sentence) any(r annotate.Range, test func(i int) bool) bool { return s.first(r, test) != none }

// child returns the first dependent that has one of the relations.
func (s *sentence) child(head int, relations ...string) int {
	return s.first(s.tokens, func(i int) bool {
		if s.head(i) == head {
			for _, relation := range relations {
				if s.relation(i) == relation {
					return true
				}
			}
		}
		return false
	})
}

func (s *sentence) subjectOf(head int) int { return s.child(head, "nsubj", "expl") }

func (s *sentence) finiteVerbOf(head int) int {
	return s.first(s.tokens, func(i int) bool {
		return s.isFinite(i) && (i == head || s.head(i) == head && (s.relation(i) == "aux" || s.relation(i) == "cop"))
	})
}

// top returns the one word of a stretch that depends on something outside it, or
// none if the stretch is not one phrase. Marks are attached too loosely to count.
func (s *sentence) top(r annotate.Range) int {
	top := none
	for i := r.From; i < r.To; i++ {
		if s.d.Tokens[i].IsWord() && !r.Has(s.head(i)) {
			if top != none {
				return none
			}
			top = i
		}
	}
	return top
}

// isPhrase reports whether a stretch is one phrase on which no other word depends.
func (s *sentence) isPhrase(r annotate.Range) bool {
	return s.top(r) != none && !s.any(s.tokens, func(i int) bool { return !r.Has(i) && s.d.Tokens[i].IsWord() && r.Has(s.head(i)) })
}

// start returns the first word of the phrase that a token heads.
func (s *sentence) start(head int) int {
	for {
		left := s.first(span(s.tokens.From, head), func(i int) bool { return s.head(i) == head && s.d.Tokens[i].IsWord() })
		if left == none {
			return head
		}
		head = left
	}
}

func (s *sentence) isBalanced(r annotate.Range) bool {
	depth := 0
	for i := r.From; i < r.To && depth >= 0; i++ {
		switch s.word(i) {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
	}
	return depth == 0
}

// hasMainClause reports whether the parse found a subject and then a finite verb,
// in a clause that does not lean on another.
func (s *sentence) hasMainClause() bool {
	return s.subject != none && s.verb > s.subject && s.child(s.root, "mark") == none && !s.isSubordinating(s.subject)
}

// isWholeBefore reports whether the words before a token make a sentence.
func (s *sentence) isWholeBefore(cut int) bool {
	last := cut - 1
	if cut <= s.root || cut <= s.verb || !s.isBalanced(span(s.tokens.From, cut)) || !s.canEndClause(last) {
		return false
	}
	// "Said" and "found" await what follows, and so does each "that" and "which" its verb.
	if last == s.root && s.child(s.root, "obj", "ccomp", "xcomp") > cut {
		return false
	}
	awaited := 0
	for i := s.root + 1; i < cut; i++ {
		switch {
		case s.isSubordinating(i):
			awaited++
		case s.is(i, annotate.Verb) || s.is(i, annotate.Auxiliary):
			awaited = max(awaited-1, 0)
		}
	}
	return awaited == 0 && !s.any(span(s.tokens.From, cut), func(i int) bool { return anticipating[s.word(i)] })
}

func (s *sentence) canEndClause(i int) bool {
	switch s.d.Tags[i].Universal {
	case annotate.Noun, annotate.ProperNoun, annotate.Verb, annotate.Adjective, annotate.Numeral, annotate.Adverb, annotate.Pronoun:
		return !s.isSubordinating(i) && !connectives[s.word(i)]
	}
	return s.word(i) == ")" || s.word(i) == "%" || s.penn(i) == "RP"
}

// isEvent reports whether a stretch around the main verb tells plainly of something
// that happened. Only then does it follow from the same with its circumstances:
// "left after dinner" implies "left", but "is banned in Japan" and "never left
// after dinner" imply no such thing.
func (s *sentence) isEvent(kept annotate.Range) bool {
	return s.penn(s.verb) == "VBD" && s.is(s.root, annotate.Verb) && !states[s.word(s.root)] &&
		!s.any(kept, func(i int) bool { return !s.isQuoted(i) && (s.limits(i) || s.isNumber(i) || s.isRanking(i)) })
}

func (s *sentence) isRanking(i int) bool {
	tag := s.penn(i)
	return tag == "JJS" || tag == "RBS" || tag == "JJR" || tag == "RBR" || totals[s.word(i)]
}

// limits reports whether a word negates, hedges or sets a condition.
func (s *sentence) limits(i int) bool { return s.penn(i) == "MD" || limiting[s.word(i)] }

func (s *sentence) isNumber(i int) bool {
	return s.is(i, annotate.Numeral) || numbers[s.word(i)] || strings.ContainsAny(s.word(i), "0123456789")
}

func (s *sentence) attributes(i int) bool { return attributing[s.d.Tokens[i].Stem] }

// bearsOnClaim reports whether a word is one of those that no cut may hold.
func (s *sentence) bearsOnClaim(i int) bool {
	return s.limits(i) || s.isNumber(i) || s.attributes(i) || contrasting[s.word(i)]
}
