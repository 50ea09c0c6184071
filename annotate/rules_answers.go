package annotate

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/internal/anycase"
	"github.com/epitome/epitome/internal/lexis"
)

var pictureWords = anycase.Of(`image photo photograph picture illustration figure fig. caption credit`)

// answersAndCaptions finds what answers each question, and the captions of pictures.
func (d *Document) answersAndCaptions(ctx context.Context) []Block {
	var blocks []Block
	detached := d.detachesFewStops()
	for i := 0; i < len(d.Sentences) && !stopped(ctx, i); i++ {
		s := &d.Sentences[i]
		switch {
		case s.Kind == Verbatim || s.Kind == TableRow:
		case d.isQuestion(i):
			if end := d.answerEnd(i); end > i+1 {
				blocks = append(blocks, Block{Span: Span{d.Sentences[i+1].Start, d.Sentences[end-1].End}, Kind: AnswerBlock, Head: s.Span})
			}
		case (d.isCaption(i) || detached && (d.hasDetachedStop(i) || d.hasKicker(i))) && d.Enclosing(s.Start, CaptionBlock, TurnBlock) == nil:
			blocks = append(blocks, Block{Span: s.Span, Kind: CaptionBlock})
		}
	}
	return blocks
}

func (d *Document) isQuestion(i int) bool {
	last := d.lastFold(i)
	return last[0] == '?' || last == "؟"
}

// answerEnd returns the index after the last sentence that answers a question.
func (d *Document) answerEnd(question int) int {
	const mostSentences = 12
	s, first := d.Sentences[question], question+1
	if first == len(d.Sentences) || d.isHead(s.Span) && d.Enclosing(s.Start, SectionBlock, DefinitionBlock, AnswerBlock) != nil && s.Kind == Heading {
		return first
	}
	if given := d.Enclosing(s.Start, AnswerBlock); given != nil && given.Head.Overlaps(s.Span) {
		return first
	}
	next := d.Sentences[first]
	limit := d.paragraphEnd(first)
	if turn := d.Enclosing(next.Start, TurnBlock, FieldBlock); turn != nil && turn.Start == next.Start {
		limit = d.SentenceAt(turn.End-1) + 1
	} else if next.Kind == Heading || d.lineEndsBefore(question) == 0 && d.lineEndsBefore(first) == 0 && !lexis.Reply.Has(d.Tokens[next.Tokens.From].Fold) {
		return first
	}
	end := first
	for end < min(limit, first+mostSentences) && !d.isQuestion(end) {
		end++
	}
	return end
}

// hasDetachedStop reports whether a space stands between a sentence's last word and its full stop.
func (d *Document) hasDetachedStop(i int) bool {
	s := &d.Sentences[i]
	return s.Tokens.Len() > 3 && strings.HasSuffix(d.Text[:s.End], " .") && d.Tokens[s.Tokens.To-2].IsWord()
}

// hasKicker holds for a sentence inside a paragraph that opens with a word and a
// colon, as in "Charged: Emery was led away".
func (d *Document) hasKicker(i int) bool {
	tokens := d.TokensOf(d.Sentences[i].Tokens)
	return len(tokens) > 3 && tokens[1].Fold == ":" && tokens[2].Capitalized && d.lineEndsBefore(i) == 0
}

// detachesFewStops reports whether detached full stops are the exception. A caption
// has no full stop, and programs that flatten a page into text give it one that way.
func (d *Document) detachesFewStops() bool {
	const fewestSentences = 8
	detached := 0
	for i := range d.Sentences {
		if d.hasDetachedStop(i) {
			detached++
		}
	}
	return detached > 0 && 2*detached < len(d.Sentences) && len(d.Sentences) >= fewestSentences && !strings.Contains(d.Text, " , ")
}

// isCaption holds for a sentence that opens as a caption does, ends with a credit,
// or says who stands where in a picture.
func (d *Document) isCaption(i int) bool {
	const longestCredit = 10
	tokens := d.TokensOf(d.Sentences[i].Tokens)
	if len(tokens) < 3 {
		return false
	}
	switch first := tokens[0].Fold; {
	case first == "pictured":
		return true
	case first == "in" && tokens[1].Fold == "this":
		// "In this May 3, 2024 file photo, ..."
		for _, t := range tokens[2:min(len(tokens), longestCredit)] {
			if t.Fold == "photo" {
				return true
			}
		}
	case (first == "figure" || first == "fig." || first == "table") && tokens[1].Kind == Number:
		return strings.Contains(".:|", tokens[2].Fold) || tokens[2].Capitalized
	}
	if text := d.textAt(d.Sentences[i].Span); strings.IndexByte(text, '(') > 0 &&
		(strings.Contains(text, " (left)") || strings.Contains(text, " (right)")) && slices.ContainsFunc(tokens[1:], isCapitalized) && d.isUnfinished(i) {
		return true
	}
	for n := max(1, len(tokens)-longestCredit); n < len(tokens)-1; n++ {
		if mark := tokens[n].Fold; (mark == ":" || mark == "/") && pictureWords.Has(tokens[n-1].Fold) && tokens[n-1].Capitalized {
			return true
		}
	}
	return tokens[1].Fold == ":" && pictureWords.Has(tokens[0].Fold) || pointsIntoPicture(tokens)
}

func isCapitalized(t Token) bool { return t.Capitalized }
