package experiment

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Load reads a file as [ReadJSONL] does, or a folder as [ReadNIST] does. The
// corpus is named after it, less ".jsonl".
func Load(path string) (Corpus, error) {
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
		corpus, err = ReadNIST(os.DirFS(path))
	} else {
		corpus, err = ReadJSONL(file)
	}
	if err != nil {
		return Corpus{}, fmt.Errorf("%s: %w", path, err)
	}
	// The absolute path gives "." a name.
	path, err = filepath.Abs(path)
	corpus.Name = strings.TrimSuffix(filepath.Base(path), ".jsonl")
	return corpus, err
}
