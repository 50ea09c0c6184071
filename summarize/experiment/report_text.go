package experiment

import (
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
	for _, cells := range aligned(t.Cells, terminal.Line) {
		fmt.Fprintln(text, strings.Join(cells, "  "))
	}
}

// WriteMarkdown writes the tables of [Report.WriteText] as Markdown.
func (r Report) WriteMarkdown(w io.Writer) error { return r.writeTables(w, markdownTable) }

func markdownTable(text *strings.Builder, t table) {
	escape := func(text string) string { return markdown.EscapeCell(terminal.Line(text)) }
	fmt.Fprintf(text, "### %s: %s\n\n", escape(t.Title), escape(t.Note))
	for i, cells := range aligned(t.Cells, escape) {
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
	return writeTables(w, tables, tableLegend, write)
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

// aligned escapes cells and pads them: names to the left, figures to the right.
func aligned(cells [][]string, escape func(string) string) [][]string {
	padded := make([][]string, len(cells))
	for column := range cells[0] {
		width := 0
		for _, row := range cells {
			width = max(width, utf8.RuneCountInString(escape(row[column])))
		}
		if column == 0 {
			width = -width
		}
		for i, row := range cells {
			padded[i] = append(padded[i], fmt.Sprintf("%*s", width, escape(row[column])))
		}
	}
	return padded
}
