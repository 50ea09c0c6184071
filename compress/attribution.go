package compress

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Attribution keeps a passage from passing off someone's words as the
// document's. One from the middle of a transcript's turn gets the speaker's
// name, and one from within a longer quotation gets the marks that it lacks.
// As a [Reviser] it leaves out a speaker's name that the passage before has just given.
type Attribution struct{}

// Compress implements [Compressor].
func (a Attribution) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	return editOne(ctx, a, topic, p)
}

func (Attribution) edit(r *reading, p *annotate.Passage) bool {
	cues := r.cues(p)
	first, last := &cues[0], &cues[len(cues)-1]
	prefix := ""
	if first.Speaker.Len() > 0 && !p.Keeps(first.Speaker.To-1) {
		prefix = speakerName(p.Document, first.Speaker) + ": "
	}
	if first.Has(style.StartsInQuote) {
		prefix += quotationMark(first, "“")
	}
	if prefix != "" {
		*p = p.With(insertion(p.Span.Start, prefix))
	}
	if last.Has(style.EndsInQuote) {
		*p = p.With(insertion(p.Span.End, quotationMark(last, "”")))
	}
	return true
}

// Revise implements [Reviser].
func (Attribution) Revise(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	speaking := ""
	for n := range picks {
		p := &picks[n].Passage
		before, label := speaking, styles[p.Position()].Speaker
		if speaking = ""; label.Len() > 0 {
			speaking = speakerName(p.Document, label) + ": "
		}
		if speaking == "" || speaking != before || p.Document != picks[n-1].Passage.Document {
			continue
		}
		*p = p.Cut(label)
		if i := slices.IndexFunc(p.Edits, func(e annotate.Edit) bool { return e.Len() == 0 && e.Text == speaking }); i >= 0 {
			p.Edits = slices.Delete(slices.Clone(p.Edits), i, i+1)
		}
	}
	return picks, nil
}

// quotationMark matches the look of the quotation's own marks.
func quotationMark(s *style.Sentence, curly string) string {
	if s.Has(style.CurlyQuote) {
		return curly
	}
	return `"`
}

// speakerName returns a label without its colon or any role in brackets.
func speakerName(d *annotate.Document, label annotate.Range) string {
	name, _, _ := strings.Cut(d.TextOf(annotate.Range{From: label.From, To: label.To - 1}), " (")
	return name
}

func insertion(at int, text string) annotate.Edit {
	return annotate.Edit{Span: annotate.Span{Start: at, End: at}, Text: text}
}
