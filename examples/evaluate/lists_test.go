package main

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const listCorpus = `{"documents": [{"text": "The Danube and the Rhine flooded."}], "topics": [{"id": "a", "query": "which rivers flooded", "answers": ["the Danube", "Elbe"]}]}`

func TestListQuestions(t *testing.T) {
	corpus, out := corpusFile(t, listCorpus), filepath.Join(t.TempDir(), "out.jsonl")
	stdout, err := evaluate(t, "-system", "answer", "-out", out, corpus)
	require.NoError(t, err)
	assert.Regexp(t, `(?m)^answer +all +1 +50\.00 `, stdout)
	assert.Contains(t, contentOf(t, out), `"system":"answer","topic":"a","answers":["Danube","Rhine"]}`)

	for want, args := range map[string][]string{
		"with -system answer":    {corpus},
		"run them apart":         {"-system", "answer,lead", corpus},
		"the sample has no":      {"-system", "answer"},
		"are for summaries":      {"-system", "answer", "-updates", corpus},
		"choose one with":        {"-system", "answer", "-format", "html", corpus},
		"it is no list question": {"-system", "answer", corpusFile(t, chain)},
	} {
		stdout, err := evaluate(t, args...)
		require.ErrorContains(t, err, want)
		assert.Empty(t, stdout)
	}
}
