package compress

import (
	"context"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Lists joins a sentence that ends in a colon to the short items under it, which
// makes one statement of what would be fragments: "Signs include: a cough; chest
// pain." It takes a list whole or not at all. Put it before [Statements] in a [Chain].
type Lists struct{}

// Compress implements [Compressor].
func (l Lists) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	return editOne(ctx, l, topic, p)
}

func (Lists) edit(r *reading, p *annotate.Passage) bool {
	const fewestItems, mostWords = 2, 70
	d, last := p.Document, p.Position()+p.Sentences.Len()-1
	if lead := &r.styles[last]; !lead.Has(style.Interrupted) || lead.Speaker.Len() > 0 || lead.Words < 2 || !strings.HasSuffix(d.Text[:p.Span.End], ":") {
		return true
	}
	items, words := 0, int32(0)
	for ; p.Sentences.To+items < len(d.Sentences) && isItem(d, p.Sentences.To, items, &r.styles[last+1+items]); items++ {
		if words += r.styles[last+1+items].Words; words > mostWords {
			return true
		}
	}
	if items < fewestItems {
		return true
	}
	list := d.Sentences[p.Sentences.To:][:items]
	p.Sentences.To, p.Span.End = p.Sentences.To+items, list[items-1].End
	for n, item := range list {
		mark := ";"
		if n == items-1 {
			mark = "."
		}
		switch end := d.Tokens[item.Tokens.To-1]; {
		case end.Fold == "." || end.Fold == "," || end.Fold == ";":
			if end.Fold != mark {
				*p = p.With(annotate.Edit{Span: end.Span, Text: mark})
			}
		case item.Tokens.Len() > 1 && (end.Fold == "and" || end.Fold == "or"):
		default:
			*p = p.With(insertion(item.End, mark))
		}
	}
	return true
}

// isItem reports whether the nth sentence from the first carries on its list.
func isItem(d *annotate.Document, first, n int, s *style.Sentence) bool {
	const longest = 20
	item, opening := d.Sentences[first+n], d.Sentences[first]
	ownLine := strings.ContainsAny(d.Text[d.Sentences[first+n-1].End:item.Start], "\r\n")
	if s.Words == 0 || s.Words > longest || s.Has(style.Question|style.Unbalanced|style.HasAddress) || d.Tokens[item.Tokens.To-1].Fold == ":" {
		return false
	}
	if opening.Kind == annotate.ListItem {
		return item.Kind == annotate.ListItem
	}
	return ownLine && item.Kind == annotate.Prose && (s.Has(style.Unfinished | style.Interrupted | style.Continuation))
}
