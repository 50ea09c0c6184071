package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/epitome/epitome/examples/sample"
	"github.com/epitome/epitome/summarize/experiment"
)

func (o options) loadCorpora(ctx context.Context) ([]experiment.Corpus, error) {
	if len(o.paths) == 0 {
		corpus, err := experiment.ReadJSONL(sample.Corpus())
		corpus.Name = "made-up sample"
		return []experiment.Corpus{corpus}, err
	}
	corpora := make([]experiment.Corpus, len(o.paths))
	uses := map[string]int{}
	for i, path := range o.paths {
		var err error
		corpora[i], err = experiment.LoadUnder(ctx, o.root, path)
		if errors.Is(err, experiment.ErrInvalidCorpus) && errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%w, with -root or %s", err, rootVariable)
		}
		if err != nil {
			return nil, err
		}
		uses[corpora[i].Name]++
	}
	for i, path := range o.paths {
		if uses[corpora[i].Name] > 1 {
			corpora[i].Name = filepath.ToSlash(path)
		}
	}
	return corpora, nil
}

// readOutside adds the systems in some files to those given. One whose name is
// taken gets its file's name after it.
func readOutside[S any](systems []S, paths []string, read func(io.Reader) ([]S, error), name func(*S) *string) ([]S, error) {
	taken := map[string]bool{}
	for i := range systems {
		taken[*name(&systems[i])] = true
	}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		found, err := read(bytes.NewReader(content))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for _, system := range found {
			if taken[*name(&system)] {
				*name(&system) += " (" + filepath.Base(path) + ")"
			}
			taken[*name(&system)], systems = true, append(systems, system)
		}
	}
	return systems, nil
}

// checkOutputs finds out before a long run what would lose its results or another file.
func (o options) checkOutputs() error {
	if o.out != "" && filepath.Clean(o.out) == filepath.Clean(o.html) {
		return errors.New("-out and -html name the same file; give each its own")
	}
	return errors.Join(o.checkOutput("-out", o.out, holdsOutputs), o.checkOutput("-html", o.html, isOurPage))
}

// checkOutput lets a file be replaced only if this program could have written it.
// That protects a corpus that is not named as one, as in "-out *.jsonl".
func (o options) checkOutput(flag, path string, isOurs func(io.Reader) bool) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	old, err := os.Stat(path)
	switch {
	case err != nil:
		return nil
	case old.IsDir():
		return fmt.Errorf("%s is a folder; name a file to write", path)
	case !old.Mode().IsRegular() || old.Size() == 0:
		return nil
	}
	for kind, inputs := range map[string][]string{"a corpus": o.paths, "read by -in": o.in} {
		for _, input := range inputs {
			if read, err := os.Stat(input); err == nil && os.SameFile(read, old) {
				return fmt.Errorf("%s is %s; name another file to write", path, kind)
			}
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if !isOurs(file) {
		return fmt.Errorf("%s holds something that %s did not write, perhaps a corpus; name another file, or delete it first", path, flag)
	}
	return nil
}

// holdsOutputs looks for "corpus" too, which -out always writes and a file made for -in seldom has.
func holdsOutputs(r io.Reader) bool {
	var line struct{ Corpus, System, Topic *string }
	return json.NewDecoder(r).Decode(&line) == nil && line.Corpus != nil && line.System != nil && line.Topic != nil
}

func isOurPage(r io.Reader) bool {
	head, _ := bufio.NewReader(r).Peek(512) // a shorter file gives all that it has
	return bytes.Contains(head, []byte(`<meta name="generator" content="Epitome">`))
}

func writeFile(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	return experiment.Save(path, write)
}
