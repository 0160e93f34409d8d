package safe

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"foothold/engine/fault"
)

// Extension ends the name of a backup or bundle.
const Extension = ".foothold"

const stampLayout = "2006-01-02T150405.000Z"

// Occasion is why a backup was made.
type Occasion string

const (
	daily         Occasion = "daily"
	beforeUpdate  Occasion = "before-update"
	beforeRestore Occasion = "before-restore"
	beforeMerge   Occasion = "before-merge"
)

// Backup is one of the app's own.
type Backup struct {
	Path     string   `json:"path"`
	Made     string   `json:"made"`
	Occasion Occasion `json:"occasion"`
	Bytes    int64    `json:"bytes"`

	made, modified time.Time
}

func (s *Safe) backupDir() string { return filepath.Join(s.config.Dir, "backups") }

func (s *Safe) moment(t time.Time) string {
	return t.In(s.now().Location()).Format("2 Jan 2006, 15:04")
}

// Backups returns the app's own backups, newest first.
func (s *Safe) Backups() []Backup {
	backups := []Backup{}
	for _, path := range slices.Backward(matching(s.backupDir(), "*_*"+Extension)) {
		stamp, occasion, _ := strings.Cut(strings.TrimSuffix(filepath.Base(path), Extension), "_")
		made, err := time.Parse(stampLayout, stamp)
		if info, missing := os.Stat(path); cmp.Or(err, missing) == nil {
			backups = append(backups, Backup{path, s.moment(made), Occasion(occasion), info.Size(), made.In(s.now().Location()), info.ModTime()})
		}
	}
	return backups
}

// NewestGood returns the newest backup that reads to its end. One that cannot be
// checked without a passphrase is given the benefit of the doubt.
func (s *Safe) NewestGood(task Task) (*Backup, error) {
	for _, backup := range s.Backups() {
		file, err := s.openFile(Source{Path: backup.Path})
		if err == nil {
			err = errors.Join(drain(task.itemsIn(file.File, file.key)), file.Close())
		}
		if err == nil || fault.CodeOf(err) == fault.Protected {
			return &backup, nil
		}
	}
	return nil, task.Ctx.Err()
}

// backUp returns no path if there are no learners, and so nothing to lose.
func (k *Keeper) backUp(task Task, occasion Occasion) (string, error) {
	k.backingUp.Lock()
	defer k.backingUp.Unlock()
	if len(k.Store.Rows()) == 0 {
		return "", nil
	}
	made := k.now()
	if backups := k.Backups(); len(backups) > 0 && made.Sub(backups[0].made).Abs() < time.Millisecond {
		made = backups[0].made.Add(time.Millisecond) // never in the place of another
	}
	path, written := filepath.Join(k.backupDir(), made.UTC().Format(stampLayout)+"_"+string(occasion)+Extension), modified(k.path())
	if err := os.MkdirAll(k.backupDir(), 0o700); err != nil {
		return "", fault.New(fault.Internal, "No backup could be made: %w.", err)
	}
	if _, err := k.Pack(task, path, Packing{}); err != nil {
		return "", err
	}
	_ = os.Chtimes(path, written, written) // so that what was written meanwhile makes another due
	for _, old := range expired(k.Backups()) {
		if old.Path != path { // as it would be if the clock had been put back
			_ = os.Remove(old.Path)
		}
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
	rules := []struct {
		daily   bool
		periods int
		period  func(time.Time) string
	}{
		{true, 7, func(t time.Time) string { return t.Format(time.DateOnly) }},
		{true, 5, func(t time.Time) string { return fmt.Sprint(t.ISOWeek()) }},
		{true, 12, func(t time.Time) string { return t.Format("2006-01") }},
		{false, 10, time.Time.String},
	}
	kept := map[string]bool{}
	for _, rule := range rules {
		seen := map[string]bool{}
		for _, b := range backups {
			if period := rule.period(b.made); (b.Occasion == daily) == rule.daily && !seen[period] && len(seen) < rule.periods {
				seen[period], kept[b.Path] = true, true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(backups), func(b Backup) bool { return kept[b.Path] })
}
