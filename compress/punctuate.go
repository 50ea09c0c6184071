package compress

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/frame"
	"github.com/epitome/epitome/internal/style"
)

// Punctuate makes notes, list items and speech read as separate sentences. In a
// summary of several passages, it adds any missing full stop, and capitalizes an
// opening word such as "the". It leaves code, table rows and labels unchanged.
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
		d := p.Document
		if kind := d.Sentences[p.Sentences.From].Kind; kind == annotate.Verbatim || kind == annotate.TableRow || frame.IsLabel(p) {
			continue
		}
		// A sentence may run on through a listing or a list.
		runsOn := func(a, b int) bool {
			return a >= 0 && b < len(picks) && picks[a].Passage.Document == picks[b].Passage.Document &&
				picks[a].Passage.Sentences.To == picks[b].Passage.Sentences.From
		}
		if first.Has(style.Continuation) && d.Tokens[first.Body].Stop && !runsOn(n-1, n) && d.Enclosing(p.Span.Start, annotate.ItemBlock) == nil {
			p = capitalize(p, annotate.Range{From: first.Body, To: first.Body + 1})
		}
		if last.Has(style.Unfinished|style.Interrupted) && (!runsOn(n, n+1) || !leadsIn(d, p.Sentences.To-1) && !last.Has(style.Interrupted)) {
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
	case token.Fold == "and" || token.Fold == "or" || token.Kind == annotate.Address || strings.ContainsAny(token.Fold, "_/"):
	case !token.IsWord() && p.Document.Enclosing(token.Start, annotate.ItemBlock) != nil:
	case token.Fold == "," || token.Fold == ";":
		return p.Cut(annotate.Range{From: last, To: last + 1}).With(insertion(p.Span.End, "."))
	case unicode.In(final, unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Digit) || final == ')' || final == '%':
		return p.With(insertion(token.End, "."))
	}
	return p
}
