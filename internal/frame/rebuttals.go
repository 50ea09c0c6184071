package frame

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	// limiters open a sentence that only narrows the one before: "But not for children."
	limiters = wordset.Of(`not unless except excluding provided`)
	// verdictLabels introduce the answer to a claim: "Fact: ...".
	verdictLabels = wordset.Of(`fact facts reality truth verdict rating`)
	// correctionLabels introduce a note that changes what the text says elsewhere.
	correctionLabels = wordset.Of(`correction corrections corrected erratum errata update updated edit clarification retraction amendment`)
	retakes          = style.PhrasesOf(`sorry, oops, wait, correction, scratch that, i meant, my mistake, just kidding, actually ,, no wait`)
)

// addRebuttals adds what denies, narrows or corrects a sentence after it.
func (s *search) addRebuttals(i int) {
	if s.cues[i].Has(style.Question) {
		return
	}
	if next := s.neighbour(i, 1); next >= 0 && s.rebuts(next) {
		s.addSentence(next)
	} else if s.isRebuttedLater(next) {
		s.addSentence(s.neighbour(next, 1))
	} else if b := s.d.Enclosing(s.d.Sentences[i].Start, annotate.TurnBlock, annotate.FieldBlock, annotate.QuotationBlock); b != nil {
		// A reply to the last few sentences of a turn comes after all of them.
		const reach = 3
		if last := s.sentencesOf(b).To - 1; last > i && last-i < reach && s.cues[i].Chatty == 0 {
			if next := s.neighbour(last, 1); next >= 0 && !s.cues[last].Has(style.Question) && s.rebuts(next) {
				s.addSentence(next)
			}
		}
	}
	s.addReplyAbove(i)
	for _, c := range s.correctionsOf(s.d) {
		if c.sentence != i && (c.general || s.sharesSubject(i, c.sentence)) {
			s.addSentence(c.sentence)
		}
	}
}

// addReplyAbove adds the refusal that a mail puts above the words that it quotes.
func (s *search) addReplyAbove(i int) {
	start := s.d.Sentences[i].Start
	quotation := s.d.Enclosing(start, annotate.QuotationBlock)
	if quotation == nil {
		return
	}
	const reach = 3
	turn, first := s.d.Enclosing(start, annotate.TurnBlock), s.d.SentenceAt(quotation.Start)
	if turn == nil || first-s.d.SentenceAt(turn.Start) > reach {
		return
	}
	for n := s.d.SentenceAt(turn.Start); n < first; n++ {
		if hasAny(s.body(n), lexis.Reversing.Has) {
			s.addSentence(n)
			return
		}
	}
}

// isRebuttedLater reports whether a sentence only carries on the one before it, and
// is denied by the next.
func (s *search) isRebuttedLater(i int) bool {
	if i < 0 || !s.cues[i].Has(style.Dependent) || s.cues[i].Speaker.Len() > 0 {
		return false
	}
	next := s.neighbour(i, 1)
	return next >= 0 && s.rebuts(next)
}

// addFootnote adds the small print that an asterisk or a dagger points to.
func (s *search) addFootnote(i int) {
	const reach = 200
	sentence := s.d.Sentences[i]
	// Both daggers start with this byte, and a search for a byte is far faster.
	if text := s.d.Text[sentence.Start:sentence.End]; strings.IndexByte(text, '*') < 0 && strings.IndexByte(text, "†"[0]) < 0 {
		return
	}
	text := strings.TrimRight(s.d.Text[sentence.Start:sentence.End], "*†‡")
	at := strings.IndexAny(s.d.Text[sentence.Start:sentence.End], "*†‡")
	if at <= 0 || text[at-1] == ' ' || sentence.Kind == annotate.Verbatim {
		return
	}
	rest := s.d.Text[sentence.Start+at : sentence.End]
	after := strings.TrimLeft(rest, "*†‡")
	mark := rest[:len(rest)-len(after)]
	for n := i + 1; n < min(i+reach, len(s.cues)) && !char.InWord(char.First(after)); n++ {
		note, found := strings.CutPrefix(s.d.Text[s.d.Sentences[n].Start:s.d.Sentences[n].End], mark)
		if found && note != "" && note[0] != '*' {
			s.addSentence(n)
			return
		}
	}
}

