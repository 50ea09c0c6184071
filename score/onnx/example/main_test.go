package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnAnswerThatSharesNoWordIsFound(t *testing.T) {
	models := os.Getenv("EPITOME_MODELS")
	if models == "" {
		t.Skip("run .ci/models, and set the variables that it prints")
	}
	path := filepath.Join(t.TempDir(), "notes.txt")
	require.NoError(t, os.WriteFile(path, []byte("Wheat prices rose in May. The doctor prescribed pills for the headache. Ferries sail at noon."), 0o600))
	var stdout strings.Builder
	require.NoError(t, run(t.Context(), options{
		embedder: filepath.Join(models, "all-MiniLM-L6-v2"), reranker: filepath.Join(models, "ms-marco-MiniLM-L6-v2"),
		query: "Which medicine did a physician give?", words: 8, paths: []string{path},
	}, &stdout))
	assert.Contains(t, stdout.String(), "prescribed pills")
}
