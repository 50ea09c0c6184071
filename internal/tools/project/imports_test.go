package project_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/epitome/epitome/"

// publicImports returns the public packages of this module that one links, itself aside.
func publicImports(t *testing.T, name string) (imports []string) {
	t.Helper()
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "./"+name).Output()
	require.NoError(t, err)
	for path := range strings.FieldsSeq(string(listed)) {
		if path, ours := strings.CutPrefix(path, module); ours && path != name && !strings.Contains(path, "internal/") {
			imports = append(imports, path)
		}
	}
	return imports
}

// None of these may link annotate/english, concept/wordnet or score/polarity, which embed models.
func TestImportRules(t *testing.T) {
	t.Chdir("../../..")
	const stages = "annotate concept concept/question rouge score compress order "
	for name, allowed := range map[string]string{
		"rouge":                "",
		"annotate":             "",
		"annotate/conllu":      "annotate",
		"annotate/english":     "annotate annotate/conllu",
		"annotate/load":        "annotate",
		"concept":              "annotate",
		"concept/question":     "annotate concept",
		"concept/wordnet":      "annotate concept",
		"compress":             "annotate concept concept/question",
		"order":                "annotate concept",
		"score":                "annotate concept concept/question rouge",
		"score/learn":          "annotate concept concept/question rouge score",
		"summarize":            stages,
		"summarize/baseline":   stages + "summarize",
		"summarize/chunk":      stages + "summarize",
		"summarize/render":     stages + "summarize",
		"summarize/experiment": stages + "summarize score/learn annotate/load summarize/answer/tac rouge/elements rouge/pyramid",
		"summarize/answer/tac": "",
		"score/polarity":       "annotate concept concept/question rouge score",
	} {
		assert.Subset(t, strings.Fields(allowed), publicImports(t, name), name)
	}
}

// Users copy the examples, and a copy cannot import our internal packages.
func TestExamplesImportOnlyThePublicAPI(t *testing.T) {
	err := filepath.WalkDir("../../../examples", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		source, err := os.ReadFile(path)
		assert.NotContains(t, string(source), `"`+module+"internal/", path)
		return err
	})
	require.NoError(t, err)
}
