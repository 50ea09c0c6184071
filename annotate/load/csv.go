package load

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/epitome/epitome/annotate"
)

// parseCSV makes a document of each row where a column holds prose, as with
// reviews and tickets. Any other table with words in it is one document.
func (l Loader) parseCSV(ctx context.Context, text string) ([]annotate.Document, error) {
	separator, sample := sampleRows(text)
	if len(sample) == 0 {
		return nil, nil
	}
	var names []string
	if header := headerOf(sample); header >= 0 {
		names, sample = sample[header].cells, sample[header+1:]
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

// columns says which column holds each part of a document, or has -1.
type columns struct {
	names                               []string
	text, id, title, url, date, speaker int
	// dateOrder has the layouts for a date such as 01/02/2024, if other rows settle them.
	dateOrder []string
}

func columnsOf(names []string, sample []row) columns {
	find := func(matches func(name, wanted string) bool, wanted ...string) int {
		for _, w := range wanted {
			if i := slices.IndexFunc(names, func(name string) bool { return matches(plainName(name), w) }); i >= 0 {
				return i
			}
		}
		return -1
	}
	is := func(name, wanted string) bool { return name == wanted }
	c := columns{
		names: names, id: find(is, "id"), url: find(is, "url"), speaker: find(is, speakerNames[:len(speakerNames)-1]...),
		title: find(is, "title", "subject", "reviewtitle", "ticketsubject"), date: find(is, "date", "timestamp", "createdat", "created", "reviewdate"),
	}
	// A name such as "Comments" may head a count, and "Negative review" must stay
	// with its words, so the text is found by its whole name and by what it holds.
	c.text = -1
	for _, wanted := range textNames {
		i := find(func(name, wanted string) bool {
			return name == wanted || name == "review"+wanted || name == "ticket"+wanted
		}, wanted)
		if i >= 0 && slices.ContainsFunc(sample, func(r row) bool { return hasWord(cellAt(r.cells, i)) }) {
			c.text = i
			break
		}
	}
	for _, order := range [][]string{monthFirst, dayFirst} {
		if !slices.ContainsFunc(sample, func(r row) bool {
			date := cellAt(r.cells, c.date)
			return date != "" && parseLayouts(date, order).IsZero()
		}) {
			if c.dateOrder != nil {
				c.dateOrder = nil
				break
			}
			c.dateOrder = order
		}
	}
	return c
}

func cellAt(cells []string, i int) string {
	if i < 0 || i >= len(cells) {
		return ""
	}
	return cells[i]
}

// document writes a row's text, and then each other cell as a field, where it can
// be asked about and cited, and as metadata. An id that is taken, or a date that
// is unclear, is such a cell.
func (c columns) document(ctx context.Context, l Loader, cells []string, taken map[string]bool) (annotate.Document, error) {
	words, err := l.parseValue(ctx, cmp.Or(cellAt(cells, c.text), cellAt(cells, c.title)))
	date := cellAt(cells, c.date)
	moment := parseLayouts(date, c.dateOrder)
	if moment.IsZero() {
		moment = parseMoment(date)
	}
	var w layout
	speaker, when := cellAt(cells, c.speaker), ""
	if speaker != "" && !moment.Equal(moment.Truncate(24*time.Hour)) {
		when = clockTime(moment)
	}
	w.turn(turn{speaker, when, words})
	id := cellAt(cells, c.id)
	if taken[id] {
		id = ""
	}
	taken[id] = true
	var metadata map[string]string
	for i, cell := range cells {
		if err != nil || cell == "" || i == c.text || i == c.title || i == c.url || i == c.speaker && words.Text != "" || i == c.id && id != "" || i == c.date && !moment.IsZero() {
			continue
		}
		var value annotate.Document
		value, err = l.parseValue(ctx, cell)
		if name := strings.TrimSuffix(cellAt(c.names, i), ":"); name == "" || value.Text == "" {
			w.endParagraph()
			w.embed(value)
		} else {
			w.begin(annotate.FieldBlock)
			w.labelled(name, value)
			w.end()
			if metadata == nil {
				metadata = map[string]string{}
			}
			metadata[name] = cell
		}
	}
	d := w.document()
	d.ID, d.Title, d.URL, d.Date = id, collapse(cellAt(cells, c.title)), cellAt(cells, c.url), moment
	d.Metadata = metadata
	return d, err
}
