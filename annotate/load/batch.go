package load

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// batch collects the documents of a file of records, such as a mailbox, and the
// faults of the records that cannot be read.
type batch struct {
	Loader
	// A Document is large, so a growing list of them would be costly to copy.
	documents []*annotate.Document
	size      int
	faults    recordFaults
	rejected  int
	// sentences counts messages and fields, each of which is at least a sentence.
	sentences int
}

// recordFaults is the error of a file whose other records were read.
type recordFaults []error

func (f recordFaults) Error() string   { return errors.Join(f...).Error() }
func (f recordFaults) Unwrap() []error { return f }

const (
	// mostReported keeps a file of another kind from flooding the caller's log.
	mostReported = 20
	// A file that has this many bad records, and more bad than good, is given up.
	mostRejected = 1000
)

func (b *batch) add(d annotate.Document) {
	b.documents, b.size = append(b.documents, &d), b.size+len(d.Text)
}

// reject records a fault at a place such as line 3.
func (b *batch) reject(unit string, number int, err error) {
	if b.rejected++; b.rejected <= mostReported {
		b.faults = append(b.faults, fmt.Errorf("%s %d: %w", unit, number, err))
	}
}

// stop returns the reason, if there is one, to read no further.
func (b *batch) stop(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if b.rejected > max(mostRejected, len(b.documents)) {
		return b.faults[0]
	}
	if b.sentences > b.Limits.Sentences {
		return tooLarge(b.Limits.Sentences, "messages or cells", "Limits.Sentences")
	}
	return b.checkLimits(nil, len(b.documents), b.size)
}

// result fails the whole file only if none of it could be read.
func (b *batch) result() ([]annotate.Document, error) {
	var documents []annotate.Document
	documents = slices.Grow(documents, len(b.documents))
	for _, d := range b.documents {
		documents = append(documents, *d)
	}
	switch {
	case b.rejected == 0:
		return documents, nil
	case b.size == 0:
		return nil, b.faults[0]
	case b.rejected > mostReported:
		b.faults = append(b.faults, fmt.Errorf("%w: %d more records cannot be read", ErrMalformed, b.rejected-mostReported))
	}
	return documents, b.faults
}
