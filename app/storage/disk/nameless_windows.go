package disk

import (
	"crypto/rand"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// Nameless returns a file on dir's disk that goes when it is closed, or when the program is killed.
func Nameless(dir string) (*os.File, error) {
	const flags = os.O_RDWR | os.O_CREATE | os.O_EXCL | windows.O_FILE_FLAG_DELETE_ON_CLOSE
	return os.OpenFile(filepath.Join(dir, draftPrefix+rand.Text()), flags, 0o600)
}
