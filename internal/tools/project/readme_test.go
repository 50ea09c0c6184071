package project_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheReadmeProgramPrintsWhatItSays(t *testing.T) {
	t.Chdir("../../..")
	readme, err := os.ReadFile("README.md")
	require.NoError(t, err)
	programs := regexp.MustCompile("(?s)```go\n(.*?// Output: (.*?)\n.*?)```").FindAllSubmatch(readme, -1)
	require.Len(t, programs, strings.Count(string(readme), "```go\n"), "each Go block is a program with its output")
	require.NotEmpty(t, programs)
	for _, program := range programs {
		source := filepath.Join(t.TempDir(), "main.go")
		require.NoError(t, os.WriteFile(source, program[1], 0o600))
		printed, err := exec.CommandContext(t.Context(), "go", "run", source).CombinedOutput()
		require.NoError(t, err, string(printed))
		assert.Equal(t, string(program[2])+"\n", string(printed))
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	t.Chdir("../../..")
	pages, err := filepath.Glob("docs/*.md")
	require.NoError(t, err)
	readme, err := os.ReadFile("README.md")
	require.NoError(t, err)
	link := regexp.MustCompile(`\]\(([\w./-]+)(#[\w-]*)?\)`)
	for _, page := range append(pages, "README.md") {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		for _, found := range link.FindAllSubmatch(text, -1) {
			assert.FileExists(t, filepath.Join(filepath.Dir(page), string(found[1])), "in %s", page)
		}
		if page != "README.md" {
			assert.Contains(t, string(readme), filepath.ToSlash(page), "the README lists every page")
		}
	}
}
