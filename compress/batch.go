package compress

import (
	"context"
	"fmt"
	"reflect"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/fault"
)

// batcher is the optional interface that [Compressor] describes.
type batcher interface {
	Self() Compressor
	CompressAll(ctx context.Context, documents *annotate.Collection, passages []annotate.Passage) ([]annotate.Passage, error)
}

// asBatcher refuses a type that only embeds a batcher, since it may have another Compress.
func asBatcher(c Compressor) (batcher, bool) {
	b, ok := c.(batcher)
	return b, ok && reflect.ValueOf(c).Comparable() && b.Self() == c
}

// batchKey names a run of batch compressors in a memo.
type batchKey struct {
	earlier any // a batchKey, or nil
	last    Compressor
}

func runBatches(ctx context.Context, documents *annotate.Collection, passages []annotate.Passage, batches ...batcher) (_ []annotate.Passage, err error) {
	for _, b := range batches {
		if passages, err = b.CompressAll(ctx, documents, passages); err != nil {
			return nil, err
		}
		for i := range passages {
			if err := passages[i].Validate(); err != nil {
				return nil, fmt.Errorf("%w from %T: %w", fault.ErrBadStage, b, err)
			}
		}
	}
	return passages, nil
}
