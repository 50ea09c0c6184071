package load

import (
	"errors"
	"fmt"

	"github.com/epitome/epitome/annotate"
)

// Errors that loading can return, beside [annotate.ErrTooLarge] and those of the
// file system. Match them with [errors.Is].
var (
	ErrEncoding  = errors.New("cannot decode the text")
	ErrFormat    = errors.New("not a format that can be read")
	ErrMalformed = errors.New("malformed file")
)

var errNoText = fmt.Errorf("%w: it has no text; a scan needs OCR first, and a page that a script fills must be saved from a browser", ErrFormat)

// FileError says what is wrong with one file.
type FileError struct {
	Name string
	Err  error
}

func (e *FileError) Error() string { return fmt.Sprintf("file %q: %v", e.Name, e.Err) }

// Unwrap returns the cause.
func (e *FileError) Unwrap() error { return e.Err }

func tooLarge(limit int, unit, field string) error {
	return fmt.Errorf("%w: more than %d %s; pass less, or raise Loader.%s", annotate.ErrTooLarge, limit, unit, field)
}

func tooDeep(limit int) error {
	return fmt.Errorf("%w: nested more than %d deep; flatten it, or raise Loader.MaxDepth (to %d at most)", annotate.ErrTooLarge, limit, parserDepth)
}
