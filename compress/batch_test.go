package compress_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

// firstOnly has every method of Trim, but a Compress of its own.
type firstOnly struct{ compress.Trim }

func (firstOnly) Compress(_ context.Context, _ *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	if p.Position() > 0 {
		return nil, nil
	}
	return []annotate.Passage{p}, nil
}

// counted is a caller's batch compressor.
type counted struct {
	firstOnly
	calls int
}

func (c *counted) Self() compress.Compressor { return c }

func (c *counted) CompressAll(_ context.Context, _ *annotate.Collection, passages []annotate.Passage) ([]annotate.Passage, error) {
	c.calls++
	return passages[:1], nil
}

func TestBatchCompressors(t *testing.T) {
	topic := summarytest.Topic(t, "", "The river rose. The schools closed.")
	batch := &counted{}
	for _, c := range []compress.Compressor{firstOnly{}, &firstOnly{}, batch, batch} {
		kept, err := compress.Sentences(t.Context(), compress.Chain{compress.Statements{}, c}, topic)
		require.NoError(t, err)
		assert.Len(t, kept, 1, "%T", c)
	}
	assert.Equal(t, 1, batch.calls, "a batch compressor runs once for each collection")
}
