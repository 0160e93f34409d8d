package safe

import (
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/sharing/transfer"
	"foothold/app/storage/store"
	"foothold/engine/base/fault"
	"foothold/engine/learner"
	"foothold/engine/record"
)

const erasedName = "erased"

// erased names, by ids and hashes alone, what an older file must not bring back.
type erased struct {
	Learners []record.ID      `cbor:"Learners"`
	Entries  []record.ID      `cbor:"Entries"` // which stay as blanks
	Holders  []record.ID      `cbor:"Holders"` // the learners in whose logs those are
	Media    []string         `cbor:"Media"`   // by their hashes
	Traces   []transfer.Trace `cbor:",omitempty"`

	here map[record.ID]bool // every id of those who are in the records
}

func (e erased) and(more erased) erased {
	union := func(a, b []record.ID) []record.ID {
		return slices.Compact(slices.SortedFunc(slices.Values(slices.Concat(a, b)), record.ID.Compare))
	}
	return erased{
		union(e.Learners, more.Learners), union(e.Entries, more.Entries), union(e.Holders, more.Holders),
		slices.Compact(slices.Sorted(slices.Values(slices.Concat(e.Media, more.Media)))),
		unionOfTraces(e.Traces, more.Traces), e.here,
	}
}

func (e erased) omission() store.Omission {
	entries := make(map[record.ID]bool, len(e.Entries))
	for _, id := range e.Entries {
		entries[id] = true
	}
	o := store.Omission{
		Learner: func(row store.Row) bool { return e.covers(personOf(row)) },
		Media:   func(name string) bool { return slices.Contains(e.Media, name) },
		Entries: entries,
		Holder:  func(row store.Row) bool { return personOf(row).isAmong(e.Holders) },
	}
	e.anonymise(&o)
	return o
}

// erased leaves out whatever has been brought back since. k may be nil.
func (k *Keeper) erased() (gone erased) {
	if k == nil {
		return gone
	}
	_, _ = k.Store.Kept(erasedName, &gone) // damage here must not stand in the way of a restore
	gone.here = map[record.ID]bool{}
	for _, row := range k.Store.Rows() {
		for _, id := range personOf(row).ids() {
			gone.here[id] = true
		}
	}
	gone.Learners = slices.DeleteFunc(gone.Learners, func(id record.ID) bool { return gone.here[id] })
	gone.Traces = slices.DeleteFunc(gone.Traces, func(t transfer.Trace) bool { return gone.here[t.Learner] })
	gone.Media = slices.DeleteFunc(gone.Media, k.hasMedia)
	return gone
}

// isTrained reports whether a kept value was learned from learners' answers.
// Parameters that the instructor has accepted are part of a course's rules.
func isTrained(name string) bool {
	return name != erasedName && name != unfinishedName && name != catalog.FittedName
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
	Swept
}

// Erasure changes nothing.
func (k *Keeper) Erasure(id record.ID) (Erasure, error) {
	log, err := k.Store.Log(id)
	if err != nil {
		return Erasure{}, err
	}
	row, _ := k.Store.Row(id)
	e := Erasure{Name: row.Name, Trials: row.Trials, Programs: []string{}, Backups: len(k.Backups()), Asides: len(k.asides()), ids: personOf(row).ids()}
	own := learner.OwnIn(log)
	for _, p := range programsIn(own) {
		e.Programs = append(e.Programs, p.Name)
	}
	e.media, err = k.mediaOfOnly(id, own)
	return e, err
}

// Erase takes a learner out of the records' bytes, their backups and trained
// models, and closes the records. Their own programs go too, with their photos
// and sounds. With keepPrograms, those are first copied to the templates.
func (k *Keeper) Erase(task Task, id record.ID, keepPrograms bool) (Erased, error) {
	if err := k.shared().Settle(); err != nil {
		return Erased{}, err
	}
	if keepPrograms {
		if err := k.keepAsTemplates(id); err != nil {
			return Erased{}, err
		}
	}
	e, err := k.Erasure(id)
	if err != nil {
		return Erased{}, err
	}
	strays, err := k.straysEver(task, func(s stray) bool { return slices.Contains(e.ids, s.move.To) })
	if err != nil {
		return Erased{}, err
	}
	traced, err := k.traceOf(id)
	if err != nil {
		return Erased{}, err
	}
	swept, err := k.erase(task, unfinished{erased: strays.and(traced).and(erased{Learners: e.ids, Media: e.media}), DropAsides: true})
	return Erased{1, e.Trials, len(e.media), swept}, err
}

// EraseNote takes the text of a note, drafts and amendments too, out of the
// records' bytes and their backups, and closes the records.
func (k *Keeper) EraseNote(task Task, id, note record.ID) (Swept, error) {
	log, err := k.Store.Log(id)
	if err != nil {
		return Swept{}, err
	}
	row, _ := k.Store.Row(id)
	gone := erased{Holders: personOf(row).ids()}
	for _, e := range learner.CountedOnce(log) {
		if e.Note != nil && e.Note.ID == note {
			gone.Entries = append(gone.Entries, e.ID)
		}
	}
	if len(gone.Entries) == 0 {
		return Swept{}, fault.New(fault.NotFound, "That note has no text to erase.")
	}
	strays, err := k.straysEver(task, func(s stray) bool { return s.isNote && record.SessionNote(s.move.Copy(s.move.Session)) == note })
	if err != nil {
		return Swept{}, err
	}
	return k.erase(task, unfinished{erased: gone.and(strays), DropAsides: true})
}

func (k *Keeper) erase(task Task, change unfinished) (Swept, error) {
	list, err := store.KeptItem(erasedName, k.erased().and(change.erased))
	if err != nil {
		return Swept{}, err
	}
	return k.rework(task, k.Store.Key(), change, list)
}
