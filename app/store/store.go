// Package store keeps learners' logs in one bbolt file.
//
// A log is a run of pages, each written once. A learner's head says how many
// pages count, so a large write can be staged over several commits and made
// visible by the last. Keys are serial numbers and say nothing about anyone;
// every value passes through one codec.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"foothold/engine/fault"
	"foothold/engine/record"
)

// Format is the version of the file's layout that this release writes.
const Format = 1

const lockWait = time.Second

// Store is an open records file. It is safe for concurrent use, with one Batch
// at a time.
type Store struct {
	db   *bolt.DB
	path string

	mu       sync.RWMutex
	heads    map[record.ID]head
	lastSlot uint64
}

// Options adjust how a file is opened.
type Options struct {
	// Disposable does not wait for the disk, for records that can be made again.
	Disposable bool
}

// Open opens the records at path, creating them if there are none.
func Open(path string, options Options) (*Store, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		if err := create(path); err != nil {
			return nil, fault.New(fault.Internal, "The records could not be created at %s: %w", path, err)
		}
	case err == nil && info.Size() == 0:
		// bbolt would quietly start afresh.
		return nil, damaged(path, errors.New("the file is empty"))
	}

	s := &Store{path: path, heads: map[record.ID]head{}}
	err := s.guard(func() (err error) {
		s.db, err = bolt.Open(path, 0o600, &bolt.Options{
			Timeout: lockWait, FreelistType: bolt.FreelistMapType, NoSync: options.Disposable,
		})
		return s.explainOpen(err)
	})
	if err != nil {
		return nil, err
	}
	if err := s.load(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// create builds the file under another name, so that one at path is always whole.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	fresh := path + ".new"
	db, err := bolt.Open(fresh, 0o600, &bolt.Options{Timeout: lockWait})
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bolt.Tx) error {
		for _, b := range buckets() {
			if _, err := tx.CreateBucketIfNotExists(b.name()); err != nil {
				return err
			}
		}
		return metaBucket.put(tx, formatKey(), Format)
	})
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	if _, err := os.Stat(path); err == nil { // another process got there first
		return os.RemoveAll(fresh)
	}
	return os.Rename(fresh, path)
}

func (s *Store) explainOpen(err error) error {
	var denied *fs.PathError
	switch {
	case err == nil:
		return nil
	case errors.Is(err, bolterrors.ErrTimeout):
		return fault.New(fault.Locked,
			"The records in %s are in use by Foothold's window or another command. Close it and try again.", filepath.Dir(s.path))
	case errors.As(err, &denied):
		return fault.New(fault.Internal, "The records at %s cannot be opened: %w", s.path, denied.Err)
	}
	return damaged(s.path, err)
}

func (s *Store) load() error {
	interrupted := false
	err := s.view(func(tx *bolt.Tx) error {
		if err := s.checkLayout(tx); err != nil {
			return err
		}
		interrupted = metaBucket.in(tx).Get(stagingKey()) != nil
		return s.loadHeads(tx)
	})
	if err == nil {
		err = s.noticeLostCommit()
	}
	if err != nil || !interrupted {
		return err
	}
	return s.dropStaged()
}

func (s *Store) checkLayout(tx *bolt.Tx) error {
	if info, err := os.Stat(s.path); err == nil && info.Size() < tx.Size() {
		return errors.New("the file has been cut short")
	}
	if metaBucket.in(tx) == nil {
		return errors.New("it is not a Foothold records file")
	}
	var format int
	if err := metaBucket.get(tx, formatKey(), &format); err != nil {
		return err
	}
	if format > Format {
		return fault.New(fault.TooNew,
			"The records at %s are in format %d, from a newer Foothold; this one reads format %d. Update Foothold to open them.",
			s.path, format, Format)
	}
	for _, b := range buckets() {
		if b.in(tx) == nil {
			return errors.New("part of the file is missing")
		}
	}
	return nil
}

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

// view reads. Any error that read does not explain itself means damage.
func (s *Store) view(read func(*bolt.Tx) error) error {
	err := s.guard(func() error { return s.db.View(read) })
	if fault.CodeOf(err) == fault.Internal && !errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
		return damaged(s.path, err)
	}
	return err
}

func (s *Store) update(write func(*bolt.Tx) error) error {
	err := s.guard(func() error { return s.db.Update(write) })
	if fault.CodeOf(err) == fault.Internal {
		return fault.New(fault.Internal, "That was not saved, because %s could not be written: %w", s.path, err)
	}
	return err
}

// guard turns into errors the panics and memory faults with which bbolt meets
// a damaged file.
func (s *Store) guard(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = damaged(s.path, errors.New("its pages do not fit together, or the file has been cut short"))
		}
	}()
	return work()
}

func damaged(path string, cause error) error {
	return fault.New(fault.Damaged, "The records at %s are damaged: %w. Foothold has left the file as it found it.", path, cause)
}
