// Package mend undoes what saving did to a text, and maps offsets in the result
// back to the source. Whatever reads the clean text finds the same sentences
// and words however the file was saved.
package mend

import (
	"context"
	"slices"
	"sort"
)

// Text is a source text made clean.
type Text struct {
	// Clean is in NFC, and has no ligatures, control or invisible characters, or
	// words broken across lines. Its only white space is ' ' and '\n'.
	Clean string
	// Edits lead from the source to Clean, in order. White space is rewritten
	// byte for byte and needs none.
	Edits []Edit
	// Invalid is true if the source is not UTF-8. Such bytes are left in place.
	Invalid bool
}

// Edit replaces the bytes [Start, End) of the source.
type Edit struct {
	Start, End int
	Text       string
	// at is where Text lies in the clean text.
	at int
}

// checkEvery is how many bytes are read between looks at the context.
const checkEvery = 64 << 10

// Clean mends a text. It does not allocate for one that needs no mending, and
// fails only when ctx is done.
func Clean(ctx context.Context, source string) (Text, error) {
	characters := mendCharacters(ctx, source)
	words := joinBrokenWords(ctx, characters.Clean)
	if err := ctx.Err(); err != nil {
		return Text{}, err
	}
	return characters.then(words), nil
}

// then combines t with a further mending of t.Clean.
func (t Text) then(next Text) Text {
	if len(next.Edits) == 0 {
		return t
	}
	cursor, earlier := t.Cursor(0), t.Edits
	edits := make([]Edit, 0, len(earlier)+len(next.Edits))
	for _, e := range next.Edits {
		e.Start, e.End = cursor.Start(e.Start), cursor.End(e.End)
		for ; len(earlier) > 0 && earlier[0].Start < e.End; earlier = earlier[1:] {
			if earlier[0].End <= e.Start {
				edits = append(edits, earlier[0])
			}
		}
		edits = append(edits, e)
	}
	edits = append(edits, earlier...)
	shift := 0
	for i := range edits {
		e := &edits[i]
		e.at = e.Start - shift
		shift += e.End - e.Start - len(e.Text)
	}
	return Text{next.Clean, edits, t.Invalid}
}

// Cursor maps offsets of the clean text, which must not decrease, to the source.
type Cursor struct {
	ahead []Edit
	shift int
}

// Cursor returns a cursor for the clean offsets that are not below from.
func (t Text) Cursor(from int) Cursor {
	n := sort.Search(len(t.Edits), func(i int) bool { return t.Edits[i].cleanEnd() >= from })
	c := Cursor{ahead: t.Edits[max(n-1, 0):]}
	if n > 0 {
		c.pass()
	}
	return c
}

func (e *Edit) cleanEnd() int { return e.at + len(e.Text) }

func (c *Cursor) pass() {
	c.shift = c.ahead[0].End - c.ahead[0].cleanEnd()
	c.ahead = c.ahead[1:]
}

// Start maps the start of a span, leaving out what was removed just before it.
func (c *Cursor) Start(offset int) int {
	for len(c.ahead) > 0 && (c.ahead[0].at < offset || c.ahead[0].cleanEnd() == offset) {
		offset = max(offset, c.ahead[0].cleanEnd())
		c.pass()
	}
	return offset + c.shift
}

// End maps the end of a span, leaving out what was removed just after it.
func (c *Cursor) End(offset int) int { return c.Whole(offset) + c.shift }

// Whole moves a clean offset that is inside a replacement, such as between the
// letters of a ligature, to the end of it.
func (c *Cursor) Whole(offset int) int {
	for len(c.ahead) > 0 && c.ahead[0].at < offset {
		offset = max(offset, c.ahead[0].cleanEnd())
		c.pass()
	}
	return offset
}

// writer builds a Text from changes that come in order.
type writer struct {
	source string
	clean  []byte
	copied int
	edits  []Edit
}

func (w *writer) copyTo(end int) {
	if w.clean == nil {
		w.clean = make([]byte, 0, len(w.source))
	}
	w.clean = append(w.clean, w.source[w.copied:end]...)
	w.copied = end
}

// blank overwrites the bytes [start, end) with spaces and then the line ends.
func (w *writer) blank(start, end int, lineEnds string) {
	w.copyTo(start)
	for range end - start - len(lineEnds) {
		w.clean = append(w.clean, ' ')
	}
	w.clean, w.copied = append(w.clean, lineEnds...), end
}

func (w *writer) replace(start, end int, text string) {
	w.copyTo(start)
	if n := len(w.edits); n > 0 && text == "" && w.edits[n-1].Text == "" && w.edits[n-1].End == start {
		w.edits[n-1].End = end
	} else {
		if n == cap(w.edits) {
			w.edits = slices.Grow(w.edits, n) // append alone grows a long slice too slowly
		}
		w.edits = append(w.edits, Edit{start, end, text, len(w.clean)})
	}
	w.clean, w.copied = append(w.clean, text...), end
}

func (w *writer) text() Text {
	if w.clean == nil {
		return Text{Clean: w.source}
	}
	w.copyTo(len(w.source))
	return Text{Clean: string(w.clean), Edits: w.edits}
}
