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

func TestTheManualsProgramsPrintWhatTheySay(t *testing.T) {
	t.Chdir("../../..")
	for _, page := range []string{"README.md", "docs/stages.md"} {
		text := read(t, page)
		programs := regexp.MustCompile("(?s)```go\n(package main\n.*?// Output: (.*?)\n.*?)```").FindAllStringSubmatch(text, -1)
		require.Len(t, programs, strings.Count(text, "package main\n"), "each program in %s gives its output", page)
		require.NotEmpty(t, programs, page)
		for _, program := range programs {
			source := filepath.Join(t.TempDir(), "main.go")
			require.NoError(t, os.WriteFile(source, []byte(program[1]), 0o600))
			printed, err := exec.CommandContext(t.Context(), "go", "run", source).CombinedOutput()
			require.NoError(t, err, string(printed))
			assert.Equal(t, program[2]+"\n", string(printed), "in %s", page)
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	t.Chdir("../../..")
	pages, err := filepath.Glob("docs/*.md")
	require.NoError(t, err)
	for _, page := range pages {
		assert.Contains(t, read(t, "README.md"), filepath.ToSlash(page), "the README lists every page")
	}
	link := regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`)
	for _, page := range append(pages, "README.md", "CHANGELOG.md") {
		for _, found := range link.FindAllStringSubmatch(read(t, page), -1) {
			target := page
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(page), found[1])
			}
			if assert.FileExists(t, target, "in %s", page) && found[2] != "" {
				assert.Contains(t, anchors(read(t, target)), found[2], "%s links to a heading of %s", page, target)
			}
		}
	}
}

// anchors returns the names by which links reach a page's headings.
func anchors(page string) []string {
	var names []string
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(page, -1) {
		names = append(names, strings.ReplaceAll(strings.ToLower(punctuation.ReplaceAllString(heading[1], "")), " ", "-"))
	}
	return names
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}
