package order

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// Chronological orders passages by the date of their document, and then as the
// source has them. Undated documents come last. It is the time order of Li et
// al., "Peking University at DUC 2006", section 2.
type Chronological struct{}

// Order implements [Orderer].
func (Chronological) Order(ctx context.Context, _ *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	slices.SortFunc(picks, func(a, b annotate.Pick) int {
		return cmp.Or(compareDates(a.Passage.Document, b.Passage.Document), bySource(a, b))
	})
	return picks, ctx.Err()
}

func compareDates(a, b *annotate.Document) int {
	if a.Date.IsZero() || b.Date.IsZero() {
		return b.Date.Compare(a.Date)
	}
	return a.Date.Compare(b.Date)
}
