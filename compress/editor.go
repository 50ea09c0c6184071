package compress

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// editor is a compressor that gives at most one variant, from the documents
// alone, and so can run over a slice in place.
type editor interface {
	// edit changes the passage, and reports whether to keep it.
	edit(r *reading, p *annotate.Passage) bool
}

// asEditor names each type, since a caller's type that embeds one of them has
// its edit method but perhaps another Compress.
func asEditor(c Compressor) (editor, bool) {
	switch c.(type) {
	case Statements, Trim:
		return c.(editor), true
	}
	return nil, false
}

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

func editAll(ctx context.Context, c *annotate.Collection, passages []annotate.Passage, editors ...editor) ([]annotate.Passage, error) {
	if len(editors) == 0 {
		return passages, nil
	}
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
		if p := &passages[i]; r.edit(editors, p) {
			kept = append(kept, *p)
		}
	}
	return kept, ctx.Err()
}

// edit passes a passage through the editors, and reports whether any of it is left.
func (r *reading) edit(editors []editor, p *annotate.Passage) bool {
	for _, e := range editors {
		if !e.edit(r, p) {
			return false
		}
	}
	return !p.IsBlank()
}

// editOne is the Compress method of every editor.
func editOne(ctx context.Context, e editor, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	return editAll(ctx, topic.Documents, []annotate.Passage{p}, e)
}

func insertion(at int, text string) annotate.Edit {
	return annotate.Edit{Span: annotate.Span{Start: at, End: at}, Text: text}
}
