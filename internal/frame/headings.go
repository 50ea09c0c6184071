package frame

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
)

// partNames name a part of any document, and so say nothing about a passage under them.
var partNames = wordset.Of(`introduction overview summary description synopsis background abstract note notes details general
	contents usage example examples results discussion methods conclusion conclusions text information chapter section part
	parameters options see`)

// addHeadings adds each heading above a sentence that reverses it, and the nearest
// ones that name a subject which it does not. It reports whether one names it.
func (s *search) addHeadings(i int) (named bool) {
	// A longer heading is a headline: it makes a statement of its own.
	const longestName, longestReversal, longestQuestion, mostNames = 8, 16, 30, 2
	const shortestReport = 15
	names := 0
	for b := range s.d.BlocksAt(s.d.Sentences[i].Start) {
		if b.Kind != annotate.SectionBlock && b.Kind != annotate.DefinitionBlock || b.Head.Len() == 0 || s.own.Span.Overlaps(b.Head) {
			continue
		}
		head := s.heading(b)
		if len(head) == 0 {
			continue
		}
		span := annotate.Span{Start: head[0].Start, End: head[len(head)-1].End}
		words, isTitle := annotate.CountWords(s.d.Text[span.Start:span.End]), s.isTitle(b)
		switch {
		case len(head) == 1 && head[0].Fold == "advertisement" && b.Start > s.d.Sentences[0].End:
			continue // It marks where one stood in a page.
		case head[len(head)-1].Fold == "?" && words <= longestQuestion && !isTitle:
			if first := s.sentencesOf(b).From; first <= i && s.isReply(first) {
				s.addSentence(first)
			} else if s.depth < Subjects || s.mentions(head) {
				continue
			}
			names = mostNames
		case hasAny(head, lexis.Reversing.Has) && (words <= longestName || (!isTitle || lexis.Reversing.Has(head[0].Fold)) && words <= longestReversal):
		case s.depth < Subjects || names >= mostNames || !namesSubject(head):
			continue
		case b.Kind == annotate.DefinitionBlock:
			// A term is specific enough to need nothing above it.
			if names = mostNames; s.mentions(head) {
				continue
			}
		case !isTitle && len(s.cues) >= shortestReport && s.reportOpening() >= 0:
			continue // In a news report, a line on its own is mostly a credit or a link.
		case words > longestName || isTitle && !s.needsTitle(words) && !s.tellsApart(head) || s.mentions(head):
			continue
		default:
			names++
		}
		s.addLabel(span)
		named = true
	}
	return named
}

// heading returns the tokens of a head without its number, and without the
// parameters of a long signature.
func (s *search) heading(b *annotate.Block) []annotate.Token {
	const longestSignature = 40
	head := s.d.TokensOf(s.d.TokensIn(b.Head))
	if b.Kind == annotate.DefinitionBlock {
		if n := slices.IndexFunc(head, func(t annotate.Token) bool { return t.Fold == "(" }); n > 0 && b.Head.Len() > longestSignature {
			return head[:n]
		}
	} else if len(head) > 1 && head[0].Kind != annotate.Letters && strings.Contains(s.d.Text[head[0].Start:head[1].End], ". ") {
		return slices.Clip(head[1:])
	} else if len(head) > 2 && head[0].Kind == annotate.Number && head[1].Fold == "." {
		return head[2:]
	}
	return head
}

// isTitle reports whether a section is the whole document.
func (s *search) isTitle(b *annotate.Block) bool {
	return b.Kind == annotate.SectionBlock && b.Start <= s.d.Sentences[0].End && b.End >= s.d.Sentences[len(s.cues)-1].End
}

// namesSubject is false for "Introduction", "Chapter 3", "IV" and a byline, and true for "2024".
func namesSubject(head []annotate.Token) bool {
	if first := head[0].Text; len(head) == 1 && strings.Trim(first, "IVX") == "" || head[0].Fold == "by" && len(head) > 2 && isName(head[1]) && isName(head[2]) {
		return false
	}
	return slices.ContainsFunc(head, func(t annotate.Token) bool {
		return t.IsWord() && !partNames[t.Fold] && (t.Kind == annotate.Letters && !t.Stop || !partNames[head[0].Fold])
	})
}

// mentions reports whether the passage and its frame have every content word of
// a heading. A letter or a numeral, as in "Plan A", counts too.
func (s *search) mentions(head []annotate.Token) bool {
	return !slices.ContainsFunc(head, func(t annotate.Token) bool {
		counts := t.IsContent() && !partNames[t.Fold] || t.IsWord() && t.Capitalized && t.Start > head[0].Start && len(t.Fold) == 1
		return counts && !s.hasStem(t.Stem)
	}) && slices.ContainsFunc(head, func(t annotate.Token) bool { return t.IsContent() })
}

func (s *search) hasStem(stem string) bool {
	return s.anyShown(func(t annotate.Token) bool { return t.Stem == stem })
}

// anyShown reports whether a token of the passage or of its frame passes a test.
func (s *search) anyShown(test func(annotate.Token) bool) bool {
	has := func(p annotate.Passage) bool { return slices.ContainsFunc(s.d.TokensOf(p.Tokens()), test) }
	return has(s.own) || slices.ContainsFunc(s.Parts, has)
}

