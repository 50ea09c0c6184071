package compress

import (
	"context"

	"github.com/epitome/epitome/annotate"
)

// Compressor offers variants of a passage.
//
// A compressor that ignores the query can also be a batch compressor, whose work
// a pipeline does once for each collection. It is then comparable with ==, and has
// two more methods:
//
//	CompressAll(ctx context.Context, documents *annotate.Collection, passages []annotate.Passage) ([]annotate.Passage, error)
//	Self() Compressor
//
// CompressAll returns what Compress would for each passage in turn, and may write
// into the slice. Self returns its receiver. That tells a batch compressor from a
// type that embeds one, whose own Compress is still called.
type Compressor interface {
	// Compress returns the variants of a passage from which the selector may choose. To
	// allow the passage unchanged, include it among them. To drop it, return none. Each
	// variant must be from the same document and overlap the passage, though it may
	// extend beyond it. A pipeline calls Compress from one goroutine for each request.
	Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error)
}

// Func makes a [Compressor] of a function.
type Func func(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error)

// Compress calls f.
func (f Func) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	return f(ctx, topic, p)
}

// Needing returns a compressor that is c, and that also declares the given layers.
func Needing(layers annotate.Layer, c Compressor) Compressor { return needing{c, layers} }

type needing struct {
	Compressor
	layers annotate.Layer
}

func (n needing) Needs() annotate.Layer { return n.layers | annotate.NeedsOf(n.Compressor) }

// Chain passes each variant from one compressor on to the next.
type Chain []Compressor

// Needs returns the layers that the compressors need.
func (c Chain) Needs() annotate.Layer { return annotate.NeedsOf(c...) }

// Compress implements [Compressor].
func (c Chain) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	return All(ctx, c, topic, []annotate.Passage{p})
}
