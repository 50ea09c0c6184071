package load

import (
	"context"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate"
)

var unit = regexp.MustCompile(`^(?:-|[(\[][^()\[\]]{0,12}[)\]])$`)

// parseCSV makes a document of each row where a column holds prose, as with
// reviews and tickets. Any other table with words in it is one document.
func (l Loader) parseCSV(ctx context.Context, text string) ([]annotate.Document, error) {
	// A table that was copied from a chat may still have its code fence.
	if inner, ok := strings.CutSuffix(strings.TrimSpace(text), "```"); ok && strings.HasPrefix(inner, "```") {
		text = inner[max(0, strings.IndexByte(inner, '\n')):]
	}
	separator, sample := sampleRows(text)
	if len(sample) == 0 {
		return nil, nil
	}
	var names []string
	if header := headerOf(sample); header >= 0 {
		names, sample = sample[header].cells, sample[header+1:]
	}
	// A row of units, such as "(kg)", belongs to the names above it.
	if names != nil && len(sample) > 1 && !slices.ContainsFunc(sample[0].cells, func(cell string) bool { return cell != "" && !unit.MatchString(cell) }) {
		for i := range names {
			names[i] = strings.TrimSpace(names[i] + " " + strings.TrimPrefix(cellAt(sample[0].cells, i), "-"))
		}
		sample = sample[1:]
	}
	if !slices.ContainsFunc(sample, func(r row) bool { return slices.ContainsFunc(r.cells, hasWord) }) {
		return nil, fmt.Errorf("%w: the first rows of the table hold no words below their header; export a column of text", ErrFormat)
	}
	rows := func(yield func(row) bool) {
		for r := range splitRows(text, separator) {
			if r.line >= sample[0].line && !yield(r) {
				return
			}
		}
	}
	c := columnsOf(names, sample)
	if c.text < 0 && !slices.ContainsFunc(sample, func(r row) bool { return slices.ContainsFunc(r.cells, isProse) }) {
		return l.parseTable(ctx, names, rows)
	}

	all, taken := batch{Loader: l}, map[string]bool{}
	for r := range rows {
		// Separators that were left unquoted can be put back only in a last column of text.
		if last := len(names) - 1; names != nil && (row{cells: r.cells[min(last+1, len(r.cells)):]}).filled() > 0 {
			if c.text != last {
				all.reject("line", r.line, fmt.Errorf("%w: it has %d cells under %d names; put a cell that holds %q in quotes", ErrMalformed, len(r.cells), len(names), separator))
				r.cells = nil
			} else {
				r.cells = append(r.cells[:last], strings.Join(r.cells[last:], string(separator)+" "))
			}
		}
		if d, err := c.document(ctx, l, r.cells, taken); err != nil {
			all.reject("line", r.line, err)
		} else if r.cells != nil {
			// A document and its metadata take as much memory as this many sentences.
			const perRow = 2
			all.sentences += len(d.Blocks) + perRow
			all.add(d)
		}
		if err := all.stop(ctx); err != nil {
			return nil, err
		}
	}
	return all.result()
}

func (l Loader) parseTable(ctx context.Context, names []string, rows iter.Seq[row]) ([]annotate.Document, error) {
	var w layout
	w.begin(annotate.TableBlock)
	w.writeCells(names, false)
	w.endHead()
	for r := range rows {
		if w.row(r.cells...); len(w.text) > l.Limits.DocumentBytes || ctx.Err() != nil {
			break // the caller reports either
		}
	}
	return []annotate.Document{w.document()}, nil
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// hasWord tells words from numbers, dates and "NaN".
func hasWord(cell string) bool {
	_, err := strconv.ParseFloat(cell, 64)
	return err != nil && hasLetter(cell) && parseDate(cell).IsZero()
}

func isProse(cell string) bool {
	spaces := strings.Count(cell, " ")
	return (spaces >= 4 || spaces >= 2 && endsSentence(cell)) && hasWord(cell)
}
