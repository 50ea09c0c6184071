package annotate

import (
	"context"
	"strings"

	"github.com/epitome/epitome/internal/bom"
	"github.com/epitome/epitome/internal/char"
)

// line is one line of text, without the white space around it.
type line struct {
	Span
	// afterBlank is true for the first line, and below an empty one.
	afterBlank bool
}

func (d *Document) textAt(s Span) string { return d.Text[s.Start:s.End] }

// lines returns the lines that have text, but for those of given code and tables.
func (d *Document) lines(ctx context.Context) []line {
	lineEnd := byte('\n')
	if strings.IndexByte(d.Text, lineEnd) < 0 {
		lineEnd = '\r'
	}
	const mostReserved = 4096
	lines := make([]line, 0, min(strings.Count(d.Text, "\n")/2+1, mostReserved))
	blank := true
	for start := len(d.Text) - len(bom.Trim(d.Text)); start < len(d.Text) && !stopped(ctx, len(lines)); {
		text := d.Text[start:]
		if n := strings.IndexByte(text, lineEnd); n >= 0 {
			text = text[:n]
		}
		trimmed := strings.TrimSpace(text)
		if trimmed == "" {
			blank = true
		} else if from := start + strings.Index(text, trimmed[:1]); d.Enclosing(from, CodeBlock, TableBlock) == nil {
			lines, blank = append(lines, line{Span{from, from + len(trimmed)}, blank}), false
		}
		start += len(text) + 1
	}
	return lines
}

// lineBlocks finds the blocks that the layout of lines shows: fenced code, tables
// drawn with bars, quotations marked with ">", turns and fields. It also returns
// the labels of turns that must be set apart from the words spoken.
func (d *Document) lineBlocks(ctx context.Context) (blocks []Block, labels []Span) {
	lines := d.lines(ctx)
	prose := lines[:0]
	for i := 0; i < len(lines) && !stopped(ctx, i); {
		var n int
		switch text := d.textAt(lines[i].Span); {
		case strings.HasPrefix(text, "```"):
			if n = 1 + d.count(lines[i+1:], func(text string) bool { return !strings.HasPrefix(text, "```") }); i+n == len(lines) {
				n, prose = 1, append(prose, lines[i]) // It is never closed.
				break
			}
			if n++; n > 2 {
				blocks = append(blocks, Block{Span: Span{lines[i+1].Start, lines[i+n-2].End}, Kind: CodeBlock})
			}
		case text[0] == '>' && d.Enclosing(lines[i].Start, QuotationBlock) == nil && isQuotedLine(text):
			n = d.count(lines[i:], isQuotedLine)
			blocks = append(blocks, Block{Span: Span{lines[i].Start, lines[i+n-1].End}, Kind: QuotationBlock})
		default:
			if n = d.tableLength(lines[i:]); n > 0 {
				blocks = d.appendTable(blocks, lines[i:i+n])
			} else {
				n, prose = 1, append(prose, lines[i])
			}
		}
		i += n
	}
	if turns, labels := d.stampedTurns(ctx, prose); len(turns) > 0 {
		return append(blocks, turns...), labels
	}
	return append(blocks, d.labelledBlocks(ctx, prose)...), nil
}

// count returns how many lines in a row pass a test.
func (d *Document) count(lines []line, passes func(text string) bool) int {
	for n, l := range lines {
		if !passes(d.textAt(l.Span)) {
			return n
		}
	}
	return len(lines)
}

// isQuotedLine tells "> Thanks" from "> 5 mg".
func isQuotedLine(text string) bool {
	rest := strings.TrimLeft(text, "> ")
	return text[0] == '>' && !char.IsDigit(char.At(rest, 0)) && char.At(rest, 0) != '='
}

// tableLength returns how many of the lines are a table: two or more in a row
// that bars or tabs divide into the same number of cells.
func (d *Document) tableLength(lines []line) int {
	if len(lines) < 2 || lines[1].afterBlank {
		return 0
	}
	first := d.textAt(lines[0].Span)
	divider := "|"
	if strings.IndexByte(first, '|') < 0 {
		// A tab also follows a bullet or a speaker, so a table needs three columns.
		if divider = "\t"; strings.Count(first, divider) < 2 {
			return d.alignedLength(lines)
		}
	}
	cells, n := strings.Count(first, divider), 1
	for ; n < len(lines) && !lines[n].afterBlank; n++ {
		if text := d.textAt(lines[n].Span); strings.Count(text, divider) != cells && !isTableRule(text) {
			break
		}
	}
	if n < 2 {
		return 0
	}
	return n
}

// alignedLength is tableLength for columns that spaces line up, which takes three lines.
func (d *Document) alignedLength(lines []line) int {
	const fewest, longest = 3, 160
	first := d.textAt(lines[0].Span)
	if len(first) > longest {
		return 0
	}
	gap := strings.Index(first, "  ")
	if gap < 0 || !char.InWord(char.First(first)) || strings.ContainsAny(first[gap-1:gap], ".:?!,)") {
		return 0
	}
	column := char.Count(first[:char.SkipSpace(first, gap)])
	n := 1
	for ; n < len(lines) && !lines[n].afterBlank && lines[n].Len() <= longest; n++ {
		// A column of figures may be set flush right.
		text := d.textAt(lines[n].Span)
		cells := []rune(text)
		if !isTableRule(text) && (len(cells) <= column || !strings.Contains(string(cells[max(0, column-4):column+1]), "  ")) {
			break
		}
	}
	if n < fewest {
		return 0
	}
	return n
}

func isTableRule(text string) bool { return strings.Trim(text, "|+-=: \t") == "" }

func (d *Document) appendTable(blocks []Block, lines []line) []Block {
	blocks = append(blocks, Block{Span: Span{lines[0].Start, lines[len(lines)-1].End}, Kind: TableBlock, Head: lines[0].Span})
	for _, l := range lines[1:] {
		row := Block{Span: l.Span, Kind: RowBlock}
		cells := strings.TrimLeft(d.textAt(l.Span), "| ")
		if n := strings.IndexAny(cells, "|\t"); n > 0 && !isTableRule(cells) {
			row.Head.Start = l.End - len(cells)
			row.Head.End = row.Head.Start + len(strings.TrimSpace(cells[:n]))
		}
		blocks = append(blocks, row)
	}
	return blocks
}
