package disk

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

const openFiles = "/proc/self/fd/"

// hiddenDraft is in no folder until it is kept. Not every file system has these.
func hiddenDraft(dir string) (draft, error) {
	fd, err := unix.Open(dir, unix.O_TMPFILE|unix.O_RDWR|unix.O_CLOEXEC, 0o600)
	if err != nil {
		return draft{}, err
	}
	file := os.NewFile(uintptr(fd), openFiles+strconv.Itoa(fd))
	discard := func() { _ = file.Close() }
	if _, err := os.Stat(file.Name()); err != nil { // it could not be kept
		discard()
		return draft{}, err
	}
	keep := func() (string, error) {
		name := filepath.Join(dir, draftPrefix+rand.Text())
		if err := unix.Linkat(unix.AT_FDCWD, file.Name(), unix.AT_FDCWD, name, unix.AT_SYMLINK_FOLLOW); err != nil {
			return "", err
		}
		return name, file.Close()
	}
	return draft{file, keep, discard}, nil
}

func isHidden(file *os.File) bool { return strings.HasPrefix(file.Name(), openFiles) }
