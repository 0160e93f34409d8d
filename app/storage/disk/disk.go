// Package disk writes files so that neither a kill nor a power cut leaves one
// half written, or a stray copy of what it holds.
package disk

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/natefinch/atomic"
)

const draftPrefix = ".foothold-export-"

// draft is a file that is to take another's place.
type draft struct {
	*os.File
	// keep closes the file, and returns a name that outlasts it.
	keep    func() (string, error)
	discard func()
}

// Replace puts at path what write produces, whole and lasting, or else leaves
// what was there. Until it returns, the draft can be opened by its Name.
func Replace(path string, write func(draft *os.File) error) error {
	dir := filepath.Dir(path)
	clearStaleDrafts(dir)
	d, err := hiddenDraft(dir)
	if err != nil {
		d, err = namedDraft(dir)
	}
	if err != nil {
		return err
	}
	defer d.discard()
	if err := cmp.Or(write(d.File), d.Sync()); err != nil {
		return err
	}
	name, err := d.keep()
	if err == nil {
		err = PutInPlace(name, path)
	}
	if err == nil {
		return nil
	}
	_ = os.Remove(name)
	// Windows replaces no file that a viewer or a spreadsheet has open, and says only "Access is denied".
	if runtime.GOOS == "windows" && errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%s is read-only, or open in another program", filepath.Base(path))
	}
	return err
}

func namedDraft(dir string) (draft, error) {
	file, err := os.CreateTemp(dir, draftPrefix+"*")
	return draft{
		File:    file,
		keep:    func() (string, error) { return file.Name(), file.Close() },
		discard: func() { _, _ = file.Close(), os.Remove(file.Name()) },
	}, err
}

// clearStaleDrafts spares any that another command may still be working on.
func clearStaleDrafts(dir string) {
	for _, path := range Matching(dir, draftPrefix+"*") {
		if info, err := os.Lstat(path); err == nil && info.Size() > 0 && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(path)
		}
	}
}

// Matching is filepath.Glob for a folder whose own name may hold brackets.
func Matching(dir, pattern string) []string {
	names, _ := fs.Glob(os.DirFS(dir), pattern) // fails only on a bad pattern
	for i, name := range names {
		names[i] = filepath.Join(dir, name)
	}
	return names
}

// Spool runs slow work that writes to a draft. A draft with a name would outlive
// a kill, so it gets nothing until the work is done.
func Spool(draft *os.File, write func(io.Writer) error) error {
	if isHidden(draft) {
		return write(draft)
	}
	spool, err := Nameless(filepath.Dir(draft.Name()))
	if err != nil {
		return err
	}
	defer spool.Close()
	if err := write(spool); err != nil {
		return err
	}
	if _, err := spool.Seek(0, io.SeekStart); err != nil {
		return err
	}
	_, err = io.Copy(draft, spool)
	return err
}

// PutInPlace renames a file that is already on the disk.
func PutInPlace(built, path string) error {
	if err := atomic.ReplaceFile(built, path); err != nil {
		return err
	}
	SyncFolder(filepath.Dir(path))
	return nil
}

// SyncFolder keeps a power cut from undoing what has been renamed or removed in
// dir. Windows and some shared folders refuse, and nothing more can be done there.
func SyncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = errors.Join(folder.Sync(), folder.Close())
	}
}
