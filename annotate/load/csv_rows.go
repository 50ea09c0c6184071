package load

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
)

// row is one record of a CSV file, with no white space around its cells.
type row struct {
	line  int
	cells []string
}

func (r row) filled() int {
	n := 0
	for _, cell := range r.cells {
		if cell != "" {
			n++
		}
	}
	return n
}

// splitRows yields the rows that are not empty. A row whose quotes break the rules
// is read as one line, so that it cannot swallow those after it.
func splitRows(text string, separator rune) iter.Seq[row] {
	open := func(text string) *csv.Reader {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
		return reader
	}
	return func(yield func(row) bool) {
		reader, base, at, line := open(text), 0, 0, 1
		for {
			for ; at < len(text) && text[at] == '\n'; at++ {
				line++
			}
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			end := base + int(reader.InputOffset())
			if err != nil {
				first, _, _ := strings.Cut(text[at:], "\n")
				lenient := open(first)
				lenient.LazyQuotes = true
				if cells, _ = lenient.Read(); separator == '\t' || strings.Count(first, `"`)%2 == 1 && !errors.Is(err, csv.ErrBareQuote) {
					cells = strings.Split(first, string(separator))
				}
				end = min(at+len(first)+1, len(text))
				reader, base = open(text[end:]), end
			}
			for i := range cells {
				cells[i] = strings.TrimSpace(cells[i])
			}
			if r := (row{line, cells}); r.filled() > 0 && !yield(r) {
				return
			}
			at, line = end, line+strings.Count(text[at:end], "\n")
		}
	}
}

// sampleRows returns the separator, and the first rows. The separator is the one
// under which most rows have as many cells as a header above them.
func sampleRows(text string) (separator rune, sample []row) {
	const mostRows, mostBytes = 200, 1 << 20
	separators := ",\t;|"
	if hint := strings.TrimPrefix(text, `"`); len(hint) > 4 && strings.HasPrefix(hint, "sep=") && strings.IndexByte(separators, hint[4]) >= 0 {
		separators = hint[4:5] // a first line that tells Excel
	}
	best := -1
	for _, candidate := range separators {
		var rows []row
		for r := range splitRows(text[:min(len(text), mostBytes)], candidate) {
			if len(rows) == 0 && strings.HasPrefix(r.cells[0], "sep=") {
				continue
			}
			if rows = append(rows, r); len(rows) == mostRows {
				break
			}
		}
		score := 0
		if header := headerOf(rows); len(rows) > 0 && len(rows[max(header, 0)].cells) > 1 {
			width := len(rows[max(header, 0)].cells)
			score = len(slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.cells) != width }))
			if header >= 0 {
				score += mostRows
			}
			score = score*mostRows + min(width, mostRows-1)
		}
		if score > best {
			separator, sample, best = candidate, rows, score
		}
	}
	return separator, sample
}

// headerOf returns the index of the row that names the columns, which may be
// below a title, or -1 if there is none.
func headerOf(rows []row) int {
	const mostAbove = 10
	rows = rows[:min(len(rows), mostAbove)]
	width := 0
	for _, r := range rows {
		width = max(width, r.filled())
	}
	for i, r := range rows {
		namesText := slices.ContainsFunc(r.cells, func(name string) bool { return slices.Contains(textNames, plainName(name)) })
		// Some programs leave the name of the first column empty.
		isFull := r.filled() == width || r.filled() == width-1 && r.cells[0] == "" && len(r.cells) == width
		switch areNames := !slices.ContainsFunc(r.cells, isData); {
		case areNames && (namesText || isFull):
			return i
		case isFull && i > 0 && rows[i-1].filled() > width/2 && !slices.ContainsFunc(rows[i-1].cells, isData):
			return i - 1
		case isFull:
			return -1
		}
	}
	return -1
}

// isData reports whether a cell cannot be the name of a column. A survey names
// its columns by questions, and a report may name them by years.
func isData(cell string) bool {
	isYear := len(cell) == 4 && (strings.HasPrefix(cell, "19") || strings.HasPrefix(cell, "20"))
	return cell != "" && (!hasLetter(cell) && cell != "#" && cell != "%" && !isYear || strings.HasSuffix(cell, ".") && strings.Count(cell, " ") > 1)
}
