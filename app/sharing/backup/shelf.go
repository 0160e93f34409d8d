package backup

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

	"foothold/app/storage/disk"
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

// filesInBackupDir includes any that the user has renamed or put there.
func (f *DataFolder) filesInBackupDir() []string { return disk.Matching(f.backupDir(), "*"+Extension) }

// nameOf leads with a serial number, since the clock cannot be trusted to say which is newest.
func nameOf(serial int, made time.Time, occasion Occasion) string {
	return fmt.Sprintf("%05d_%s_%s%s", serial, made.UTC().Format(stampLayout), occasion, Extension)
}

func (f *DataFolder) backupAt(path string) (b Backup, ok bool) {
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
	return Backup{path, f.Moment(made), Occasion(parts[2]), info.Size(), serial, made.In(f.now().Location()), info.ModTime()}, true
}

// Backups returns the app's own backups, newest first.
func (f *DataFolder) Backups() []Backup { return f.backupsIn(f.backupDir()) }

func (f *DataFolder) backupsIn(dir string) []Backup {
	backups := []Backup{}
	for _, path := range disk.Matching(dir, "*"+Extension) {
		if b, ok := f.backupAt(path); ok {
			backups = append(backups, b)
		}
	}
	slices.SortFunc(backups, func(a, b Backup) int { return b.serial - a.serial })
	return backups
}

func (f *DataFolder) readThrough(task Task, source Source) error {
	file, err := f.openFile(source)
	if err != nil {
		return err
	}
	return errors.Join(drain(task.itemsIn(file.File, file.key)), file.Close())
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
