package backup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"foothold/app/records/ledger"
	"foothold/app/storage/archive"
	"foothold/app/storage/disk"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/engine/base/fault"
)

// Sweeper changes the records' very bytes, and then those of every copy that the app keeps.
type Sweeper struct {
	data   *DataFolder
	store  *store.Store
	ledger *ledger.Ledger
}

const unfinishedName = "unfinished"

// unfinished is what has been done to the records and not yet to their copies.
// It is stored with the change itself, so that a crash cannot part the two.
type unfinished struct {
	Tombstones
	OldKey     string `cbor:"OldKey"`
	DropAsides bool   `cbor:"DropAsides"`
}

func (u unfinished) erases() bool { return len(u.Learners)+len(u.Entries) > 0 }

func (u unfinished) omission() store.Omission {
	o := u.Tombstones.omission()
	o.Learner = func(row store.Row) bool { return PersonOf(row).isAmong(u.Learners) } // whoever they were joined to
	o.Kept = func(name string) bool { return len(u.Learners) > 0 && isTrained(name) }
	return o
}

// Swept says what became of the app's own copies of the records.
type Swept struct {
	Backups int `json:"backups"` // rewritten
	// Deleted counts the damaged files, which could not be rewritten.
	Deleted int      `json:"deleted"`
	Notices []string `json:"notices"` // on whatever could not be done
}

// Erase takes out what gone names, for good, and closes the records.
func (s Sweeper) Erase(task Task, gone Tombstones) (Swept, error) {
	list, err := store.KeptItem(tombstonesName, TombstonesIn(s.store).And(gone))
	if err != nil {
		return Swept{}, err
	}
	return s.rework(task, s.store.Key(), unfinished{Tombstones: gone, DropAsides: true}, list)
}

// Rekey puts everything under a new key, and closes the records.
func (s Sweeper) Rekey(task Task, key *vault.Key) (Swept, error) {
	old := s.store.Key()
	change := unfinished{DropAsides: old == nil}
	if old != nil {
		change.OldKey = old.Secret()
	}
	return s.rework(task, key, change)
}

// rework writes the records afresh under key, closes them, and then brings their copies into line.
func (s Sweeper) rework(task Task, key *vault.Key, change unfinished, more ...store.Item) (Swept, error) {
	if _, err := s.Finish(task.Part(0, 0)); err != nil {
		return Swept{}, err
	}
	marker, err := store.KeptItem(unfinishedName, change)
	if err != nil {
		return Swept{}, err
	}
	share := 1 / float64(1+len(s.data.Backups()))
	items := change.omission().From(task.Part(0, share).itemsOf(s.store))
	if err := s.store.Rebuild(key, store.With(items, append(more, marker)...)); err != nil {
		return Swept{}, unchanged(err, "the records could not be written afresh")
	}
	keys := s.data.config.Keys
	keys.Remember(key, keys.Recovered() && s.store.Key() == key)

	var swept Swept
	reopened, err := s.data.Open("")
	if err == nil {
		task.Ctx = context.WithoutCancel(task.Ctx) // it is too late to take back
		swept, err = New(s.data, s.data.recordsIn(reopened)).Sweeper.Finish(task.Part(share, 1))
		err = errors.Join(err, reopened.Close())
	}
	if err != nil {
		swept.Notices = append(swept.Notices,
			fmt.Sprintf("The backups are still to be done, and Foothold will try again when it next starts. %v", err))
	}
	return swept, nil
}

// Finish does to the backups whatever has been done to the records alone, if anything.
func (s Sweeper) Finish(task Task) (Swept, error) {
	s.data.backingUp.Lock()
	defer s.data.backingUp.Unlock()
	swept := Swept{Notices: []string{}}
	var change unfinished
	if found, err := s.store.Kept(unfinishedName, &change); !found {
		return swept, err
	}
	backups := s.data.filesInBackupDir()
	for i, path := range backups {
		share := 1 / float64(len(backups))
		if err := s.sweep(task.Part(share*float64(i), share*float64(i+1)), path, change, &swept); err != nil {
			return swept, err
		}
	}
	if err := s.sweepAsides(change, &swept); err != nil {
		return swept, err
	}
	// Or a power cut could bring back what was deleted, once nothing says that it must go.
	disk.SyncFolder(s.data.config.Dir)
	disk.SyncFolder(s.data.backupDir())
	if err := (mirror{s.data}).update(); err != nil {
		swept.Notices = append(swept.Notices, err.Error()+" Its copies will be replaced at the first backup after it is back.")
	}
	return swept, s.store.Discard(unfinishedName)
}

func (s Sweeper) sweepAsides(change unfinished, swept *Swept) error {
	for _, aside := range s.data.Asides() {
		switch {
		case change.DropAsides:
			if err := os.Remove(aside); err != nil {
				return err
			}
			swept.Deleted++
		case change.OldKey != "":
			swept.Notices = append(swept.Notices,
				aside+" is damaged, and cannot be put under the new passphrase. Delete it if you no longer need it.")
		}
	}
	return nil
}

func (s Sweeper) sweep(task Task, path string, change unfinished, swept *Swept) error {
	switch rewritten, err := s.rewrite(task, path, change); fault.CodeOf(err) {
	case fault.Protected, fault.TooNew:
		swept.Notices = append(swept.Notices, fmt.Sprintf("%s was left as it is. %v", path, err))
	case fault.Damaged:
		swept.Deleted++
		return os.Remove(path)
	default:
		if rewritten && err == nil {
			swept.Backups++
		}
		return err
	}
	return nil
}

func (s Sweeper) rewrite(task Task, path string, change unfinished) (bool, error) {
	file, err := archive.Open(path)
	if fault.CodeOf(err) == fault.Invalid {
		err = fault.New(fault.Damaged, "%w", err)
	}
	if err != nil {
		return false, err
	}
	defer file.Close()
	key := s.store.Key()
	var was *vault.Key
	switch old, _ := vault.ParseKey(change.OldKey); { // nil if there was none
	case file.Ring == nil:
	case key.Fits(*file.Ring):
		was = key
	case old.Fits(*file.Ring):
		was = old
	default:
		return false, fault.New(fault.Protected, "It is under another passphrase.")
	}
	if was == key && !change.erases() {
		return false, nil
	}
	// So that the erasure is still known if the records are lost, and this is restored.
	list, err := store.KeptItem(tombstonesName, TombstonesIn(s.store))
	if err != nil {
		return false, err
	}
	source, reading := opened{File: file, key: was}, task.Part(0, 0.7)
	items := withTheirMedia(s.data.config.Folders, change.omission(), s.unshared(reading, path, source, reading.itemsIn(file, was), change))
	return true, save(task.Part(0.7, 1), path, key, func(yield func(store.Item, error) bool) {
		defer func() { _ = file.Close() }() // Windows cannot replace an open file
		for item, err := range store.With(items, list) {
			if err == nil && item.Name == aboutName {
				var a about
				a, err = source.aboutIn(item)
				a.Learners = slices.DeleteFunc(a.Learners, func(p Person) bool { return p.isAmong(change.Learners) })
				item = a.item()
			}
			if !yield(item, err) {
				return
			}
		}
	})
}
