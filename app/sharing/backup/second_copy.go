package backup

import (
	"context"
	"os"
	"path/filepath"

	"foothold/app/storage/disk"
	"foothold/app/storage/settings"
	"foothold/engine/base/fault"
)

// SecondCopy chooses the second folder, such as a memory stick, that the backups are copied to.
type SecondCopy struct {
	data    *DataFolder
	backups *Backups
}

// SecondCopy returns that of the backups.
func (b *Backups) SecondCopy() SecondCopy { return SecondCopy{b.data, b} }

func (c SecondCopy) mirror() mirror { return mirror{c.data} }

// SetSecondFolder copies the records to dir as they are now, and every backup
// from then on. Empty stops that.
func (c SecondCopy) SetSecondFolder(dir string) error {
	if dir == "" {
		c.backups.trouble.setCopy(nil)
		return c.data.config.Settings.Change(func(v *settings.Values) { v.BackupFolder, v.Copied = "", settings.Copied{} })
	}
	if isCopiesFolder(dir) {
		dir = filepath.Dir(dir)
	}
	return c.copyTo(dir, "")
}

// KeepCopying carries on with the second folder that is on offer, in place of the
// laptop that made its copies. Only the user can know that it is no longer in use.
func (c SecondCopy) KeepCopying() error {
	dir := c.mirror().folderOnOffer()
	switch {
	case dir == "":
		return fault.New(fault.NotFound, "These records had no second folder to carry on with.")
	case c.mirror().earlierCopiesIn(dir) == "":
		return fault.New(fault.NotFound,
			"The copies are not in %s. Plug it in, or choose it in Settings if it is elsewhere on this computer.", dir)
	}
	return c.copyTo(dir, c.mirror().earlierCopiesIn(dir))
}

// LeaveEarlierCopies turns the offer down.
func (c SecondCopy) LeaveEarlierCopies() error {
	return c.data.config.Settings.Change(func(v *settings.Values) { v.EarlierCopies = settings.EarlierCopies{} })
}

// copyTo also takes in some earlier copies, and removes them, unless that is empty.
func (c SecondCopy) copyTo(dir, earlier string) error {
	task := Task{Ctx: context.Background()}
	if err := c.startCopying(dir); err != nil {
		return err
	}
	if err := c.takeInEarlierCopies(task, earlier); err != nil {
		return err
	}
	if err := c.backups.BackUp(task); err != nil {
		return err
	}
	if err := c.backups.catchUp(); err != nil {
		return err
	}
	return c.removeEarlierCopies(earlier)
}

func (c SecondCopy) startCopying(dir string) error {
	c.data.backingUp.Lock()
	defer c.data.backingUp.Unlock()
	if _, err := c.mirror().makeFolderIn(dir); err != nil {
		return err
	}
	return c.data.config.Settings.Change(func(v *settings.Values) {
		if v.BackupFolder != dir {
			v.BackupFolder, v.Copied = dir, settings.Copied{}
		}
	})
}

// takeInEarlierCopies makes them this laptop's own backups, without what has been erased since.
func (c SecondCopy) takeInEarlierCopies(task Task, copies string) error {
	if copies == "" {
		return nil
	}
	if _, err := c.backups.Sweeper.Finish(task); err != nil {
		return err
	}
	if err := c.copyIn(copies); err != nil {
		return fault.New(fault.Invalid, "The backups in %s could not be taken in. %w", copies, err)
	}
	_, err := c.backups.Sweeper.Finish(task)
	return err
}

func (c SecondCopy) copyIn(copies string) error {
	c.data.backingUp.Lock()
	defer c.data.backingUp.Unlock()
	records := c.backups.records.Store
	change := unfinished{Tombstones: TombstonesIn(records)}
	if key := records.Key(); key != nil {
		secret, _ := key.Unseal(earlierKeyPlace, c.data.config.Settings.Get().EarlierCopies.SealedKey) // there may be none
		change.OldKey = string(secret)
	}
	if err := records.Keep(unfinishedName, change); err != nil {
		return err
	}
	names, last := c.mirror().namesForCopies(copies)
	if err := c.mirror().renumberAfter(last, names); err != nil {
		return err
	}
	for path, name := range names {
		if err := copyFile(path, filepath.Join(c.data.backupDir(), name)); err != nil {
			return err
		}
	}
	return nil
}

// removeEarlierCopies is for once they are all in this laptop's own folder beside them.
func (c SecondCopy) removeEarlierCopies(copies string) error {
	if copies == "" {
		return nil
	}
	for _, path := range append(disk.Matching(copies, "*"+Extension), disk.Matching(copies, ownPrefix+"*")...) {
		if err := os.Remove(path); err != nil {
			return uncopied(filepath.Dir(copies), err)
		}
	}
	disk.SyncFolder(copies)
	_ = os.Remove(copies) // it stays if it holds anything else
	return c.LeaveEarlierCopies()
}
