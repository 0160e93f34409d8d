package desktop

import (
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"foothold/app"
	"foothold/app/sharing/safe"
	"foothold/engine/base/fault"
)

var backupFiles = kindOf("Foothold backups and bundles", safe.Extension)

// protect needs the present passphrase, if there is one, so that a passer-by cannot change it.
func protect(k *safe.Keeper, task safe.Task, present, passphrase string, newCode bool) (safe.Protection, error) {
	if !k.Recovered() && k.Admit(present) != nil {
		return safe.Protection{}, fault.New(fault.Protected, "The present passphrase is not right. The recovery code would do in its place.")
	}
	return k.Protect(task, passphrase, newCode)
}

func (h *host) confirmCode() error {
	_, err := withAnyRecords(h, func(within *safe.Safe, _ *safe.Keeper) (any, error) { return nil, within.ConfirmCode() })
	return err
}

// print opens the system's print dialog on the page.
func (h *host) print() { runtime.WindowPrint(h.ctx()) }

func backUp(k *safe.Keeper, task safe.Task) (safe.Shelf, error) {
	err := k.BackUp(task)
	return k.Shelf(), err
}

// chooseSecondFolder does nothing if the user cancels.
func (h *host) chooseSecondFolder() error {
	dir, err := h.chooseFolder("Copy backups to")
	if err != nil || dir == "" {
		return err
	}
	_, err = withKeeper(h, func(k *safe.Keeper) (any, error) { return nil, k.SetSecondFolder(dir) })
	return err
}

func dropSecondFolder(k *safe.Keeper) error { return k.SetSecondFolder("") }

// pack asks where to save. The result has no path if the user cancels. With no learner it packs all.
func (h *host) pack(learner, passphrase string) (packed safe.Packed, err error) {
	id, err := optionalID(learner)
	if err != nil {
		return packed, err
	}
	packing := safe.Packing{Learner: id, Passphrase: passphrase}
	// The name leaves the learner's out, since it is not encrypted.
	name, err := with(h, func(r *app.Records) (string, error) {
		return r.Exports.NameFile(safe.Extension[1:], "records", ""), packing.Validate()
	})
	if err != nil {
		return packed, err
	}
	path, err := h.chooseWhereToSave("Save the records", name, backupFiles)
	if err != nil || path == "" {
		return packed, err
	}
	task, end := h.beginTask()
	defer end()
	return withKeeper(h, func(k *safe.Keeper) (safe.Packed, error) { return k.Pack(task, path, packing) })
}

func (h *host) chooseBackup() (string, error) {
	return h.chooseFile("Open a backup or bundle", backupFiles)
}

func (h *host) lookInBackup(source safe.Source) (safe.Contents, error) {
	return withAnyRecords(h, func(within *safe.Safe, current *safe.Keeper) (safe.Contents, error) {
		return within.Look(current, source)
	})
}

func (h *host) previewBackup(source safe.Source) (safe.Prospect, error) {
	return withAnyRecords(h, func(within *safe.Safe, current *safe.Keeper) (safe.Prospect, error) {
		return within.Preview(safe.Task{Ctx: h.life}, current, source)
	})
}

func (h *host) newestGoodBackup(within *safe.Safe, secret string) (*safe.Backup, error) {
	return within.NewestGood(safe.Task{Ctx: h.life}, secret)
}

// restore is a rework that damaged records allow too.
func (h *host) restore(source safe.Source) (safe.Restored, error) {
	task, end := h.beginTask()
	defer end()
	restore := func(k *safe.Keeper) (safe.Restored, error) { return h.home.Safe.Restore(task, k, source) }
	return reworking(h, restore, func() (safe.Restored, error) { return restore(nil) })
}
