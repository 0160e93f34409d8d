package safe

import (
	"maps"
	"slices"

	"foothold/app/storage/store"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// uses is what some logs refer to.
type uses struct{ courses, versions, media map[string]bool }

func newUses() uses { return uses{map[string]bool{}, map[string]bool{}, map[string]bool{}} }

func (u uses) note(log []record.Entry) {
	for i := range log {
		e := &log[i]
		for _, hash := range e.Versions() {
			u.versions[hash] = true
		}
		switch key, ok := e.Concept(); {
		case ok:
			u.courses[key.Course] = true
		case e.Enrolment != nil:
			u.courses[e.Enrolment.Course] = true
		case e.Program != nil:
			u.noteMedia(course.KeptIn(e.Program.Text))
		case e.Visit != nil:
			for _, p := range e.Visit.Programs {
				u.courses[p.Course] = true
			}
		}
	}
	delete(u.versions, "")
	delete(u.courses, record.OwnCourse) // which is in the log itself
}

func (u uses) noteMedia(names []string) {
	for _, name := range names {
		u.media[name] = true
	}
}

// noteMediaOfVersions adds what the versions that have been noted name.
func (u uses) noteMediaOfVersions(s *store.Store) {
	for hash := range u.versions {
		if source, err := s.Version(hash); err == nil { // a log from elsewhere may have come without it
			u.noteMedia(source.Kept())
		}
	}
}

// needs is what of the records belongs with one learner.
type needs struct {
	uses
	learner record.ID
	strays  map[record.ID]bool // entries in their log that are about someone else
	latest  map[string]string
}

func (k *Keeper) needsOf(id record.ID) (needs, error) {
	n := needs{uses: newUses(), learner: id, strays: map[record.ID]bool{}}
	log, err := k.Store.Log(id)
	if err != nil {
		return n, err
	}
	moved := map[record.ID]bool{}
	for entry, move := range learner.Strays(log) {
		n.strays[entry], moved[move.Session] = true, true
	}
	n.note(slices.DeleteFunc(log, func(e record.Entry) bool { return n.strays[e.ID] || e.OnTimeline() && moved[e.Session.ID] }))
	if n.latest, err = k.Store.LatestVersions(); err != nil {
		return n, err
	}
	maps.DeleteFunc(n.latest, func(id, _ string) bool { return !n.courses[id] })
	for _, hash := range n.latest {
		n.versions[hash] = true
	}
	n.noteMediaOfVersions(k.Store)
	for _, c := range k.Catalog.Common().All() {
		if n.courses[c.ID] {
			n.noteMedia(c.Source.Kept())
		}
	}
	return n, nil
}

// alone leaves out other learners, their photos and sessions, and models that were trained on them.
func (n needs) alone(items store.Items) (store.Items, error) {
	latest, err := store.LatestItem(n.latest)
	return store.With(store.Omission{
		Learner: func(row store.Row) bool { return row.ID != n.learner },
		Version: func(hash string) bool { return !n.versions[hash] },
		Media:   func(name string) bool { return !n.media[name] },
		Kept:    func(string) bool { return true },
		Entries: n.strays,
		Holder:  func(store.Row) bool { return len(n.strays) > 0 },
	}.From(items), latest), err
}
