package load

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/annotate"
)

const mostHeaderRows = 5

func (r *renderer) table(n *html.Node) {
	rows := rowsOf(n)
	if isLayoutTable(n, rows) {
		r.children(n)
		return
	}
	for child := range n.ChildNodes() {
		if child.DataAtom == atom.Caption {
			r.node(child)
		}
	}
	var spans []spanningCell
	var header []string
	for range mostHeaderRows {
		if len(rows) < 2 || !isHeaderRow(rows[0], header == nil) {
			break
		}
		cells := r.cells(rows[0], &spans)
		if isOneCell(rows[0]) && len(cells) > 1 && header != nil {
			break
		}
		header, rows = stackHeaders(header, cells), rows[1:]
	}
	if r.marker != "" {
		r.writeMarker("")
	}
	depth := len(r.open)
	r.begin(annotate.TableBlock)
	r.writeCells(header, false)
	r.endHead()
	for _, row := range rows {
		switch cells := r.cells(row, &spans); {
		case len(r.text) > r.limit:
			r.endTo(depth)
			return
		case len(cells) > 1 && isOneCell(row) && cells[0] == cells[len(cells)-1] && len(cells) >= len(header):
			// A cell across the whole table, such as "Children", heads the rows below it.
			r.endTo(depth + 1)
			r.beginUnder(annotate.SectionBlock, cells[0])
		default:
			r.row(cells...)
		}
	}
	r.endTo(depth)
}

func rowsOf(table *html.Node) []*html.Node {
	var rows []*html.Node
	for group := range table.ChildNodes() {
		for row := range group.ChildNodes() {
			if row.DataAtom == atom.Tr {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// spanningCell is the text of a cell, and how many more rows it covers.
type spanningCell struct {
	text string
	rows int
}

// cells returns the text in each column of a row. A cell is repeated in each
// row and column that it spans, so that a row can be read alone.
func (r *renderer) cells(row *html.Node, spans *[]spanningCell) []string {
	const widest, longestRepeated = 128, 1024
	var cells []string
	takeSpans := func() {
		for len(cells) < len(*spans) && (*spans)[len(cells)].rows > 0 {
			span := &(*spans)[len(cells)]
			span.rows--
			cells = append(cells, span.text)
		}
	}
	for cell := range row.ChildNodes() {
		if !isCell(cell) {
			continue
		}
		takeSpans()
		text, rows := r.line(cell), numberAttribute(cell, "rowspan", 1)
		for range max(1, min(numberAttribute(cell, "colspan", 1), widest-len(cells))) {
			if cells = append(cells, text); len(text) > longestRepeated {
				text = ""
			}
			if rows > 1 && len(cells) <= widest {
				*spans = append(*spans, make([]spanningCell, max(0, len(cells)-len(*spans)))...)
				(*spans)[len(cells)-1] = spanningCell{text, rows - 1}
			}
		}
	}
	for takeSpans(); slices.ContainsFunc((*spans)[min(len(cells), len(*spans)):], func(s spanningCell) bool { return s.rows > 0 }); takeSpans() {
		cells = append(cells, "")
	}
	return cells
}

// stackHeaders adds a row of headers to those above it: "2023" over "Sales" is "2023 Sales".
func stackHeaders(above, cells []string) []string {
	for i, text := range cells {
		switch {
		case i >= len(above):
			above = append(above, text)
		case !strings.HasSuffix(above[i], text):
			above[i] = strings.TrimSpace(above[i] + " " + text)
		}
	}
	return above
}

// isHeaderRow holds if every cell with text is a header. In the first row, bold text counts as one.
func isHeaderRow(row *html.Node, isFirst bool) bool {
	if row.Parent.DataAtom == atom.Thead {
		return true
	}
	headers := 0
	for cell := range row.ChildNodes() {
		switch {
		case cell.DataAtom == atom.Th, isFirst && cell.DataAtom == atom.Td && isBold(cell):
			headers++
		case find(cell, hasText) != nil:
			return false
		}
	}
	return headers > 0
}

func isBold(n *html.Node) bool {
	for n != nil && n.DataAtom != atom.B && n.DataAtom != atom.Strong {
		n = soleChild(n)
	}
	return n != nil
}

func isOneCell(row *html.Node) bool {
	cells := 0
	for cell := range row.ChildNodes() {
		if isCell(cell) {
			cells++
		}
	}
	return cells <= 1
}

// isLayoutTable tells the tables in which old pages and mail arrange their text
// from tables of data. Those have a header, or a grid of short cells.
func isLayoutTable(table *html.Node, rows []*html.Node) bool {
	if role := attribute(table, "role"); role == "presentation" || role == "none" {
		return true
	}
	isGrid, holdsText := false, false
	for _, row := range rows {
		filled := 0
		for cell := range row.ChildNodes() {
			if holdsText = holdsText || isTextCell(cell); find(cell, hasText) != nil {
				filled++
			}
		}
		isGrid = isGrid || filled > 1
		if row.Parent.DataAtom == atom.Thead || len(rows) > 1 && row == rows[0] && !isOneCell(row) && isHeaderRow(row, true) {
			return false
		}
	}
	return holdsText || !isGrid
}

func isTextCell(cell *html.Node) bool {
	const longestCell = 400
	size, paragraphs := 0, 0
	return find(cell, func(n *html.Node) bool {
		switch {
		case n.Type == html.TextNode:
			size += len(strings.TrimSpace(n.Data))
		case n.DataAtom == atom.P:
			paragraphs++
		}
		return size > longestCell || paragraphs > 1 || isHeading(n) || n.DataAtom == atom.Table || n.DataAtom == atom.Article || n.DataAtom == atom.Pre
	}) != nil
}
