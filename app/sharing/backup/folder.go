// Package backup keeps the records from loss. A Packer writes a backup or bundle,
// Backups makes Foothold's own and a SecondCopy keeps them elsewhere too, a Restorer
// brings one back, and a Sweeper carries an erasure or a new key into them all.
package backup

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
	"foothold/app/storage/disk"
	"foothold/app/storage/settings"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
)

// Config is what a DataFolder is made of.
type Config struct {
	Dir      string
	Folders  *catalog.Folders
	Settings *settings.File
	Ledger   ledger.Config
	Keys     *vault.KeyCache
	Codes    vault.HeldCodes
	// OnlyReading says that nothing written need last, so the folder may be read-only.
	OnlyReading bool
}

// DataFolder is the records file and its backups, whether or not the records can be opened.
type DataFolder struct {
	config    Config
	backingUp sync.Mutex // held by whoever changes the backups or their copies
}

// NewDataFolder touches nothing.
func NewDataFolder(config Config) *DataFolder { return &DataFolder{config: config} }

func (f *DataFolder) path() string { return filepath.Join(f.config.Dir, "records.db") }

func (f *DataFolder) now() time.Time { return f.config.Ledger.Now() }

func (f *DataFolder) backupDir() string { return filepath.Join(f.config.Dir, "backups") }

// Moment puts a time into words, in the laptop's zone.
func (f *DataFolder) Moment(t time.Time) string {
	return t.In(f.now().Location()).Format("2 Jan 2006, 15:04")
}

// Open opens the records. If they are protected it needs the key that it already
// has, or else the passphrase or recovery code given, or else one from Ask.
func (f *DataFolder) Open(given string) (*store.Store, error) {
	if _, err := os.Stat(f.path()); errors.Is(err, fs.ErrNotExist) && len(f.Backups()) > 0 {
		return nil, fault.New(fault.Damaged,
			"The records are missing from %s, though their backups are there. "+
				"Restore one, or move the backups folder away to start afresh.", f.config.Dir)
	}
	opened, err := store.Open(f.path(), store.Options{
		OnlyReading: f.config.OnlyReading,
		Unlock:      func(ring vault.Ring) (*vault.Key, error) { return f.config.Keys.Unlock(ring, given) },
		BeforeMigration: func(old *store.Store) error {
			return New(f, f.recordsIn(old)).keepBackup(Task{Ctx: context.Background()}, beforeUpdate)
		},
	})
	if err == nil {
		f.sweepScratch()
		_ = f.config.Codes.DropExcept(opened.Key()) // an earlier passphrase would open them
	}
	return opened, err
}

// Records are open records: the laptop's own, or those of a file.
type Records struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
	Store   *store.Store
	Editor  *programs.Editor
}

// recordsIn is for records that are open only for a moment.
func (f *DataFolder) recordsIn(opened *store.Store) Records {
	folders, l := f.config.Folders, ledger.New(opened, f.config.Ledger)
	return Records{l, catalog.New(folders, opened), opened, programs.New(folders, l, opened, f.config.Ledger.Entropy)}
}

// Asides returns the records files that have been set aside.
func (f *DataFolder) Asides() []string { return disk.Matching(f.config.Dir, "records.db.*-*") }

// ownPrefix begins the names of unfinished files. The folders may hold other things too.
const ownPrefix = ".foothold-"

// scratch returns a folder for work in hand. Being in the data folder, it is on
// the records' own disk, and is cleared after a crash.
func (f *DataFolder) scratch() (dir string, remove func(), err error) {
	dir, err = os.MkdirTemp(f.config.Dir, ownPrefix+"scratch-")
	return dir, func() { _ = os.RemoveAll(dir) }, err
}

func (f *DataFolder) sweepScratch() {
	for _, left := range append(disk.Matching(f.config.Dir, ownPrefix+"scratch-*"), disk.Matching(f.backupDir(), ownPrefix+"*")...) {
		_ = os.RemoveAll(left)
	}
}
