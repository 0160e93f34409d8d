package safe

import (
	"errors"
	"slices"
	"strings"

	"foothold/app/storage/archive"
	"foothold/app/storage/vault"
	"foothold/engine/base/fault"
	"foothold/engine/record"
)

// Prospect is what restoring a file would do.
type Prospect struct {
	Contents
	// Displaced are the learners here whom the file lacks.
	Displaced []string `json:"displaced"`
	// NeedsReplace is set if they would go for one learner's file, which is more likely meant for a merge.
	NeedsReplace bool `json:"needsReplace"`
	// Locked is set if the backups that know who has been erased need Source.OwnSecret.
	Locked bool `json:"locked"`

	gone erased
}

// Preview changes nothing. current is nil if the records cannot be opened.
func (s *Safe) Preview(task Task, current *Keeper, source Source) (p Prospect, err error) {
	if p.Contents, err = s.Look(current, source); err != nil {
		return p, err
	}
	a, key, err := s.aboutFile(source)
	if err != nil {
		return p, err
	}
	p.Displaced = current.lackedBy(a.Learners)
	p.NeedsReplace = len(p.Displaced) > 0 && s.isBundle(source, a)
	p.gone, p.Locked = s.erasedByNow(task, current, source, a, key)
	p.Erased = p.gone.namesAmong(a.Learners)
	return p, task.Ctx.Err()
}

func (s *Safe) aboutFile(source Source) (a about, key *vault.Key, err error) {
	file, err := s.openFile(source)
	if err != nil {
		return a, nil, err
	}
	defer file.Close()
	for item, err := range file.Items(file.key) {
		if err == nil {
			a, err = file.aboutIn(item)
		}
		return a, file.key, err
	}
	return a, nil, file.Damaged(errors.New("it is empty"))
}

// isBundle reports whether a file is of one learner among others. An earlier release's do not say.
func (s *Safe) isBundle(source Source, a about) bool {
	_, isBackup := s.backupAt(source.Path)
	return len(a.Learners) == 1 && !a.Whole && !isBackup
}

// lackedBy returns the names of the learners here who are not among people. k may be nil.
func (k *Keeper) lackedBy(people []Person) []string {
	names := []string{}
	if k == nil {
		return names
	}
	var ids []record.ID
	for _, p := range people {
		ids = append(ids, p.ids()...)
	}
	for _, row := range k.Store.Rows() {
		if !personOf(row).isAmong(ids) {
			names = append(names, row.Name)
		}
	}
	return names
}

// Refusal says why a restore needs Source.Replace.
func (p Prospect) Refusal() error {
	return fault.New(fault.Invalid, "That file holds only %s, so restoring it would take away %s. Merge it to keep everyone.",
		p.Learners[0].Name, strings.Join(p.Displaced, ", "))
}

// erasedByNow asks the records, and where they are lost or new, the newest backups
// that can be found of them. locked is set if those could not be opened.
func (s *Safe) erasedByNow(task Task, current *Keeper, source Source, a about, key *vault.Key) (gone erased, locked bool) {
	if gone = current.erased(); current.knowsErasures() {
		return gone, false
	}
	own := s.Backups()
	if copies := s.config.Settings.Get().Copied.To; copies != "" {
		own = append(own, s.backupsIn(copies)...)
	}
	shelves := [][]Backup{own}
	if copies := copiesOf(source, a); copies != "" && copies != s.config.Settings.Get().Copied.To {
		shelves = append(shelves, s.backupsIn(copies))
	}
	for _, backups := range shelves {
		more, unopened := s.erasedInNewest(task, backups, source, key)
		gone, locked = gone.and(more), locked || unopened
	}
	return gone, locked
}

// knowsErasures is false of new records, and of any whose list is damaged. k may be nil.
func (k *Keeper) knowsErasures() bool {
	if k == nil {
		return false
	}
	found, err := k.Store.Kept(erasedName, new(erased))
	return err == nil && (found || len(k.Store.Rows()) > 0)
}

// erasedInNewest needs only one backup, since each carries on the list of those before it.
func (s *Safe) erasedInNewest(task Task, backups []Backup, source Source, key *vault.Key) (gone erased, locked bool) {
	for _, backup := range backups {
		if backup.Path == source.Path { // which brings its own
			break
		}
		switch gone, err := s.erasedIn(task, backup, source, key); {
		case err == nil:
			return gone, false
		case fault.CodeOf(err) == fault.Protected:
			return erased{}, true
		}
	}
	return gone, false
}

func (s *Safe) erasedIn(task Task, backup Backup, source Source, key *vault.Key) (erased, error) {
	file, err := s.openWithAny(backup.Path, key, source.OwnSecret, source.Secret)
	if err != nil {
		return erased{}, err
	}
	defer file.Close()
	throwaway, err := vault.Throwaway()
	if err != nil {
		return erased{}, err
	}
	u, err := s.unpack(task, file, throwaway, erased{})
	if err != nil {
		return erased{}, err
	}
	defer u.close()
	return s.keeperOf(u.records).erased(), nil
}

func (s *Safe) openWithAny(path string, key *vault.Key, secrets ...string) (file opened, err error) {
	if file.File, err = archive.Open(path); err != nil {
		return file, err
	}
	if file.Ring != nil && key.Fits(*file.Ring) {
		file.key = key
		return file, nil
	}
	_ = file.Close()
	for _, secret := range slices.Compact(secrets) {
		if file, err = s.openFile(Source{Path: path, Secret: secret}); fault.CodeOf(err) != fault.Protected {
			break
		}
	}
	return file, err
}
