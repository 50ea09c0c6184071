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
	stdout, err := evaluate(t, "-system", "bm25, oracle", corpusFile(t, chain), "-out", out, "-html", page, "-baselines", "chain=80,lead")
	require.NoError(t, err)
	assert.Regexp(t, `(?m)^bm25 +50\.00 `, stdout)
	assert.Contains(t, stdout, "- bm25 0.625\n")
	assert.Contains(t, contentOf(t, out), `"system":"bm25","topic":"b","summary":"Schools closed early.",`)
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

func TestAFailedTopicDoesNotFailTheRun(t *testing.T) {
	var stdout, stderr strings.Builder
	corpus := corpusFile(t, strings.Replace(chain, `"words": 3`, `"words": 1`, 1))
	require.NoError(t, run(t.Context(), []string{"-system", "lead", corpus}, &stdout, &stderr))
	assert.Contains(t, stderr.String(), `scores 0 on topic "a"`)
	assert.Contains(t, stdout.String(), "2 topics")

	_, err := evaluate(t, "-system", "lead", corpusFile(t, strings.ReplaceAll(chain, `"words": 3`, `"words": 1`)))
	require.ErrorContains(t, err, "failed on every topic")
}

func TestReadsBackWhatItWrote(t *testing.T) {
	corpus, out := corpusFile(t, chain), filepath.Join(t.TempDir(), "out.jsonl")
	for range 2 { // the second run replaces the first one's file
		_, err := evaluate(t, "-system", "bm25,oracle", "-out", out, corpus)
		require.NoError(t, err)
	}
	stdout, err := evaluate(t, "-system", "bm25,oracle", "-in", out, "-format", "table", corpus)
	require.NoError(t, err)
	assert.Regexp(t, `bm25 \(out.jsonl\) +\| +\*\*50.00\*\*`, stdout)
	assert.Regexp(t, `oracle \(out.jsonl\) +\| +50.00 `, stdout)

	stdout, err = evaluate(t, "-system", "", "-in", out, "-format", "latex", "-metric", "ROUGE-1 F1", corpus)
	require.NoError(t, err)
	assert.Contains(t, stdout, `\caption{ROUGE-1 F1 (ROUGE-1.5.5 -m -f A).`)
	assert.NotContains(t, stdout, "default")

	_, err = evaluate(t, "-in", out, "-out", out, corpus)
	require.ErrorContains(t, err, "is read by -in")
}

func TestAManualIsReadUnderTheRoot(t *testing.T) {
	t.Setenv(rootVariable, "")
	corpus := corpusFile(t, `{"id": "pumps", "package": "pump-doc", "folder": "doc", "topics": [`+
		`{"id": "a", "kind": "plain", "query": "How do I prime the pump?", "words": 9, "evidence": ["open the BLEED valve"]},`+
		`{"id": "b", "kind": "typo", "query": "Which pump is blue?", "words": 9, "evidence": ["all are blue"]},`+
		`{"id": "c", "kind": "unanswerable", "query": "Who sells the pump?", "words": 9, "evidence": []}]}`)
	_, err := evaluate(t, corpus)
	require.ErrorContains(t, err, "apt-get download pump-doc")
	require.ErrorContains(t, err, "-root")

	root := t.TempDir()
	require.NoError(t, os.MkdirAll(filepath.Join(root, "doc", "use"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(root, "doc", "use", "a.html"), []byte("<p>To prime the pump, open the bleed valve.</p>"), 0o600))
	stdout, err := evaluate(t, "-system", "bm25,oracle", "-root", root, corpus)
	require.NoError(t, err)
	assert.Regexp(t, `chain.dev: 3 topics, 2 answerable\n.*\nbm25 +50\.00 .* 1/2 `, stdout)
	assert.Regexp(t, `chain.dev/plain: 1 topic\n.*\nbm25 +100\.00 `, stdout)
	assert.NotContains(t, stdout, "ROUGE")
}

func TestBadArgumentsLoseNothing(t *testing.T) {
	corpus := corpusFile(t, chain)
	for want, args := range map[string][]string{
		"choose from default": {"-system", "best"},
		"no format is named":  {"-format", "pdf"},
		"-h lists the flags":  {"-bogus"},
		"corpus=score":        {"-baselines", "chain=x"},
		"is a corpus":         {"-out", corpus, corpus},
		"perhaps a corpus":    {"-out", corpus, corpusFile(t, chain)},
		"-html did not write": {"-html", corpus},
		"nothing to score":    {"-system", ""},
		"no metric has":       {"-metric", "BLEU"},
		`it needs "system"`:   {"-in", corpus},
		"cannot write":        {"-out", filepath.Join(corpus+"s", "out")},
		"the same file":       {"-out", "x", "-html", "./x"},
		"leave out -updates":  {"-updates"},
		"-missing":            {"--", corpus, "-missing"},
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