// rebuts reports whether a sentence denies or narrows the one before it.
func (s *search) rebuts(i int) bool {
	const opening, short, almostEmpty, longest = 8, 5, 1, 24
	cues := &s.cues[i]
	if cues.Has(style.Question) || s.d.Sentences[i].Kind != annotate.Prose {
		return false
	}
	words := s.words(i)
	if first := s.d.Tokens[s.d.Sentences[i].Tokens.From:]; verdictLabels[first[0].Fold] && len(first) > 1 && !first[1].IsWord() {
		return true
	}
	afterBut := words[0].Fold == "but" || words[0].Fold == "however"
	for len(words) > 1 && (words[0].Fold == "but" || words[0].Fold == "however" || words[0].Fold == ",") {
		words = words[1:]
	}
	first, second, start := words[0].Fold, foldAt(words, 1), firstFew(words, opening)
	pointsBack := lexis.Demonstrative.Has(first) || first == "it" && !cues.Has(style.Careful) || cues.Has(style.Dependent) && cues.Content <= short
	switch {
	case first == "no" && (len(words) == 1 || !words[1].IsWord()):
		return !s.answers(i)
	case limiters[first] && (first != "not" || afterBut || cues.Words <= short || second == "if" || second == "for"),
		first == "only" && (afterBut || second == "if" || second == "when") && !hasWord(words, ","):
		return true
	case retakes.Match(words) > 0 && cues.Chatty <= 1 && (first != "wait" || second == ","):
		return cues.Numbers > 0 || hasAny(words, lexis.Negation.Has) || first != "sorry" && first != "wait" && first != "actually"
	case cues.Words <= longest && cues.Chatty == 0 && pointsAtClaim(words, afterBut) && hasAny(words, (lexis.Negation|lexis.Falsity|lexis.Denial|lexis.Withdrawal).Has):
		return true
	case lexis.Demonstrative.Has(first) && !words[min(1, len(words)-1)].IsContent() && cues.Words <= longest && hasAny(words, isUnasserted):
		return true
	case !hasAny(start, (lexis.Denial | lexis.Falsity | lexis.Negation).Has):
		// Most sentences have none of these, and are read only once.
	case hasAny(start, lexis.Denial.Has) && words[0].Stem != "disput":
		return pointsBack || cues.Content <= short || hasAny(words, lexis.Doubt.Has)
	case hasAny(start, lexis.Falsity.Has):
		return pointsBack || cues.Content <= 2 || hasAny(start[:min(3, len(start))], lexis.Doubt.Has)
	case hasAny(start, lexis.Negation.Has):
		isExempting := lexis.Demonstrative.Has(first) && hasAny(start, func(fold string) bool { return exempting[fold] })
		return cues.Content <= almostEmpty && cues.Personal == 0 || isExempting || afterBut && lexis.Demonstrative.Has(first)
	}
	return false
}

// pointsAtClaim reports whether words refer to what was just said, as "no evidence
// for this" and "that offer was withdrawn" do. After "But", so does "it".
func pointsAtClaim(words []annotate.Token, afterBut bool) bool {
	for n, t := range words {
		next := foldAt(words, n+1)
		switch {
		case t.Fold == "it" && afterBut:
			return true
		case t.Fold == "this" || t.Fold == "these" || t.Fold == "such" && foldAt(words, n-1) == "no" || t.Fold == "that" && (n == 0 || next == "."):
			if n == 0 && hasAny(words, (lexis.Falsity|lexis.Denial|lexis.Withdrawal).Has) || n > 0 && (next == "" || !words[n+1].IsContent() || lexis.Doubt.Has(next)) {
				return true
			}
		}
	}
	return false
}

// exempting follow "This is not" or "This does not" where that withdraws a claim.
var exempting = wordset.Of(`true so case correct right accurate apply applies include cover happen happened work safe recommended`)

// answers reports whether a sentence is in the answer to a question.
func (s *search) answers(i int) bool {
	return s.d.Enclosing(s.d.Sentences[i].Start, annotate.AnswerBlock) != nil
}

// correction is a sentence that changes what its document says elsewhere.
type correction struct {
	sentence int
	// general is true for one that withdraws the whole document.
	general bool
}

type correctionsKey struct{ document int }

func (s *search) correctionsOf(d *annotate.Document) []correction {
	const most, longestLabel, longestNote = 16, 8, 3
	return remember(s.Reader, correctionsKey{d.Index()}, func() (found []correction) {
		for i := 0; i < len(d.Sentences) && len(found) < most; i++ {
			sentence := d.Sentences[i]
			tokens := d.TokensOf(sentence.Tokens)
			if !tokens[0].IsWord() {
				tokens = tokens[min(1, len(tokens)-1):]
			}
			start := firstFew(tokens, longestLabel)
			switch first := tokens[0].Fold; {
			case i < 2 && sentence.Kind == annotate.Heading && len(tokens) <= 2 && (lexis.Falsity | lexis.Doubt | lexis.Withdrawal).Has(first) &&
				i+1 < len(d.Sentences) && d.Sentences[i+1].Kind == annotate.Heading:
				// A label such as "SATIRE" stands above the title.
				found = append(found, correction{i, true})
			case first == "this" && style.IsSelfNoun(foldAt(tokens, 1)) && hasAny(start, lexis.Withdrawal.Has):
				found = append(found, correction{i, true})
			case (first == "an" || first == "a") && foldAt(tokens, 2) == "version" && foldAt(tokens, 3) == "of":
				found = append(found, correction{sentence: i})
			case first == "editor" && foldAt(tokens, 2) == "note", correctionLabels[first] && (sentence.Kind == annotate.Heading && len(tokens) == 1 || hasAny(start, isLabelEnd)):
				from := i
				if sentence.Kind == annotate.Heading {
					from++
				}
				for n := from; n < min(from+longestNote, len(d.Sentences)) && d.Sentences[n].Paragraph == d.Sentences[from].Paragraph; n++ {
					found = append(found, correction{n, hasWord(d.TokensOf(d.Sentences[n].Tokens), "retracted")})
				}
			}
		}
		return found
	})
}

func isLabelEnd(fold string) bool {
	return fold == ":" || fold == "—" || fold == "–" || fold == "-"
}

// sharesSubject reports whether a correction has a good share of a sentence's words.
func (s *search) sharesSubject(i, correction int) bool {
	const fewest, share = 2, 3
	shared, words := 0, s.body(correction)
	for n, t := range s.body(i) {
		isFirstUse := !slices.ContainsFunc(s.body(i)[:n], func(u annotate.Token) bool { return u.Stem == t.Stem })
		if t.IsContent() && isFirstUse && slices.ContainsFunc(words, func(u annotate.Token) bool { return u.Stem == t.Stem }) {
			shared++
		}
	}
	least := int(min(s.cues[i].Content, s.cues[correction].Content))
	return shared >= fewest && share*shared >= least || shared > 0 && s.cues[i].Numbers > 0 && s.cues[correction].Numbers > 0
}
