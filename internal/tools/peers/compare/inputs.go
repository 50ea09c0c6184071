//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/epitome/epitome/internal/shareddata"
)

var sizes = []string{"small", "large"}

const joined = "large, as one document"

// The one text of each of these inputs is the path of the corpus.
const manyTopics, manyClusters = "tdqfs.dev", "squality.dev"

var pairLengths = []int{25, 250, 2500}

func pairsOf(words int) string { return fmt.Sprintf("%d words a side", words) }

func (b *bench) inputPath(name string) string { return filepath.Join(b.folder, name+".json") }

func (b *bench) writeInputs() error {
	corpora := filepath.Join(b.data, "corpora")
	small, err := shareddata.ReadTexts(filepath.Join(corpora, shareddata.SmallCorpus))
	if err != nil {
		return fmt.Errorf("%w; name the folder of corpora with -data", err)
	}
	stories, err := shareddata.ReadTexts(filepath.Join(corpora, shareddata.LargeCorpus))
	if err != nil {
		return err
	}
	large := stories[:shareddata.LargeDocuments]
	inputs := map[string][]string{
		"small": small,
		"large": large,
		joined:  {strings.Join(large, "\n\n")},
	}
	for _, corpus := range []string{manyTopics, manyClusters} {
		inputs[corpus] = []string{filepath.Join(corpora, corpus+".jsonl")}
	}
	for _, words := range pairLengths {
		inputs[pairsOf(words)] = shareddata.Passages(stories, words)
	}
	for name, texts := range inputs {
		if err := b.writeInput(name, texts); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) writeInput(name string, texts []string) error {
	data, err := json.Marshal(texts)
	if err != nil {
		return err
	}
	return os.WriteFile(b.inputPath(name), data, 0o600)
}
