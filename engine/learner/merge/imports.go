package merge

import (
	"cmp"
	"slices"

	"foothold/engine/record"
)

// anonymised gives both logs the names that erasure has left of files and bare
// courses in either, or one course would become two. It reports whether ours changed.
func anonymised(ours, theirs []record.Entry) (_, _ []record.Entry, changed bool) {
	files := map[string]string{}
	courses := map[string]string{}
	at := places(ours)
	note := func(names map[string]string, anonymous func(string) string, a, b string) {
		switch {
		case a == b:
		case anonymous(a) == b:
			names[a] = b
		case anonymous(b) == a:
			names[b] = a
		}
	}
	for i := range theirs {
		if j, both := at[theirs[i].ID]; both && theirs[i].IsImported() && ours[j].IsImported() {
			our, _ := ours[j].Concept()
			their, _ := theirs[i].Concept()
			note(files, record.AnonymousFile, ours[j].File(), theirs[i].File())
			note(courses, record.AnonymousCourse, our.Course, their.Course)
		}
	}
	if len(files)+len(courses) == 0 {
		return ours, theirs, false
	}
	renaming := record.Renaming{
		Course: func(id string) string { return cmp.Or(courses[id], id) },
		File:   func(name string) string { return cmp.Or(files[name], name) },
	}
	ours, theirs = slices.Clone(ours), slices.Clone(theirs)
	renaming.Apply(theirs)
	return ours, theirs, renaming.Apply(ours)
}

// secondSheets finds two teachers' sheets of one day whose rows 0.1.0 gave the same
// ids. As in secondAnswers, the later of each pair gets a new one.
func secondSheets(ours, theirs []record.Entry, ourIDs, theirIDs map[record.ID]record.ID) {
	ourSheets, theirSheets := sheetsOf(ours), sheetsOf(theirs)
	if len(ourSheets) == 0 || len(theirSheets) == 0 {
		return
	}
	ourPlaces, theirPlaces := places(ours), places(theirs)
	isOneSheet := func(our, their *record.Entry) bool {
		session := our.Session.ID
		return begins(ourSheets[sheet{session, our.File()}], theirSheets[sheet{session, their.File()}]) ||
			begins(ourSheets[sheet{session: session}], theirSheets[sheet{session: session}])
	}
	for i := range theirs {
		j, both := ourPlaces[theirs[i].ID]
		if !both || !isBareRow(&theirs[i]) || !isBareRow(&ours[j]) || ours[j].Instructor == theirs[i].Instructor {
			continue
		}
		later := &theirs[i]
		ids := theirIDs
		opposite := ourPlaces
		if isLater(ours[j], theirs[i]) {
			later = &ours[j]
			ids = ourIDs
			opposite = theirPlaces
		}
		id := record.Derive(later.ID, later.Instructor)
		if _, done := opposite[id]; done || !isOneSheet(&ours[j], &theirs[i]) {
			ids[later.ID] = id
		}
	}
}

// isBareRow reports whether 0.1.0 imported e, with no time to tell it from another.
func isBareRow(e *record.Entry) bool {
	return e.At == 0 && e.IsImported() && e.Imported().Import.IsZero()
}

// sheet is the bare rows that a file brought to a session or, with no file, all of them.
type sheet struct {
	session record.ID
	file    string
}

func sheetsOf(log []record.Entry) map[sheet][]*record.Entry {
	sheets := map[sheet][]*record.Entry{}
	for i := range log {
		if e := &log[i]; isBareRow(e) {
			for _, s := range []sheet{{e.Session.ID, e.File()}, {session: e.Session.ID}} {
				sheets[s] = append(sheets[s], e)
			}
		}
	}
	for _, rows := range sheets {
		slices.SortFunc(rows, func(a, b *record.Entry) int { return a.Position().Compare(b.Position()) })
	}
	return sheets
}

// begins reports whether either list of rows begins with all of the other.
func begins(a, b []*record.Entry) bool {
	n := min(len(a), len(b))
	return slices.EqualFunc(a[:n], b[:n], func(x, y *record.Entry) bool { return x.ID == y.ID })
}
