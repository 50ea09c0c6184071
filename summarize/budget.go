package summarize

import (
	"fmt"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/frame"
)

// Budget is the maximum length of a summary. Make one with [Words], [Sentences],
// [Bytes] or [Measured]. A request with the zero Budget is refused.
type Budget struct {
	limit   int
	unit    unit
	measure func(string) int
}

type unit uint8

const (
	words unit = iota
	sentences
	bytes
	measured
)

// Words allows n words, as [annotate.CountWords] counts them.
func Words(n int) Budget { return Budget{n, words, annotate.CountWords} }

// Sentences allows n sentences of the sources. A heading, label or lead-in counts
// with the sentence that follows it.
func Sentences(n int) Budget { return Budget{limit: n, unit: sentences} }

// Bytes allows n bytes of UTF-8.
func Bytes(n int) Budget { return Budget{n, bytes, func(text string) int { return len(text) }} }

// Measured allows a length of n by the caller's own measure, such as a language
// model's tokens. The measure of a summary need not be the sum of its passages'
// measures, because it is checked again on the final text. The function is called
// only for passages that have a chance of being chosen.
func Measured(n int, measure func(text string) int) Budget { return Budget{n, measured, measure} }

// Limit returns the size allowed, in the budget's own unit.
func (b Budget) Limit() int { return b.limit }

// WithLimit returns a budget of another size in the same unit.
func (b Budget) WithLimit(n int) Budget {
	b.limit = n
	return b
}

// String returns the budget in words, such as "250 words".
func (b Budget) String() string {
	return fmt.Sprintf("%d %s", b.limit, [...]string{"words", "sentences", "bytes", "by the caller's measure"}[b.unit])
}

// Used returns how much of the budget a summary of the given passages takes.
func (b Budget) Used(passages ...annotate.Passage) int {
	used := 0
	for i, p := range passages {
		switch {
		case b.unit == sentences && i+1 < len(passages) && p.Sentences.Len() == 1 && frame.IsLabel(p):
		case b.unit == sentences:
			used += p.Sentences.Len()
		case b.unit != words:
			return b.measure(joinPassages(passages))
		case len(p.Edits)+len(p.Document.Mends) == 0:
			// The text differs from the source in white space alone.
			used += b.measure(p.Document.Text[p.Span.Start:p.Span.End])
		default:
			used += b.measure(p.Text())
		}
	}
	return used
}

func joinPassages(passages []annotate.Passage) string {
	var text strings.Builder
	for i, p := range passages {
		if i > 0 {
			text.WriteString(separator(passages[i-1], p))
		}
		text.WriteString(p.Text())
	}
	return text.String()
}

// joint is what the separator between two passages takes.
func (b Budget) joint() int {
	if b.unit == bytes {
		return 1
	}
	return 0
}

func (b Budget) validate() error {
	switch {
	case b.limit <= 0:
		return fmt.Errorf("%w of %v: set Request.Budget to a positive size, such as summarize.Words(250)", ErrInvalidBudget, b)
	case b.unit != sentences && b.measure == nil:
		return fmt.Errorf("%w: make it with Words, Sentences or Bytes, or give Measured a function", ErrInvalidBudget)
	}
	return nil
}
