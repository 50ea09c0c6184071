// Package sentence finds the paragraphs and sentences of a plain string, from
// its punctuation and from how its lines are laid out.
package sentence

import (
	"context"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/mend"
)

// Sentence is the bytes [Start, End) of a text, with no white space at either end.
type Sentence struct {
	Start, End int
	// Paragraph counts from 0.
	Paragraph int
	// Marker is the length of a list item's bullet or number in the mended text.
	Marker int
	Kind   Kind

	// startsLine and endsLine say that nothing else is on that side of it, and
	// afterBlank that a blank line is above it.
	startsLine, endsLine, afterBlank bool
	// closed is true if punctuation ended it, or it is a piece of a long run.
	closed bool
	// onMarkedLine makes it a heading, whatever is around it.
	onMarkedLine bool
}

// Kind is the part that a sentence plays on the page.
type Kind uint8

// The kinds of sentence. An item of a list that has no bullets is Prose.
const (
	Prose Kind = iota
	Heading
	ListItem
)

// Split returns the sentences of a text, under the default abbreviations.
func Split(text string) []Sentence {
	// Only a cancelled context makes these fail.
	mended, _ := mend.Clean(context.Background(), text)
	found, _ := Splitter{}.Append(context.Background(), nil, mended)
	cursor := mended.Cursor(0)
	for i := range found {
		found[i].Start, found[i].End = cursor.Start(found[i].Start), cursor.End(found[i].End)
	}
	return found
}

// Splitter finds sentences. Its zero value knows the default abbreviations.
type Splitter struct {
	abbreviations map[string]abbreviation
}

// Append appends the sentences of a text to an empty slice, with offsets into
// text.Clean. It fails only when ctx is done.
func (sp Splitter) Append(ctx context.Context, empty []Sentence, text mend.Text) ([]Sentence, error) {
	return sp.Stream(ctx, empty, text, func([]Sentence) {})
}

// Stream is Append for a caller that starts on the sentences while more are being
// found. Now and then it calls progress with all that it has so far, which are
// final but for their Kind.
func (sp Splitter) Stream(ctx context.Context, empty []Sentence, text mend.Text, progress func([]Sentence)) ([]Sentence, error) {
	const checkEvery = 32 << 10
	s := scanner{Splitter: sp, ctx: ctx, text: text.Clean, mended: text, cursor: text.Cursor(0), found: empty, paragraph: -1}
	s.layout = measure(ctx, s.text)
	for i := s.begin(0, true); i < len(s.text) && ctx.Err() == nil; {
		i = s.scan(i, min(i+checkEvery, len(s.text)))
		progress(s.found)
	}
	s.end(len(char.TrimSpace(s.text)), false)
	markHeadings(ctx, s.text, s.found)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return s.found, nil
}

// scanner reads a text once, stopping at each byte that may end a sentence.
type scanner struct {
	Splitter
	ctx    context.Context
	text   string
	mended mend.Text
	cursor mend.Cursor
	layout layout
	// block is how the lines up to blockEnd are laid out, in a text that is wrapped
	// only in places.
	block    layout
	blockEnd int
	found    []Sentence

	current Sentence
	// paragraph is the number of the current one, which starts at paragraphStart.
	paragraph, paragraphStart int
	// lineStart is the first byte of the current line that is not a space.
	lineStart int
	// asideEnd is the closing bracket of an aside, before which no sentence ends.
	asideEnd int
	// item is the marker of the latest list item.
	item marker
	// onMarkedLine is that of the latest sentence.
	onMarkedLine bool
}

var mayEnd = func() (table [256]bool) {
	for _, c := range []byte(".!?\n([)" + runInInitials) {
		table[c] = true
	}
	// Lead bytes from U+0580 on. No script below that has marks of its own.
	for c := 0xD6; c < len(table); c++ {
		table[c] = true
	}
	return table
}()

