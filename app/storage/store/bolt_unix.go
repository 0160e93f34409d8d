//go:build unix

package store

import (
	"os"
	"syscall"
)

// abandon frees a file that bbolt has left locked. Closing it is not enough
// while it is still mapped.
func abandon(file *os.File) {
	_ = syscall.Flock(int(file.Fd()), syscall.LOCK_UN)
	_ = file.Close()
}
