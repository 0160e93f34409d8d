package safe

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

// copiesPrefix begins the name of each laptop's own folder in a second folder.
const copiesPrefix = "Foothold backups "

func isCopiesFolder(path string) bool { return strings.HasPrefix(filepath.Base(path), copiesPrefix) }

// SetSecondFolder copies the records to dir as they are now, and every backup
// from then on. Empty stops that.
func (k *Keeper) SetSecondFolder(dir string) error {
	if dir == "" {
		k.trouble.setCopy(nil)
		return k.config.Settings.Change(func(v *settings.Values) { v.BackupFolder, v.Copied = "", settings.Copied{} })
	}
	if isCopiesFolder(dir) {
		dir = filepath.Dir(dir)
	}
	return k.copyTo(dir, "")
}

// copyTo also takes in some earlier copies, and removes them, unless that is empty.
func (k *Keeper) copyTo(dir, earlier string) error {
	task := Task{Ctx: context.Background()}
	if err := k.startCopying(dir); err != nil {
		return err
	}
	if err := k.takeInEarlierCopies(task, earlier); err != nil {
		return err
	}
	if err := k.BackUp(task); err != nil {
		return err
	}
	if err := k.catchUp(); err != nil {
		return err
	}
	return k.removeEarlierCopies(earlier)
}

func (k *Keeper) startCopying(dir string) error {
	k.backingUp.Lock()
	defer k.backingUp.Unlock()
	if _, err := k.makeFolderIn(dir); err != nil {
		return err
	}
	return k.config.Settings.Change(func(v *settings.Values) {
		if v.BackupFolder != dir {
			v.BackupFolder, v.Copied = dir, settings.Copied{}
		}
	})
}

func (k *Keeper) catchUp() error {
	k.backingUp.Lock()
	defer k.backingUp.Unlock()
	err := k.mirror()
	k.trouble.setCopy(err)
	return err
}

// mirror makes a folder inside the second folder hold the same backups as the data folder.
func (s *Safe) mirror() error {
	dir := s.config.Settings.Get().BackupFolder
	if dir == "" {
		return nil
	}
	// An unplugged disk can leave an empty folder in its place, and another disk can take its name.
	if len(matching(dir, copiesPrefix+"*")) == 0 {
		return unreachable(dir)
	}
	copies, err := s.makeFolderIn(dir)
	if err != nil {
		return err
	}
	if err := s.copyBackupsTo(copies); err != nil {
		return uncopied(dir, err)
	}
	return s.noteCopied(copies)
}

func unreachable(dir string) error {
	return fault.New(fault.NotFound, "The second folder, %s, cannot be reached. Is it plugged in?", dir)
}

func uncopied(dir string, cause error) error {
	return fault.New(fault.Invalid, "The backups could not be copied to %s: %s.", dir, strings.TrimSuffix(fault.WithoutPath(cause).Error(), "."))
}

func (s *Safe) copyBackupsTo(copies string) error {
	var names []string
	for _, path := range s.filesInBackupDir() {
		names = append(names, filepath.Base(path))
		if to := filepath.Join(copies, filepath.Base(path)); s.isAhead(path, to) {
			if err := copyFile(path, to); err != nil {
				return err
			}
		}
	}
	defer disk.SyncFolder(copies) // what has gone may have held someone who is erased
	for _, copied := range append(matching(copies, "*"+Extension), matching(copies, ownPrefix+"*")...) {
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
func (s *Safe) isAhead(path, copied string) bool {
	own, err := os.Stat(path)
	if err != nil || !own.Mode().IsRegular() {
		return false
	}
	theirs, err := os.Stat(copied)
	if err != nil {
		return true
	}
	differs := theirs.Size() != own.Size() || theirs.ModTime().Before(own.ModTime())
	return differs && s.readThrough(Task{Ctx: context.Background()}, Source{Path: path}) == nil
}

func (s *Safe) noteCopied(copies string) error {
	was, now := s.config.Settings.Get().Copied, settings.Copied{To: copies}
	if backups := s.Backups(); len(backups) > 0 {
		now.AsOf = backups[0].made
	}
	if was.To == now.To && was.AsOf.Equal(now.AsOf) {
		return nil
	}
	return s.config.Settings.Change(func(v *settings.Values) {
		if was.To != "" && was.To != now.To { // the backups here were lost, and their folder's name with them
			v.EarlierCopies = settings.EarlierCopies{Folder: was.To}
		}
		v.Copied = now
	})
}

// ageOfCopy says what would be left if the laptop were lost now.
func (s *Safe) ageOfCopy() string {
	asOf := s.config.Settings.Get().Copied.AsOf
	if asOf.IsZero() {
		return "The second copy is not up to date."
	}
	local := asOf.In(s.now().Location())
	if days := record.DayOf(s.now()).Since(record.DayOf(local)); days > 0 {
		return fmt.Sprintf("The second copy is %s old, from %s.", words.Count(days, "day"), s.moment(asOf))
	}
	return fmt.Sprintf("The second copy is from %s.", s.moment(asOf))
}

func (s *Safe) makeFolderIn(dir string) (string, error) {
	if isWithin(dir, s.config.Dir) {
		return "", fault.New(fault.Invalid, "%s is in Foothold's own folder, and would be lost with it. Choose a memory stick or a folder that is synced.", dir)
	}
	name, err := s.nameOfCopies()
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
func (s *Safe) nameOfCopies() (string, error) {
	if name := s.knownNameOfCopies(); name != "" {
		return name, nil
	}
	if err := os.MkdirAll(s.backupDir(), 0o700); err != nil {
		return "", err
	}
	mark := rand.Text()[:6]
	return copiesPrefix + mark, writeFile(s.markPath(), []byte(mark))
}

func (s *Safe) knownNameOfCopies() string {
	mark, _ := os.ReadFile(s.markPath())
	if len(mark) == 0 {
		return ""
	}
	return copiesPrefix + filepath.Base(string(mark))
}

// ownCopies returns this laptop's folder in the second folder, if there is one.
func (s *Safe) ownCopies() string {
	dir, name := s.config.Settings.Get().BackupFolder, s.knownNameOfCopies()
	if dir == "" || name == "" {
		return ""
	}
	return filepath.Join(dir, name)
}

func (s *Safe) markPath() string { return filepath.Join(s.backupDir(), "laptop") }

func writeFile(path string, content []byte) error {
	return disk.Save(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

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
