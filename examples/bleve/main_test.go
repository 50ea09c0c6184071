package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnswersFromAnIndexOnDisk(t *testing.T) {
	files := t.TempDir()
	for name, text := range map[string]string{
		"june.txt":  strings.Repeat("It was dry. ", 7) + "The Danube and the Elbe flooded.",
		"july.txt":  "Vienna closed its parks.",
		"photo.png": "\x89PNG\r\n\x1a\n\x00\x00",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(files, name), []byte(text), 0o600))
	}
	folder := filepath.Join(files, "index")
	var stdout, stderr strings.Builder
	require.ErrorContains(t, run(t.Context(), folder, "Who?", nil, &stdout, &stderr), "make an index first")
	require.NoError(t, run(t.Context(), folder, "", []string{files}, &stdout, &stderr))
	assert.Contains(t, stderr.String(), "photo.png")
	require.ErrorContains(t, run(t.Context(), folder, "", []string{files}, &stdout, io.Discard), "name a new folder")

	require.NoError(t, run(t.Context(), folder, "Which rivers are flooding?", nil, &stdout, &stderr))
	assert.Regexp(t, `- Danube \[.*june.txt, bytes 88-94\]\n- Elbe \[.*june.txt, bytes 103-107\]\n$`, stdout.String())
}
