package project_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Every exported name is one more for a user to learn and for a release to keep.
func TestThePublicPackagesExportAtMost620Names(t *testing.T) {
	t.Chdir("../../..")
	const format = `{{range .GoFiles}}{{$.ImportPath}}/{{.}} {{end}}`
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-f", format, "./...").Output()
	require.NoError(t, err)
	count := 0
	for path := range strings.FieldsSeq(string(listed)) {
		path = strings.TrimPrefix(path, module)
		if strings.Contains(path, "internal/") || strings.HasPrefix(path, "examples/") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		require.NoError(t, err)
		for _, name := range topLevelNames(file) {
			if name.IsExported() {
				count++
			}
		}
	}
	t.Log(count)
	assert.Positive(t, count)
	assert.LessOrEqual(t, count, 620)
}

func topLevelNames(file *ast.File) (names []*ast.Ident) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.File, *ast.GenDecl:
			return true
		case *ast.FuncDecl:
			if n.Recv == nil {
				names = append(names, n.Name)
			}
		case *ast.TypeSpec:
			names = append(names, n.Name)
		case *ast.ValueSpec:
			names = append(names, n.Names...)
		}
		return false
	})
	return names
}
