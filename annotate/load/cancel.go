package load

import (
	"context"
	"io"

	"github.com/epitome/epitome/annotate"
)

// watchedReader fails once its context is done, which stops whatever reads it.
type watchedReader struct {
	ctx context.Context
	io.Reader
}

func (r watchedReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	const mostAtOnce = 64 << 10
	return r.Reader.Read(p[:min(len(p), mostAtOnce)])
}

// untilDone returns when parse does or ctx is done. The Markdown parser cannot be
// interrupted, so parse may be left to run on until it next looks at ctx.
func untilDone(ctx context.Context, parse func() ([]annotate.Document, error)) ([]annotate.Document, error) {
	if ctx.Done() == nil {
		return parse()
	}
	var (
		documents []annotate.Document
		err       error
	)
	ended := make(chan any, 1)
	go func() {
		defer func() { ended <- recover() }()
		documents, err = parse()
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case cause := <-ended:
		if cause != nil {
			panic(cause)
		}
		return documents, err
	}
}
