package safe

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"foothold/app/settings"
	"foothold/app/transfer"
	"foothold/engine/fault"
)

// SetSecondFolder has every backup copied to dir too. Empty stops that.
func (k *Keeper) SetSecondFolder(dir string) error {
	k.backingUp.Lock()
	defer k.backingUp.Unlock()
	if err := k.mirrorTo(dir); err != nil {
		return err
	}
	k.trouble.setCopy(nil)
	return k.config.Settings.Change(func(v *settings.Values) { v.BackupFolder = dir })
}

func (s *Safe) mirror() error { return s.mirrorTo(s.config.Settings.Get().BackupFolder) }

// mirrorTo makes a folder inside dir hold the same backups as the data folder.
func (s *Safe) mirrorTo(dir string) error {
	if dir == "" {
		return nil
	}
	copies, err := s.folderIn(dir)
	backups := s.Backups()
	for _, b := range backups {
		if to := filepath.Join(copies, filepath.Base(b.Path)); err == nil && s.isAhead(b, to) {
			err = copyFile(b.Path, to)
		}
	}
	for _, copied := range append(matching(copies, "*"+Extension), matching(copies, ownPrefix+"*")...) {
		isCopy := func(b Backup) bool { return filepath.Base(b.Path) == filepath.Base(copied) }
		if err == nil && !slices.ContainsFunc(backups, isCopy) {
			err = os.Remove(copied)
		}
	}
	if err != nil {
		return fault.New(fault.Invalid, "The backups could not be copied to %s: %s.", dir, strings.TrimSuffix(err.Error(), "."))
	}
	return nil
}

// isAhead reports whether a backup should take the place of its copy. One that
// differs because it has been damaged must not.
func (s *Safe) isAhead(b Backup, copied string) bool {
	info, err := os.Stat(copied)
	if err != nil {
		return true
	}
	differs := info.Size() != b.Bytes || info.ModTime().Before(b.modified)
	return differs && s.readThrough(Task{Ctx: context.Background()}, Source{Path: b.Path}) == nil
}

// folderIn returns this laptop's own folder in dir. Its name is kept among the
// backups, so if they are lost the copies are never made to match an empty folder.
func (s *Safe) folderIn(dir string) (string, error) {
	mark := filepath.Join(s.backupDir(), "laptop")
	name, err := os.ReadFile(mark)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(name) == 0 {
		name = []byte(rand.Text()[:6])
		err = errors.Join(os.MkdirAll(s.backupDir(), 0o700), os.WriteFile(mark, name, 0o600))
	}
	folder := filepath.Join(dir, "Foothold backups "+filepath.Base(string(name)))
	if err == nil {
		err = os.Mkdir(folder, 0o700) // not its parents: the disk may be unplugged
	}
	if errors.Is(err, fs.ErrExist) {
		err = nil
	}
	return folder, err
}

func copyFile(from, to string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	defer file.Close()
	return transfer.SaveFile(to, func(w io.Writer) error {
		_, err := io.Copy(w, file)
		return err
	})
}
