package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/epitome/epitome/annotate"
)

// input turns paths into documents.
type input struct {
	options *options
	stdin   io.Reader
	stderr  io.Writer
	skipped []error
}

// skip reports something that the summary goes without.
func (in *input) skip(err error) {
	report(in.stderr, "left out: "+err.Error())
	in.skipped = append(in.skipped, err)
}

// read returns the documents of files, folders and "-", each file once.
func (in *input) read(paths ...string) ([]annotate.Document, error) {
	var documents []annotate.Document
	seen := map[string]bool{}
	add := func(path string, inFolder bool) error {
		if seen[filepath.Clean(path)] || inFolder && in.options.isOutput(path) {
			return nil
		}
		seen[filepath.Clean(path)] = true
		text, err := in.readFile(path)
		switch {
		case err == nil:
			documents = append(documents, annotate.Document{ID: path, Text: text})
		case inFolder || in.options.request.SkipBad:
			in.skip(err)
		default:
			return err
		}
		return nil
	}
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case path == "-" || err == nil && !info.IsDir():
			err = add(path, false)
		case err == nil:
			err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
				if err != nil || entry.IsDir() {
					return err
				}
				return add(filepath.Join(path, name), true)
			})
		case errors.Is(err, fs.ErrNotExist):
			err = in.options.missing(path)
		}
		if err != nil {
			return nil, err
		}
	}
	return documents, nil
}

func (in *input) readFile(path string) (string, error) {
	var decoder transform.Transformer = transform.Nop
	if name := in.options.encoding; name != "" {
		encoding, err := htmlindex.Get(name)
		if err != nil {
			return "", fmt.Errorf("no encoding is named %q; give -encoding a name such as windows-1252", name)
		}
		decoder = encoding.NewDecoder()
	}
	source := in.stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close()
		source = file
	}
	text, err := io.ReadAll(transform.NewReader(source, unicode.BOMOverride(decoder)))
	if err == nil && !utf8.Valid(text) {
		err = fmt.Errorf("%s is not UTF-8 text; name its encoding with -encoding", path)
	}
	return string(text), err
}

func (o *options) missing(path string) error {
	if query := o.request.Query; query != "" && !strings.Contains(query, " ") && !strings.ContainsAny(path, `./\`) {
		return fmt.Errorf("%s: no such file or folder; if it is part of the query, put the query in quotes", path)
	}
	return fmt.Errorf("%s: no such file or folder", path)
}

// isOutput reports whether an earlier run wrote the file, which is then no source.
func (o *options) isOutput(path string) bool {
	return slices.ContainsFunc([]string{o.pagePath, o.historyPath}, func(output string) bool {
		written, err := os.Stat(output)
		if err != nil {
			return false
		}
		info, err := os.Stat(path)
		return err == nil && os.SameFile(info, written)
	})
}
