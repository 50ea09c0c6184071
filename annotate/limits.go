package annotate

import (
	"cmp"
	"fmt"
)

// Limits bound the input, which is refused with [ErrTooLarge] before any work
// is done on it. A zero field takes its default.
type Limits struct {
	// DocumentBytes bounds one document's text. The default is 32 MiB, about
	// five million words.
	DocumentBytes int
	// TotalBytes bounds the text of a collection. The default is 128 MiB.
	TotalBytes int
	// Documents bounds their number. The default is one million.
	Documents int
	// QueryBytes bounds a query. The default is 64 KiB.
	QueryBytes int
}

// WithDefaults returns l with each zero field set to its default.
func (l Limits) WithDefaults() Limits {
	return Limits{
		DocumentBytes: cmp.Or(l.DocumentBytes, 32<<20),
		TotalBytes:    cmp.Or(l.TotalBytes, 128<<20),
		Documents:     cmp.Or(l.Documents, 1_000_000),
		QueryBytes:    cmp.Or(l.QueryBytes, 64<<10),
	}
}

// CheckQuery returns an error if a query is over the limit.
func (l Limits) CheckQuery(query Query) error {
	size := 0
	for part := range query.Parts() {
		size += len(part.Text)
	}
	if err := overLimit(size, l.WithDefaults().QueryBytes, "bytes", "QueryBytes"); err != nil {
		return fmt.Errorf("query: %w", err)
	}
	return nil
}

func overLimit(size, limit int, unit, field string) error {
	if size <= limit {
		return nil
	}
	return fmt.Errorf("%w: %d %s against %d; pass less, or raise Limits.%s", ErrTooLarge, size, unit, limit, field)
}
