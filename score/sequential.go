package score

import (
	"context"

	"github.com/epitome/epitome/annotate"
)

// Sequential scores a passage by those that precede it in a summary, which a
// [Scorer] cannot see. It may declare layers with a Needs method, as [annotate.NeedsOf] describes.
type Sequential interface {
	// Begin returns an empty summary, to be made of some of the passages.
	Begin(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) (Sequence, error)
}

// Sequence is a summary that grows at its end. It names a passage by its index
// among those that it began with, and is for one goroutine.
type Sequence interface {
	// Next returns a passage's finite score if it were to come next. If ok is
	// false the passage may not, now or later.
	Next(i int) (s Score, ok bool)
	// Add appends a passage.
	Add(i int)
}
