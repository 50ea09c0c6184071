package experiment

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Load reads a JSON Lines file. The corpus is named after it, less ".jsonl".
func Load(path string) (Corpus, error) {
	file, err := os.Open(path)
	if err != nil {
		return Corpus{}, err
	}
	defer file.Close()
	corpus, err := ReadJSONL(file)
	if err != nil {
		return Corpus{}, fmt.Errorf("%s: %w", path, err)
	}
	corpus.Name = strings.TrimSuffix(filepath.Base(path), ".jsonl")
	return corpus, nil
}
