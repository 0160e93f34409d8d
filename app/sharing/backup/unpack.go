package backup

import (
	"errors"
	"iter"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"foothold/app/storage/archive"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/engine/base/fault"
)

// Unpacked is a file made into records of their own, in a scratch folder.
type Unpacked struct {
	about
	Store *store.Store

	data   *DataFolder
	dir    string
	remove func()
}

func (u *Unpacked) path() string { return filepath.Join(u.dir, "records.db") }

func (u *Unpacked) folderOf(n int) string {
	return filepath.Join(u.dir, coursesFolder, strconv.Itoa(n))
}

// Close removes it.
func (u *Unpacked) Close() {
	if u.Store != nil {
		_ = u.Store.Close()
	}
	u.remove()
}

// Receive unpacks a file that is to be merged into r, in the form that this release writes.
func (f *DataFolder) Receive(task Task, source Source, gone Tombstones, r Records) (*Unpacked, error) {
	file, err := f.openFile(source)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	u, err := f.unpackAside(task, file, gone)
	if err != nil {
		return nil, err
	}
	if err := u.unshareArrival(r.Ledger); err != nil {
		u.Close()
		return nil, err
	}
	return u, nil
}

// Replaced yields the records that restores have replaced, from their backups. It passes
// over any that cannot be read, which are dealt with when the backups are swept.
func (f *DataFolder) Replaced(task Task, key *vault.Key) iter.Seq[*store.Store] {
	return func(yield func(*store.Store) bool) {
		for _, b := range f.Backups() {
			if b.Occasion != beforeRestore {
				continue
			}
			u, unread := f.unpackBackup(task, b.Path, key, Tombstones{})
			if unread != nil {
				continue
			}
			more := yield(u.Store)
			u.Close()
			if !more {
				return
			}
		}
	}
}

func (f *DataFolder) unpackBackup(task Task, path string, key *vault.Key, gone Tombstones) (*Unpacked, error) {
	file, err := archive.Open(path)
	if err != nil {
		return nil, fault.New(fault.Damaged, "%w", err)
	}
	defer file.Close()
	return f.unpackAside(task, opened{File: file, key: key}, gone)
}

// unpackAside is for records that are only read. Their key is kept nowhere, so a crash leaves nothing legible.
func (f *DataFolder) unpackAside(task Task, file opened, gone Tombstones) (*Unpacked, error) {
	throwaway, err := vault.Throwaway()
	if err != nil {
		return nil, err
	}
	return f.unpack(task, file, throwaway, gone)
}

// unpack reads all of a file before anything is done with it, leaving out what
// has been erased. The result is protected by key, unless that is nil.
func (f *DataFolder) unpack(task Task, file opened, key *vault.Key, gone Tombstones) (u *Unpacked, err error) {
	u = &Unpacked{data: f}
	u.dir, u.remove, err = f.scratch()
	if err != nil {
		return nil, unchanged(err, "the file could not be unpacked")
	}
	err = store.Build(u.path(), key, withTheirMedia(f.config.Folders, gone.omission(), u.recordsIn(file, task.itemsIn(file.File, file.key))))
	if err == nil {
		u.Store, err = store.Open(u.path(), store.Options{Unlock: func(vault.Ring) (*vault.Key, error) { return key, nil }})
	}
	if err != nil {
		u.Close()
		return nil, unchanged(err, "the file could not be unpacked")
	}
	return u, nil
}

// recordsIn takes the description and the courses out of items, and yields the rest.
func (u *Unpacked) recordsIn(file opened, items store.Items) store.Items {
	return func(yield func(store.Item, error) bool) {
		first := true
		for item, err := range items {
			switch {
			case err != nil:
			case first:
				u.about, err = file.aboutIn(item)
			case strings.HasPrefix(item.Name, coursesFolder+"/"):
				name := filepath.Join(u.dir, filepath.FromSlash(item.Name)) // the archive has refused any that is not local
				err = errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, item.Content, 0o600))
			case !yield(item, nil):
				return
			}
			first = false
			if err != nil {
				yield(item, err)
				return
			}
		}
	}
}
