// Package safe keeps the records from loss and from strangers: the passphrase,
// backups, restoring, merging with another laptop, and erasure.
package safe

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/storage/settings"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
	"foothold/engine/base/task"
)

// Config is what a Safe needs from the data folder that it is in.
type Config struct {
	Dir      string
	Folders  *catalog.Folders
	Settings *settings.File
	Ledger   ledger.Config
	// OnlyReading says that nothing written need last, so the folder may be read-only.
	OnlyReading bool
	// Ask, if not nil, gets the passphrase when the records turn out to need one.
	Ask func() (string, error)
}

// Safe is a data folder's records file and backups, whether or not the records
// can be opened. It remembers the key once it has been given.
type Safe struct {
	config Config

	mu     sync.Mutex
	key    *vault.Key
	byCode bool
}

// New touches nothing.
func New(config Config) *Safe { return &Safe{config: config} }

// Keeper is the use cases that need the records open. Those that say that they
// close the records may do so even if they fail.
type Keeper struct {
	*Safe
	Store   *store.Store
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
	Editor  *programs.Editor

	backingUp sync.Mutex
	trouble   troubles
}

// Task is how long work is watched and stopped.
type Task struct {
	Ctx      context.Context
	Progress task.Progress
}

// part returns the task for the work between two shares.
func (t Task) part(from, to float64) Task {
	return Task{t.Ctx, t.Progress.Within(from, to)}
}

// follow passes items on, reporting the share done, until the task is cancelled.
func (t Task) follow(items store.Items, share func(count int) float64) store.Items {
	return func(yield func(store.Item, error) bool) {
		count := 0
		for item, err := range items {
			count++
			t.Progress.Report(share(count))
			if err = errors.Join(err, t.Ctx.Err()); !yield(item, err) || err != nil {
				return
			}
		}
	}
}

func (t Task) itemsOf(s *store.Store) store.Items {
	size := float64(s.Size())
	return t.follow(s.Items(), func(count int) float64 { return float64(count) / size })
}

func (s *Safe) path() string { return filepath.Join(s.config.Dir, "records.db") }

func (s *Safe) now() time.Time { return s.config.Ledger.Now() }

// Open opens the records. If they are protected it needs the key that it already
// has, or else the passphrase or recovery code given, or else one from Ask.
func (s *Safe) Open(given string) (*store.Store, error) {
	if _, err := os.Stat(s.path()); errors.Is(err, fs.ErrNotExist) && len(s.Backups()) > 0 {
		return nil, fault.New(fault.Damaged,
			"The records are missing from %s, though their backups are there. Restore one, or move the backups folder away to start afresh.", s.config.Dir)
	}
	opened, err := store.Open(s.path(), store.Options{
		OnlyReading: s.config.OnlyReading,
		Unlock:      func(ring vault.Ring) (*vault.Key, error) { return s.unlock(ring, given) },
		BeforeMigration: func(old *store.Store) error {
			return s.keeperOf(old).keepBackup(Task{Ctx: context.Background()}, beforeUpdate)
		},
	})
	if err == nil {
		s.sweepScratch()
		_ = s.dropCodesExcept(opened.Key()) // an earlier passphrase would open them
	}
	return opened, err
}

func (s *Safe) unlock(ring vault.Ring, given string) (key *vault.Key, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.key.Fits(ring) {
		return s.key, nil
	}
	if given == "" && s.config.Ask != nil {
		if given, err = s.config.Ask(); err != nil {
			return nil, err
		}
	}
	key, byCode, err := ring.Unlock(given)
	if err == nil {
		s.key, s.byCode = key, byCode
	}
	return key, err
}

func (s *Safe) knownKey() *vault.Key {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.key
}

func (s *Safe) remember(key *vault.Key, byCode bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.key, s.byCode = key, byCode
}

// Recovered reports whether the records were opened with the recovery code, and
// so presumably need a new passphrase.
func (s *Safe) Recovered() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byCode
}

// keeperOf is for records that are open only for a moment.
func (s *Safe) keeperOf(opened *store.Store) *Keeper {
	folders, l := s.config.Folders, ledger.New(opened, s.config.Ledger)
	return &Keeper{
		Safe: s, Store: opened, Ledger: l,
		Catalog: catalog.New(folders, opened), Editor: programs.New(folders, l, opened, s.config.Ledger.Entropy),
	}
}

// ownPrefix begins the names of unfinished files. The folders may hold other things too.
const ownPrefix = ".foothold-"

// scratch returns a folder for work in hand. Being in the data folder, it is on
// the records' own disk, and is cleared after a crash.
func (s *Safe) scratch() (dir string, remove func(), err error) {
	dir, err = os.MkdirTemp(s.config.Dir, ownPrefix+"scratch-")
	return dir, func() { _ = os.RemoveAll(dir) }, err
}

func (s *Safe) sweepScratch() {
	for _, left := range append(matching(s.config.Dir, ownPrefix+"scratch-*"), matching(s.backupDir(), ownPrefix+"*")...) {
		_ = os.RemoveAll(left)
	}
}

// matching is filepath.Glob for a folder whose own name may hold brackets.
func matching(dir, pattern string) []string {
	names, _ := fs.Glob(os.DirFS(dir), pattern) // fails only on a bad pattern
	for i, name := range names {
		names[i] = filepath.Join(dir, name)
	}
	return names
}
