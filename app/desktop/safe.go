package desktop

import (
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"foothold/app"
	"foothold/app/sharing/safe"
	"foothold/engine/base/fault"
	"foothold/engine/record"
)

// Safe binds safe.Safe and safe.Keeper.
type Safe struct{ host *host }

var backupFiles = kindOf("Foothold backups and bundles", safe.Extension)

func (s *Safe) Unlock(secret string) error { return s.host.wake(secret) }

func (s *Safe) Lock() { s.host.sleep() }

// Protect needs the present passphrase, if there is one, so that a passer-by cannot change it.
func (s *Safe) Protect(present, passphrase string, newCode bool) (safe.Protection, error) {
	return reworking(s.host, func(k *safe.Keeper, t safe.Task) (safe.Protection, error) {
		if !k.Recovered() && k.Admit(present) != nil {
			return safe.Protection{}, fault.New(fault.Protected, "The present passphrase is not right. The recovery code would do in its place.")
		}
		return k.Protect(t, passphrase, newCode)
	}, nil)
}

func (s *Safe) UnconfirmedCode() (string, error) {
	return withKeeper(s.host, func(k *safe.Keeper) (string, error) { return k.UnconfirmedCode(), nil })
}

func (s *Safe) ConfirmCode() error {
	_, err := withAnyRecords(s.host, func(within *safe.Safe, _ *safe.Keeper) (any, error) { return nil, within.ConfirmCode() })
	return err
}

func (s *Safe) GoWithout() error {
	return doAtHome(s.host, func(home *app.Home) error { return home.Safe.GoWithout() })
}

func (s *Safe) SetLockMinutes(minutes int) error {
	return doAtHome(s.host, func(home *app.Home) error { return home.Safe.SetLockMinutes(minutes) })
}

// Print opens the system's print dialog on the page.
func (s *Safe) Print() { runtime.WindowPrint(s.host.ctx()) }

func (s *Safe) Shelf() (safe.Shelf, error) {
	return withKeeper(s.host, func(k *safe.Keeper) (safe.Shelf, error) { return k.Shelf(), nil })
}

func (s *Safe) BackUp() (safe.Shelf, error) {
	defer s.host.announce(recordsChanged)
	return asKeeperTask(s.host, func(k *safe.Keeper, t safe.Task) (safe.Shelf, error) {
		err := k.BackUp(t)
		return k.Shelf(), err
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

func (s *Safe) KeepCopying() error { return s.changeShelf((*safe.Keeper).KeepCopying) }

func (s *Safe) LeaveEarlierCopies() error { return s.changeShelf((*safe.Keeper).LeaveEarlierCopies) }

func (s *Safe) setSecondFolder(dir string) error {
	return s.changeShelf(func(k *safe.Keeper) error { return k.SetSecondFolder(dir) })
}

func (s *Safe) changeShelf(change func(*safe.Keeper) error) error {
	defer s.host.announce(recordsChanged)
	_, err := withKeeper(s.host, func(k *safe.Keeper) (any, error) { return nil, change(k) })
	return err
}

// Pack asks where to save. The result has no path if the user cancels. With no learner it packs all.
func (s *Safe) Pack(learner, passphrase string) (packed safe.Packed, err error) {
	packing := safe.Packing{Passphrase: passphrase}
	if learner != "" {
		if packing.Learner, err = record.ParseID(learner); err != nil {
			return packed, err
		}
	}
	// The name leaves the learner's out, since it is not encrypted.
	name, err := with(s.host, func(r *app.Records) (string, error) {
		return r.Exports.NameFile(safe.Extension[1:], "records", ""), packing.Validate()
	})
	if err != nil {
		return packed, err
	}
	path, err := s.host.chooseWhereToSave("Save the records", name, backupFiles)
	if err != nil || path == "" {
		return packed, err
	}
	return asKeeperTask(s.host, func(k *safe.Keeper, t safe.Task) (safe.Packed, error) { return k.Pack(t, path, packing) })
}

// ChooseFile returns nothing if the user cancels.
func (s *Safe) ChooseFile() (string, error) {
	return s.host.chooseFile("Open a backup or bundle", backupFiles)
}

func (s *Safe) Look(source safe.Source) (safe.Contents, error) {
	return withAnyRecords(s.host, func(within *safe.Safe, current *safe.Keeper) (safe.Contents, error) {
		return within.Look(current, source)
	})
}

func (s *Safe) Preview(source safe.Source) (safe.Prospect, error) {
	return withAnyRecords(s.host, func(within *safe.Safe, current *safe.Keeper) (safe.Prospect, error) {
		return within.Preview(safe.Task{Ctx: s.host.life}, current, source)
	})
}

func (s *Safe) NewestGood(secret string) (*safe.Backup, error) {
	return withHome(s.host, func(home *app.Home) (*safe.Backup, error) {
		return home.Safe.NewestGood(safe.Task{Ctx: s.host.life}, secret)
	})
}

func (s *Safe) Restore(source safe.Source) (safe.Restored, error) {
	restore := func(k *safe.Keeper, t safe.Task) (safe.Restored, error) {
		return s.host.home.Safe.Restore(t, k, source)
	}
	return reworking(s.host, restore, func(t safe.Task) (safe.Restored, error) { return restore(nil, t) })
}

func (s *Safe) Merge(source safe.Source) (safe.Merged, error) {
	return reworking(s.host, func(k *safe.Keeper, t safe.Task) (safe.Merged, error) { return k.Merge(t, source) }, nil)
}

func (s *Safe) Join(named, other record.ID) (record.ID, error) {
	return reworking(s.host, func(k *safe.Keeper, t safe.Task) (record.ID, error) { return k.Join(t, named, other) }, nil)
}

func (s *Safe) Erasure(id record.ID) (safe.Erasure, error) {
	return withKeeper(s.host, func(k *safe.Keeper) (safe.Erasure, error) { return k.Erasure(id) })
}

func (s *Safe) Erase(id record.ID, keepPrograms bool) (safe.Erased, error) {
	return reworking(s.host, func(k *safe.Keeper, t safe.Task) (safe.Erased, error) { return k.Erase(t, id, keepPrograms) }, nil)
}

func (s *Safe) EraseNote(id, note record.ID) (safe.Swept, error) {
	return reworking(s.host, func(k *safe.Keeper, t safe.Task) (safe.Swept, error) { return k.EraseNote(t, id, note) }, nil)
}
