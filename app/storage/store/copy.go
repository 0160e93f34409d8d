package store

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"

	"foothold/app/storage/disk"
	"foothold/engine/base/fault"
)

// isReadOnly reports whether there are records at path that could not be written to, or replaced.
func isReadOnly(path string) bool {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return !errors.Is(err, os.ErrNotExist)
	}
	defer file.Close()
	probe, err := disk.Nameless(filepath.Dir(path))
	return err != nil || probe.Close() != nil
}

// openCopy works on a copy that goes when it is closed. Even reading needs one:
// an older format is migrated, and another engine's snapshots are rebuilt.
func openCopy(path string, options Options, steps []migration) (*Store, error) {
	s := &Store{path: path}
	err := s.copyBytes()
	if err == nil {
		err = s.load(options, len(steps)+1)
	}
	if err == nil && s.format <= len(steps) {
		err = s.migrateCopy(steps)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// copyBytes takes any damage along, for a check to find.
func (s *Store) copyBytes() error {
	var original *os.File
	// For its lock, which keeps out anyone who can write there.
	err := s.openBolt(bolt.Options{ReadOnly: true}, func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		original, err = os.OpenFile(name, flag, mode)
		return original, err
	})
	if err != nil {
		return err
	}
	defer s.db.Close()
	copied, err := disk.Nameless(os.TempDir())
	if err != nil {
		return s.uncopied(err)
	}
	if _, err := io.Copy(copied, original); err != nil {
		return s.uncopied(errors.Join(err, copied.Close()))
	}
	return s.openBolt(bolt.Options{NoSync: true}, using(copied))
}

func (s *Store) migrateCopy(steps []migration) error {
	file, err := disk.Nameless(os.TempDir())
	if err != nil {
		return s.uncopied(err)
	}
	next := &Store{path: s.path}
	if err := next.openBolt(bolt.Options{NoSync: true}, using(file)); err != nil {
		return err
	}
	err = errors.Join(fill(next.db, s.codec, s.migrated(steps)), s.db.Close())
	s.db, s.format = next.db, len(steps)+1
	if err != nil {
		return err
	}
	clear(s.heads)
	return s.view(s.loadHeads)
}

func using(file *os.File) opener {
	return func(string, int, os.FileMode) (*os.File, error) { return file, nil }
}

func (s *Store) uncopied(err error) error {
	return fault.New(fault.Internal, "The records at %s are read-only, and no copy could be made to work on: %w.", s.path, err)
}
