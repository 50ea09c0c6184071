package compress

import (
	"context"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Punctuate keeps passages from running together, as notes, list items and
// speech would: in a summary of several, each gets a capital and a full stop.
type Punctuate struct{}

// Revise implements [Reviser].
func (Punctuate) Revise(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil || len(picks) < 2 {
		return picks, err
	}
	for n := range picks {
		p := picks[n].Passage
		first, last := &styles[p.Position()], &styles[p.Position()+p.Sentences.Len()-1]
		if first.Has(style.Continuation) || first.Speaker.Len() > 0 {
			p = capitalize(p, annotate.Range{From: first.Body, To: p.Tokens().To})
		}
		if last.Has(style.Unfinished | style.Interrupted) {
			p = withFullStop(p)
		}
		picks[n].Passage = p
	}
	return picks, nil
}

func withFullStop(p annotate.Passage) annotate.Passage {
	last := -1
	for last = range p.Kept() {
		continue
	}
	if last < 0 {
		return p
	}
	token := p.Document.Tokens[last]
	final, _ := utf8.DecodeLastRuneInString(token.Fold)
	switch {
	case isSeparator(token.Fold) || token.Fold == ";":
		return p.Cut(annotate.Range{From: last, To: last + 1}).With(insertion(p.Span.End, "."))
	case unicode.In(final, unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Digit) || final == ')' || final == '%':
		return p.With(insertion(token.End, "."))
	}
	return p
}
