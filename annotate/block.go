package annotate

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"sort"
)

// Block is one part of a document's structure, such as a section, a list or a
// speaker's turn. Blocks form a tree: two blocks either nest or do not overlap.
// No sentence that [Rules] finds crosses the edge of a block.
type Block struct {
	Span
	Kind BlockKind
	// Head is the text that introduces the block, such as a section's heading or a
	// turn's speaker. The [BlockKind] constants say what it is for each kind. It may be
	// empty. It lies within Span, except for an introducing sentence such as a list's
	// lead-in, which ends before Span starts.
	Head Span
	// Time is when a turn was spoken or sent, as a citation should show it.
	Time string
}

// BlockKind says what sort of structure a block is.
type BlockKind uint8

// The kinds of block, each with what its Head is.
const (
	SectionBlock    BlockKind = iota // the heading
	DefinitionBlock                  // the term or signature that is defined
	ListBlock                        // the lead-in, such as "Do not:"
	ItemBlock                        // none; the item starts with its bullet or number
	TableBlock                       // the header row, which is not a RowBlock
	RowBlock                         // the first cell; " | " separates the cells
	CodeBlock                        // the sentence that introduces the code
	QuotationBlock                   // the sentence that introduces the quotation
	CaptionBlock                     // none
	AnswerBlock                      // the question that the rest answers
	FieldBlock                       // the label of a "label: value" line, without its colon
	TurnBlock                        // the speaker or sender, without a colon
)

var blockKindNames = [...]string{
	"section", "definition", "list", "item", "table", "row", "code", "quotation", "caption", "answer", "field", "turn",
}

// String returns the kind's name in lower case, such as "section".
func (k BlockKind) String() string {
	if int(k) >= len(blockKindNames) {
		return fmt.Sprintf("BlockKind(%d)", k)
	}
	return blockKindNames[k]
}

// BlocksAt yields the blocks that hold a byte of the text, innermost first.
func (d *Document) BlocksAt(offset int) iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		i := sort.Search(len(d.Blocks), func(i int) bool { return d.Blocks[i].Start > offset }) - 1
		for i >= 0 {
			if offset < d.Blocks[i].End && !yield(&d.Blocks[i]) {
				return
			}
			if len(d.parents) == len(d.Blocks) {
				i = int(d.parents[i])
			} else {
				i--
			}
		}
	}
}

// Locator is where a passage stands in its document, for a reader who wants
// to look it up. Fields that do not apply are zero.
type Locator struct {
	// Section lists the headings and defined terms above the passage, outermost first.
	Section []string `json:"section,omitempty"`
	Speaker string   `json:"speaker,omitempty"`
	// Page counts from 1.
	Page int    `json:"page,omitempty"`
	Time string `json:"time,omitempty"`
}

// Locator returns the section, speaker, page and time at which the passage starts.
// Text that a speaker only quotes, such as an earlier mail, has no speaker.
func (p Passage) Locator() Locator {
	d := p.Document
	at := Locator{Page: sort.SearchInts(d.Pages, p.Span.Start+1)}
	settled := false
	for b := range d.BlocksAt(p.Span.Start) {
		head := Passage{Document: d, Span: b.Head}
		switch {
		case b.Kind == QuotationBlock:
			settled = true
		case b.Kind == TurnBlock && !settled:
			at.Speaker, at.Time, settled = head.Text(), b.Time, true
		case (b.Kind == SectionBlock || b.Kind == DefinitionBlock) && b.Head.Len() > 0:
			at.Section = append(at.Section, head.Text())
		}
	}
	slices.Reverse(at.Section)
	return at
}

// compareBlocks puts a block before those inside it.
func compareBlocks(a, b Block) int {
	return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(b.End, a.End))
}

// linkBlocks records each block's parent, which keeps BlocksAt from scanning.
func (d *Document) linkBlocks() {
	d.parents = nil
	if len(d.Blocks) == 0 {
		return
	}
	d.parents = make([]int32, len(d.Blocks))
	for i, b := range d.Blocks {
		parent := int32(i - 1)
		for parent >= 0 && d.Blocks[parent].End <= b.Start {
			parent = d.parents[parent]
		}
		d.parents[i] = parent
	}
}

// blockFault returns what is wrong with the blocks and pages, or "".
func (d *Document) blockFault() string {
	var open []Span
	for i, b := range d.Blocks {
		for len(open) > 0 && open[len(open)-1].End <= b.Start {
			open = open[:len(open)-1]
		}
		switch {
		case int(b.Kind) >= len(blockKindNames):
			return fmt.Sprintf("block %d has the unknown kind %d", i, b.Kind)
		case b.Len() == 0 || !d.holds(b.Span) || !d.holds(b.Head):
			return fmt.Sprintf("block %d, at bytes %v with its head at %v, must be whole characters of the text", i, b.Span, b.Head)
		case i > 0 && compareBlocks(d.Blocks[i-1], b) > 0, len(open) > 0 && !open[len(open)-1].Contains(b.Span):
			return fmt.Sprintf("block %d, at bytes %v, must lie inside or after each block before it", i, b.Span)
		case b.Head.End > b.Start && !b.Contains(b.Head):
			return fmt.Sprintf("the head of block %d, at bytes %v, must lie inside the block or before it", i, b.Head)
		}
		open = append(open, b.Span)
	}
	if !slices.IsSorted(d.Pages) || len(d.Pages) > 0 && (d.Pages[0] < 0 || d.Pages[len(d.Pages)-1] > len(d.Text)) {
		return "Pages must be offsets into the text, in order"
	}
	return ""
}
