package experiment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
)

// Load reads a file as [ReadJSONL] does, or a folder of DUC or TAC. The
// corpus is named after the path, without ".jsonl". It is [LoadUnder] with the
// file's own folder as the root.
//
// A folder holds one task of DUC 2005, 2006 or 2007 or TAC 2008, and is scored with
// [rouge.NIST] on recall. Load finds these by name, in any case and at any depth:
//
//   - the topic file, with "topic" in its name;
//   - a folder of documents for each topic, such as D0601A, or for each update
//     set, such as D0801A-B;
//   - references, such as D0601.M.250.A.B, whose names give the budget. Of copies
//     with one name, that in ROUGE/models is read.
//
// Each update set becomes a cluster that has the earlier sets in Known, and a
// topic whose Type is the set's letter. A file that is not UTF-8 is read as
// Windows-1252, as some of NIST's are.
func Load(path string) (Corpus, error) { return LoadUnder(context.Background(), "", path) }

// LoadUnder is [Load] for a corpus whose clusters have a "folder" in place of
// "documents". Their documents are the .html files in that folder, at any depth,
// and the folder lies under root. An empty root means the corpus file's own folder.
func LoadUnder(ctx context.Context, root, path string) (Corpus, error) {
	file, err := os.Open(path)
	if err != nil {
		return Corpus{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return Corpus{}, err
	}
	var corpus Corpus
	if info.IsDir() {
		corpus, err = readNIST(os.DirFS(path))
	} else {
		corpus, err = readJSONL(file, func(line clusterLine) ([]annotate.Document, error) {
			return loadPages(ctx, cmp.Or(root, filepath.Dir(path)), line)
		})
	}
	if err != nil {
		return Corpus{}, fmt.Errorf("%s: %w", path, err)
	}
	// The absolute path gives "." a name.
	path, err = filepath.Abs(path)
	corpus.Name = strings.TrimSuffix(filepath.Base(path), ".jsonl")
	return corpus, err
}

// debianPackage matches the names that Debian allows, which are safe to paste into a shell.
var debianPackage = regexp.MustCompile(`^[a-z0-9][a-z0-9+.-]+$`)

// loadPages reads the HTML files of a cluster. Their ids are relative to its folder.
func loadPages(ctx context.Context, root string, line clusterLine) ([]annotate.Document, error) {
	if !filepath.IsLocal(line.Folder) {
		return nil, fmt.Errorf(`the "folder" %q must be a relative path that stays under the root`, line.Folder)
	}
	folder := filepath.Join(root, line.Folder)
	var names []string
	files := os.DirFS(folder)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		// A link such as index.html would repeat a page.
		if err == nil && entry.Type().IsRegular() && strings.HasSuffix(name, ".html") {
			names = append(names, name)
		}
		return err
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	if len(names) > 0 {
		return load.Loader{}.FS(ctx, files, names...)
	}
	fix := "put them there, or name the root that holds " + line.Folder
	if debianPackage.MatchString(line.Package) {
		fix = fmt.Sprintf("run `apt-get download %[1]s && dpkg -x %[1]s_*.deb ROOT`, and name ROOT as the root", line.Package)
	}
	return nil, fmt.Errorf("%w: cluster %q has no .html files in %s; %s", fs.ErrNotExist, line.ID, folder, fix)
}
