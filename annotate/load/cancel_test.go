package load_test

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate/load"
)

// cancelling cancels when it is read, and has nothing to give.
type cancelling func()

func (cancel cancelling) Read([]byte) (int, error) {
	cancel()
	return 0, io.EOF
}

func TestCancellingStopsTheReadingOfOneFile(t *testing.T) {
	for format := load.Text; format <= load.Mail; format++ {
		ctx, cancel := context.WithCancel(t.Context())
		rest := strings.NewReader(strings.Repeat("Rain fell. ", 100_000))
		_, err := load.Loader{Format: format}.Read(ctx, io.MultiReader(cancelling(cancel), rest), "a")
		assert.Equal(t, context.Canceled, err, format)
		assert.Greater(t, rest.Len(), 1_000_000, format)
	}
}

// cancelledLater is done from the time that parsing starts.
type cancelledLater struct {
	context.Context
	cancel func()
}

func (c cancelledLater) Done() <-chan struct{} {
	c.cancel()
	return c.Context.Done()
}

func TestCancellingWhileParsingIsNoBadFile(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	loader := load.Loader{Skip: func(err error) { t.Errorf("skipped: %v", err) }}
	documents, err := loader.FS(cancelledLater{ctx, cancel}, fstest.MapFS{"a.md": {Data: []byte("Rain *fell*.")}})
	require.ErrorIs(t, err, context.Canceled)
	assert.Empty(t, documents)
}
