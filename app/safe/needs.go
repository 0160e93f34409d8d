package safe

import (
	"maps"
	"slices"

	"foothold/app/editor"
	"foothold/app/store"
	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// uses is what some logs refer to.
type uses struct {
	courses, versions map[string]bool
	taught            map[string]bool // programs and targets of the editor's course
}

func newUses() uses { return uses{map[string]bool{}, map[string]bool{}, map[string]bool{}} }

func (u uses) note(log []record.Entry) {
	use := func(courseID, part string) {
		if u.courses[courseID] = true; courseID == editor.CourseID {
			u.taught[part] = true
		}
	}
	for i := range log {
		e := &log[i]
		for _, hash := range e.Versions() {
			u.versions[hash] = true
		}
		switch key, ok := e.Concept(); {
		case ok:
			use(key.Course, key.Concept)
		case e.Enrolment != nil:
			u.courses[e.Enrolment.Course] = true
		case e.Visit != nil:
			for _, p := range e.Visit.Programs {
				use(p.Course, p.Program)
			}
		}
	}
	delete(u.versions, "")
}

func (u uses) program(p *course.Program) bool {
	return u.taught[p.ID] || slices.ContainsFunc(p.Targets, func(t *course.Concept) bool { return u.taught[t.ID] })
}

// needs is what of the records belongs with one learner.
type needs struct {
	uses
	learner  record.ID
	strays   map[record.ID]bool // entries in their log that are about someone else
	latest   map[string]string
	programs map[string][]string // the editor's that they have been taught, with their kept media
}

func (k *Keeper) needsOf(id record.ID) (needs, error) {
	n := needs{uses: newUses(), learner: id, strays: map[record.ID]bool{}, programs: map[string][]string{}}
	log, err := k.Store.Log(id)
	if err != nil {
		return n, err
	}
	moved := map[record.ID]bool{}
	for entry, move := range learner.Strays(log) {
		n.strays[entry], moved[move.Session] = true, true
	}
	n.note(slices.DeleteFunc(log, func(e record.Entry) bool { return e.OnTimeline() && moved[e.Session.ID] }))
	if n.latest, err = k.Store.LatestVersions(); err != nil {
		return n, err
	}
	maps.DeleteFunc(n.latest, func(id, _ string) bool { return !n.courses[id] })
	for _, hash := range n.latest {
		n.versions[hash] = true
	}
	if n.courses[editor.CourseID] {
		n.notePrograms(k.Catalog.Shelf().Course(editor.CourseID))
		for hash := range n.versions {
			version, _ := k.Catalog.Version(hash, editor.CourseID) // nil if it is another course's
			n.notePrograms(version)
		}
	}
	return n, nil
}

func (n needs) notePrograms(own *course.Course) {
	if own == nil {
		return
	}
	for _, p := range own.Programs {
		if n.program(p) {
			n.programs[p.ID] = append(n.programs[p.ID], editor.KeptMedia(own, p)...)
		}
	}
}

func (n needs) media() []string { return slices.Concat(slices.Collect(maps.Values(n.programs))...) }

// alone leaves out other learners, their photos and sessions, and models that were trained on them.
func (n needs) alone(items store.Items) (store.Items, error) {
	media := n.media()
	latest, err := store.LatestItem(n.latest)
	return store.With(store.Omission{
		Learner: func(row store.Row) bool { return row.ID != n.learner },
		Version: func(hash string) bool { return !n.versions[hash] },
		Media:   func(name string) bool { return !slices.Contains(media, name) },
		Kept:    func(string) bool { return true },
		Entries: n.strays,
		Holder:  func(store.Row) bool { return len(n.strays) > 0 },
	}.From(items), latest), err
}
