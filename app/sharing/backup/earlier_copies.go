package backup

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"foothold/app/storage/disk"
	"foothold/app/storage/settings"
	"foothold/app/storage/vault"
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
func (m mirror) offerEarlierCopies(copies string, theirs, ours *vault.Key) string {
	chosen := m.data.config.Settings.Get().BackupFolder
	isOwn := filepath.Base(copies) == m.knownNameOfCopies()
	if copies == "" || isOwn || chosen != "" && !exists(filepath.Join(chosen, filepath.Base(copies))) {
		return ""
	}
	earlier := settings.EarlierCopies{Folder: copies}
	if theirs != nil && ours != nil && !ours.Fits(theirs.Ring) {
		earlier.SealedKey = ours.Seal(earlierKeyPlace, []byte(theirs.Secret()))
	}
	_ = m.data.config.Settings.Change(func(v *settings.Values) { v.EarlierCopies = earlier }) // the restore stands without it
	return m.folderOnOffer()
}

func (m mirror) folderOnOffer() string {
	values := m.data.config.Settings.Get()
	switch {
	case values.EarlierCopies.Folder == "":
		return ""
	case m.earlierCopiesIn(values.BackupFolder) != "":
		return values.BackupFolder
	}
	return filepath.Dir(values.EarlierCopies.Folder)
}

// earlierCopiesIn goes by name, since a stick has another path on another laptop.
func (m mirror) earlierCopiesIn(dir string) string {
	earlier := m.data.config.Settings.Get().EarlierCopies.Folder
	copies := filepath.Join(dir, filepath.Base(earlier))
	if dir == "" || earlier == "" || filepath.Base(earlier) == m.knownNameOfCopies() || !exists(copies) {
		return ""
	}
	return copies
}

// namesForCopies returns what each file is to be called here, and the highest of their numbers.
func (m mirror) namesForCopies(copies string) (names map[string]string, last int) {
	names = map[string]string{}
	for _, path := range disk.Matching(copies, "*"+Extension) {
		names[path] = filepath.Base(path)
		if _, numbered := m.data.backupAt(path); !numbered { // so that it replaces none of the same name
			names[path] = strings.TrimPrefix(filepath.Base(copies), copiesPrefix) + " " + filepath.Base(path)
		}
	}
	if backups := m.data.backupsIn(copies); len(backups) > 0 {
		// It may hold more than was restored, so today's backup must not take its place.
		newest := backups[0]
		names[newest.Path], last = nameOf(newest.serial, newest.made, beforeRestore), newest.serial
	}
	return names, last
}

// renumberAfter keeps the backups that were made here the newest.
func (m mirror) renumberAfter(last int, arrivals map[string]string) error {
	arriving := slices.Collect(maps.Values(arrivals))
	own := slices.DeleteFunc(m.data.Backups(), func(b Backup) bool { return slices.Contains(arriving, filepath.Base(b.Path)) })
	if len(own) == 0 || own[len(own)-1].serial > last {
		return nil
	}
	for _, b := range own {
		if err := os.Rename(b.Path, filepath.Join(m.data.backupDir(), nameOf(b.serial+last, b.made, b.Occasion))); err != nil {
			return err
		}
	}
	return nil
}
