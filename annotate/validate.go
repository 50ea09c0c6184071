package annotate

import (
	"context"
	"fmt"
	"unicode/utf8"
)

// Validate checks that each layer named in d.Layers is complete, and that its
// indexes and offsets are in range. [Preparer] calls it on every document, so stages
// need no such checks. Its error matches [ErrInvalidAnnotation].
func (d *Document) Validate() error { return d.validate(context.Background()) }

func (d *Document) validate(ctx context.Context) error {
	if fault := d.blockFault(); fault != "" {
		return fmt.Errorf("%w in layer %v: %s", ErrInvalidAnnotation, Blocks, fault)
	}
	if d.Layers&^Blocks != 0 && !d.Layers.Has(Tokens) {
		return fmt.Errorf("%w: Layers has %v without Tokens", ErrInvalidAnnotation, d.Layers)
	}
	for _, check := range layerChecks {
		if !d.Layers.Has(check.layer) {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if fault := check.fault(d); fault != "" {
			return fmt.Errorf("%w in layer %v: %s", ErrInvalidAnnotation, check.layer, fault)
		}
	}
	return nil
}

// layerChecks return what is wrong with a layer, or "". Tokens comes first
// because the others rely on it.
var layerChecks = []struct {
	layer Layer
	fault func(*Document) string
}{
	{Tokens, (*Document).tokenFault},
	{Tokens, (*Document).sentenceFault},
	{Tokens, func(d *Document) string { return d.editFault(d.Mends, Span{0, len(d.Text)}) }},
	{Stems, (*Document).wordFault},
	{Tags, func(d *Document) string { return d.lengthFault(len(d.Tags)) }},
	{Lemmas, func(d *Document) string { return d.lengthFault(len(d.Lemmas)) }},
	{Trees, (*Document).treeFault},
	{Chunks, func(d *Document) string { return rangeFault(d, d.Chunks, func(r Range) Range { return r }) }},
	{Entities, func(d *Document) string { return rangeFault(d, d.Entities, func(e Entity) Range { return e.Tokens }) }},
	{Frames, (*Document).frameFault},
	{Coreference, func(d *Document) string { return rangeFault(d, d.Mentions, func(m Mention) Range { return m.Tokens }) }},
	{Dates, func(d *Document) string { return rangeFault(d, d.Dates, func(m DateMention) Range { return m.Tokens }) }},
	{Senses, func(d *Document) string { return rangeFault(d, d.Senses, func(s Sense) Range { return s.Tokens }) }},
}

// holds reports whether s is whole characters of the text.
func (d *Document) holds(s Span) bool {
	return 0 <= s.Start && s.Start <= s.End && s.End <= len(d.Text) &&
		(s.Start == len(d.Text) || utf8.RuneStart(d.Text[s.Start])) &&
		(s.End == len(d.Text) || utf8.RuneStart(d.Text[s.End]))
}

func (d *Document) tokenFault() string {
	end := 0
	for i, t := range d.Tokens {
		if t.Start < end || t.Len() == 0 || !d.holds(t.Span) {
			return fmt.Sprintf("token %d, at bytes %v, must be whole characters of the text, after the token before", i, t.Span)
		}
		end = t.End
	}
	return ""
}

func (d *Document) sentenceFault() string {
	next := 0
	for i, s := range d.Sentences {
		if s.Tokens.From != next || s.Tokens.Len() <= 0 || s.Tokens.To > len(d.Tokens) {
			return fmt.Sprintf("sentence %d has tokens %v, and must have one or more from token %d on", i, s.Tokens, next)
		}
		if want := d.SpanOf(s.Tokens); s.Span != want {
			return fmt.Sprintf("sentence %d is at bytes %v, but its tokens are at %v", i, s.Span, want)
		}
		next = s.Tokens.To
	}
	if next != len(d.Tokens) {
		return fmt.Sprintf("token %d is in no sentence", next)
	}
	return ""
}

func (d *Document) editFault(edits []Edit, within Span) string {
	for _, e := range edits {
		if !d.holds(e.Span) || !within.Contains(e.Span) || !utf8.ValidString(e.Text) {
			return fmt.Sprintf("the edit at bytes %v must be whole characters within %v, after the edit before", e.Span, within)
		}
		within.Start = e.End
	}
	return ""
}

func (d *Document) wordFault() string {
	for i, t := range d.Tokens {
		if t.Word == nil {
			return fmt.Sprintf("token %d has no Word", i)
		}
	}
	return ""
}

func (d *Document) lengthFault(n int) string {
	if n != len(d.Tokens) {
		return fmt.Sprintf("%d elements for %d tokens", n, len(d.Tokens))
	}
	return ""
}

func (d *Document) treeFault() string {
	if fault := d.lengthFault(len(d.Arcs)); fault != "" {
		return fault
	}
	// Each walk towards the root stamps its path, and ends at an earlier stamp.
	stamp := make([]int, len(d.Arcs))
	for _, s := range d.Sentences {
		for start := s.Tokens.From; start < s.Tokens.To; start++ {
			t := start
			for t != Root && stamp[t] == 0 {
				stamp[t] = start + 1
				head := d.Arcs[t].Head
				if head != Root && !s.Tokens.Has(head) {
					return fmt.Sprintf("the head of token %d is outside its sentence", t)
				}
				t = head
			}
			if t != Root && stamp[t] == start+1 {
				return fmt.Sprintf("token %d is its own ancestor", t)
			}
		}
	}
	return ""
}

func (d *Document) frameFault() string {
	if fault := rangeFault(d, d.Frames, func(f Frame) Range { return Range{f.Predicate, f.Predicate + 1} }); fault != "" {
		return fault
	}
	for _, f := range d.Frames {
		sentence := d.Sentences[d.SentenceOf(f.Predicate)].Tokens
		for _, a := range f.Arguments {
			if a.Tokens.Len() <= 0 || !sentence.Contains(a.Tokens) {
				return fmt.Sprintf("argument %v of token %d must be tokens of the same sentence", a.Tokens, f.Predicate)
			}
		}
	}
	return ""
}

func rangeFault[E any](d *Document, elements []E, tokens func(E) Range) string {
	from, sentence := 0, 0
	for i, e := range elements {
		r := tokens(e)
		for sentence < len(d.Sentences) && d.Sentences[sentence].Tokens.To <= r.From {
			sentence++
		}
		if r.From < from || r.To <= r.From || sentence == len(d.Sentences) || r.To > d.Sentences[sentence].Tokens.To {
			return fmt.Sprintf("element %d, at tokens %v, must be in text order and within one sentence", i, r)
		}
		from = r.From
	}
	return ""
}
