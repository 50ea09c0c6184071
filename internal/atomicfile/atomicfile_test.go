package atomicfile_test

import (
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/atomicfile"
)

func TestAFailedOutputLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "page.html")
	require.NoError(t, os.WriteFile(path, []byte("old"), 0o600))
	err := atomicfile.Output(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "half")
		require.NoError(t, err)
		return io.ErrShortWrite
	})
	require.ErrorIs(t, err, io.ErrShortWrite)
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "old", string(content))
}

func TestAnAbandonedLockIsTakenOver(t *testing.T) {
	folder, then := t.TempDir(), time.Now().Add(-time.Hour)
	lock := filepath.Join(folder, ".read.json.lock")
	require.NoError(t, os.Mkdir(lock, 0o700))
	require.NoError(t, os.Chtimes(lock, then, then))
	require.ErrorIs(t, atomicfile.Locked(filepath.Join(folder, "read.json"), func() error { return io.EOF }), io.EOF)
	assert.NoDirExists(t, lock)
}
