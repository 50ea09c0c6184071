package frame

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	// presupposing words take something for granted that an earlier sentence said.
	presupposing = wordset.Of(`also too instead again still other others another such these those both either neither same
		latter former similar further else`)
	// unique nouns need no introduction after "the".
	unique = wordset.Of(`world public police government internet media past future first last next most best country nation`)
)

// addPresupposed adds what a sentence of a report takes for granted. A report
// introduces each person and thing once, and from then on says "the mother" or "the
// attack". So it needs its opening, and the burden is on the sentence to show that it
// needs no more.
func (s *search) addPresupposed(i int) {
	before, words := s.statementBefore(i), s.d.Tokens[s.cues[i].Claim:s.d.Sentences[i].Tokens.To]
	opening := s.reportOpening()
	if before < 0 || opening < 0 || opening >= i {
		return
	}
	s.addSentence(opening)
	quoted := s.quotingOf(s.d)[i]
	if s.leansOnLast(i, words) || quoted.inside && quoted.outside && s.firstPerson(outsideQuotes(words)) < 0 {
		s.addEarlier(before)
	}
	for n := 0; n+1 < len(words) && !s.Dangles; n++ {
		if words[n].Fold != "the" {
			continue
		}
		phrase := definiteAt(words[n+1:])
		if len(phrase) == 0 || s.isGiven(i, words[:n], phrase) {
			continue
		}
		switch first := s.firstMention(opening, i, phrase); {
		case first >= 0:
			s.addEarlier(first)
		case n == 0 || !words[n-1].IsWord() || standIns[phrase[0].Fold] || textNouns[phrase[0].Fold]:
			// New words for an old subject, as in "The Portuguese international".
			s.addEarlier(before)
		}
	}
}

// statementBefore returns the nearest earlier sentence that is not a caption, or -1.
func (s *search) statementBefore(i int) int {
	for i = s.neighbour(i, -1); i >= 0 && s.inCaption(i); {
		i = s.neighbour(i, -1)
	}
	return i
}

type reportKey struct{ document int }

// reportOpening returns the first statement of a document that reports events, as
// news does, and -1 for any other: a manual, a story or a transcript.
func (s *search) reportOpening() int {
	const longest, shortestOpening = 150, 8
	if len(s.cues) > longest {
		return -1
	}
	return remember(s.Reader, reportKey{s.d.Index()}, func() int {
		opening, named, told := -1, 0, 0
		for i := range s.cues {
			words := s.words(i)
			if hasName(words) {
				named++
			}
			if s.cues[i].Has(style.Attributed) || slices.ContainsFunc(words, isPast) {
				told++
			}
			if opening < 0 && s.d.Sentences[i].Kind == annotate.Prose && s.cues[i].Words >= shortestOpening && words[0].Fold != "by" && s.cues[i].Addressing == 0 && !s.cues[i].Has(style.Question) && s.cues[i].Speaker.Len() == 0 &&
				!s.cues[i].Has(style.Unfinished|style.Interrupted) && !s.inCaption(i) {
				opening = i
			}
		}
		if 3*named < len(s.cues) || 6*told < len(s.cues) {
			return -1
		}
		return opening
	})
}

// leansOnLast reports whether a sentence names nobody, or has a word such as "But",
// "also", "they" or "that night" that takes the one before it for granted.
func (s *search) leansOnLast(i int, words []annotate.Token) bool {
	const opening = 12
	first := s.words(i)[0].Fold
	if first == "but" || first == "however" || (first == "after" || first == "before" || first == "when" || first == "during") && s.cues[i].Numbers == 0 {
		return true
	}
	for n, t := range words {
		next := foldAt(words, n+1)
		switch {
		case t.Fold == "that" && lexis.Period.Has(next):
			return true
		case n >= opening:
		case presupposing[t.Fold] && next != "as" && next != "who" && foldAt(words, n-1) != "each",
			t.Fold == "later" || t.Fold == "earlier" && next != "this",
			t.Fold == "this" && !lexis.Period.Has(next),
			n == 0 && lexis.HeOrShe.Has(t.Fold), n < 3 && (t.Fold == "they" || t.Fold == "their" || t.Fold == "it" || t.Fold == "its"):
			return true
		}
	}
	return !hasName(words) && !s.isKnownName(words[0]) && !s.quotingOf(s.d)[i].inside
}

// outsideQuotes returns the words after a sentence's last quotation, or else before its first.
func outsideQuotes(words []annotate.Token) []annotate.Token {
	isMark := func(t annotate.Token) bool { return t.Fold == `"` || t.Fold == "'" }
	first := slices.IndexFunc(words, isMark)
	if first > 1 {
		return words[:first]
	}
	last := len(words)
	for last > 0 && !isMark(words[last-1]) {
		last--
	}
	return words[last:]
}

// definiteAt returns the words that follow "the" where they do not say which one is
// meant, as a name or "of the dam" would. The last may be the verb after them.
func definiteAt(words []annotate.Token) []annotate.Token {
	const longest = 6
	n := 0
	for n < min(len(words), longest) && (words[n].IsContent() && (n == 0 || !strings.HasSuffix(words[n].Fold, "ed") && !style.IsSaying(words[n].Word)) ||
		n > 0 && words[n].Fold == "-" || words[n].Kind == annotate.Symbol) {
		n++
	}
	if n == 0 || words[n-1].Capitalized || n == 1 && (unique[words[0].Fold] || lexis.Period.Has(words[0].Fold)) || strings.HasSuffix(words[0].Fold, "est") {
		return nil
	}
	if next := foldAt(words, n); describing[next] && next != "to" && next != "by" {
		return nil
	}
	return words[:n]
}

// isGiven reports whether a common noun of a phrase has come earlier in its sentence,
// or is in an earlier sentence that is shown.
func (s *search) isGiven(i int, before, phrase []annotate.Token) bool {
	return hasNoun(before, phrase) || slices.ContainsFunc(s.Parts, func(p annotate.Passage) bool {
		return p.Sentences.From < i && hasNoun(s.d.TokensOf(p.Tokens()), phrase)
	})
}

func hasNoun(tokens, phrase []annotate.Token) bool {
	return slices.ContainsFunc(phrase, func(noun annotate.Token) bool {
		return noun.Kind == annotate.Letters && !noun.Capitalized && slices.ContainsFunc(tokens, func(t annotate.Token) bool { return t.Stem == noun.Stem })
	})
}

// firstMention returns the first statement from one sentence up to another that has
// a noun of the phrase, or -1.
func (s *search) firstMention(from, to int, phrase []annotate.Token) int {
	for n := from; n < to; n++ {
		if hasNoun(s.body(n), phrase) && s.d.Sentences[n].Kind != annotate.Heading && !s.inCaption(n) {
			return n
		}
	}
	return -1
}
