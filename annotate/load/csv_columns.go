package load

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
)

// columns says which column holds each part of a document, or has -1.
type columns struct {
	names                               []string
	text, id, title, url, date, speaker int
	// order lists the columns as their fields are written.
	order []int
	// dateLayouts read a date such as 01/02/2024, if other rows settle its order.
	dateLayouts []string
}

func columnsOf(names []string, sample []row) columns {
	c := columns{names: names}
	// An export of reviews or tickets may put that word before a name. Any other
	// word, as in "Negative review", has to stay with the cell.
	find := func(holds func(cell string) bool, wanted ...string) int {
		for _, w := range wanted {
			for i, name := range names {
				name = plainName(name)
				if (name == w || name == "review"+w || name == "ticket"+w) && slices.ContainsFunc(sample, func(r row) bool { return holds(cellAt(r.cells, i)) }) {
					return i
				}
			}
		}
		return -1
	}
	filled := func(cell string) bool { return cell != "" }
	// "Comments" may head a count, "Role" a job, and "From" the start of a journey.
	c.text, c.title = find(hasWord, textNames...), find(hasWord, "title", "subject")
	c.speaker = find(filled, slices.DeleteFunc(slices.Clone(speakerNames), func(name string) bool { return name == "role" || name == "from" })...)
	c.id, c.url, c.date = find(filled, "id"), find(filled, "url"), find(filled, "date", "timestamp", "createdat", "created")

	reads := func(layouts []string) bool {
		return !slices.ContainsFunc(sample, func(r row) bool {
			date := cellAt(r.cells, c.date)
			return date != "" && parseLayouts(date, layouts).IsZero()
		})
	}
	if american, european := reads(monthFirst), reads(dayFirst); american && !european {
		c.dateLayouts = monthFirst
	} else if european && !american {
		c.dateLayouts = dayFirst
	}

	for i := range names {
		c.order = append(c.order, i)
	}
	// Beside a text, the order of columns means nothing, so it changes no result.
	if c.text >= 0 {
		slices.SortStableFunc(c.order, func(a, b int) int { return cmp.Compare(plainName(names[a]), plainName(names[b])) })
	}
	return c
}

func cellAt(cells []string, i int) string {
	if i < 0 || i >= len(cells) {
		return ""
	}
	return cells[i]
}

// dateOf also reads a spreadsheet's count of days, from 1954 to 2119.
func (c columns) dateOf(cell string) time.Time {
	if days, _ := strconv.ParseFloat(cell, 64); days > 20_000 && days < 80_000 {
		return time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC).Add(time.Duration(days * float64(24*time.Hour))).Round(time.Second)
	}
	if date := parseLayouts(cell, c.dateLayouts); !date.IsZero() {
		return date
	}
	return parseMoment(cell)
}

// document writes a row's text, and then each other cell as a field, where it can
// be asked about and cited, and as metadata. An id that is taken, or a date that
// is unclear, is such a cell.
func (c columns) document(ctx context.Context, l Loader, cells []string, taken map[string]bool) (annotate.Document, error) {
	d := annotate.Document{Title: collapse(cellAt(cells, c.title)), URL: cellAt(cells, c.url), Date: c.dateOf(cellAt(cells, c.date))}
	if id := cellAt(cells, c.id); !taken[id] {
		d.ID, taken[id] = id, true
	}
	words, err := l.parseValue(ctx, cmp.Or(cellAt(cells, c.text), d.Title))
	if err != nil {
		return d, err
	}
	var w layout
	// The text is a turn even with no speaker, or a short one would pass for a heading.
	if opened := w.begin(annotate.TurnBlock); !d.Date.Equal(d.Date.Truncate(24 * time.Hour)) {
		opened.Time = clockTime(d.Date)
	}
	if words.Text != "" {
		w.labelled(cellAt(cells, c.speaker), words)
	}
	w.end()

	for n := range max(len(cells), len(c.order)) {
		i := n
		if n < len(c.order) {
			i = c.order[n]
		}
		cell, name := cellAt(cells, i), strings.TrimSuffix(cellAt(c.names, i), ":")
		if cell == "" || i == c.text || i == c.title || i == c.url || i == c.speaker && words.Text != "" || i == c.id && d.ID != "" || i == c.date && !d.Date.IsZero() {
			continue
		}
		value, err := l.parseValue(ctx, cell)
		if err != nil {
			return d, err
		}
		if name == "" || value.Text == "" {
			w.endParagraph()
			w.embed(value)
			continue
		}
		w.begin(annotate.FieldBlock)
		w.labelled(name, value)
		w.end()
		if d.Metadata == nil {
			d.Metadata = map[string]string{}
		}
		d.Metadata[name] = cell
	}
	written := w.document()
	d.Text, d.Blocks = written.Text, written.Blocks
	return d, nil
}
