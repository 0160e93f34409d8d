package backup

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"foothold/app/storage/disk"
	"foothold/app/storage/settings"
	"foothold/engine/base/fault"
	"foothold/engine/base/words"
	"foothold/engine/record"
)

// mirror is a data folder's own folder in the second folder.
type mirror struct{ data *DataFolder }

// copiesPrefix begins the name of each laptop's own folder in a second folder.
const copiesPrefix = "Foothold backups "

func isCopiesFolder(path string) bool { return strings.HasPrefix(filepath.Base(path), copiesPrefix) }

// update makes a folder inside the second folder hold the same backups as the data folder.
func (m mirror) update() error {
	dir := m.data.config.Settings.Get().BackupFolder
	if dir == "" {
		return nil
	}
	// An unplugged disk can leave an empty folder in its place, and another disk can take its name.
	if len(disk.Matching(dir, copiesPrefix+"*")) == 0 {
		return unreachable(dir)
	}
	copies, err := m.makeFolderIn(dir)
	if err != nil {
		return err
	}
	if err := m.copyBackupsTo(copies); err != nil {
		return uncopied(dir, err)
	}
	return m.noteCopied(copies)
}

func unreachable(dir string) error {
	return fault.New(fault.NotFound, "The second folder, %s, cannot be reached. Is it plugged in?", dir)
}

func uncopied(dir string, cause error) error {
	return fault.New(fault.Invalid, "The backups could not be copied to %s: %s.",
		dir, strings.TrimSuffix(fault.WithoutPath(cause).Error(), "."))
}

func (m mirror) copyBackupsTo(copies string) error {
	var names []string
	for _, path := range m.data.filesInBackupDir() {
		names = append(names, filepath.Base(path))
		if to := filepath.Join(copies, filepath.Base(path)); m.isAhead(path, to) {
			if err := copyFile(path, to); err != nil {
				return err
			}
		}
	}
	defer disk.SyncFolder(copies) // what has gone may have held someone who is erased
	for _, copied := range append(disk.Matching(copies, "*"+Extension), disk.Matching(copies, ownPrefix+"*")...) {
		if !slices.Contains(names, filepath.Base(copied)) {
			if err := os.Remove(copied); err != nil {
				return err
			}
		}
	}
	return nil
}

// isAhead reports whether a backup should take the place of its copy. One that
// differs because it has been damaged must not.
func (m mirror) isAhead(path, copied string) bool {
	own, err := os.Stat(path)
	if err != nil || !own.Mode().IsRegular() {
		return false
	}
	theirs, err := os.Stat(copied)
	if err != nil {
		return true
	}
	differs := theirs.Size() != own.Size() || theirs.ModTime().Before(own.ModTime())
	return differs && m.data.readThrough(Task{Ctx: context.Background()}, Source{Path: path}) == nil
}

func (m mirror) noteCopied(copies string) error {
	was, now := m.data.config.Settings.Get().Copied, settings.Copied{To: copies}
	if backups := m.data.Backups(); len(backups) > 0 {
		now.AsOf = backups[0].made
	}
	if was.To == now.To && was.AsOf.Equal(now.AsOf) {
		return nil
	}
	return m.data.config.Settings.Change(func(v *settings.Values) {
		if was.To != "" && was.To != now.To { // the backups here were lost, and their folder's name with them
			v.EarlierCopies = settings.EarlierCopies{Folder: was.To}
		}
		v.Copied = now
	})
}

// ageOfCopy says what would be left if the laptop were lost now.
func (m mirror) ageOfCopy() string {
	asOf := m.data.config.Settings.Get().Copied.AsOf
	if asOf.IsZero() {
		return "The second copy is not up to date."
	}
	local := asOf.In(m.data.now().Location())
	if days := record.DayOf(m.data.now()).Since(record.DayOf(local)); days > 0 {
		return fmt.Sprintf("The second copy is %s old, from %s.", words.Count(days, "day"), m.data.Moment(asOf))
	}
	return fmt.Sprintf("The second copy is from %s.", m.data.Moment(asOf))
}

func (m mirror) makeFolderIn(dir string) (string, error) {
	if isWithin(dir, m.data.config.Dir) {
		return "", fault.New(fault.Invalid,
			"%s is in Foothold's own folder, and would be lost with it. Choose a memory stick or a folder that is synced.", dir)
	}
	name, err := m.nameOfCopies()
	if err != nil {
		return "", uncopied(dir, err)
	}
	folder := filepath.Join(dir, name)
	switch err := os.Mkdir(folder, 0o700); { // not its parents: the disk may be unplugged
	case err == nil, errors.Is(err, fs.ErrExist):
		return folder, nil
	case errors.Is(err, fs.ErrNotExist):
		return "", unreachable(dir)
	default:
		return "", uncopied(dir, err)
	}
}

// nameOfCopies is kept among the backups, so if they are lost the copies are never
// made to match an empty folder.
func (m mirror) nameOfCopies() (string, error) {
	if name := m.knownNameOfCopies(); name != "" {
		return name, nil
	}
	if err := os.MkdirAll(m.data.backupDir(), 0o700); err != nil {
		return "", err
	}
	mark := rand.Text()[:6]
	return copiesPrefix + mark, disk.SaveBytes(m.markPath(), []byte(mark))
}

func (m mirror) knownNameOfCopies() string {
	mark, _ := os.ReadFile(m.markPath())
	if len(mark) == 0 {
		return ""
	}
	return copiesPrefix + filepath.Base(string(mark))
}

// ownCopies returns this laptop's folder in the second folder, if there is one.
func (m mirror) ownCopies() string {
	dir, name := m.data.config.Settings.Get().BackupFolder, m.knownNameOfCopies()
	if dir == "" || name == "" {
		return ""
	}
	return filepath.Join(dir, name)
}

func (m mirror) markPath() string { return filepath.Join(m.data.backupDir(), "laptop") }

func copyFile(from, to string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	defer file.Close()
	return disk.Save(to, func(w io.Writer) error {
		_, err := io.Copy(w, file)
		return err
	})
}
