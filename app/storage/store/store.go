// Package store keeps learners' logs in one bbolt file.
//
// A log is a run of pages, each written once. A learner's head says how many
// pages count, so a large write can be staged over several commits and made
// visible by the last. It also holds the newest entries, until they fill a page.
// Keys are serial numbers and say nothing about anyone; every value passes
// through one codec.
package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"time"

	"github.com/gofrs/flock"
	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"foothold/app/storage/disk"
	"foothold/app/storage/vault"
	"foothold/engine/base/fault"
	"foothold/engine/record"
)

const lockWait = time.Second

// Store is an open records file. It is safe for concurrent use, with one Batch
// at a time.
type Store struct {
	codec
	db     *bolt.DB
	path   string
	format int
	// lock outlives the file's own, so that nobody opens it while it is being replaced.
	// A copy has none.
	lock *flock.Flock

	mu       sync.RWMutex
	heads    map[record.ID]head
	lastSlot uint64
}

// Options adjust how a file is opened.
type Options struct {
	// Disposable does not wait for the disk, for records that can be made again.
	Disposable bool
	// OnlyReading says that nothing written need last, so the folder may be read-only.
	OnlyReading bool
	// Unlock gives the key, if the records turn out to be protected.
	Unlock func(vault.Ring) (*vault.Key, error)
	// BeforeMigration is called on records of an older format, as they still are.
	BeforeMigration func(*Store) error
}

// Open opens the records at path, creating them if there are none.
func Open(path string, options Options) (*Store, error) { return open(path, options, migrations()) }

func open(path string, options Options, steps []migration) (*Store, error) {
	if options.OnlyReading && isReadOnly(path) {
		return openCopy(path, options, steps)
	}
	lock, err := claim(path)
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, lock: lock}
	err = s.open(options, len(steps)+1)
	if err == nil && s.format <= len(steps) {
		err = s.migrate(options, steps)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func claim(path string) (*flock.Flock, error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(path + ".lock")
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		_, err = lock.TryLockContext(ctx, lockWait/50)
	}
	return lock, explainOpen(path, err)
}

func (s *Store) open(options Options, newest int) error {
	_ = os.Remove(draftOf(s.path)) // left by an interrupted Rebuild
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		if err := create(s.path, newest); err != nil {
			return fault.New(fault.Internal, "The records could not be created at %s: %w", s.path, err)
		}
	}
	if err := s.openBolt(bolt.Options{NoSync: options.Disposable}, os.OpenFile); err != nil {
		return err
	}
	return s.load(options, newest)
}

type opener func(name string, flag int, mode os.FileMode) (*os.File, error)

// openBolt keeps hold of the file, because bbolt panics on a damaged list of free
// pages with it still locked, and the next try would find the records "in use".
func (s *Store) openBolt(options bolt.Options, openFile opener) error {
	if info, err := os.Stat(s.path); err == nil && info.Size() == 0 {
		return damaged(s.path, errors.New("the file is empty")) // bbolt would quietly start afresh
	}
	var held *os.File
	options.Timeout, options.FreelistType = lockWait, bolt.FreelistMapType
	options.OpenFile = func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		held, err = openFile(name, flag, mode)
		return held, err
	}
	err := s.guard(func() (err error) {
		s.db, err = bolt.Open(s.path, 0o600, &options)
		held = nil
		return explainOpen(s.path, err)
	})
	if held != nil {
		abandon(held)
	}
	return err
}

// create builds the file under another name, so that one at path is always whole.
func create(path string, format int) error {
	err := Build(draftOf(path), nil, func(yield func(Item, error) bool) { yield(formatItem(format), nil) })
	if err != nil {
		return err
	}
	return disk.PutInPlace(draftOf(path), path)
}

func explainOpen(path string, err error) error {
	switch denied, isDenied := errors.AsType[*fs.PathError](err); {
	case err == nil:
		return nil
	case errors.Is(err, bolterrors.ErrTimeout), errors.Is(err, context.DeadlineExceeded):
		return fault.New(fault.Locked,
			"The records in %s are in use by Foothold's window or another command. Close it and try again.", filepath.Dir(path))
	case isDenied:
		return fault.New(fault.Internal, "The records at %s cannot be opened: %w", path, denied.Err)
	}
	return damaged(path, fmt.Errorf("the file has been cut short or overwritten (%w)", err))
}

func (s *Store) load(options Options, newest int) error {
	interrupted := false
	s.heads = map[record.ID]head{}
	err := s.view(func(tx *bolt.Tx) error {
		if err := s.checkLayout(tx, newest); err != nil {
			return err
		}
		if err := s.unlock(tx, options); err != nil {
			return err
		}
		interrupted = metaBucket.in(tx).Get(stagingKey()) != nil
		if err := s.loadHeads(tx); err != nil || interrupted {
			return err
		}
		return checkOwners(tx, s.allHeads())
	})
	if err == nil {
		err = s.noticeLostCommit()
	}
	if err != nil || !interrupted {
		return err
	}
	return s.dropStaged()
}

func (s *Store) checkLayout(tx *bolt.Tx, newest int) error {
	if info, err := os.Stat(s.path); err == nil && info.Size() < tx.Size() {
		return errors.New("the file has been cut short")
	}
	if metaBucket.in(tx) == nil {
		return errors.New("it is not a Foothold records file")
	}
	if err := s.get(tx, metaBucket, formatKey(), &s.format); err != nil {
		return err
	}
	if s.format < 1 {
		return errors.New("it has no format")
	}
	if s.format > newest {
		return fault.New(fault.TooNew,
			"The records at %s are in format %d, from a newer Foothold; this one reads format %d. Update Foothold to open them.",
			s.path, s.format, newest)
	}
	for _, b := range buckets() {
		if b.in(tx) == nil {
			return errors.New("part of the file is missing")
		}
	}
	return nil
}

func (s *Store) unlock(tx *bolt.Tx, options Options) (err error) {
	var ring vault.Ring
	err = s.get(tx, metaBucket, ringKey(), &ring)
	switch {
	case errors.Is(err, errMissing):
		s.key = nil
		return nil
	case err != nil || s.key.Fits(ring):
		return err
	case options.Unlock == nil:
		return fault.New(fault.Protected, "The records at %s are protected by a passphrase.", s.path)
	}
	s.key, err = options.Unlock(ring)
	if fault.CodeOf(err) == fault.Internal {
		return fault.New(fault.Protected, "%w", err) // such as a prompt that was left, which is no damage
	}
	return err
}

// Key returns the key of protected records, or nil.
func (s *Store) Key() *vault.Key { return s.key }

// IsOpen reports whether the records can still be read.
func (s *Store) IsOpen() bool { return s.db.View(func(*bolt.Tx) error { return nil }) == nil }

// Close releases the file. Closing it again does nothing.
func (s *Store) Close() (err error) {
	if s.db != nil {
		err = s.db.Close()
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Unlock())
	}
	return err
}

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
