package safe

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"foothold/engine/base/fault"
)

// Extension ends the name of a backup or bundle.
const Extension = ".foothold"

const stampLayout = "2006-01-02T150405Z"

// Occasion is why a backup was made.
type Occasion string

const (
	daily         Occasion = "daily"
	beforeUpdate  Occasion = "before-update"
	beforeRestore Occasion = "before-restore"
	beforeMerge   Occasion = "before-merge"
)

func occasions() []Occasion { return []Occasion{daily, beforeUpdate, beforeRestore, beforeMerge} }

// Backup is one of the app's own.
type Backup struct {
	Path     string   `json:"path"`
	Made     string   `json:"made"`
	Occasion Occasion `json:"occasion"`
	Bytes    int64    `json:"bytes"`

	serial         int
	made, modified time.Time
}

func (s *Safe) backupDir() string { return filepath.Join(s.config.Dir, "backups") }

func (s *Safe) moment(t time.Time) string {
	return t.In(s.now().Location()).Format("2 Jan 2006, 15:04")
}

// filesInBackupDir includes any that the user has renamed or put there.
func (s *Safe) filesInBackupDir() []string { return matching(s.backupDir(), "*"+Extension) }

// nameOf leads with a serial number, since the clock cannot be trusted to say which is newest.
func nameOf(serial int, made time.Time, occasion Occasion) string {
	return fmt.Sprintf("%05d_%s_%s%s", serial, made.UTC().Format(stampLayout), occasion, Extension)
}

func (s *Safe) backupAt(path string) (b Backup, ok bool) {
	parts := strings.Split(strings.TrimSuffix(filepath.Base(path), Extension), "_")
	if len(parts) != 3 || !slices.Contains(occasions(), Occasion(parts[2])) {
		return b, false
	}
	serial, unnumbered := strconv.Atoi(parts[0])
	made, undated := time.Parse(stampLayout, parts[1])
	info, missing := os.Stat(path)
	if cmp.Or(unnumbered, undated, missing) != nil {
		return b, false
	}
	return Backup{path, s.moment(made), Occasion(parts[2]), info.Size(), serial, made.In(s.now().Location()), info.ModTime()}, true
}

// Backups returns the app's own backups, newest first.
func (s *Safe) Backups() []Backup { return s.backupsIn(s.backupDir()) }

func (s *Safe) backupsIn(dir string) []Backup {
	backups := []Backup{}
	for _, path := range matching(dir, "*"+Extension) {
		if b, ok := s.backupAt(path); ok {
			backups = append(backups, b)
		}
	}
	slices.SortFunc(backups, func(a, b Backup) int { return b.serial - a.serial })
	return backups
}

// NewestGood returns the newest backup that reads to its end, or failing that the
// newest that cannot be checked, because neither the known key nor secret opens it.
func (s *Safe) NewestGood(task Task, secret string) (unchecked *Backup, err error) {
	for _, backup := range s.Backups() {
		switch err := s.readThrough(task, Source{Path: backup.Path, Secret: secret}); {
		case err == nil:
			return &backup, nil
		case fault.CodeOf(err) == fault.Protected && unchecked == nil:
			unchecked = &backup
		}
	}
	return unchecked, task.Ctx.Err()
}

func (s *Safe) readThrough(task Task, source Source) error {
	file, err := s.openFile(source)
	if err != nil {
		return err
	}
	return errors.Join(drain(task.itemsIn(file.File, file.key)), file.Close())
}

// backUp returns no path if there are no learners, and so nothing to lose.
func (k *Keeper) backUp(task Task, occasion Occasion) (string, error) {
	k.backingUp.Lock()
	defer k.backingUp.Unlock()
	if len(k.Store.Rows()) == 0 {
		return "", nil
	}
	serial := 1
	if backups := k.Backups(); len(backups) > 0 {
		serial = backups[0].serial + 1
	}
	path, written := filepath.Join(k.backupDir(), nameOf(serial, k.now(), occasion)), modified(k.path())
	if err := os.MkdirAll(k.backupDir(), 0o700); err != nil {
		return "", fault.New(fault.Internal, "No backup could be made: %w.", err)
	}
	if _, err := k.Pack(task, path, Packing{}); err != nil {
		return "", err
	}
	_ = os.Chtimes(path, written, written) // so that what was written meanwhile makes another due
	for _, old := range expired(k.Backups()) {
		_ = os.Remove(old.Path)
	}
	k.trouble.setCopy(k.mirror())
	return path, nil
}

func (k *Keeper) keepBackup(task Task, occasion Occasion) error {
	_, err := k.backUp(task, occasion)
	return err
}

func modified(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// expired returns those of backups, newest first, that no rule keeps. The rules
// count periods that have a backup, so neither a long break nor a wrong clock
// empties the folder.
func expired(backups []Backup) []Backup {
	kept := map[string]bool{}
	keep := func(occasion Occasion, periods int, periodOf func(Backup) string) {
		seen := map[string]bool{}
		for _, b := range backups {
			if period := periodOf(b); b.Occasion == occasion && !seen[period] && len(seen) < periods {
				seen[period], kept[b.Path] = true, true
			}
		}
	}
	keep(daily, 7, func(b Backup) string { return b.made.Format(time.DateOnly) })
	keep(daily, 5, func(b Backup) string { return fmt.Sprint(b.made.ISOWeek()) })
	keep(daily, 12, func(b Backup) string { return b.made.Format("2006-01") })
	for _, occasion := range []Occasion{beforeUpdate, beforeRestore, beforeMerge} {
		keep(occasion, 10, func(b Backup) string { return b.Path })
	}
	return slices.DeleteFunc(slices.Clone(backups), func(b Backup) bool { return kept[b.Path] })
}
