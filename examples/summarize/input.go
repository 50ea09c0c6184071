package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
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
	err = errors.New(flagNames.Replace(err.Error()))
	report(in.stderr, "left out: "+err.Error())
	in.skipped = append(in.skipped, err)
}

// read returns the documents of files and folders, and then those of "-".
func (in *input) read(ctx context.Context, paths ...string) ([]annotate.Document, error) {
	o := in.options
	var files []string
	for _, path := range paths {
		if path == "-" {
			continue
		}
		info, err := os.Stat(path)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, o.missing(path)
		}
		// A loader skips only what it finds in folders, so try a named file first.
		if o.request.SkipBad && err == nil && info.Mode().IsRegular() {
			if documents, err := o.loader.Paths(ctx, path); err != nil && documents == nil {
				in.skip(err)
				continue
			}
		}
		files = append(files, path)
	}

	loader := o.loader
	loader.Skip = func(err error) {
		if fault, ok := errors.AsType[*load.FileError](err); !ok || !o.isOutput(fault.Name) {
			in.skip(err)
		}
	}
	documents, err := loader.Paths(ctx, files...)
	documents = slices.DeleteFunc(documents, func(d annotate.Document) bool { return o.isOutput(d.ID) })
	if err != nil || !slices.Contains(paths, "-") {
		return documents, err
	}
	piped, err := loader.Read(ctx, in.stdin, "-")
	return append(documents, piped...), err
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
		if output == "" {
			return false
		}
		written, writtenErr := os.Stat(output)
		info, err := os.Stat(path)
		return writtenErr == nil && err == nil && os.SameFile(info, written)
	})
}
