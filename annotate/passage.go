package annotate

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"sort"
	"strings"
)

// Passage is a range of one document's text, with any cuts and substitutions
// recorded as edits. It stores no copy of the text, so every word can be traced to
// the source or to an edit. Its methods do not change it: they return changed
// copies.
type Passage struct {
	Document *Document
	// Span is the range of the source text, before any cut.
	Span Span
	// Sentences are those of the document that Span touches.
	Sentences Range
	// Edits lie within Span, in text order, and do not overlap. Several
	// passages may share the slice.
	Edits []Edit
}

// Edit replaces bytes of a document. With no Text it is a cut, and with an
// empty Span it is an insertion.
type Edit struct {
	Span
	Text string
}

// IsCut reports whether the edit puts nothing in place of its bytes.
func (e Edit) IsCut() bool { return e.Text == "" }

// Passage returns one whole sentence.
func (d *Document) Passage(sentence int) Passage {
	return Passage{Document: d, Span: d.Sentences[sentence].Span, Sentences: Range{sentence, sentence + 1}}
}

// Excerpt returns the passage made of a range of tokens, which may be part of a
// sentence or several sentences, and must not be empty.
func (d *Document) Excerpt(tokens Range) Passage {
	return Passage{Document: d, Span: d.SpanOf(tokens), Sentences: Range{d.SentenceOf(tokens.From), d.SentenceOf(tokens.To-1) + 1}}
}

// Position returns the index of the passage's first sentence among all the sentences
// of its collection, counting from 0. Slices that hold a value for each sentence are
// indexed by it.
func (p Passage) Position() int { return p.Document.firstSentence + p.Sentences.From }

// Tokens returns the tokens of Span, including those that are cut or replaced.
func (p Passage) Tokens() Range {
	d := p.Document
	first, last := &d.Sentences[p.Sentences.From], &d.Sentences[p.Sentences.To-1]
	r := Range{first.Tokens.From, last.Tokens.To}
	if p.Span.Start > first.Start {
		r.From += sort.Search(r.Len(), func(i int) bool { return d.Tokens[r.From+i].End > p.Span.Start })
	}
	if p.Span.End < last.End {
		r.To = r.From + sort.Search(r.Len(), func(i int) bool { return d.Tokens[r.From+i].Start >= p.Span.End })
	}
	return r
}

// Kept yields the index of each token that is not cut, in order. A token that a
// substitution stands for counts as kept.
func (p Passage) Kept() iter.Seq[int] {
	return func(yield func(int) bool) {
		r, edits := p.Tokens(), p.Edits
		for i := r.From; i < r.To; i++ {
			if len(edits) > 0 {
				token := p.Document.Tokens[i].Span
				for len(edits) > 0 && (edits[0].End < token.End || !edits[0].IsCut()) {
					edits = edits[1:]
				}
				if len(edits) > 0 && edits[0].Contains(token) {
					continue
				}
			}
			if !yield(i) {
				return
			}
		}
	}
}

// IsBlank reports whether every token of the passage is cut.
func (p Passage) IsBlank() bool {
	if len(p.Edits) == 0 && p.Span.Start == p.Document.Sentences[p.Sentences.From].Start {
		return false
	}
	for range p.Kept() {
		return false
	}
	return true
}

// Keeps reports whether a token of the document is in the passage and not cut.
func (p Passage) Keeps(token int) bool {
	span := p.Document.Tokens[token].Span
	return p.Span.Overlaps(span) && !slices.ContainsFunc(p.Edits, func(e Edit) bool { return e.IsCut() && e.Contains(span) })
}

// With returns the passage with one more edit. Cuts that touch are merged. The new
// edit replaces any other edit that it overlaps, except that a substitution inside a
// cut is ignored.
func (p Passage) With(edit Edit) Passage {
	edit.Start, edit.End = max(edit.Start, p.Span.Start), min(edit.End, p.Span.End)
	if edit.Len() < 0 || edit.IsCut() && edit.Len() == 0 {
		return p
	}
	edits := make([]Edit, 0, len(p.Edits)+1)
	for _, old := range p.Edits {
		switch {
		case old.IsCut() && edit.IsCut() && old.Start <= edit.End && edit.Start <= old.End:
			edit.Span = Span{min(old.Start, edit.Start), max(old.End, edit.End)}
		case old.IsCut() && old.Overlaps(edit.Span):
			if old.Contains(edit.Span) {
				return p
			}
			// What lies outside the substitution stays cut.
			if old.Start < edit.Start {
				edits = append(edits, Edit{Span: Span{old.Start, edit.Start}})
			} else if old.End > edit.End {
				edits = append(edits, Edit{Span: Span{edit.End, old.End}})
			}
		case !old.Overlaps(edit.Span) && old.Span != edit.Span:
			edits = append(edits, old)
		}
	}
	p.Edits = append(edits, edit)
	slices.SortFunc(p.Edits, compareEdits)
	return p
}

