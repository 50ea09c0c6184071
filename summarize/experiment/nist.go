package experiment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
	"github.com/epitome/epitome/internal/bom"
)

var (
	// A name that ends in a number, not a letter, is a system's summary.
	referenceName = regexp.MustCompile(`^(D\d{3,4})[A-Z]?(-[A-C])?\.M\.(\d{1,4})\.[A-Z]\.[A-Z]$`)
	folderName    = regexp.MustCompile(`^(D\d{3,4})[A-Z]?(-[A-C])?$`)
)

// readNIST reads a folder as [Load] describes.
func readNIST(fsys fs.FS) (Corpus, error) {
	files, err := findNISTFiles(fsys)
	if err != nil {
		return Corpus{}, err
	}
	corpus := Corpus{Scoring: nistScoring()}
	statements, err := files.statements()
	for i := 0; i < len(statements) && err == nil; i++ {
		var clusters []Cluster
		clusters, err = files.clusters(statements[i])
		corpus.Clusters = append(corpus.Clusters, clusters...)
	}
	if err != nil {
		return Corpus{}, fmt.Errorf("%w: %w", ErrInvalidCorpus, err)
	}
	return corpus, corpus.Validate()
}

// nistFiles are the paths that matter in one of NIST's folders. A key is a topic
// without its assessor's letter, and with its update set: D0601 or D0801-B.
type nistFiles struct {
	fsys       fs.FS
	topics     []string
	documents  map[string][]string
	references map[string]map[string]string // by key and then file name
}

func findNISTFiles(fsys fs.FS) (*nistFiles, error) {
	f := &nistFiles{fsys: fsys, documents: map[string][]string{}, references: map[string]map[string]string{}}
	return f, fs.WalkDir(fsys, ".", func(file string, entry fs.DirEntry, err error) error {
		name := strings.ToUpper(path.Base(file))
		hidden := file != "." && (strings.HasPrefix(name, ".") || name == "__MACOSX")
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
			return nil
		}
		if found := referenceName.FindStringSubmatch(name); found != nil {
			f.addReference(found[1]+found[2], name, file)
		} else if strings.Contains(name, "TOPIC") {
			f.topics = append(f.topics, file)
		} else if key := keyOf(path.Base(path.Dir(file))); key != "" {
			f.documents[key] = append(f.documents[key], file)
		}
		return nil
	})
}

func keyOf(id string) string {
	if found := folderName.FindStringSubmatch(strings.ToUpper(id)); found != nil {
		return found[1] + found[2]
	}
	return ""
}

// addReference prefers the copy that NIST gave to ROUGE, which has a sentence a line.
func (f *nistFiles) addReference(key, name, file string) {
	rank := func(file string) int {
		folder := strings.ToUpper(path.Dir(file))
		if !strings.HasSuffix(folder, "MODELS") {
			return 0
		}
		return 1 + strings.Count(path.Base(path.Dir(folder)), "ROUGE")
	}
	if f.references[key] == nil {
		f.references[key] = map[string]string{}
	}
	if held, found := f.references[key][name]; !found || rank(file) > rank(held) {
		f.references[key][name] = file
	}
}

