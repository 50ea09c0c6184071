package compress

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Statements drops what is not a whole statement: headings, captions, questions,
// lead-ins to a list, and fragments. A missing capital or full stop makes a fragment only
// in a document whose writer mostly used them, so notes and chat still pass.
type Statements struct{}

// Compress implements [Compressor].
func (s Statements) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	return editOne(ctx, s, topic, p)
}

func (Statements) edit(r *reading, p *annotate.Passage) bool {
	isList := p.Sentences.Len() > 1 && r.cues(p)[0].Has(style.Interrupted)
	return isList || isStatement(p.Document, p.Sentences.To-1, &r.cues(p)[p.Sentences.Len()-1])
}

func isStatement(d *annotate.Document, sentence int, s *style.Sentence) bool {
	// An unpunctuated line this long is a sentence that lost its full stop.
	const longLine = 12
	spoken := s.Speaker.Len() > 0
	switch {
	case d.Sentences[sentence].Kind == annotate.Heading, s.Words < 2, s.Content == 0, s.Has(style.Question | style.Unbalanced | style.Abandoned | style.Caption):
		return false
	case (spoken || s.Quoted == s.Words) && (s.Content < 3 || s.Words < 6):
		// "Go ahead" and "I think so" say nothing out of their turn.
		return false
	case s.Has(style.Interrupted):
		return spoken && s.Words >= longLine
	case !s.Has(style.Careful):
		return true
	case s.Has(style.Continuation) && !spoken:
		return false
	}
	return !s.Has(style.Unfinished) || s.Words >= longLine
}
