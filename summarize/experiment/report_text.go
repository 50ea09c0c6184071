package experiment

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/markdown"
	"github.com/epitome/epitome/internal/terminal"
)

// WriteText writes a table for each corpus, for a terminal. Each system has its
// headline score and interval, its difference from the first system and the
// chance of that, the other metrics, its readability counts and its time.
func (r Report) WriteText(w io.Writer) error { return r.writeTables(w, textTable) }

func textTable(text *strings.Builder, t table) {
	fmt.Fprintf(text, "%s: %s\n", terminal.Line(t.Title), terminal.Line(t.Note))
	for _, cells := range aligned(t.styled(terminal.Line, plainMark)) {
		fmt.Fprintln(text, strings.TrimRight(strings.Join(cells, "  "), " "))
	}
}

// plainMark keeps a place for the arrow, so that the figures of a column line up.
func plainMark(cell string, m mark) string { return cell + cmp.Or(m.Arrow, " ") }

// WriteMarkdown writes the tables of [Report.WriteText] as Markdown.
func (r Report) WriteMarkdown(w io.Writer) error { return r.writeTables(w, markdownTable) }

func markdownTable(text *strings.Builder, t table) {
	fmt.Fprintf(text, "### %s: %s\n\n", escapeMarkdown(t.Title), escapeMarkdown(t.Note))
	markdownCells(text, t)
}

func escapeMarkdown(text string) string { return markdown.EscapeCell(terminal.Line(text)) }

func markdownCells(text *strings.Builder, t table) {
	styled := t.styled(escapeMarkdown, func(cell string, m mark) string {
		return when(m.Best, "**") + cell + when(m.Best, "**") + m.Arrow
	})
	for i, cells := range aligned(styled) {
		fmt.Fprintf(text, "| %s |\n", strings.Join(cells, " | "))
		if i == 0 {
			fmt.Fprintf(text, "| --- |%s\n", strings.Repeat(" ---: |", len(cells)-1))
		}
	}
}

func (r Report) writeTables(w io.Writer, write func(*strings.Builder, table)) error {
	tables, err := r.tables()
	if err != nil {
		return err
	}
	return writeTables(w, tables, r.legend(), write)
}

func writeTables(w io.Writer, tables []table, legend string, write func(*strings.Builder, table)) error {
	var text strings.Builder
	for _, t := range tables {
		write(&text, t)
		text.WriteString("\n")
	}
	_, err := io.WriteString(w, text.String()+legend+"\n")
	return err
}

// styled returns the cells, escaped, and marked where they have a mark.
func (t table) styled(escape func(string) string, style func(string, mark) string) [][]string {
	cells := make([][]string, len(t.Cells))
	for i, row := range t.Cells {
		for j, cell := range row {
			cell = escape(cell)
			if m, marked := t.Marks[[2]int{i, j}]; marked {
				cell = style(cell, m)
			}
			cells[i] = append(cells[i], cell)
		}
	}
	return cells
}

// aligned pads cells in place: names to the left, figures to the right.
func aligned(cells [][]string) [][]string {
	for column := range cells[0] {
		width := 0
		for _, row := range cells {
			width = max(width, utf8.RuneCountInString(row[column]))
		}
		if column == 0 {
			width = -width
		}
		for _, row := range cells {
			row[column] = fmt.Sprintf("%*s", width, row[column])
		}
	}
	return cells
}
