package annotate

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/internal/anycase"
	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/lexis"
)

// openList is a list that is still being read. Its fields index the blocks found.
type openList struct {
	list, item int
	indent     int
	style      string
}

// lists finds the lists that no given block covers: items with a bullet or a
// number, and whatever a sentence such as "Avoid the following:" introduces.
func (d *Document) lists(ctx context.Context) []Block {
	var (
		blocks []Block
		open   []openList
	)
	for i := 0; i < len(d.Sentences) && !stopped(ctx, i); i++ {
		s := &d.Sentences[i]
		switch {
		case s.Kind == ListItem && d.Enclosing(s.Start, ItemBlock, TableBlock, CodeBlock) == nil && !d.isHead(Span{s.End - 1, s.End}):
			blocks, open = d.openItem(blocks, open, i)
		case len(open) > 0 && s.Kind == Prose && (s.Paragraph == d.Sentences[i-1].Paragraph || d.lineEndsBefore(i) > 0 && d.indentOf(i) > open[0].indent):
			// A sentence below a nested list may belong to the item around that list.
			for d.lineEndsBefore(i) > 1 && len(open) > 1 && d.indentOf(i) <= open[len(open)-1].indent {
				open = open[:len(open)-1]
			}
		default:
			open = open[:0]
		}
		for _, o := range open {
			blocks[o.list].End, blocks[o.item].End = s.End, s.End
		}
		if s.Kind == Prose && i+1 < len(d.Sentences) && d.Sentences[i+1].Kind == Prose && d.announces(i) {
			blocks = d.appendUnmarkedList(blocks, i)
		}
	}
	return blocks
}

// openItem starts an item at a sentence, in the list that its marker and
// indentation belong to.
func (d *Document) openItem(blocks []Block, open []openList, i int) ([]Block, []openList) {
	const deepest = 8
	s := d.Sentences[i]
	at := openList{indent: d.indentOf(i), style: markerStyle(d.Tokens[s.Tokens.From].Text)}
	if d.lineEndsBefore(i) == 0 && len(open) > 0 {
		at.indent = open[len(open)-1].indent
	}
	depth := slices.IndexFunc(open, func(o openList) bool { return o.style == at.style && max(o.indent-at.indent, at.indent-o.indent) < 2 })
	if depth < 0 && len(open) < deepest {
		// Another marker with no more indentation is a sublist only if it follows at once or is announced.
		for len(open) > 0 && open[len(open)-1].indent >= at.indent && (open[len(open)-1].indent > at.indent || d.lineEndsBefore(i) > 1 && d.lastFold(i-1) != ":") {
			open = open[:len(open)-1]
		}
		at.list, depth = len(blocks), len(open)
		blocks, open = append(blocks, Block{Span: s.Span, Kind: ListBlock}), append(open, at)
	}
	if depth < 0 {
		depth = deepest - 1
	}
	open = open[:depth+1]
	open[depth].item = len(blocks)
	return append(blocks, Block{Span: s.Span, Kind: ItemBlock}), open
}

// markerStyle returns the same for all the markers of one list: "1)" for "12)".
func markerStyle(marker string) string {
	label := strings.Trim(marker, "().")
	switch {
	case label == "" || !char.IsAlnum(label[0]):
		return marker
	case char.IsDigit(label[0]):
		return strings.Replace(marker, label, "1", 1)
	}
	return strings.Replace(marker, label, "a", 1)
}

// announces reports whether a sentence points forward to what comes after it.
func (d *Document) announces(i int) bool {
	tokens := d.TokensOf(d.Sentences[i].Tokens)
	if last := tokens[len(tokens)-1].Fold; last == ":" || last == "：" {
		return true
	}
	// "The following" must be near the end or the start, or it names something within the sentence.
	const reach = 6
	if first := tokens[0].Fold; first == "suppose" || first == "imagine" || endsPointingDown(tokens) && d.lineEndsBefore(i+1) > 0 {
		return true
	}
	for n := 1; n < len(tokens)-1; n++ {
		if n == reach && len(tokens) > 2*reach {
			n = len(tokens) - reach
		}
		switch fold := tokens[n].Fold; {
		case len(fold) < len("follows") || fold[0] != 'f':
		case fold == "follows" && tokens[n-1].Fold == "as", fold == "following" && tokens[n-1].Fold == "the" && !(lexis.Period | lexis.Weekday).Has(tokens[n+1].Fold):
			return !slices.ContainsFunc(tokens[n:], func(t Token) bool { return t.Fold == ":" })
		}
	}
	return false
}

