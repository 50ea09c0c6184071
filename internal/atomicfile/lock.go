package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Locked calls change while no other call does for the same file, in this
// program or another. The lock is a hidden folder beside the file, which every
// system can make atomically.
func Locked(path string, change func() error) error {
	// A lock this old was left by a program that died.
	const abandoned, pause = time.Minute, 5 * time.Millisecond
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	lock := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock")
	for {
		err := os.Mkdir(lock, 0o700)
		if err == nil {
			defer os.Remove(lock)
			return change()
		}
		if !errors.Is(err, fs.ErrExist) {
			return err
		}
		if held, err := os.Lstat(lock); err == nil && time.Since(held.ModTime()).Abs() > abandoned {
			if err := os.Remove(lock); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		time.Sleep(pause)
	}
}
