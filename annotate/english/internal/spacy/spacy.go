// Package spacy runs the Python scripts that draw extra training signal from
// spaCy's en_core_web_md. Only generators and trainers import it.
package spacy

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Run returns what a script prints for an input. The interpreter is the one that
// EPITOME_PYTHON names, or python3. Results are kept in the user's cache folder,
// since they take minutes.
func Run(script string, input []byte) ([]byte, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(cache, "epitome", fmt.Sprintf("%x", sha256.Sum256(append([]byte(script), input...))))
	if output, err := os.ReadFile(path); err == nil {
		return output, nil
	}
	python := exec.Command(cmp.Or(os.Getenv("EPITOME_PYTHON"), "python3"), "-c", script)
	python.Env = append(os.Environ(), "PYTHONUTF8=1", "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1")
	python.Stdin, python.Stderr = bytes.NewReader(input), os.Stderr
	output, err := python.Output()
	if err != nil {
		return nil, fmt.Errorf("%w; set EPITOME_PYTHON to a Python that has scikit-learn, spaCy and en_core_web_md", err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	// The rename keeps an interrupted run from leaving half a result.
	if err := os.WriteFile(path+".part", output, 0o644); err != nil {
		return nil, err
	}
	return output, os.Rename(path+".part", path)
}
