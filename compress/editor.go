package compress

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// editor changes a passage in place, and reports whether to keep it.
type editor func(r *reading, p *annotate.Passage) bool

// reading is what editors know of a collection.
type reading struct {
	styles []style.Sentence
	// habits returns the words that a transcriber uses in braces throughout a document.
	habits func(*annotate.Document) map[string]bool
}

// cues returns those of each sentence of a passage.
func (r *reading) cues(p *annotate.Passage) []style.Sentence {
	return r.styles[p.Position():][:p.Sentences.Len()]
}

func editAll(ctx context.Context, c *annotate.Collection, passages []annotate.Passage, edit editor) ([]annotate.Passage, error) {
	styles, err := style.Of(ctx, c)
	if err != nil {
		return nil, err
	}
	r := &reading{styles, func(d *annotate.Document) map[string]bool {
		// This fails only if the context is cancelled, which is checked below.
		habits, _ := transcribersMarks(ctx, c, d)
		return habits
	}}
	kept := passages[:0]
	for i := range passages {
		if i%4 == 0 && ctx.Err() != nil {
			break
		}
		if p := &passages[i]; edit(r, p) && !p.IsBlank() {
			kept = append(kept, *p)
		}
	}
	return kept, ctx.Err()
}

func insertion(at int, text string) annotate.Edit {
	return annotate.Edit{Span: annotate.Span{Start: at, End: at}, Text: text}
}
