package backup

import (
	"strings"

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

	gone Tombstones
}

// Refusal says why a restore needs Source.Replace.
func (p Prospect) Refusal() error {
	return fault.New(fault.Invalid, "That file holds only %s, so restoring it would take away %s. Merge it to keep everyone.",
		p.Learners[0].Name, strings.Join(p.Displaced, ", "))
}

// NewestGood returns the newest backup that reads to its end, or failing that the
// newest that cannot be checked, because neither the known key nor secret opens it.
func (r Restorer) NewestGood(task Task, secret string) (unchecked *Backup, err error) {
	for _, backup := range r.data.Backups() {
		switch err := r.data.readThrough(task, Source{Path: backup.Path, Secret: secret}); {
		case err == nil:
			return &backup, nil
		case fault.CodeOf(err) == fault.Protected && unchecked == nil:
			unchecked = &backup
		}
	}
	return unchecked, task.Ctx.Err()
}

// Look reads only the start of a file.
func (r Restorer) Look(source Source) (Contents, error) {
	return r.data.look(source, TombstonesIn(r.current.Store))
}

// Preview changes nothing.
func (r Restorer) Preview(task Task, source Source) (p Prospect, err error) {
	p.Contents, err = r.Look(source)
	if err != nil {
		return p, err
	}
	a, key, err := r.data.aboutFile(source)
	if err != nil {
		return p, err
	}
	p.Displaced = r.lackedBy(a.Learners)
	p.NeedsReplace = len(p.Displaced) > 0 && r.isBundle(source, a)
	p.gone, p.Locked = r.erasedByNow(task, source, a, key)
	p.Erased = p.gone.NamesAmong(a.Learners)
	return p, task.Ctx.Err()
}

// isBundle reports whether a file is of one learner among others. An earlier release's do not say.
func (r Restorer) isBundle(source Source, a about) bool {
	_, isBackup := r.data.backupAt(source.Path)
	return len(a.Learners) == 1 && !a.Whole && !isBackup
}

// lackedBy returns the names of the learners here who are not among people.
func (r Restorer) lackedBy(people []Person) []string {
	names := []string{}
	if !r.hasRecords() {
		return names
	}
	var ids []record.ID
	for _, p := range people {
		ids = append(ids, p.IDs()...)
	}
	for _, row := range r.current.Store.Rows() {
		if !PersonOf(row).isAmong(ids) {
			names = append(names, row.Name)
		}
	}
	return names
}

// erasedByNow asks the records, and where they are lost or new, the newest backups
// that can be found of them. locked is set if those could not be opened.
func (r Restorer) erasedByNow(task Task, source Source, a about, key *vault.Key) (gone Tombstones, locked bool) {
	gone = TombstonesIn(r.current.Store)
	if r.knowsErasures() {
		return gone, false
	}
	own := r.data.Backups()
	if copies := r.data.config.Settings.Get().Copied.To; copies != "" {
		own = append(own, r.data.backupsIn(copies)...)
	}
	shelves := [][]Backup{own}
	if copies := copiesOf(source, a); copies != "" && copies != r.data.config.Settings.Get().Copied.To {
		shelves = append(shelves, r.data.backupsIn(copies))
	}
	for _, backups := range shelves {
		more, unopened := r.erasedInNewest(task, backups, source, key)
		gone, locked = gone.And(more), locked || unopened
	}
	return gone, locked
}

// knowsErasures is false of new records, and of any whose list is damaged.
func (r Restorer) knowsErasures() bool {
	if !r.hasRecords() {
		return false
	}
	found, err := r.current.Store.Kept(tombstonesName, new(Tombstones))
	return err == nil && (found || len(r.current.Store.Rows()) > 0)
}

// erasedInNewest needs only one backup, since each carries on the list of those before it.
func (r Restorer) erasedInNewest(task Task, backups []Backup, source Source, key *vault.Key) (gone Tombstones, locked bool) {
	for _, backup := range backups {
		if backup.Path == source.Path { // which brings its own
			break
		}
		switch gone, err := r.erasedIn(task, backup, source, key); {
		case err == nil:
			return gone, false
		case fault.CodeOf(err) == fault.Protected:
			return Tombstones{}, true
		}
	}
	return gone, false
}

func (r Restorer) erasedIn(task Task, backup Backup, source Source, key *vault.Key) (Tombstones, error) {
	file, err := r.data.openWithAny(backup.Path, key, source.OwnSecret, source.Secret)
	if err != nil {
		return Tombstones{}, err
	}
	defer file.Close()
	u, err := r.data.unpackAside(task, file, Tombstones{})
	if err != nil {
		return Tombstones{}, err
	}
	defer u.Close()
	return TombstonesIn(u.Store), nil
}