// endsPointingDown holds for "see the message below." and "It reads like this."
func endsPointingDown(tokens []Token) bool {
	n := len(tokens) - 2
	return n > 1 && (tokens[n].Fold == "below" || tokens[n].Fold == "this" && tokens[n-1].Fold == "like" || tokens[n-1].Fold == "next" && tokens[n].Fold == "paragraph")
}

// appendUnmarkedList adds what a sentence introduces where that has no bullets:
// the lines below it as items, or else the paragraph that follows it.
func (d *Document) appendUnmarkedList(blocks []Block, leadIn int) []Block {
	first := leadIn + 1
	start := d.Sentences[first].Start
	if strings.HasPrefix(d.Text[start:], "```") {
		return blocks
	}
	for b := range d.BlocksAt(start) {
		if b.Start == start && b.Kind != FieldBlock || b.Kind == TableBlock || b.Kind == CodeBlock {
			return blocks
		}
	}
	if b := d.Enclosing(d.Sentences[leadIn].Start, ItemBlock, TurnBlock, QuotationBlock); b != nil && b.End <= start {
		return blocks
	}
	list := len(blocks)
	blocks = append(blocks, Block{Span: Span{start, start}, Kind: ListBlock, Head: d.Sentences[leadIn].Span})
	end, spaced := first, false
	for end < len(d.Sentences) && d.Sentences[end].Kind == Prose && d.lineEndsBefore(end) > 0 {
		next := end + 1
		for d.lineEndsBefore(next) == 0 {
			next++
		}
		// Items are all set alike, with or without blank lines. Spaced ones are short or lack a full stop.
		if end == first {
			spaced = d.lineEndsBefore(next) > 1
		} else if blank := d.lineEndsBefore(end) > 1; blank != spaced || d.indentOf(end) < d.indentOf(first) {
			break
		}
		const longestItem, longestSpacedItem = 160, 44
		item := Span{d.Sentences[end].Start, d.Sentences[next-1].End}
		if d.lastFold(next-1) == ":" || !d.isUnfinished(next-1) && (spaced && (item.Len() > longestSpacedItem || next > end+1) || item.Len() > longestItem) {
			break
		}
		blocks, end = append(blocks, Block{Span: item, Kind: ItemBlock}), next
	}
	if end == first {
		const mostSentences = 12
		for end++; end < min(d.paragraphEnd(first), first+mostSentences) && !d.announces(end); {
			end++
		}
	}
	blocks[list].End = d.Sentences[end-1].End
	return blocks
}

// addLeadIns gives each list, listing and quotation the sentence that introduces it.
func (d *Document) addLeadIns() {
	for n := range d.Blocks {
		b := &d.Blocks[n]
		if b.Head.Len() > 0 || b.Kind != ListBlock && b.Kind != CodeBlock && b.Kind != QuotationBlock {
			continue
		}
		first := d.SentenceAt(b.Start)
		before := first - 1
		if before > 0 && strings.HasPrefix(d.textAt(d.Sentences[before].Span), "```") {
			before--
		}
		if before < 0 || first == len(d.Sentences) || d.Sentences[before].End > b.Start {
			continue
		}
		s := d.Sentences[before]
		if around := d.Enclosing(s.Start, SectionBlock, DefinitionBlock, ItemBlock, TableBlock, CodeBlock, QuotationBlock, TurnBlock); s.Kind == Heading || around != nil && around.End <= b.Start {
			continue
		} else if b.Kind == QuotationBlock && around != nil && around.Kind == TurnBlock && d.lastFold(before) != ":" {
			continue // In a reply, the sentence above a quotation answers the one before.
		} else if b.Kind != ListBlock || around != nil && around.Kind == ItemBlock || d.leadsIntoList(before, first) {
			b.Head = s.Span
		}
	}
}

// leadsIntoList is false only for a finished sentence that does not point forward,
// above items that are sentences themselves.
func (d *Document) leadsIntoList(before, item int) bool {
	return d.isUnfinished(before) || d.isUnfinished(item) || d.announces(before) || d.lastFold(before) == "?" ||
		slices.ContainsFunc(d.TokensOf(d.Sentences[before].Tokens), func(t Token) bool {
			return forwardWords.Has(t.Fold) || lexis.Reversing.Has(t.Fold)
		})
}

var forwardWords = anycase.Of(`these following below list here`)
