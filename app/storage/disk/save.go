package disk

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"foothold/engine/base/fault"
)

// Save writes a file that the user has named, and that only its owner can read.
// If it fails, whatever was at path is still there.
func Save(path string, write func(io.Writer) error) error {
	return save(path, func(draft *os.File) error { return write(draft) })
}

// SaveBytes is Save for content that is at hand.
func SaveBytes(path string, content []byte) error {
	return Save(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// SaveSpooled is Save for slow work, of which a kill must leave nothing.
func SaveSpooled(path string, write func(io.Writer) error) error {
	return save(path, func(draft *os.File) error { return Spool(draft, write) })
}

func save(path string, write func(*os.File) error) error {
	err := replaceUsersFile(path, write)
	if fault.CodeOf(err) != fault.Internal || errors.Is(err, context.Canceled) {
		return err
	}
	return fault.New(fault.Invalid, "%s could not be written: %w.", path, fault.WithoutPath(err))
}

func replaceUsersFile(path string, write func(*os.File) error) error {
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	switch info, err := os.Stat(path); {
	case err != nil:
	case !info.Mode().IsRegular():
		return errors.New("it is a folder or a device; give the name of a file")
	case strings.EqualFold(filepath.Ext(path), ".db"):
		return errors.New("it may hold records, which an export never replaces")
	}
	return Replace(path, write)
}
