package safe

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"foothold/app/storage/disk"
	"foothold/app/storage/settings"
	"foothold/app/storage/vault"
	"foothold/engine/base/fault"
)

// Earlier copies are those that the records had in a second folder before they
// were restored here. Until they are taken in, no erasure reaches them.

var earlierKeyPlace = []byte("earlier copies")

// copiesOf returns the folder in which a file's records were copied, if any.
func copiesOf(source Source, a about) string {
	if path, err := filepath.Abs(source.Path); err == nil && isCopiesFolder(filepath.Dir(path)) {
		return filepath.Dir(path)
	}
	if isCopiesFolder(a.Copies) {
		return a.Copies
	}
	return ""
}

// offerEarlierCopies returns the second folder that is now on offer, if any. The
// copies are under theirs, and the records under ours.
func (s *Safe) offerEarlierCopies(copies string, theirs, ours *vault.Key) string {
	chosen := s.config.Settings.Get().BackupFolder
	isOwn := filepath.Base(copies) == s.knownNameOfCopies()
	if copies == "" || isOwn || chosen != "" && !exists(filepath.Join(chosen, filepath.Base(copies))) {
		return ""
	}
	earlier := settings.EarlierCopies{Folder: copies}
	if theirs != nil && ours != nil && !ours.Fits(theirs.Ring) {
		earlier.SealedKey = ours.Seal(earlierKeyPlace, []byte(theirs.Secret()))
	}
	_ = s.config.Settings.Change(func(v *settings.Values) { v.EarlierCopies = earlier }) // the restore stands without it
	return s.folderOnOffer()
}

func (s *Safe) folderOnOffer() string {
	values := s.config.Settings.Get()
	switch {
	case values.EarlierCopies.Folder == "":
		return ""
	case s.earlierCopiesIn(values.BackupFolder) != "":
		return values.BackupFolder
	}
	return filepath.Dir(values.EarlierCopies.Folder)
}

// earlierCopiesIn goes by name, since a stick has another path on another laptop.
func (s *Safe) earlierCopiesIn(dir string) string {
	earlier := s.config.Settings.Get().EarlierCopies.Folder
	copies := filepath.Join(dir, filepath.Base(earlier))
	if dir == "" || earlier == "" || filepath.Base(earlier) == s.knownNameOfCopies() || !exists(copies) {
		return ""
	}
	return copies
}

// KeepCopying carries on with the second folder that is on offer, in place of the
// laptop that made its copies. Only the user can know that it is no longer in use.
func (k *Keeper) KeepCopying() error {
	dir := k.folderOnOffer()
	switch {
	case dir == "":
		return fault.New(fault.NotFound, "These records had no second folder to carry on with.")
	case k.earlierCopiesIn(dir) == "":
		return fault.New(fault.NotFound, "The copies are not in %s. Plug it in, or choose it in Settings if it is elsewhere on this computer.", dir)
	}
	return k.copyTo(dir, k.earlierCopiesIn(dir))
}

// LeaveEarlierCopies turns the offer down.
func (s *Safe) LeaveEarlierCopies() error {
	return s.config.Settings.Change(func(v *settings.Values) { v.EarlierCopies = settings.EarlierCopies{} })
}

// takeInEarlierCopies makes them this laptop's own backups, without what has been erased since.
func (k *Keeper) takeInEarlierCopies(task Task, copies string) error {
	if copies == "" {
		return nil
	}
	if _, err := k.Finish(task); err != nil {
		return err
	}
	if err := k.copyIn(copies); err != nil {
		return fault.New(fault.Invalid, "The backups in %s could not be taken in. %w", copies, err)
	}
	_, err := k.Finish(task)
	return err
}

func (k *Keeper) copyIn(copies string) error {
	k.backingUp.Lock()
	defer k.backingUp.Unlock()
	change := unfinished{erased: k.erased()}
	if key := k.Store.Key(); key != nil {
		secret, _ := key.Unseal(earlierKeyPlace, k.config.Settings.Get().EarlierCopies.SealedKey) // there may be none
		change.OldKey = string(secret)
	}
	if err := k.Store.Keep(unfinishedName, change); err != nil {
		return err
	}
	names, last := k.namesForCopies(copies)
	if err := k.renumberAfter(last, names); err != nil {
		return err
	}
	for path, name := range names {
		if err := copyFile(path, filepath.Join(k.backupDir(), name)); err != nil {
			return err
		}
	}
	return nil
}

// namesForCopies returns what each file is to be called here, and the highest of their numbers.
func (s *Safe) namesForCopies(copies string) (names map[string]string, last int) {
	names = map[string]string{}
	for _, path := range matching(copies, "*"+Extension) {
		names[path] = filepath.Base(path)
		if _, numbered := s.backupAt(path); !numbered { // so that it replaces none of the same name
			names[path] = strings.TrimPrefix(filepath.Base(copies), copiesPrefix) + " " + filepath.Base(path)
		}
	}
	if backups := s.backupsIn(copies); len(backups) > 0 {
		// It may hold more than was restored, so today's backup must not take its place.
		newest := backups[0]
		names[newest.Path], last = nameOf(newest.serial, newest.made, beforeRestore), newest.serial
	}
	return names, last
}

// renumberAfter keeps the backups that were made here the newest.
func (s *Safe) renumberAfter(last int, arrivals map[string]string) error {
	arriving := slices.Collect(maps.Values(arrivals))
	own := slices.DeleteFunc(s.Backups(), func(b Backup) bool { return slices.Contains(arriving, filepath.Base(b.Path)) })
	if len(own) == 0 || own[len(own)-1].serial > last {
		return nil
	}
	for _, b := range own {
		if err := os.Rename(b.Path, filepath.Join(s.backupDir(), nameOf(b.serial+last, b.made, b.Occasion))); err != nil {
			return err
		}
	}
	return nil
}

// removeEarlierCopies is for once they are all in this laptop's own folder beside them.
func (s *Safe) removeEarlierCopies(copies string) error {
	if copies == "" {
		return nil
	}
	for _, path := range append(matching(copies, "*"+Extension), matching(copies, ownPrefix+"*")...) {
		if err := os.Remove(path); err != nil {
			return uncopied(filepath.Dir(copies), err)
		}
	}
	disk.SyncFolder(copies)
	_ = os.Remove(copies) // it stays if it holds anything else
	return s.LeaveEarlierCopies()
}
