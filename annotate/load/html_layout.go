package load

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/epitome/epitome/internal/char"
)

// pageLayout writes blocks of text with blank lines between them, in the form from
// which annotate.Rules reads paragraphs, headings and list items.
type pageLayout struct {
	text, open []byte
	// marker goes before the next block, which may be a heading.
	marker  string
	heading bool
	// linked and unlinked count the letters of the block inside and outside links.
	linked, unlinked int
	// proseEnd is the end of the last block that is not a heading.
	proseEnd int
}

// write adds to the block, with each run of white space as one space.
func (l *pageLayout) write(text string, inLink bool) {
	letters := 0
	for i := range len(text) {
		switch c, n := text[i], len(l.open); {
		case c > ' ' || c != ' ' && c != '\n' && c != '\t' && c != '\f':
			l.open = append(l.open, c)
			if char.IsLetter(c) || c >= 0xC3 && c != 0xE2 {
				letters++
			}
		case n == 0 || char.IsSpace(l.open[n-1]):
		case c == '\n' && endsMidWord(l.open):
			l.open = append(l.open, '\n')
		default:
			l.open = append(l.open, ' ')
		}
	}
	if inLink {
		l.linked += letters
	} else {
		l.unlinked += letters
	}
}

// breakLine ends a line, and the block if the line was empty.
func (l *pageLayout) breakLine() {
	switch l.open = bytes.TrimRight(l.open, " "); {
	case len(l.open) == 0:
	case l.heading:
		l.open = append(l.open, ' ')
	case l.open[len(l.open)-1] == '\n':
		l.endBlock()
	default:
		l.open = append(l.open, '\n')
	}
}

func (l *pageLayout) endBlock() {
	block := string(bytes.TrimSpace(l.open))
	// A block that is nearly all links and no sentence is navigation.
	isMenu := !l.heading && l.linked > 2*l.unlinked && (l.unlinked == 0 || !endsSentence(block))
	l.open, l.linked, l.unlinked = l.open[:0], 0, 0
	if block == "" || isMenu {
		return
	}
	if l.heading {
		block = collapse(block)
		if l.marker = ""; !l.readsAsHeading(block) {
			l.marker = "# "
		}
	}
	if len(l.text) > 0 {
		l.text = append(l.text, "\n\n"...)
	}
	l.text, l.marker = append(append(l.text, l.marker...), block...), ""
	if !l.heading {
		l.proseEnd = len(l.text)
	}
}

// readsAsHeading reports whether the block, written next, needs no "#" to be
// told from a sentence or from an item of a list.
func (l *pageLayout) readsAsHeading(block string) bool {
	const mostWords = 12
	return unicode.IsUpper(char.First(block)) && char.InWord(char.Last(block)) && !strings.ContainsAny(block, ".!?:)•") &&
		strings.Count(block, " ") < mostWords && (len(l.text) == 0 || endsSentence(string(l.text[max(0, len(l.text)-8):])))
}

func endsSentence(text string) bool {
	return unicode.Is(unicode.Sentence_Terminal, char.Last(strings.TrimRight(text, `"'”’)`)))
}

// String returns the text, without headings that have nothing under them.
func (l *pageLayout) String() string {
	l.endBlock()
	return string(l.text[:l.proseEnd])
}
