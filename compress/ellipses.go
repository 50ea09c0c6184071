package compress

import (
	"context"

	"github.com/epitome/epitome/annotate"
)

// Ellipses ends with "…" each passage that stops short of its sentence's end, so
// that a summary made of fragments is not read as prose.
type Ellipses struct{}

// Revise implements [Reviser].
func (Ellipses) Revise(ctx context.Context, _ *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	for n, pick := range picks {
		if p := pick.Passage; p.Span.End < p.Document.Sentences[p.Sentences.To-1].End {
			picks[n].Passage = p.With(insertion(p.Span.End, "…"))
		}
	}
	return picks, ctx.Err()
}