// statements returns the topics of the task that the references belong to.
func (f *nistFiles) statements() ([]statement, error) {
	updates := 0
	for key := range f.references {
		updates += strings.Count(key, "-")
	}
	switch {
	case len(f.references) == 0:
		return nil, errors.New("no file is named like a reference, D0601.M.250.A.B; put NIST's ROUGE/models in the folder, or name a JSON Lines file")
	case updates > 0 && updates < len(f.references):
		return nil, errors.New("it has the references of both a main and an update task; keep each task's in a folder of its own")
	}
	byID := map[string]statement{}
	for _, file := range f.topics {
		text, err := f.text(file)
		if errors.Is(err, load.ErrFormat) {
			continue // such as the archive that the topic file came in
		}
		var statements []statement
		if err == nil {
			statements, err = parseStatements(text)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		for _, s := range statements {
			if (len(s.sets) > 0) != (updates > 0) {
				continue
			}
			if held, found := byID[s.ID]; found && (held.Title != s.Title || held.Query != s.Query) {
				return nil, fmt.Errorf("%s states topic %s differently from an earlier file; remove one of them", file, s.ID)
			}
			byID[s.ID] = s
		}
	}
	if len(byID) == 0 {
		return nil, errors.New(`no file with "topic" in its name has the <topic> elements of the references' task; add NIST's topic file`)
	}
	return slices.SortedFunc(maps.Values(byID), func(a, b statement) int { return cmp.Compare(a.ID, b.ID) }), nil
}

func (f *nistFiles) clusters(s statement) ([]Cluster, error) {
	sets := s.sets
	if len(sets) == 0 {
		sets = []string{""}
	}
	var clusters []Cluster
	var known []annotate.Document
	for _, set := range sets {
		topic := s.Topic
		if topic.Type = set; set != "" {
			topic.ID += "-" + set
		}
		documents, err := f.readDocuments(topic.ID)
		if err == nil {
			err = f.readReferences(&topic)
		}
		if err != nil {
			return nil, err
		}
		clusters = append(clusters, Cluster{ID: topic.ID, Documents: documents, Known: known, Topics: []Topic{topic}})
		known = withoutRepeats(slices.Concat(known, documents))
	}
	return clusters, nil
}

func (f *nistFiles) readDocuments(id string) ([]annotate.Document, error) {
	files := f.documents[keyOf(id)]
	if len(files) == 0 {
		return nil, fmt.Errorf("topic %s has no documents; put them in a folder named %[1]s", id)
	}
	var documents []annotate.Document
	for _, file := range files {
		if first := path.Dir(files[0]); path.Dir(file) != first {
			return nil, fmt.Errorf("topic %s has two folders of documents, %s and %s; remove one", id, first, path.Dir(file))
		}
		more, err := f.read(file, load.SGML)
		if err != nil {
			return nil, err
		}
		documents = append(documents, more...)
	}
	return withoutRepeats(documents), nil
}

func withoutRepeats(documents []annotate.Document) []annotate.Document {
	seen := map[[2]string]bool{}
	return slices.DeleteFunc(documents, func(d annotate.Document) bool {
		key := [2]string{d.ID, d.Text}
		repeat := seen[key]
		seen[key] = true
		return repeat
	})
}

func (f *nistFiles) readReferences(topic *Topic) error {
	key := keyOf(topic.ID)
	if len(f.references[key]) == 0 {
		return fmt.Errorf("topic %s has no references; add its files, named like %s.M.250.A.B", topic.ID, key)
	}
	for _, name := range slices.Sorted(maps.Keys(f.references[key])) {
		words, _ := strconv.Atoi(referenceName.FindStringSubmatch(name)[3]) // the pattern allows only a few digits
		if topic.Words != 0 && topic.Words != words {
			return fmt.Errorf("topic %s has references of %d and of %d words; keep one length", topic.ID, topic.Words, words)
		}
		text, err := f.text(f.references[key][name])
		if err != nil {
			return err
		}
		topic.Words, topic.References = words, append(topic.References, text)
	}
	return nil
}

func (f *nistFiles) text(file string) (string, error) {
	documents, err := f.read(file, load.Text)
	if len(documents) == 0 {
		return "", err
	}
	return strings.TrimSpace(strings.ReplaceAll(bom.Trim(documents[0].Text), "\r\n", "\n")), err
}

func (f *nistFiles) read(file string, format load.Format) ([]annotate.Document, error) {
	documents, err := load.Loader{Format: format}.FS(context.Background(), f.fsys, file)
	if errors.Is(err, load.ErrEncoding) {
		return load.Loader{Format: format, Encoding: "windows-1252"}.FS(context.Background(), f.fsys, file)
	}
	return documents, err
}
