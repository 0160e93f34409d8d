package desktop

import (
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"foothold/app"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/keys"
	"foothold/engine/base/fault"
)

var backupFiles = kindOf("Foothold backups and bundles", backup.Extension)

// protect needs the present passphrase, if there is one, so that a passer-by cannot change it.
func protect(k keys.Keys, task backup.Task, present, passphrase string, newCode bool) (keys.Protection, error) {
	if !k.Recovered() && k.Admit(present) != nil {
		return keys.Protection{}, fault.New(fault.Protected, "The present passphrase is not right. The recovery code would do in its place.")
	}
	return k.Protect(task, passphrase, newCode)
}

func (h *host) confirmCode(choices keys.Choices) error {
	if h.asleep.Load() {
		return errAsleep
	}
	return choices.ConfirmCode()
}

// print opens the system's print dialog on the page.
func (h *host) print() { runtime.WindowPrint(h.ctx()) }

func backUp(b *backup.Backups, task backup.Task) (backup.Shelf, error) {
	err := b.BackUp(task)
	return b.Shelf(), err
}

// chooseSecondFolder does nothing if the user cancels.
func (h *host) chooseSecondFolder() error {
	dir, err := h.chooseFolder("Copy backups to")
	if err != nil || dir == "" {
		return err
	}
	_, err = withOwn(h, func(own *app.Safekeeping) (any, error) { return nil, own.SecondCopy.SetSecondFolder(dir) })
	return err
}

func dropSecondFolder(c backup.SecondCopy) error { return c.SetSecondFolder("") }

// pack asks where to save. The result has no path if the user cancels. With no learner it packs all.
func (h *host) pack(learner, passphrase string) (packed backup.Packed, err error) {
	id, err := optionalID(learner)
	if err != nil {
		return packed, err
	}
	packing := backup.Packing{Learner: id, Passphrase: passphrase}
	// The name leaves the learner's out, since it is not encrypted.
	name, err := with(h, func(r *app.Records) (string, error) {
		return r.Exports.NameFile(backup.Extension[1:], "records", ""), packing.Validate()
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
	return withOwn(h, func(own *app.Safekeeping) (backup.Packed, error) { return own.Packer.Pack(task, path, packing) })
}

func (h *host) chooseBackup() (string, error) {
	return h.chooseFile("Open a backup or bundle", backupFiles)
}

func (h *host) previewBackup(r backup.Restorer, source backup.Source) (backup.Prospect, error) {
	return r.Preview(backup.Task{Ctx: h.life}, source)
}

func (h *host) newestGoodBackup(data *backup.DataFolder, secret string) (*backup.Backup, error) {
	return data.Restorer().NewestGood(backup.Task{Ctx: h.life}, secret)
}

// restore is a rework that damaged records allow too.
func (h *host) restore(source backup.Source) (backup.Restored, error) {
	task, end := h.beginTask()
	defer end()
	return reworking(h,
		func() (backup.Restored, error) { return h.own.Restorer.Restore(task, source) },
		func() (backup.Restored, error) { return h.home.Data.Restorer().Restore(task, source) })
}
