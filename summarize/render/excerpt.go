package render

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/terminal"
)

const (
	// contextBytes of source are shown on each side of a passage.
	contextBytes = 1200
	// A gap that would hide less than leastHidden is not worth a click.
	leastHidden = 1500
)

// stretch is a part of a source as the page shows it: a passage, plain text, or
// a number of hidden words, whose text is there unless it was left out.
type stretch struct {
	Passage *passageView
	Text    string
	Hidden  int
}

// excerpter lays out sources, so that a page grows with the summary and not
// with them.
type excerpter struct {
	foldable int // bytes
}

func (e *excerpter) excerpt(text string, passages []*passageView) []stretch {
	slices.SortStableFunc(passages, func(a, b *passageView) int { return a.span.Start - b.span.Start })
	var stretches []stretch
	done, before := 0, 0
	for _, p := range passages {
		stretches = append(stretches, e.gap(text[done:max(done, p.span.Start)], before, contextBytes)...)
		stretches = append(stretches, stretch{Passage: p})
		done, before = max(done, p.span.End), contextBytes
	}
	return append(stretches, e.gap(text[done:], contextBytes, 0)...)
}

// gap shows about head bytes from the start of text and tail from its end.
func (e *excerpter) gap(text string, head, tail int) []stretch {
	if len(text) < head+leastHidden+tail {
		return []stretch{{Text: terminal.Safe(text)}}
	}
	from, to := breakNear(text, head), breakNear(text, len(text)-tail)
	hidden := stretch{Hidden: annotate.CountWords(text[from:to])}
	if hidden.Hidden > 0 && to-from <= e.foldable {
		e.foldable -= to - from
		hidden.Text = terminal.Safe(strings.TrimSpace(text[from:to]))
	}
	return []stretch{
		{Text: terminal.Safe(strings.TrimRight(text[:from], " \r\n"))},
		hidden,
		{Text: terminal.Safe(strings.TrimLeft(text[to:], " \r\n"))},
	}
}

// breakNear returns the best place to break text at or shortly before an offset.
func breakNear(text string, at int) int {
	if at == len(text) {
		return at
	}
	const reach = 500
	start := max(at-reach, 0)
	for _, end := range []string{"\n\n", "\n\r\n", ". ", "\n", " "} {
		if i := strings.LastIndex(text[start:at], end); i >= 0 {
			return start + i + len(end)
		}
	}
	for at > start && !utf8.RuneStart(text[at]) {
		at--
	}
	return at
}
