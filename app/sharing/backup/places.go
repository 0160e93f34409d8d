package backup

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"

	"foothold/app/storage/archive"
	"foothold/engine/base/fault"
)

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// isWithin reports whether path is dir or lies under it, by whatever link or spelling.
func isWithin(path, dir string) bool {
	folder, _ := os.Stat(dir)
	path, _ = filepath.Abs(path)
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	if info, _ := os.Stat(path); os.SameFile(info, folder) {
		return true
	}
	return filepath.Dir(path) != path && isWithin(filepath.Dir(path), dir)
}

// checkPlace refuses a path at which a backup would destroy something, or be cleared away.
func (p Packer) checkPlace(path string, packing Packing) error {
	switch {
	case isCopiesFolder(filepath.Dir(path)):
		return fault.New(fault.Invalid, "Foothold keeps %s the same as its own backups, and would clear the file away. Save it elsewhere.",
			filepath.Dir(path))
	case !exists(path):
		return nil
	case p.data.isOwnFile(path):
		return fault.New(fault.Invalid, "%s is one of Foothold's own files. Give the backup another name.", path)
	}
	switch ours, err := p.isOfTheseRecords(Source{Path: path, Secret: packing.Passphrase}); {
	case fault.CodeOf(err) == fault.Protected, fault.CodeOf(err) == fault.TooNew:
		return fault.New(fault.Invalid,
			"%s is a backup that these records cannot open, so it may be of others. Give the new one another name.", path)
	case err == nil && !ours:
		return fault.New(fault.Invalid, "%s is a backup of other records, with learners who are not here. Give the new one another name.", path)
	}
	return nil // it is ours, or damaged, or no backup at all
}

func (f *DataFolder) isOwnFile(path string) bool {
	return isWithin(path, f.backupDir()) || isWithin(path, f.config.Dir) && filepath.Ext(path) != Extension
}

func (p Packer) isOfTheseRecords(source Source) (bool, error) {
	gone := TombstonesIn(p.store)
	contents, err := p.data.look(source, gone)
	if fault.CodeOf(err) == fault.Protected && p.sharesRecoveryCode(source.Path) {
		return true, nil // it is under an earlier passphrase
	}
	known := gone.Learners
	for _, row := range p.store.Rows() {
		known = append(known, PersonOf(row).IDs()...)
	}
	return !slices.ContainsFunc(contents.Learners, func(in Person) bool { return !in.isAmong(known) }), err
}

func (p Packer) sharesRecoveryCode(path string) bool {
	file, err := archive.Open(path)
	if err != nil || file.Close() != nil || file.Ring == nil || p.store.Key() == nil {
		return false
	}
	return file.Ring.HasCode() && bytes.Equal(file.Ring.RecoveryKey, p.store.Key().Ring.RecoveryKey)
}
