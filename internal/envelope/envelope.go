// Package envelope reads and writes the JSON files that name their format and version.
package envelope

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/epitome/epitome/internal/bom"
)

// Header opens such a file. The struct that is stored embeds it.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Kind describes one kind of file. Its Header has the latest version.
type Kind struct {
	Header
	MaxBytes int
	// TooLarge is the error for a file over MaxBytes, and Later for one of a later version.
	TooLarge, Later error
}

// Write writes a file as one line. It writes nothing if that could not be read back.
func (k Kind) Write(w io.Writer, file any) error {
	data, err := json.Marshal(file)
	if err != nil {
		return err
	}
	if len(data) >= k.MaxBytes {
		return k.TooLarge
	}
	_, err = w.Write(append(data, '\n'))
	return err
}

// Read returns a file's text as UTF-8, without any byte-order mark.
func (k Kind) Read(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(bom.NewReader(r), int64(k.MaxBytes)+1))
	if err == nil && len(data) > k.MaxBytes {
		return nil, k.TooLarge
	}
	return data, err
}

// Check returns an error unless the text is of this kind and of a known version.
// It reads only the header, since a later version may give other fields other types.
func (k Kind) Check(data []byte) error {
	var header Header
	switch err := json.Unmarshal(data, &header); {
	case err != nil:
		return err
	case header.Format != k.Format || header.Version < 1:
		return fmt.Errorf("it lacks the format %q or a version", k.Format)
	case header.Version > k.Version:
		return fmt.Errorf("%w: it has version %d and this program reads %d; upgrade Epitome", k.Later, header.Version, k.Version)
	}
	return nil
}
