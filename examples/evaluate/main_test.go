package main

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const chain = `{"documents": [{"text": "Rain fell hard. Schools closed early."}], "topics": [` +
	`{"id": "a", "words": 3, "references": ["Pumps came late."]}, {"id": "b", "words": 3, "after": ["a"], "references": ["Schools closed early."]}]}`

func corpusFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "chain.dev.jsonl")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func evaluate(t *testing.T, args ...string) (string, error) {
	var stdout, stderr strings.Builder
	err := run(t.Context(), args, &stdout, &stderr)
	return stdout.String(), err
}

func contentOf(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func TestPrintsATableAndWritesFiles(t *testing.T) {
	out, page := filepath.Join(t.TempDir(), "out.jsonl"), filepath.Join(t.TempDir(), "page.html")
	stdout, err := evaluate(t, "-system", "bm25, oracle", corpusFile(t, chain), "-out", out, "-html", page, "-baselines", "chain=40,lead")
	require.NoError(t, err)
	assert.Regexp(t, `(?m)^bm25 +50\.00 `, stdout)
	assert.Contains(t, stdout, "- bm25 1.250\n")
	assert.Contains(t, contentOf(t, out), `"system":"bm25","topic":"b","summary":"Schools closed early."}`)
	assert.Equal(t, 6, strings.Count(contentOf(t, out), "\n"))
	assert.Contains(t, contentOf(t, page), "<mark>Schools closed early.</mark>")

	stdout, err = evaluate(t, "-system", "bm25", "-updates", corpusFile(t, chain), corpusFile(t, chain))
	require.NoError(t, err)
	assert.Regexp(t, `(?m)^bm25 +100\.00 +100\.00$`, stdout)
}

func TestUsesTheSampleAndKeepsJSONClean(t *testing.T) {
	stdout, err := evaluate(t, "-format", "json", "-baselines", "lead")
	require.NoError(t, err)
	assert.True(t, json.Valid([]byte(stdout)))
	assert.Contains(t, stdout, "made-up sample")
}

func TestAFailedTopicIsAnErrorAfterTheReport(t *testing.T) {
	stdout, err := evaluate(t, "-system", "lead", corpusFile(t, strings.Replace(chain, `"words": 3`, `"words": 1`, 1)))
	require.ErrorContains(t, err, `topic "a"`)
	assert.Contains(t, stdout, "2 topics")
}

func TestBadArgumentsLoseNothing(t *testing.T) {
	corpus := corpusFile(t, chain)
	for want, args := range map[string][]string{
		"choose from default": {"-system", "best"},
		"no format is named":  {"-format", "pdf"},
		"-h lists the flags":  {"-bogus"},
		"corpus=score":        {"-baselines", "chain=x"},
		"is a corpus":         {"-out", corpus, corpus},
		"cannot write":        {"-out", filepath.Join(corpus+"s", "out")},
		"the same file":       {"-out", "x", "-html", "./x"},
		"leave out -updates":  {"-updates"},
		"-missing":            {"-out", corpus, "--", corpus, "-missing"},
		flag.ErrHelp.Error():  {"-h"},
	} {
		stdout, err := evaluate(t, args...)
		require.ErrorContains(t, err, want)
		assert.Empty(t, stdout)
	}
	assert.JSONEq(t, chain, contentOf(t, corpus))
}

func TestControlCharactersStayOffTheTerminal(t *testing.T) {
	const controls = `\u001b[2J\u009b\u202e`
	path := filepath.Join(t.TempDir(), "odd\u202e.jsonl")
	cluster := `{"id": "c@", "documents": [{"id": "d@", "text": "The dam @ burst at dawn."}],
		"topics": [{"id": "t@", "type": "k@", "query": "dam @", "words": 20, "references": ["The dam @ burst."]}]}`
	require.NoError(t, os.WriteFile(path, []byte(strings.NewReplacer("@", controls, "\n", "").Replace(cluster)), 0o600))
	for format := range formats {
		var out strings.Builder
		require.NoError(t, run(t.Context(), []string{"-system", "lead", "-format", format, path}, &out, &out))
		assert.Contains(t, out.String(), "lead", format)
		assert.False(t, strings.ContainsAny(out.String(), "\x1b\u009b\u202e"), format)
	}
}
