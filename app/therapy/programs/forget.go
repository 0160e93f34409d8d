package programs

import (
	"slices"
	"strings"

	"foothold/app/courses/catalog"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// InLibrary returns the kept pictures and sounds that the library's courses name.
func InLibrary(folders *catalog.Folders) (names []string) {
	shelf := folders.Shelf()
	for _, c := range shelf.All() {
		if !shelf.Origins[c.ID].BuiltIn {
			names = append(names, c.Source.Kept()...)
		}
	}
	return names
}

// InUse returns the kept pictures and sounds of the library, and of all learners but one.
func (e *Editor) InUse(except record.ID) ([]string, error) {
	var others []record.ID
	for _, row := range e.ledger.Rows() {
		if row.ID != except {
			others = append(others, row.ID)
		}
	}
	states, err := e.ledger.States(others)
	if err != nil {
		return nil, err
	}
	names := InLibrary(e.folders)
	for _, state := range states {
		names = append(names, state.Own.Media...)
	}
	return names, nil
}

// forgetMedia takes out of the records what a program has lost, unless it is
// used elsewhere or may have been shown.
func (e *Editor) forgetMedia(r *revision) error {
	lost := slices.DeleteFunc(r.saved.Source.Kept(), func(name string) bool { return strings.Contains(r.text, name) })
	if len(lost) == 0 {
		return nil
	}
	inUse, err := e.InUse(r.after.Learner)
	if err != nil {
		return err
	}
	if !r.after.Learner.IsZero() {
		log, err := e.ledger.Log(r.after.Learner)
		if err != nil {
			return err
		}
		inUse = append(inUse, shownOrStillHad(log)...)
	}
	return e.store.ForgetMedia(slices.DeleteFunc(lost, func(name string) bool { return slices.Contains(inUse, name) }))
}

// shownOrStillHad returns the media that a learner's programs had at any visit with them, or have now.
func shownOrStillHad(log []record.Entry) (names []string) {
	log = slices.DeleteFunc(slices.Clone(log), func(e record.Entry) bool { return e.Program == nil && e.Visit == nil })
	slices.SortFunc(log, record.ByRecorded)
	media := map[string][]string{}
	for _, e := range log {
		if e.Program != nil {
			media[e.Program.ID] = course.KeptIn(e.Program.Text)
			continue
		}
		for _, p := range e.Visit.Programs {
			names = append(names, media[p.Program]...)
		}
	}
	for _, now := range media {
		names = append(names, now...)
	}
	return names
}