// needsTitle reports whether the passage takes its subject from a title of so many words.
func (s *search) needsTitle(words int) bool {
	const longestName, longestWanted = 4, 8
	if s.unnamed {
		return words <= longestWanted
	}
	if words > longestName || s.isAlone() && words > 1 {
		return false
	}
	// The earliest sentence shown has no subject of its own, or only "the dose".
	i := s.own.Sentences.From
	for _, part := range s.Parts {
		i = min(i, part.Sentences.From)
	}
	tokens := firstFew(s.words(i), 4)
	if s.d.Sentences[i].Kind != annotate.Prose || s.cues[i].Has(style.Unfinished|style.Interrupted) || s.cues[i].Addressing > 0 {
		return true
	}
	if tokens[0].Stop {
		return !hasName(tokens)
	}
	return isOrder(tokens) || len(tokens) > 1 && strings.EqualFold(tokens[0].Stem, tokens[0].Fold) && !isName(tokens[1]) && !s.isKnownName(tokens[0])
}

// isAlone reports whether the reader can have only one document in mind.
func (r *Reader) isAlone() bool { return r.collection.Len() == 1 && !r.isPart }

// tellsApart reports whether a title has a name or a date that sets its document
// apart from others, where the passage has none: "Help for customers in Canada".
func (s *search) tellsApart(title []annotate.Token) bool {
	if s.isAlone() {
		return false
	}
	words := s.words(s.own.Sentences.From)
	return slices.ContainsFunc(title, isYear) ||
		hasName(title) && !hasName(words) && !slices.ContainsFunc(words, isPast)
}

func isYear(t annotate.Token) bool {
	return t.Kind == annotate.Number && len(t.Fold) >= len("2024") && (strings.HasPrefix(t.Fold, "19") || strings.HasPrefix(t.Fold, "20"))
}

// addFirstField adds a first line such as "Patient: Otto Venn", which says whom the
// whole document is about, where there are other documents to mistake it for.
func (s *search) addFirstField() bool {
	const longest = 8
	first := s.d.Sentences[0]
	if first.Tokens.Len() > longest || s.own.Sentences.From == 0 || s.collection.Len() == 1 && !s.isPart {
		return false
	}
	tokens := s.d.TokensOf(first.Tokens)
	b := s.d.Enclosing(first.Start, annotate.FieldBlock)
	if b == nil || b.Span != first.Span || !isName(tokens[len(tokens)-1]) || s.mentions(s.d.TokensOf(s.d.TokensIn(annotate.Span{Start: b.Head.End, End: b.End}))) {
		return false
	}
	s.addSentence(0)
	return true
}

// addTitleAndDate names the document where its text does not: its title if the
// passage leans on it, and its date if the passage counts days from it, or says
// what may have changed by the date of another document.
func (s *search) addTitleAndDate(named bool) {
	if title := s.d.Title; title != "" && !named && (s.unnamed || s.variety.titles) && s.needsTitle(annotate.CountWords(title)) && !s.hasWordsOf(title) {
		s.Title = strings.Join(strings.Fields(strings.Map(printable, title)), " ")
	}
	if !s.d.Date.IsZero() && (s.variety.dates && s.anyShown(mayDate) || s.countsDays()) {
		s.Date = s.d.Date.Format(time.DateOnly)
	}
}

// mayDate holds for a figure, and for a verb that says how things stand now.
func mayDate(t annotate.Token) bool {
	return t.Kind == annotate.Number || t.Stop && present[t.Fold]
}

var present = wordset.Of(`is are am 're has have will wo 'll can ca must does do now still`)

func printable(r rune) rune {
	if !unicode.IsGraphic(r) {
		return ' '
	}
	return r
}

// hasWordsOf reports whether what is shown has each word of a title, but for any in brackets.
func (s *search) hasWordsOf(title string) bool {
	title, _, _ = strings.Cut(title, " (")
	for word := range strings.FieldsFuncSeq(title, func(r rune) bool { return !char.InWord(r) }) {
		if !s.anyShown(func(t annotate.Token) bool { return strings.EqualFold(t.Text, word) }) {
			return false
		}
	}
	return true
}

// countsDays reports whether what is shown says "Friday", "today" or "last week".
func (s *search) countsDays() bool {
	previous := ""
	return s.anyShown(func(t annotate.Token) bool {
		relative := previous == "last" || previous == "next" || previous == "this"
		previous = t.Fold
		return (lexis.Weekday | lexis.RelativeDay).Has(t.Fold) || relative && lexis.Period.Has(t.Fold) || t.Fold == "ago"
	})
}

// variety says whether a collection's documents differ in title and in date.
type variety struct{ titles, dates bool }

type varietyKey struct{}

func varietyOf(ctx context.Context, c *annotate.Collection) (variety, error) {
	return annotate.Remember(ctx, c.Memo(), varietyKey{}, func() (v variety, _ error) {
		for d := range c.All() {
			first := c.Document(0)
			v.titles = v.titles || d.Title != first.Title
			v.dates = v.dates || d.Date.YearDay() != first.Date.YearDay() || d.Date.Year() != first.Date.Year()
		}
		return v, nil
	})
}
