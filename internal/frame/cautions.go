package frame

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
)

// Caution is a sentence that may overturn or limit a passage. No rule can be sure
// of that, so it is no part of the frame. It only has a better claim to spare room
// than the next passage has.
type Caution struct {
	annotate.Passage
	// Weight adds the strength of its cue to that of its ties to the passage.
	Weight int
	// IsVerdict is true for one such as "It was a joke", which can be shown straight
	// after the passage without the sentences between them.
	IsVerdict bool

	cue int
}

// IsFaint reports whether the sentence only goes on about the passage, with no sign of a turn.
func (c Caution) IsFaint() bool { return c.cue == hedge }

// Cautions returns the sentences that may overturn or limit a passage, the likeliest
// first. It reads those around the passage, and the given ones from elsewhere.
func (r *Reader) Cautions(p annotate.Passage, elsewhere []annotate.Passage) []Caution {
	const before, after, smallInput = 4, 8, 18
	s := r.search(p, References)
	// A small input has few other answers for a caution to displace.
	small, bonus := !r.isPart && r.collection.SentenceCount() <= smallInput, 0
	if small {
		bonus, elsewhere = 5, r.collection.Passages()
	}
	var found []Caution
	elsewhere = slices.Grow(slices.Clip(elsewhere), before+p.Sentences.Len()+after)
	for i := max(0, p.Sentences.From-before); i < min(p.Sentences.To+after, len(s.cues)); i++ {
		elsewhere = append(elsewhere, s.d.Passage(i))
	}
	for _, other := range elsewhere {
		isNew := !other.Overlaps(p) && !slices.ContainsFunc(found, func(c Caution) bool { return c.Overlaps(other) })
		if !isNew {
			continue
		}
		o := r.search(other, References)
		if n := other.Sentences.From; o.mayCaution(n) {
			if cue, ties := s.weigh(&o, n, small); cue > 0 {
				isVerdict := small && cue == reversal && o.words(n)[0].Fold != "they" && !o.quotingOf(o.d)[n].inside && !o.wantsPerson(n) && !o.opensWithStandIn(n)
				found = append(found, Caution{o.d.Passage(n), cue + ties + bonus, isVerdict, cue})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Caution) int { return b.Weight + b.cue - a.Weight - a.cue })
	return found
}

// mayCaution is false for a heading, code, a question, a caption and idle talk.
func (s *search) mayCaution(i int) bool {
	sentence, cues := &s.d.Sentences[i], &s.cues[i]
	isNote := strings.Contains("[(", s.d.Tokens[sentence.Tokens.From].Fold)
	return (sentence.Kind != annotate.Heading || isNote) && sentence.Kind != annotate.Verbatim && cues.Words > 0 && !cues.Has(style.Question) &&
		(cues.Chatty <= 1 || cues.Speaker.Len() == 0) && !s.inCaption(i)
}

// weigh returns the strength of the cue in another search's sentence, which is 0 if
// it is no caution, and the number of its ties to the passage.
func (s *search) weigh(o *search, n int, small bool) (cue, ties int) {
	sentence, words := o.d.Sentences[n], o.words(n)
	if cue = cueOf(o.d.TokensOf(sentence.Tokens), words); cue < reversal && !small && o.d != s.d {
		return 0, 0
	}
	shared := s.sharedStems(words)
	if small && cue < shift && o.own.Compare(s.own) > 0 && sentence.Kind == annotate.Prose && s.hasRivalFigure(words) {
		cue, shared = shift, shared+1
	}
	if o.d != s.d {
		if small && s.isSequel(o) {
			// The next bulletin of a series may overturn the last in any words.
			return max(cue, shift), min(shared, 2) + count(o.neighbour(n, -1) < 0)
		}
		tied := shared > 1 || small && (shared > 0 || o.opensWithStandIn(n) || s.sharesName(o.d))
		if cue < shift || o.d.Date.Before(s.d.Date) || !tied {
			return 0, 0
		}
		return cue, min(shared, 2)
	}
	section := func(offset int) *annotate.Block {
		return s.d.Enclosing(offset, annotate.SectionBlock, annotate.DefinitionBlock)
	}
	var (
		distance    = n - (s.own.Sentences.To - 1)
		near        = sentence.Paragraph == s.d.Sentences[s.own.Sentences.From].Paragraph
		sameSection = section(sentence.Start) == section(s.own.Span.Start)
		pointsBack  = distance > 0 && (o.pointsBack(n) || o.cues[n].Content <= 2)
		follows     = small && near && distance == 1
		// A short text sets its scene in its first sentence, and gives its verdict in its last.
		atEdge = small && sameSection && (distance < 0 && s.neighbour(n, -1) < 0 || distance > 0 && s.neighbour(n, 1) < 0)
	)
	switch {
	case isUnreal(words) && sameSection && (small || near && (distance < 0 || pointsBack)):
		cue = reversal
	case distance < 0 && small && near && s.opensTopic(n):
		cue = shift
	case distance < 0 && (near || atEdge) && (s.opensWithCondition(n) || cue >= turn && (shared > 0 || atEdge || small && hasAny(words, isLimit))):
		cue = turn
	case distance < 0 && small && sameSection && setsScene(words):
		cue = shift
	case small && distance > 0 && !sameSection && cue >= turn && n >= len(s.cues)-2 && s.namesHeading(words):
		cue = reversal
	case small && distance > 0 && sameSection && cue < turn && pointsBack && s.cues[n].Numbers > 0 && s.cues[s.own.Sentences.From].Numbers > 0:
		cue = turn
	case cue == 0 && small && distance > 0 && (atEdge || near && distance <= 2 && !hasAny(words, lexis.HeOrShe.Has)) && o.pointsBack(n):
		cue = hedge
	case distance < 0 || cue < reversal && !pointsBack && shared == 0 && (cue < turn || !atEdge && !follows):
		return 0, 0
	case !sameSection && (cue < reversal || shared == 0 && !pointsBack):
		return 0, 0
	}
	return cue, count(distance == 1, distance >= -1 && distance <= 2, near, pointsBack, shared > 0, atEdge)
}

func count(facts ...bool) (n int) {
	for _, holds := range facts {
		if holds {
			n++
		}
	}
	return n
}

// isSequel reports whether another document is a later one of a dated series. A plain
// text may give its date only in its first line, and is then taken in the order given.
func (s *search) isSequel(other *search) bool {
	if !s.d.Date.IsZero() {
		return other.d.Date.After(s.d.Date) && (s.sharesName(other.d) || s.cues[0].Speaker.Len() > 0 && other.cues[0].Speaker.Len() > 0)
	}
	isDated := func(s *search) bool {
		return s.d.Sentences[0].Kind == annotate.Heading && slices.ContainsFunc(s.body(0), isYear)
	}
	return other.d.Index() > s.d.Index() && isDated(s) && isDated(other)
}

// namesHeading reports whether words name the passage's section, as in "Not guilty on count one."
func (s *search) namesHeading(words []annotate.Token) bool {
	b := s.d.Enclosing(s.own.Span.Start, annotate.SectionBlock)
	if b == nil || b.Head.Len() == 0 {
		return false
	}
	return !slices.ContainsFunc(s.d.TokensOf(s.d.TokensIn(b.Head)), func(t annotate.Token) bool {
		return t.IsWord() && !hasWord(words, t.Fold)
	})
}

// opensTopic reports whether a sentence opens one of several paragraphs, or opens with
// a condition, and the passage has no name to say what it is about.
func (s *search) opensTopic(i int) bool {
	opens := i == 0 || s.d.Sentences[i-1].Paragraph != s.d.Sentences[i].Paragraph
	own := s.words(s.own.Sentences.From)
	followsProse := i > 0 && s.d.Sentences[i-1].Kind != annotate.Heading
	return opens && (followsProse || s.opensWithCondition(i)) && !hasName(own) && !s.isKnownName(own[0]) || opens && s.words(i)[0].Fold == "if"
}

// hasRivalFigure reports whether words give another figure in a unit that the passage uses.
func (s *search) hasRivalFigure(words []annotate.Token) bool {
	own := s.d.TokensOf(s.own.Tokens())
	for n, t := range words {
		if !isCount(t) {
			continue
		}
		for m, u := range own {
			if !isCount(u) || t.Fold == u.Fold {
				continue
			}
			sameAfter := n+1 < len(words) && m+1 < len(own) && words[n+1].Stem == own[m+1].Stem && (words[n+1].IsContent() || words[n+1].Fold == "%")
			if sameAfter || n > 0 && m > 0 && words[n-1].Kind == annotate.Symbol && words[n-1].Fold == own[m-1].Fold {
				return true
			}
		}
	}
	return false
}

// pointsBack reports whether a sentence has any sign of going on about an earlier one.
func (s *search) pointsBack(i int) bool {
	words := s.words(i)
	isNote := s.d.Enclosing(s.d.Sentences[i].Start, annotate.FieldBlock) != nil && correctionLabels[s.d.Tokens[s.d.Sentences[i].Tokens.From].Fold]
	return isNote || words[0].Fold == "the" && textNouns[foldAt(words, 1)] || s.cues[i].Has(style.Dependent) || contrasts.Match(words) > 0 || s.opensWithStandIn(i) ||
		hasAny(words, func(fold string) bool {
			return lexis.HeOrShe.Has(fold) || fold == "this" || fold == "these" || fold == "it" || fold == "them" || fold == "above" || fold == "foregoing" || fold == "both" || fold == "one"
		})
}

// sharedStems counts the content words that the passage has too.
func (s *search) sharedStems(words []annotate.Token) (shared int) {
	own := s.d.TokensOf(s.own.Tokens())
	for _, t := range words {
		if t.IsContent() && slices.ContainsFunc(own, func(u annotate.Token) bool {
			return u.Stem == t.Stem || t.Kind == annotate.Number && strings.TrimSuffix(u.Fold, ".") == t.Fold
		}) {
			shared++
		}
	}
	return shared
}

// sharesName reports whether another document, which is short, has a name of the passage.
func (s *search) sharesName(other *annotate.Document) bool {
	return slices.ContainsFunc(s.d.TokensOf(s.own.Tokens()), func(t annotate.Token) bool {
		return isName(t) && !style.IsTitle(t.Word) && slices.ContainsFunc(other.Tokens, func(u annotate.Token) bool { return u.Text == t.Text })
	})
}
