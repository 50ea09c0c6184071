// Package shareddata finds the outside corpora that some tests and benchmarks read.
package shareddata

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns the path of a file under the folder that EPITOME_DATA names,
// and skips the test when the variable is unset. A relative folder is taken
// from the root of the checkout, since go test runs each package in its own.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	folder := os.Getenv("EPITOME_DATA")
	if folder == "" {
		tb.Skipf("needs %s: set EPITOME_DATA to the folder of outside corpora", name)
	}
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(checkout(tb), folder)
	}
	return filepath.Join(folder, filepath.FromSlash(name))
}

func checkout(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	for err == nil && dir != filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "internal", "shareddata")); missing == nil {
			return dir
		}
		dir = filepath.Dir(dir)
	}
	tb.Fatal("cannot find the checkout: give EPITOME_DATA as an absolute path")
	return ""
}
