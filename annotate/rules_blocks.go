package annotate

import (
	"context"
	"slices"
	"sort"
	"strings"
)

// findBlocks completes d.Blocks from the plain text. Where the sentences are
// ours and not the caller's, it also makes them agree with the blocks.
func (d *Document) findBlocks(ctx context.Context, ownSentences bool) error {
	d.linkBlocks()
	if d.Layers.Has(Blocks) || len(d.Sentences) == 0 {
		if ownSentences && len(d.Blocks) > 0 {
			d.alignSentences(ctx, nil)
		}
		d.Layers |= Blocks
		return ctx.Err()
	}
	d.Blocks = slices.Clone(d.Blocks)
	lines, labels := d.lineBlocks(ctx)
	if err := ctx.Err(); err != nil {
		return err
	}
	d.addBlocks(lines)
	if ownSentences && len(d.Blocks) > 0 {
		d.alignSentences(ctx, labels)
	}
	d.addBlocks(d.sections())
	d.addBlocks(d.lists(ctx))
	d.addBlocks(d.answersAndCaptions(ctx))
	d.addLeadIns()
	if err := ctx.Err(); err != nil {
		return err
	}
	d.Layers |= Blocks
	return nil
}

// addBlocks merges blocks that were found into those that d has. One that would
// cross the edge of another is cut short there, and goes if only its head is left.
func (d *Document) addBlocks(found []Block) {
	if len(found) == 0 {
		return
	}
	slices.SortStableFunc(found, compareBlocks)
	kept := found[:0]
	var open []Span
	for _, b := range found {
		for len(open) > 0 && open[len(open)-1].End <= b.Start {
			open = open[:len(open)-1]
		}
		if len(open) > 0 {
			b.End = min(b.End, open[len(open)-1].End)
		}
		for outer := range d.BlocksAt(b.Start) {
			if outer.Start < b.Start {
				b.End = min(b.End, outer.End)
			}
		}
		end := b.End
		for crossed := range d.BlocksAt(end - 1) {
			if crossed.End > end && crossed.Start > b.Start {
				b.End = crossed.Start
			}
		}
		if b.Len() > 0 && b.End > b.Head.End {
			kept, open = append(kept, b), append(open, b.Span)
		}
	}
	// Of two blocks with one span, the earlier one is the outer.
	d.Blocks = slices.Concat(d.Blocks, kept)
	slices.SortStableFunc(d.Blocks, compareBlocks)
	d.linkBlocks()
}

// blockKinds is a set of kinds of block.
type blockKinds uint16

func kindsOf(kinds ...BlockKind) (set blockKinds) {
	for _, k := range kinds {
		set |= 1 << k
	}
	return set
}

// Enclosing returns the innermost block of one of the kinds that holds a byte of
// the text, or nil.
func (d *Document) Enclosing(offset int, kinds ...BlockKind) *Block {
	if len(d.Blocks) == 0 {
		return nil
	}
	set := kindsOf(kinds...)
	for b := range d.BlocksAt(offset) {
		if set&(1<<b.Kind) != 0 {
			return b
		}
	}
	return nil
}

// SentenceAt returns the index of the first sentence that ends after an offset.
// It is len(d.Sentences) if none does.
func (d *Document) SentenceAt(offset int) int {
	return sort.Search(len(d.Sentences), func(i int) bool { return d.Sentences[i].End > offset })
}

// lineEndsBefore counts the line ends between a sentence and the one before it.
func (d *Document) lineEndsBefore(sentence int) int {
	if sentence == 0 || sentence == len(d.Sentences) {
		return 2
	}
	gap := d.Text[d.Sentences[sentence-1].End:d.Sentences[sentence].Start]
	if gap == " " {
		return 0
	}
	return max(strings.Count(gap, "\n"), strings.Count(gap, "\r"))
}

// indentOf returns the width of the white space before a sentence that starts a line.
func (d *Document) indentOf(sentence int) int {
	before := d.Text[:d.Sentences[sentence].Start]
	indent := before[len(strings.TrimRight(before, " \t")):]
	return len(indent) + 3*strings.Count(indent, "\t")
}

// lastFold returns the last token of a sentence, folded.
func (d *Document) lastFold(sentence int) string {
	return d.Tokens[d.Sentences[sentence].Tokens.To-1].Fold
}

// isUnfinished reports whether a sentence ends without a mark that could close it.
func (d *Document) isUnfinished(sentence int) bool {
	return !strings.ContainsAny(d.lastFold(sentence), `.!?"'。।؟`)
}

// paragraphEnd returns the index after the last sentence of a sentence's paragraph.
func (d *Document) paragraphEnd(sentence int) int {
	paragraph := d.Sentences[sentence].Paragraph
	rest := d.Sentences[sentence:]
	return sentence + sort.Search(len(rest), func(i int) bool { return rest[i].Paragraph > paragraph })
}

// stopped reports, on one round of a long loop in 1,024, whether to give up.
func stopped(ctx context.Context, round int) bool { return round%1024 == 1023 && ctx.Err() != nil }