// scan reads on from i to about limit, and returns where it stopped.
func (s *scanner) scan(i, limit int) int {
	window := s.text[:limit]
	for i < limit {
		for i < len(window) && !mayEnd[window[i]] {
			i++
		}
		if i == limit {
			break
		}
		switch c := window[i]; c {
		case '\n':
			i = s.atLineEnd(i)
		case '(', '[':
			s.atOpeningBracket(i)
			i++
		case ')':
			if end := s.endBeforeItem(i); end > 0 {
				i = s.cut(end, false)
			} else {
				i++
			}
		case '.', '!', '?':
			i = s.atTerminal(i)
		default:
			if c >= utf8.RuneSelf {
				i = s.atWideCharacter(i)
			} else if end := s.runInEnd(i); end > 0 {
				i = s.cut(end, true)
			} else {
				i++
			}
		}
	}
	return i
}

func (s *scanner) atWideCharacter(i int) int {
	r, size := utf8.DecodeRuneInString(s.text[i:])
	switch {
	case r == '．' && unicode.IsDigit(char.Last(s.text[:i])) && unicode.IsDigit(char.First(s.text[i+size:])):
		// This is a full-width decimal point.
	case isTerminal(r):
		return s.atTerminal(i)
	case isBullet(r) && i > s.current.Start && char.IsSpace(s.text[i-1]):
		return s.cut(len(char.TrimSpace(s.text[:i])), false)
	case r == '「' || r == '『' || r == '（':
		s.atOpeningBracket(i)
	case isThaiOrLao(r) && char.At(s.text, i+size) == ' ' && s.endsThaiSentence(i+size):
		return s.cut(i+size, true)
	}
	return i + size
}

// cut ends the current sentence at end, and returns where to read on.
func (s *scanner) cut(end int, closed bool) int {
	end = s.cursor.Whole(end)
	s.end(end, closed)
	next := char.SkipSpace(s.text, end)
	return s.begin(end, char.LineEnds(s.text[end:next]) > 0 && s.startsParagraph(end, next, closed))
}

// begin starts a sentence after the white space at from, and returns where to
// read on.
func (s *scanner) begin(from int, newParagraph bool) int {
	start := char.SkipSpace(s.text, from)
	lineEnds := char.LineEnds(s.text[from:start])
	s.current = Sentence{Start: start, startsLine: from == 0 || lineEnds > 0, afterBlank: from == 0 || lineEnds > 1}
	if s.current.startsLine {
		s.lineStart = start
	}
	s.asideEnd = 0
	if m := markerAt(s.text, start); m.length > 0 && s.startsItem(m) {
		s.item, s.current.Kind, s.current.Marker = m, ListItem, m.length
		newParagraph = newParagraph || s.current.startsLine
		start = m.end
	}
	if newParagraph {
		s.paragraph, s.paragraphStart = s.paragraph+1, s.current.Start
	}
	s.current.Paragraph = s.paragraph
	return start
}

func (s *scanner) end(end int, closed bool) {
	if end <= s.current.Start {
		return
	}
	next := char.SkipSpace(s.text, end)
	s.current.End, s.current.closed = end, closed
	s.current.endsLine = next == len(s.text) || char.LineEnds(s.text[end:next]) > 0
	if isOverlong(s.text[s.current.Start:end]) {
		s.appendPieces()
		return
	}
	s.add(s.current)
}

func (s *scanner) add(found Sentence) {
	if found.startsLine {
		s.onMarkedLine = startsMarkedLine(s.text, found)
	}
	if s.onMarkedLine {
		found.onMarkedLine, found.Marker = true, 0
	}
	if n := len(s.found); n == cap(s.found) {
		// Growing by what the text so far foretells spares a late copy, which
		// cancelling would have to wait for.
		foretold := 1.1 * float64(n) * float64(len(s.text)-found.Start) / float64(found.End)
		s.found = slices.Grow(s.found, int(min(max(foretold, float64(n/4)), float64(15*n))))
	}
	s.found = append(s.found, found)
}
