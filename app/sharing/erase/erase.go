// Package erase takes a learner or a note out of the records for good: out of
// their bytes, their backups, and the logs of others into which they had strayed.
package erase

import (
	"slices"

	"foothold/app/sharing/backup"
	"foothold/app/sharing/transfer"
	"foothold/app/sharing/unshare"
	"foothold/engine/base/fault"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Eraser works out all that an erasure must take, and has it swept away.
type Eraser struct {
	backup.Records
	Data    *backup.DataFolder
	Sweeper backup.Sweeper
}

// Erasure is what erasing a learner would take.
type Erasure struct {
	Name     string   `json:"name"`
	Trials   int      `json:"trials"`
	Programs []string `json:"programs"` // their own
	Backups  int      `json:"backups"`
	Asides   int      `json:"asides"` // damaged files that were set aside, which go whole

	ids   []record.ID
	media []string
}

// Erased says what an erasure took.
type Erased struct {
	Learners int `json:"learners"`
	Trials   int `json:"trials"`
	Media    int `json:"media"`
	backup.Swept
}

// Erasure changes nothing.
func (r Eraser) Erasure(id record.ID) (Erasure, error) {
	log, err := r.Store.Log(id)
	if err != nil {
		return Erasure{}, err
	}
	row, _ := r.Store.Row(id)
	e := Erasure{
		Name: row.Name, Trials: row.Trials, Programs: []string{},
		Backups: len(r.Data.Backups()), Asides: len(r.Data.Asides()), ids: backup.PersonOf(row).IDs(),
	}
	own := learner.OwnIn(log)
	for _, p := range programsIn(own) {
		e.Programs = append(e.Programs, p.Name)
	}
	e.media, err = r.mediaOfOnly(id, own)
	return e, err
}

// Erase takes a learner out of the records' bytes, their backups and trained
// models, and closes the records. Their own programs go too, with their photos
// and sounds. With keepPrograms, those are first copied to the templates.
func (r Eraser) Erase(task backup.Task, id record.ID, keepPrograms bool) (Erased, error) {
	if err := unshare.Records(r.Records).Settle(); err != nil {
		return Erased{}, err
	}
	if keepPrograms {
		if err := r.keepAsTemplates(id); err != nil {
			return Erased{}, err
		}
	}
	e, err := r.Erasure(id)
	if err != nil {
		return Erased{}, err
	}
	strays, err := r.straysEver(task, func(s stray) bool { return slices.Contains(e.ids, s.move.To) })
	if err != nil {
		return Erased{}, err
	}
	traced, err := r.traceOf(id)
	if err != nil {
		return Erased{}, err
	}
	swept, err := r.Sweeper.Erase(task, strays.And(traced).And(backup.Tombstones{Learners: e.ids, Media: e.media}))
	return Erased{1, e.Trials, len(e.media), swept}, err
}

// EraseNote takes the text of a note, drafts and amendments too, out of the
// records' bytes and their backups, and closes the records.
func (r Eraser) EraseNote(task backup.Task, id, note record.ID) (backup.Swept, error) {
	log, err := r.Store.Log(id)
	if err != nil {
		return backup.Swept{}, err
	}
	row, _ := r.Store.Row(id)
	gone := backup.Tombstones{Holders: backup.PersonOf(row).IDs()}
	for _, e := range learner.CountedOnce(log) {
		if e.Note != nil && e.Note.ID == note {
			gone.Entries = append(gone.Entries, e.ID)
		}
	}
	if len(gone.Entries) == 0 {
		return backup.Swept{}, fault.New(fault.NotFound, "That note has no text to erase.")
	}
	strays, err := r.straysEver(task, func(s stray) bool { return s.isNote && record.SessionNote(s.move.Copy(s.move.Session)) == note })
	if err != nil {
		return backup.Swept{}, err
	}
	return r.Sweeper.Erase(task, gone.And(strays))
}

// traceOf returns what lets files be checked for a learner once they are erased.
func (r Eraser) traceOf(id record.ID) (backup.Tombstones, error) {
	trace, holders, err := transfer.Imports{Ledger: r.Ledger, Catalog: r.Catalog}.TraceOf(id)
	traced := backup.Tombstones{Traces: []transfer.Trace{trace}}
	for _, row := range holders {
		traced.Holders = append(traced.Holders, backup.PersonOf(row).IDs()...)
	}
	return traced, err
}
