package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate/conllu"
	"github.com/epitome/epitome/summarize/render"
)

func call(t *testing.T, stdin string, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	status = run(t.Context(), args, strings.NewReader(stdin), &out, &errs)
	return status, out.String(), errs.String()
}

// forms returns the FORM column, with a bar after each sentence.
func forms(output string) string {
	var forms []string
	for line := range strings.Lines(output) {
		if columns := strings.Split(line, "\t"); len(columns) == 10 {
			forms = append(forms, columns[1])
		} else if line == "\n" {
			forms = append(forms, "|")
		}
	}
	return strings.Join(forms, " ")
}

func TestPrintsTagsTreesAndEntities(t *testing.T) {
	status, out, _ := call(t, "Ada Obi flew to Lagos on Monday.\n")
	require.Zero(t, status)
	assert.Contains(t, out, "3\tflew\tfly\tVERB\tVBD\t_\t0\troot\t_\t_\n")
	for _, label := range []string{"NE=B-PERSON", "NE=I-PERSON", "NE=B-LOCATION", "NE=B-DATE"} {
		assert.Contains(t, out, label)
	}
}

func TestAllLayersReadBack(t *testing.T) {
	path := filepath.Join(t.TempDir(), "note.txt")
	require.NoError(t, os.WriteFile(path, []byte("Ada Obi said she left on Monday."), 0o600))
	status, out, _ := call(t, "", path, "-all", "-date", "2024-03-01")
	require.Zero(t, status)
	documents, err := conllu.Read(strings.NewReader(out))
	require.NoError(t, err)
	assert.Equal(t, "2024-02-26", documents[0].Dates[0].Time.Format("2006-01-02"))
	assert.Len(t, documents[0].Mentions, 2)
	assert.NotEmpty(t, documents[0].Frames)
}

func TestTokenizedInputIsKept(t *testing.T) {
	status, out, _ := call(t, "\ufeff<p> don't stop. Go\r\n\r\n# e-mail  ﬁve _\n", "-tokenized")
	require.Zero(t, status)
	assert.Equal(t, "<p> don't stop. Go | # e-mail ﬁve _ |", forms(out))
}

func TestControlCharactersNeverReachTheTerminal(t *testing.T) {
	for _, args := range [][]string{{"-all"}, {"-tokenized"}, {"no\x1b[2Jfile"}, {"-\x1b[2J"}} {
		_, out, errs := call(t, "A plain sentence, and then an \x1b[31mescape, a \u009b and an \u202eoverride to hide it.", args...)
		assert.NotEmpty(t, out+errs)
		assert.Equal(t, render.Printable(out+errs), out+errs)
	}
}

func TestFailures(t *testing.T) {
	for _, c := range []struct {
		args    []string
		status  int
		message string
	}{
		{[]string{"absent.txt"}, 1, "absent.txt"},
		{nil, 1, "-encoding"},
		{[]string{"-encoding", "latin1", "-models", "main.go"}, 1, "damaged"},
		{[]string{"a", "b"}, 2, "one file"},
		{[]string{"-date", "Monday"}, 2, "2024-03-01"},
	} {
		status, out, errs := call(t, "caf\xe9", c.args...)
		assert.Equal(t, c.status, status, c.args)
		assert.Contains(t, errs, c.message)
		assert.Empty(t, out)
	}
}
