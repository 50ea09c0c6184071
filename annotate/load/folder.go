package load

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// Paths returns the documents of files and folders on this computer. A folder is
// read to any depth, in order of name, skipping names that start with a dot. Each
// file is read as [Loader.Read] does, with its path as its name. A path that is
// given twice is read once. If two documents have the same id, the later one's id is
// prefixed with its path.
func (l Loader) Paths(ctx context.Context, paths ...string) ([]annotate.Document, error) {
	return l.walk(ctx, system{}, filepath.Join, paths)
}

// FS is [Loader.Paths] within a file system. With no path it reads all of it.
func (l Loader) FS(ctx context.Context, fsys fs.FS, paths ...string) ([]annotate.Document, error) {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	return l.walk(ctx, fsys, path.Join, paths)
}

// system takes any path that the operating system does, which os.DirFS does not.
type system struct{}

func (system) Open(name string) (fs.File, error)     { return os.Open(name) }
func (system) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

type walker struct {
	Loader
	fsys fs.FS
	join func(...string) string

	documents []annotate.Document
	size      int
	seen, ids map[string]bool
	// faults are those of single records, where there is no Skip to tell.
	faults []error
}

func (l Loader) walk(ctx context.Context, fsys fs.FS, join func(...string) string, paths []string) ([]annotate.Document, error) {
	w := walker{Loader: l.withDefaults(), fsys: fsys, join: join, seen: map[string]bool{}, ids: map[string]bool{}}
	for _, name := range paths {
		if err := w.visit(ctx, name, nil, 0); err != nil {
			return nil, err
		}
	}
	return w.documents, errors.Join(w.faults...)
}

// visit reads a path. Its entry is nil if the caller named it.
func (w *walker) visit(ctx context.Context, name string, entry fs.DirEntry, depth int) error {
	if err := ctx.Err(); err != nil || w.seen[w.join(name)] {
		return err
	}
	w.seen[w.join(name)] = true
	documents, entries, err := w.open(ctx, name, entry, depth)
	if err != nil && documents != nil {
		w.faults = append(w.faults, err)
	} else if err != nil {
		if inner := (*fs.PathError)(nil); errors.As(err, &inner) {
			err = &FileError{name, inner.Err}
		}
		if entry == nil || w.Skip == nil || ctx.Err() != nil {
			return err
		}
		delete(w.seen, w.join(name)) // naming it later is still an error
		w.Skip(err)
	}
	for _, e := range entries {
		if strings.HasPrefix(e.Name(), ".") {
			continue
		}
		if err := w.visit(ctx, w.join(name, e.Name()), e, depth+1); err != nil {
			return err
		}
	}
	return w.add(name, documents)
}

// open returns the documents of a file or the entries of a folder.
func (w *walker) open(ctx context.Context, name string, entry fs.DirEntry, depth int) ([]annotate.Document, []fs.DirEntry, error) {
	info, err := fs.Stat(w.fsys, name)
	switch {
	case err != nil:
		return nil, nil, err
	case depth > w.MaxDepth:
		return nil, nil, &FileError{name, tooDeep(w.MaxDepth)}
	case entry != nil && !entry.IsDir() && !info.Mode().IsRegular():
		// A pipe would block, and a link to a folder may lead round in a circle.
		return nil, nil, &FileError{name, fmt.Errorf("%w: it is a pipe, a device or a link to a folder; name it itself to have it read", ErrFormat)}
	case info.IsDir():
		entries, err := fs.ReadDir(w.fsys, name)
		return nil, entries, err
	}
	file, err := w.fsys.Open(name)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	documents, err := w.Read(ctx, file, name)
	return documents, nil, err
}

func (w *walker) add(name string, documents []annotate.Document) error {
	w.size += sizeOf(documents)
	if err := w.checkLimits(nil, len(w.documents)+len(documents), w.size); err != nil {
		return &FileError{name, err}
	}
	for i := range documents {
		d := &documents[i]
		if w.ids[d.ID] {
			d.ID = name + "#" + d.ID
		}
		for w.ids[d.ID] {
			d.ID += "#" + strconv.Itoa(i+1)
		}
		w.ids[d.ID] = true
	}
	if w.documents == nil {
		w.documents = documents // one file may hold a million, which are not copied
	} else {
		w.documents = append(w.documents, documents...)
	}
	return nil
}
