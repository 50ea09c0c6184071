// Package atomicfile replaces a file whole or not at all.
package atomicfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write writes a new file beside the old and then renames it. A new file can be
// read only by its owner, and an old one keeps its permissions.
func Write(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o600)
	if old, err := os.Stat(path); err == nil {
		if mode = old.Mode(); !mode.IsRegular() {
			return errors.New("it is not a regular file")
		}
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".saving-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(write(file), file.Chmod(mode), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// Output is [Write] for a program's results. A new file gets the usual
// permissions, and the path may be a device or a pipe, which cannot be replaced.
func Output(path string, write func(io.Writer) error) error {
	if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() {
		return Write(path, write)
	}
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	return os.WriteFile(path, content.Bytes(), 0o666)
}
