package compress

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Statements drops passages that assert nothing: headings, captions, questions,
// greetings, quoted mail and fragments. It keeps a fragment that the document's
// structure makes meaningful, such as a list item under its lead-in, a table row, a
// definition or a code listing. A missing capital or full stop marks a fragment only
// if most of the document's sentences have them, so notes and chat are kept. It is
// treated as a [Filter].
type Statements struct{}

// Compress implements [Compressor].
func (s Statements) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	return s.CompressAll(ctx, topic.Documents, []annotate.Passage{p})
}

// CompressAll and Self make it a batch compressor, as [Compressor] describes.
func (s Statements) CompressAll(ctx context.Context, documents *annotate.Collection, passages []annotate.Passage) ([]annotate.Passage, error) {
	return editAll(ctx, documents, passages, s.edit)
}

// Self returns s.
func (s Statements) Self() Compressor { return s }

func (Statements) edit(r *reading, p *annotate.Passage) bool {
	d, last := p.Document, p.Sentences.To-1
	s, sentence := &r.cues(p)[p.Sentences.Len()-1], &d.Sentences[last]
	if sentence.Kind == annotate.Heading || s.Words == 0 {
		return false
	}
	completed, quoted := false, false
	for b := range d.BlocksAt(sentence.Start) {
		switch b.Kind {
		case annotate.CaptionBlock:
			return false
		case annotate.TableBlock:
			return !b.Head.Overlaps(sentence.Span)
		case annotate.CodeBlock:
			return true
		case annotate.QuotationBlock:
			quoted = true
		case annotate.TurnBlock:
			if quoted {
				return false
			}
		case annotate.ListBlock:
			completed = completed || b.Head.Len() > 0 && d.Enclosing(sentence.Start, annotate.ItemBlock) != nil
		case annotate.FieldBlock:
			// "Rating: 5" is an answer to whoever asks, and says nothing to anyone else.
			const shortestStatement = 6
			if b.Span == sentence.Span && s.Words < shortestStatement {
				return false
			}
			completed = completed || !quoted
		case annotate.DefinitionBlock:
			completed = completed || !quoted
		}
	}
	if completed && !s.Has(style.Question|style.Interrupted) {
		return true
	}
	return isStatement(d, last, r.styles[p.Position()-p.Sentences.From:]) || s.Has(style.Interrupted|style.Unfinished) && leadsIn(d, last)
}

// leadsIn reports whether a sentence introduces a list, a listing or a quotation.
func leadsIn(d *annotate.Document, sentence int) bool {
	if sentence+1 == len(d.Sentences) {
		return false
	}
	for b := range d.BlocksAt(d.Sentences[sentence+1].Start) {
		if b.Head.End <= b.Start && b.Head.Overlaps(d.Sentences[sentence].Span) && b.Kind != annotate.AnswerBlock {
			return true
		}
	}
	return false
}

var greetings = style.PhrasesOf(`hi, hello, hey, dear, thanks, thank you, many thanks, good morning, good afternoon, good evening,
	welcome, best regards, kind regards, regards, best wishes, cheers, sincerely, goodbye, bye`)

// isStatement takes the cues of the document's sentences.
func isStatement(d *annotate.Document, sentence int, cues []style.Sentence) bool {
	// An unpunctuated line this long is a sentence that lost its full stop.
	const longLine, longestGreeting, longestNotice = 12, 8, 16
	s := &cues[sentence]
	spoken := s.Speaker.Len() > 0
	switch {
	case s.Words < 2, s.Content == 0, s.Has(style.Question | style.Unbalanced | style.Abandoned | style.Caption):
		return false
	case s.Words <= longestGreeting && s.Numbers == 0 && isGreeting(d.Tokens[s.Body:d.Sentences[sentence].Tokens.To]):
		return false
	case !spoken && s.Words <= longestNotice && isNotice(d.Tokens[s.Body:d.Sentences[sentence].Tokens.To]):
		return false
	case (spoken && (s.Chatty > 0 || s.Content < 2) || s.Quoted == s.Words) && (s.Content < 3 || s.Words < 6):
		// "Go ahead" and "I think so" say nothing out of their turn.
		return false
	case s.Has(style.Interrupted):
		return spoken && s.Words >= longLine
	case isBeat(d, sentence, cues), s.Has(style.Careful) && s.Words <= 3 && isName(d.Tokens[s.Body:d.Sentences[sentence].Tokens.To]):
		return false
	case !s.Has(style.Careful) || spoken:
		return true
	case s.Has(style.Continuation) && !isIdentifier(d.Tokens[s.Body].Text):
		return false
	}
	return !s.Has(style.Unfinished) || s.Words >= longLine || strings.HasSuffix(strings.TrimRight(d.Text[:d.Sentences[sentence].End], "[0123456789]"), ".")
}

func isGreeting(tokens []annotate.Token) bool {
	n := greetings.Match(tokens)
	return n > 0 && (n == len(tokens) || tokens[n].Fold != "to" && tokens[n].Fold != "is" && tokens[n].Fold != "are")
}

// isNotice holds for what a page says of itself: a byline, a copyright line, or an
// appeal such as "Follow us on the radio".
func isNotice(tokens []annotate.Token) bool {
	isPlainWord := func(t annotate.Token) bool {
		return t.IsContent() && !t.Capitalized && t.Kind == annotate.Letters && !strings.ContainsAny(t.Fold, ".0123456789")
	}
	switch first := tokens[0].Fold; {
	case first == "by" || first == "copyright" || first == "©":
		return !slices.ContainsFunc(tokens, isPlainWord)
	case len(tokens) < 3 || tokens[0].Stop:
		return false
	}
	// "Call us on 0800 123" is an answer.
	isFigure := func(t annotate.Token) bool { return t.Kind == annotate.Number || t.Kind == annotate.Address }
	return (tokens[1].Text == "us" || tokens[1].Fold == "with" && tokens[2].Text == "us") && !slices.ContainsFunc(tokens, isFigure)
}

// isName holds for "New York.", in which every word has a capital and none is all capitals.
func isName(tokens []annotate.Token) bool {
	return !slices.ContainsFunc(tokens, func(t annotate.Token) bool { return t.IsWord() && !t.Capitalized }) &&
		!slices.ContainsFunc(tokens, func(t annotate.Token) bool { return t.IsWord() && t.Text == strings.ToUpper(t.Text) })
}

// isBeat holds for a few words of narration beside speech: "The man chuckled."
func isBeat(d *annotate.Document, sentence int, cues []style.Sentence) bool {
	const longest = 5
	if s := &cues[sentence]; s.Words > longest || s.Quoted > 0 || s.Numbers > 0 {
		return false
	}
	next := sentence + 1
	return next < len(d.Sentences) && d.Sentences[next].Paragraph == d.Sentences[sentence].Paragraph && cues[next].Quoted == cues[next].Words
}

// isIdentifier holds for a word such as "max_wal_size", which keeps its case at
// the start of a sentence.
func isIdentifier(word string) bool { return strings.ContainsAny(word, "_.0123456789") }
