package pyramid

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/bom"
)

// Reader reads pyramids, peer annotations and SCU-marked corpora. The zero value
// is ready to use.
//
// A file is read as UTF-8 unless its byte-order mark or XML declaration names
// another encoding. A file over a limit gives [annotate.ErrTooLarge].
type Reader struct {
	// MaxBytes is the size of the largest file accepted. Zero means 16 MiB.
	MaxBytes int
	// MaxDepth is the deepest nesting of XML elements accepted. Zero means 32.
	MaxDepth int
}

func decode[File any](r Reader, from io.Reader) (*File, error) {
	maxBytes := min(cmp.Or(r.MaxBytes, 16<<20), math.MaxInt-1)
	data, err := io.ReadAll(io.LimitReader(from, int64(maxBytes)+1))
	if err != nil {
		return nil, fmt.Errorf("pyramid: %w", err)
	}
	if len(data) > maxBytes {
		return nil, tooLarge("the file has more than %d bytes; raise Reader.MaxBytes", maxBytes)
	}
	decoder := xml.NewDecoder(bom.NewReader(bytes.NewReader(data)))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(name string, input io.Reader) (io.Reader, error) {
		if data[0] >= 0xEF || strings.HasPrefix(strings.ToLower(name), "utf-16") {
			return input, nil // the byte-order mark has decided
		}
		encoding, err := htmlindex.Get(name)
		if err != nil {
			return nil, err
		}
		return encoding.NewDecoder().Reader(input), nil
	}
	tokens := xml.NewTokenDecoder(&shallow{decoder: decoder, limit: cmp.Or(r.MaxDepth, 32)})
	file := new(File)
	if err = tokens.Decode(file); err == nil {
		err = atEnd(tokens)
	}
	switch {
	case err == nil:
		return file, nil
	case errors.Is(err, annotate.ErrTooLarge):
		return nil, err
	case errors.Is(err, io.EOF):
		return nil, invalid("the file holds no XML element")
	case strings.Contains(err.Error(), "invalid UTF-8"):
		return nil, invalid(`%v; name the encoding at the top of the file, as in <?xml version="1.0" encoding="windows-1252"?>`, err)
	default:
		return nil, invalid("%v", err)
	}
}

// atEnd keeps a second root, as in two files joined, from being lost in silence.
func atEnd(tokens *xml.Decoder) error {
	for {
		token, err := tokens.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if start, ok := token.(xml.StartElement); ok {
			return fmt.Errorf("<%s> follows the root element; put each in its own file", start.Name.Local)
		}
	}
}

// shallow passes tokens on until they nest too deeply.
type shallow struct {
	decoder      *xml.Decoder
	depth, limit int
}

func (s *shallow) Token() (xml.Token, error) {
	token, err := s.decoder.Token()
	switch token.(type) {
	case xml.StartElement:
		if s.depth++; s.depth > s.limit {
			return nil, tooLarge("elements nest more than %d deep; raise Reader.MaxDepth", s.limit)
		}
	case xml.EndElement:
		s.depth--
	}
	return token, err
}
