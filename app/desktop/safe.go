package desktop

import (
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"foothold/app"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/erase"
	"foothold/app/sharing/keys"
	"foothold/app/sharing/merge"
	"foothold/engine/base/fault"
	"foothold/engine/record"
)

// Safe binds backups, merging, erasure and keys.
type Safe struct{ host *host }

var backupFiles = kindOf("Foothold backups and bundles", backup.Extension)

func (s *Safe) Unlock(secret string) error { return s.host.wake(secret) }

func (s *Safe) Lock() { s.host.sleep() }

// Protect needs the present passphrase, if there is one, so that a passer-by cannot change it.
func (s *Safe) Protect(present, passphrase string, newCode bool) (keys.Protection, error) {
	return reworking(s.host, func(r *app.Records, t backup.Task) (keys.Protection, error) {
		if !r.Keys.Recovered() && r.Keys.Admit(present) != nil {
			return keys.Protection{}, fault.New(fault.Protected, "The present passphrase is not right. The recovery code would do in its place.")
		}
		return r.Keys.Protect(t, passphrase, newCode)
	}, nil)
}

func (s *Safe) UnconfirmedCode() (string, error) {
	return withKeeper(s.host, func(r *app.Records) (string, error) { return r.Keys.UnconfirmedCode(), nil })
}

func (s *Safe) ConfirmCode() error {
	_, err := withAnyRecords(s.host, func(backup.Restorer) (any, error) { return nil, s.host.home.KeyChoices.ConfirmCode() })
	return err
}

func (s *Safe) GoWithout() error {
	return doAtHome(s.host, func(home *app.Home) error { return home.KeyChoices.GoWithout() })
}

func (s *Safe) SetLockMinutes(minutes int) error {
	return doAtHome(s.host, func(home *app.Home) error { return home.KeyChoices.SetLockMinutes(minutes) })
}

// Print opens the system's print dialog on the page.
func (s *Safe) Print() { runtime.WindowPrint(s.host.ctx()) }

func (s *Safe) Shelf() (backup.Shelf, error) {
	return withKeeper(s.host, func(r *app.Records) (backup.Shelf, error) { return r.Backups.Shelf(), nil })
}

func (s *Safe) BackUp() (backup.Shelf, error) {
	defer s.host.announce(recordsChanged)
	return asKeeperTask(s.host, func(r *app.Records, t backup.Task) (backup.Shelf, error) {
		err := r.Backups.BackUp(t)
		return r.Backups.Shelf(), err
	})
}

// ChooseSecondFolder does nothing if the user cancels.
func (s *Safe) ChooseSecondFolder() error {
	dir, err := s.host.chooseFolder("Copy backups to")
	if err != nil || dir == "" {
		return err
	}
	return s.setSecondFolder(dir)
}

func (s *Safe) DropSecondFolder() error { return s.setSecondFolder("") }

func (s *Safe) KeepCopying() error { return s.changeShelf(backup.SecondCopy.KeepCopying) }

func (s *Safe) LeaveEarlierCopies() error { return s.changeShelf(backup.SecondCopy.LeaveEarlierCopies) }

func (s *Safe) setSecondFolder(dir string) error {
	return s.changeShelf(func(c backup.SecondCopy) error { return c.SetSecondFolder(dir) })
}

func (s *Safe) changeShelf(change func(backup.SecondCopy) error) error {
	defer s.host.announce(recordsChanged)
	_, err := withKeeper(s.host, func(r *app.Records) (any, error) { return nil, change(r.SecondCopy) })
	return err
}

// Pack asks where to save. The result has no path if the user cancels. With no learner it packs all.
func (s *Safe) Pack(learner, passphrase string) (packed backup.Packed, err error) {
	packing := backup.Packing{Passphrase: passphrase}
	if learner != "" {
		if packing.Learner, err = record.ParseID(learner); err != nil {
			return packed, err
		}
	}
	// The name leaves the learner's out, since it is not encrypted.
	name, err := with(s.host, func(r *app.Records) (string, error) {
		return r.Exports.NameFile(backup.Extension[1:], "records", ""), packing.Validate()
	})
	if err != nil {
		return packed, err
	}
	path, err := s.host.chooseWhereToSave("Save the records", name, backupFiles)
	if err != nil || path == "" {
		return packed, err
	}
	return asKeeperTask(s.host, func(r *app.Records, t backup.Task) (backup.Packed, error) { return r.Packer.Pack(t, path, packing) })
}

// ChooseFile returns nothing if the user cancels.
func (s *Safe) ChooseFile() (string, error) {
	return s.host.chooseFile("Open a backup or bundle", backupFiles)
}

func (s *Safe) Look(source backup.Source) (backup.Contents, error) {
	return withAnyRecords(s.host, func(r backup.Restorer) (backup.Contents, error) {
		return r.Look(source)
	})
}

func (s *Safe) Preview(source backup.Source) (backup.Prospect, error) {
	return withAnyRecords(s.host, func(r backup.Restorer) (backup.Prospect, error) {
		return r.Preview(backup.Task{Ctx: s.host.life}, source)
	})
}

func (s *Safe) NewestGood(secret string) (*backup.Backup, error) {
	return withHome(s.host, func(home *app.Home) (*backup.Backup, error) {
		return home.Data.Restorer().NewestGood(backup.Task{Ctx: s.host.life}, secret)
	})
}

func (s *Safe) Restore(source backup.Source) (backup.Restored, error) {
	restore := func(r *app.Records, t backup.Task) (backup.Restored, error) { return r.Restorer.Restore(t, source) }
	damaged := func(t backup.Task) (backup.Restored, error) { return s.host.home.Data.Restorer().Restore(t, source) }
	return reworking(s.host, restore, damaged)
}

func (s *Safe) Merge(source backup.Source) (merge.Merged, error) {
	return reworking(s.host, func(r *app.Records, t backup.Task) (merge.Merged, error) { return r.Merger.Merge(t, source) }, nil)
}

func (s *Safe) Join(named, other record.ID) (record.ID, error) {
	return reworking(s.host, func(r *app.Records, t backup.Task) (record.ID, error) { return r.Merger.Join(t, named, other) }, nil)
}

func (s *Safe) Erasure(id record.ID) (erase.Erasure, error) {
	return withKeeper(s.host, func(r *app.Records) (erase.Erasure, error) { return r.Eraser.Erasure(id) })
}

func (s *Safe) Erase(id record.ID, keepPrograms bool) (erase.Erased, error) {
	return reworking(s.host, func(r *app.Records, t backup.Task) (erase.Erased, error) { return r.Eraser.Erase(t, id, keepPrograms) }, nil)
}

func (s *Safe) EraseNote(id, note record.ID) (backup.Swept, error) {
	return reworking(s.host, func(r *app.Records, t backup.Task) (backup.Swept, error) { return r.Eraser.EraseNote(t, id, note) }, nil)
}
