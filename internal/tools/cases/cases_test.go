package cases_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/answer"
)

// fault is one line of a file in testdata.
type fault struct {
	Kind  string
	Files map[string]string
	// System is "answer" for a list question. All others go to the default.
	System       string
	Query, Known string
	Words        int
	Must         []string
	MustNot      []string `json:"must_not"`
	// Needs says that a text with the first string must have one of the others.
	Needs []string
}

func TestFaultsStayFixed(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.jsonl")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		for n, line := range slices.Collect(strings.Lines(string(data))) {
			var f fault
			require.NoError(t, json.Unmarshal([]byte(line), &f), "%s:%d", path, n+1)
			t.Run(fmt.Sprintf("%s:%d %s", filepath.Base(path), n+1, f.Kind), f.check)
		}
	}
}

func (f fault) check(t *testing.T) {
	text, err := f.run(t)
	if len(f.Must) == 0 && errors.Is(err, summarize.ErrBudgetTooSmall) {
		return
	}
	require.NoError(t, err)
	text = strings.Join(strings.Fields(text), " ")
	for _, want := range f.Must {
		assert.Contains(t, text, want)
	}
	for _, unwanted := range f.MustNot {
		assert.NotContains(t, text, unwanted)
	}
	if len(f.Needs) > 0 && strings.Contains(text, f.Needs[0]) {
		assert.True(t, slices.ContainsFunc(f.Needs[1:], func(need string) bool { return strings.Contains(text, need) }), "%q needs one of %q", text, f.Needs[1:])
	}
}

func (f fault) run(t *testing.T) (string, error) {
	files := fstest.MapFS{}
	for name, content := range f.Files {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	documents, err := load.Loader{}.FS(t.Context(), files, ".")
	require.NoError(t, err)
	if f.System == "answer" {
		lists, err := answer.System{}.Answer(t.Context(), answer.Request{Question: f.Query, Documents: documents})
		var texts []string
		for _, list := range lists {
			texts = append(texts, list.Texts()...)
		}
		return strings.Join(texts, "; "), err
	}
	request := summarize.Request{Query: f.Query, Documents: documents, Budget: summarize.Words(f.Words)}
	if f.Known != "" {
		request.Known = []annotate.Document{{Text: f.Known}}
	}
	summary, err := summarize.Default().Summarize(t.Context(), request)
	assert.LessOrEqual(t, annotate.CountWords(summary.Text), f.Words)
	return summary.Text, err
}
