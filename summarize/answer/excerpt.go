package answer

import (
	"slices"
	"sort"

	"github.com/epitome/epitome/annotate"
)

func shiftSpan(s annotate.Span, by int) annotate.Span {
	return annotate.Span{Start: s.Start + by, End: s.End + by}
}

// changed returns a copy of a slice with a change made to each element.
func changed[E any](elements []E, change func(*E)) []E {
	copied := append([]E(nil), elements...)
	for i := range copied {
		change(&copied[i])
	}
	return copied
}

// excerpt returns some sentences of a document as one of their own, with the
// annotation that they have.
func excerpt(d *annotate.Document, sentences annotate.Range) Hit {
	tokens := annotate.Range{From: d.Sentences[sentences.From].Tokens.From, To: d.Sentences[sentences.To-1].Tokens.To}
	span := d.SpanOf(tokens)
	shift := func(r *annotate.Range) { r.From, r.To = r.From-tokens.From, r.To-tokens.From }
	mendsBefore := func(at int) int { return sort.Search(len(d.Mends), func(i int) bool { return d.Mends[i].Start >= at }) }
	e := annotate.Document{
		ID: d.ID, Title: d.Title, URL: d.URL, Date: d.Date, Weight: d.Weight, Layers: d.Layers,
		Text: d.Text[span.Start:span.End],
		Sentences: changed(d.Sentences[sentences.From:sentences.To], func(s *annotate.Sentence) {
			s.Span, s.Paragraph = shiftSpan(s.Span, -span.Start), s.Paragraph-d.Sentences[sentences.From].Paragraph
			shift(&s.Tokens)
		}),
		Tokens:   changed(d.TokensOf(tokens), func(t *annotate.Token) { t.Span = shiftSpan(t.Span, -span.Start) }),
		Mends:    changed(d.Mends[mendsBefore(span.Start):mendsBefore(span.End)], func(m *annotate.Edit) { m.Span = shiftSpan(m.Span, -span.Start) }),
		Chunks:   changed(d.ChunksIn(tokens), shift),
		Entities: changed(d.EntitiesIn(tokens), func(e *annotate.Entity) { shift(&e.Tokens) }),
		Mentions: changed(d.MentionsIn(tokens), func(m *annotate.Mention) { shift(&m.Tokens) }),
		Dates:    changed(d.DatesIn(tokens), func(m *annotate.DateMention) { shift(&m.Tokens) }),
		Senses:   changed(d.SensesIn(tokens), func(s *annotate.Sense) { shift(&s.Tokens) }),
		Frames: changed(d.FramesIn(tokens), func(f *annotate.Frame) {
			f.Predicate -= tokens.From
			f.Arguments = changed(f.Arguments, func(a *annotate.Argument) { shift(&a.Tokens) })
		}),
	}
	e.Metadata, e.Blocks = d.Metadata, blocksWithin(d, span)
	if d.Layers.Has(annotate.Tags) {
		e.Tags = d.Tags[tokens.From:tokens.To]
	}
	if d.Layers.Has(annotate.Lemmas) {
		e.Lemmas = d.Lemmas[tokens.From:tokens.To]
	}
	if d.Layers.Has(annotate.Trees) {
		e.Arcs = changed(d.Arcs[tokens.From:tokens.To], func(a *annotate.Arc) {
			if a.Head != annotate.Root {
				a.Head -= tokens.From
			}
		})
	}
	return Hit{e, span.Start}
}

// blocksWithin returns the parts of a document's blocks that lie within a span,
// counted from its start. A block whose head is outside the span loses it.
func blocksWithin(d *annotate.Document, span annotate.Span) []annotate.Block {
	var blocks []annotate.Block
	for b := range d.BlocksAt(span.Start) {
		blocks = append(blocks, *b)
	}
	slices.Reverse(blocks)
	after := func(at int) int {
		return sort.Search(len(d.Blocks), func(i int) bool { return d.Blocks[i].Start > at })
	}
	return changed(append(blocks, d.Blocks[after(span.Start):after(span.End-1)]...), func(b *annotate.Block) {
		b.Span = shiftSpan(annotate.Span{Start: max(b.Start, span.Start), End: min(b.End, span.End)}, -span.Start)
		if span.Contains(b.Head) {
			b.Head = shiftSpan(b.Head, -span.Start)
		} else {
			b.Head = annotate.Span{}
		}
	})
}
