package annotate

import (
	"context"
	"slices"
	"sort"
	"strings"
)

// A row or a listing of up to this many bytes is one passage. A longer row keeps
// its sentences, and a longer listing is cut between lines.
const longestRow, longestListing = 320, 320

// unit is a stretch of text that is one sentence whatever its punctuation.
type unit struct {
	Span
	kind SentenceKind
}

// alignSentences ends a sentence at the edge of each block, and makes one
// sentence of each heading, short row, listing and stamped label.
func (d *Document) alignSentences(ctx context.Context, labels []Span) {
	edges, units := d.edgesAndUnits(labels)
	aligned := make([]Sentence, 0, len(d.Sentences)+len(units))
	paragraph := -1
	for n, old := range d.Sentences {
		if stopped(ctx, n) {
			return
		}
		for from := old.Tokens.From; from < old.Tokens.To; {
			start, atEdge := d.Tokens[from].Start, false
			for ; len(edges) > 0 && edges[0] <= start; edges = edges[1:] {
				atEdge = true
			}
			for len(units) > 0 && units[0].End <= start {
				units = units[1:]
			}
			to := old.Tokens.To
			if len(edges) > 0 && edges[0] < old.End {
				to = from + sort.Search(to-from, func(i int) bool { return d.Tokens[from+i].Start >= edges[0] })
			}
			piece := Sentence{Span: d.SpanOf(Range{from, to}), Tokens: Range{from, to}, Kind: old.Kind}
			inUnit := len(units) > 0 && units[0].Start <= start
			switch {
			case inUnit:
				piece.Kind = units[0].kind
			case old.Kind == ListItem && from > old.Tokens.From, old.Kind == Heading && !d.mayBeHeading(piece):
				piece.Kind = Prose
			}
			if last := len(aligned) - 1; inUnit && last >= 0 && aligned[last].Start >= units[0].Start {
				aligned[last].End, aligned[last].Tokens.To = piece.End, to
			} else {
				if atEdge || n == 0 && from == 0 || from == old.Tokens.From && old.Paragraph != d.Sentences[n-1].Paragraph {
					paragraph++
				}
				piece.Paragraph = paragraph
				aligned = append(aligned, piece)
			}
			from = to
		}
	}
	d.Sentences = aligned
}

// mayBeHeading reports whether the blocks allow a line that looks like a heading to be one.
func (d *Document) mayBeHeading(s Sentence) bool {
	b := d.Enclosing(s.Start, DefinitionBlock, ItemBlock, TableBlock, CodeBlock, QuotationBlock, CaptionBlock, FieldBlock, TurnBlock)
	// A mail is one turn, and has headings of its own below the first line.
	return b == nil || b.Kind == TurnBlock && b.End > s.End && strings.Contains(d.Text[max(b.Start, s.Start-4):s.Start], "\n\n")
}

// edgesAndUnits returns, each in text order, the offsets at which a sentence must
// start and the stretches that must be one sentence.
func (d *Document) edgesAndUnits(labels []Span) (edges []int, units []unit) {
	const longestHead = 1000
	for _, label := range labels {
		units = append(units, unit{label, Heading})
	}
	for _, b := range d.Blocks {
		edges = append(edges, b.Start, b.End)
		hasHead := b.Head.Len() > 0 && b.Head.Len() <= longestHead && b.Contains(b.Head)
		switch {
		case (b.Kind == SectionBlock || b.Kind == DefinitionBlock) && hasHead:
			units = append(units, unit{b.Head, Heading})
		case b.Kind == AnswerBlock && hasHead:
			edges = append(edges, b.Head.End)
		case b.Kind == TableBlock && hasHead:
			units = append(units, unit{b.Head, TableRow})
		case b.Kind == RowBlock && b.Len() <= longestRow:
			units = append(units, unit{b.Span, TableRow})
		case b.Kind == CodeBlock:
			units = d.appendListing(units, b.Span)
		}
	}
	slices.SortStableFunc(units, func(a, b unit) int { return a.Start - b.Start })
	outer := units[:0]
	for _, u := range units {
		if len(outer) == 0 || u.Start >= outer[len(outer)-1].End {
			outer, edges = append(outer, u), append(edges, u.Start, u.End)
		}
	}
	slices.Sort(edges)
	return edges, outer
}

// appendListing cuts a long listing at its blank lines, or else at its line ends.
func (d *Document) appendListing(units []unit, code Span) []unit {
	for code.Len() > longestListing {
		window := d.Text[code.Start : code.Start+longestListing]
		n := strings.LastIndex(window, "\n\n")
		if n <= 0 {
			n = strings.LastIndexByte(window, '\n')
		}
		if n <= 0 {
			n = longestListing
		}
		units, code.Start = append(units, unit{Span{code.Start, code.Start + n}, Verbatim}), code.Start+n
	}
	return append(units, unit{code, Verbatim})
}
