// Package bom removes the byte-order mark that some editors put at the start of
// a text file.
package bom

import (
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Mark is the byte-order mark in UTF-8.
const Mark = "\ufeff"

// Trim returns decoded text without its leading mark.
func Trim(text string) string { return strings.TrimPrefix(text, Mark) }

// NewReader reads r without its leading mark. A file whose mark says UTF-16 is
// converted to UTF-8, and a file with no mark is passed on unchanged.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
