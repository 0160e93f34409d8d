package backup

import (
	"maps"
	"slices"

	"foothold/app/storage/store"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Uses is what some logs refer to.
type Uses struct{ Courses, Versions, Media map[string]bool }

// NewUses returns those of no log.
func NewUses() Uses { return Uses{map[string]bool{}, map[string]bool{}, map[string]bool{}} }

// Note adds what a log refers to.
func (u Uses) Note(log []record.Entry) {
	for i := range log {
		e := &log[i]
		for _, hash := range e.Versions() {
			u.Versions[hash] = true
		}
		switch key, ok := e.Concept(); {
		case ok:
			u.Courses[key.Course] = true
		case e.Enrolment != nil:
			u.Courses[e.Enrolment.Course] = true
		case e.Program != nil:
			u.noteMedia(course.KeptIn(e.Program.Text))
		case e.Visit != nil:
			for _, p := range e.Visit.Programs {
				u.Courses[p.Course] = true
			}
		}
	}
	delete(u.Versions, "")
	delete(u.Courses, record.OwnCourse) // which is in the log itself
}

func (u Uses) noteMedia(names []string) {
	for _, name := range names {
		u.Media[name] = true
	}
}

// NoteMediaOfVersions adds what the versions that have been noted name.
func (u Uses) NoteMediaOfVersions(s *store.Store) {
	for hash := range u.Versions {
		if source, err := s.Version(hash); err == nil { // a log from elsewhere may have come without it
			u.noteMedia(source.Kept())
		}
	}
}

// needs is what of the records belongs with one learner.
type needs struct {
	Uses
	learner record.ID
	strays  map[record.ID]bool // entries in their log that are about someone else
	latest  map[string]string
}

func (p Packer) needsOf(id record.ID) (needs, error) {
	n := needs{Uses: NewUses(), learner: id, strays: map[record.ID]bool{}}
	log, err := p.store.Log(id)
	if err != nil {
		return n, err
	}
	moved := map[record.ID]bool{}
	for entry, move := range learner.Strays(log) {
		n.strays[entry], moved[move.Session] = true, true
	}
	n.Note(slices.DeleteFunc(log, func(e record.Entry) bool { return n.strays[e.ID] || e.OnTimeline() && moved[e.Session.ID] }))
	n.latest, err = p.store.LatestVersions()
	if err != nil {
		return n, err
	}
	maps.DeleteFunc(n.latest, func(id, _ string) bool { return !n.Courses[id] })
	for _, hash := range n.latest {
		n.Versions[hash] = true
	}
	n.NoteMediaOfVersions(p.store)
	for _, c := range p.catalog.Common().All() {
		if n.Courses[c.ID] {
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
		Version: func(hash string) bool { return !n.Versions[hash] },
		Media:   func(name string) bool { return !n.Media[name] },
		Kept:    func(string) bool { return true },
		Entries: n.strays,
		Holder:  func(store.Row) bool { return len(n.strays) > 0 },
	}.From(items), latest), err
}
