package load

import (
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/char"
)

// layout writes a document's text and its blocks together. White space is
// written only when more text follows it, and a block starts only at its first
// text, so no block is empty or has white space at its edges. The zero value is
// ready to use.
type layout struct {
	text   []byte
	blocks []annotate.Block
	// open holds the index of each block that has not ended, outermost first.
	// The first started of them have text.
	open    []int
	started int
	// gap is the white space that is due before the next text.
	gap gap
}

// gap is a kind of white space. Where two meet, the wider one is written.
type gap uint8

const (
	noGap gap = iota
	spaceGap
	// partGap stands for a paragraph break in text that must stay on one line.
	partGap
	lineGap
	paragraphGap
)

var gapText = [...]string{"", " ", "; ", "\n", "\n\n"}

func (l *layout) separate(g gap) { l.gap = max(l.gap, g) }

// endLine makes the next text start a line.
func (l *layout) endLine() { l.separate(lineGap) }

// endParagraph puts a blank line before the next text.
func (l *layout) endParagraph() { l.separate(paragraphGap) }

// write adds text, with each run of white space as one space.
func (l *layout) write(text string) {
	for text != "" {
		// Words with single spaces between them are copied in one piece.
		n := 0
		for n < len(text) && (!isWhite(text[n]) || text[n] == ' ' && n > 0 && n+1 < len(text) && !isWhite(text[n+1])) {
			n++
		}
		switch {
		case n > 0:
			l.writeVerbatim(text[:n])
		case text[0] == '\n' && l.gap == noGap && endsMidWord(l.text):
			l.gap = lineGap
		default:
			l.separate(spaceGap)
		}
		text = text[max(n, 1):]
	}
}

// endsMidWord holds where a line end may stand for no space, which is left for
// annotate.Rules to decide: after a hyphen, and in Chinese and Japanese.
func endsMidWord(text []byte) bool {
	tail := string(text[max(0, len(text)-4):])
	last := char.Last(tail)
	return last == '-' && !strings.HasSuffix(tail, " -") && !strings.HasSuffix(tail, "--") || last == '\u00ad' || char.IsIdeographic(last)
}

// writeVerbatim adds text as it is.
func (l *layout) writeVerbatim(text string) {
	if text == "" {
		return
	}
	if len(l.text) > 0 {
		l.text = append(l.text, gapText[l.gap]...)
	}
	for ; l.started < len(l.open); l.started++ {
		l.blocks[l.open[l.started]].Start = len(l.text)
	}
	l.text, l.gap = append(l.text, text...), noGap
}

// begin opens a block inside those that are open. A row starts a line, and any
// other block a paragraph. The result is valid until the next block begins.
func (l *layout) begin(kind annotate.BlockKind) *annotate.Block {
	l.separate(gapAround(kind))
	l.open = append(l.open, len(l.blocks))
	l.blocks = append(l.blocks, annotate.Block{Kind: kind})
	return &l.blocks[len(l.blocks)-1]
}

func gapAround(kind annotate.BlockKind) gap {
	if kind == annotate.RowBlock {
		return lineGap
	}
	return paragraphGap
}

// endHead makes all that the innermost open block holds so far its head.
func (l *layout) endHead() {
	if n := len(l.open); n > 0 && l.started == n {
		b := &l.blocks[l.open[n-1]]
		b.Head = annotate.Span{Start: b.Start, End: len(l.text)}
	}
}

// end closes the innermost open block, and drops it if it has no text.
func (l *layout) end() {
	n := len(l.open) - 1
	i := l.open[n]
	l.separate(gapAround(l.blocks[i].Kind))
	if l.open = l.open[:n]; l.started <= n {
		l.blocks = l.blocks[:i]
		return
	}
	l.started, l.blocks[i].End = n, len(l.text)
}

// endTo closes blocks until only depth of them are open.
func (l *layout) endTo(depth int) {
	for len(l.open) > depth {
		l.end()
	}
}

// row writes one row of a table.
func (l *layout) row(cells ...string) {
	l.begin(annotate.RowBlock)
	l.writeCells(cells, true)
	l.end()
}

// writeCells writes cells with " | " between them. A bar inside a cell gets a
// no-break space before it, so that it does not read as the start of a column.
func (l *layout) writeCells(cells []string, firstIsHead bool) {
	written := 0
	for i, cell := range cells {
		if cell = collapse(cell); cell == "" {
			continue
		}
		separator := strings.Repeat(" | ", i-written)
		if l.gap >= lineGap || len(l.text) == 0 {
			separator = strings.TrimPrefix(separator, " ")
		}
		if i > 0 && cell[0] == '|' {
			separator += "\u00a0"
		}
		l.writeVerbatim(separator)
		l.writeVerbatim(strings.ReplaceAll(cell, " |", "\u00a0|"))
		if written = i; i == 0 && firstIsHead {
			l.endHead()
		}
	}
}

// embed adds the text and the blocks of another document.
func (l *layout) embed(d annotate.Document) {
	l.writeVerbatim(d.Text)
	offset := len(l.text) - len(d.Text)
	for _, b := range d.Blocks {
		b.Start, b.End = b.Start+offset, b.End+offset
		if b.Head.Len() > 0 {
			b.Head.Start, b.Head.End = b.Head.Start+offset, b.Head.End+offset
		}
		l.blocks = append(l.blocks, b)
	}
}

// document closes every block, and returns the text and the blocks.
func (l *layout) document() annotate.Document {
	l.endTo(0)
	d := annotate.Document{Text: string(l.text)}
	if len(l.blocks) > 0 {
		d.Blocks = l.blocks
	}
	return d
}

func collapse(text string) string { return strings.Join(strings.Fields(text), " ") }

// isWhite holds for the white space of HTML and XML.
func isWhite(c byte) bool { return c <= ' ' && (c == ' ' || '\t' <= c && c <= '\r') }