func compareEdits(a, b Edit) int {
	return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End), cmp.Compare(a.Text, b.Text))
}

// Cut returns the passage without a range of tokens. It also removes a space that
// would be left before closing punctuation or after opening punctuation. The
// function Remove of package compress repairs commas and capitals as well.
func (p Passage) Cut(tokens Range) Passage {
	all := p.Tokens()
	tokens = Range{max(tokens.From, all.From), min(tokens.To, all.To)}
	if tokens.Len() <= 0 {
		return p
	}
	// Which space goes depends on the kept neighbours, so take in earlier cuts.
	for tokens.From > all.From && !p.Keeps(tokens.From-1) {
		tokens.From--
	}
	for tokens.To < all.To && !p.Keeps(tokens.To) {
		tokens.To++
	}
	d := p.Document
	cut, between := d.SpanOf(tokens), p.Span
	if tokens.From > all.From {
		between.Start = d.Tokens[tokens.From-1].End
	}
	if tokens.To < all.To {
		between.End = d.Tokens[tokens.To].Start
	}
	switch {
	case tokens.From == all.From || tokens.To == all.To:
		return p.With(Edit{Span: between})
	case closes(d.Text[between.End:], cut.End == between.End) || opens(d.Text[:between.Start], cut.Start == between.Start):
		return p.With(Edit{Span: between})
	}
	// The neighbours need a space between them. An earlier cut may have taken it.
	p.Edits = slices.DeleteFunc(slices.Clone(p.Edits), func(e Edit) bool { return e.IsCut() && between.Contains(e.Span) })
	switch {
	case cut.End < between.End:
		return p.With(Edit{Span: Span{between.Start, cut.End}})
	case cut.Start > between.Start:
		return p.With(Edit{Span: cut})
	}
	return p.With(Edit{Span: cut}).With(Edit{Span{cut.End, cut.End}, " "})
}

// Replace returns the passage with other words in place of a range of tokens.
func (p Passage) Replace(tokens Range, text string) Passage {
	return p.With(Edit{p.Document.SpanOf(tokens), text})
}

// Spans returns the byte ranges of the document that are not cut. Apart from white
// space, [Passage.Text] is their text with [Passage.Substitutions] applied.
func (p Passage) Spans() []Span {
	var spans []Span
	start := p.Span.Start
	for _, e := range p.Edits {
		if e.IsCut() && strings.TrimSpace(p.Document.Text[e.Start:e.End]) != "" {
			if e.Start > start {
				spans = append(spans, Span{start, e.Start})
			}
			start = e.End
		}
	}
	if start < p.Span.End {
		spans = append(spans, Span{start, p.Span.End})
	}
	return spans
}

// Substitutions returns each place within [Passage.Spans] where the text differs
// from the source: the passage's own substitutions and the document's mends.
func (p Passage) Substitutions() []Edit {
	var substitutions []Edit
	for e, isMend := range p.changes() {
		if isMend || !e.IsCut() {
			substitutions = append(substitutions, e)
		}
	}
	return substitutions
}

// Overlaps reports whether two passages draw on the same source text, as two
// variants of a sentence do.
func (p Passage) Overlaps(other Passage) bool {
	return p.Document == other.Document && p.Span.Overlaps(other.Span)
}

// Equal reports whether two passages are the same source with the same edits.
func (p Passage) Equal(other Passage) bool {
	return p.Document == other.Document && p.Span == other.Span && slices.Equal(p.Edits, other.Edits)
}

// Compare orders passages of one collection by their place in the source.
func (p Passage) Compare(other Passage) int {
	return cmp.Or(
		cmp.Compare(p.Document.index, other.Document.index),
		cmp.Compare(p.Span.Start, other.Span.Start),
		cmp.Compare(p.Span.End, other.Span.End),
	)
}

// Validate checks a passage that was put together by hand. Its error matches
// [ErrInvalidAnnotation].
func (p Passage) Validate() error {
	var fault string
	d := p.Document
	switch {
	case d == nil:
		fault = "it has no document"
	case p.Sentences.Len() <= 0 || !(Range{0, len(d.Sentences)}).Contains(p.Sentences):
		fault = fmt.Sprintf("document %q has no sentences %v", d.ID, p.Sentences)
	case p.Span.Len() == 0 || !d.holds(p.Span) ||
		!(Span{d.Sentences[p.Sentences.From].Start, d.Sentences[p.Sentences.To-1].End}).Contains(p.Span):
		fault = fmt.Sprintf("bytes %v are not whole characters of sentences %v of document %q", p.Span, p.Sentences, d.ID)
	default:
		fault = d.editFault(p.Edits, p.Span)
	}
	if fault == "" {
		return nil
	}
	return fmt.Errorf("%w in a passage: %s", ErrInvalidAnnotation, fault)
}
