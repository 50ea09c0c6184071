package annotate

import (
	"errors"
	"fmt"
)

// Errors that preparing documents can return. Match them with [errors.Is].
var (
	ErrDuplicateID       = errors.New("two documents have this id")
	ErrInvalidAnnotation = errors.New("invalid annotation")
	ErrTooLarge          = errors.New("input is over the limit")
	ErrMissingLayer      = errors.New("missing layer")
)

// DocumentError says what is wrong with one document.
type DocumentError struct {
	ID  string
	Err error
}

func (e *DocumentError) Error() string { return fmt.Sprintf("document %q: %v", e.ID, e.Err) }

// Unwrap returns the cause.
func (e *DocumentError) Unwrap() error { return e.Err }

// LayerError says that an annotator did not give layers that were asked of it.
// It matches [ErrMissingLayer].
type LayerError struct {
	Missing Layer
}

func (e *LayerError) Error() string {
	fix := "use the annotator of package annotate/english"
	switch {
	case e.Missing&Basic != 0:
		fix = "have the annotator call Rules first"
	case e.Missing.Has(Senses):
		fix = "use wordnet.Tagger, with the annotator of package annotate/english as its Base"
	}
	return fmt.Sprintf("the annotator does not give the layer %v: %s, or bring documents that have it", e.Missing, fix)
}

// Unwrap returns [ErrMissingLayer].
func (e *LayerError) Unwrap() error { return ErrMissingLayer }

var errUnknownID = errors.New("no document has this id")
