package compress

import (
	"context"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Attribution keeps a passage from passing off someone's words as the
// document's. One from the middle of a transcript's turn gets the speaker's
// name, and one from within a longer quotation gets the marks that it lacks.
type Attribution struct{}

// Compress implements [Compressor].
func (Attribution) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	first, last := &styles[p.Position()], &styles[p.Position()+p.Sentences.Len()-1]
	if first.Speaker.Len() == 0 && !first.Has(style.StartsInQuote) && !last.Has(style.EndsInQuote) {
		return []annotate.Passage{p}, nil
	}
	opening, closing := `"`, `"`
	// The quotation's own marks are near, and are only looked for to match their look.
	const near = 2000
	if text := p.Document.Text; strings.Contains(text[max(p.Span.Start-near, 0):p.Span.End], "“") {
		opening, closing = "“", "”"
	}
	prefix := ""
	if first.Speaker.Len() > 0 && !p.Keeps(first.Speaker.To-1) {
		prefix = speakerName(p.Document, first.Speaker) + ": "
	}
	if first.Has(style.StartsInQuote) {
		prefix += opening
	}
	p = p.With(insertion(p.Span.Start, prefix))
	if last.Has(style.EndsInQuote) {
		p = p.With(insertion(p.Span.End, closing))
	}
	return []annotate.Passage{p}, nil
}

// speakerName returns a label without its colon or any role in brackets.
func speakerName(d *annotate.Document, label annotate.Range) string {
	name, _, _ := strings.Cut(d.TextOf(annotate.Range{From: label.From, To: label.To - 1}), " (")
	return name
}

func insertion(at int, text string) annotate.Edit {
	return annotate.Edit{Span: annotate.Span{Start: at, End: at}, Text: text}
}
