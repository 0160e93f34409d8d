// Package merge unites two copies of one learner's log. The result is the same
// whichever copy is called ours, and however often or in what order copies meet,
// except that words which one copy has erased stay as they are in each.
package merge

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"slices"

	"foothold/engine/record"
)

// Union is what comes of uniting two logs.
type Union struct {
	Log   []record.Entry // ours, as it now stands, followed by Added
	Added []record.Entry
	// Revised is set if one of our entries has given way to theirs of the same id.
	Revised bool
	// NoteErased is set if they have erased a note that we still have.
	NoteErased bool
	Conflicts  []Conflict
}

// Unite changes neither log.
func Unite(ours, theirs []record.Entry) Union {
	u := Union{Log: slices.Grow(slices.Clone(ours), max(len(theirs)-len(ours), 0))}
	at := make(map[record.ID]int, len(ours))
	for i := range ours {
		at[ours[i].ID] = i
	}
	add := func(e record.Entry) {
		if _, present := at[e.ID]; !present {
			at[e.ID], u.Log = len(u.Log), append(u.Log, e)
		}
	}
	shared := make([]bool, len(ours))
	for _, their := range theirs {
		i, present := at[their.ID]
		if !present {
			add(their)
			continue
		}
		if i < len(ours) {
			shared[i] = true
		}
		if loser, clash := u.settle(&u.Log[i], their); clash && isAnotherAnswer(u.Log[i], loser) {
			loser.ID = record.Derive(loser.ID, string(text(loser)))
			add(loser)
		}
	}
	u.Added = u.Log[len(ours):]
	u.Conflicts = append(u.Conflicts, conflicts(ours, shared, u.Added)...)
	return u
}

// settle keeps the first recorded of two entries with one id. Ids are derived so
// that doing a thing on both laptops, such as importing a file, counts it once.
func (u *Union) settle(ours *record.Entry, theirs record.Entry) (loser record.Entry, clash bool) {
	switch {
	case reflect.DeepEqual(*ours, theirs), isErasureOf(*ours, theirs):
		return loser, false
	case isErasureOf(theirs, *ours): // which is for each laptop to do
		u.NoteErased = u.NoteErased || ours.Note != nil
		return loser, false
	}
	order := cmp.Or(cmp.Compare(ours.Recorded, theirs.Recorded), bytes.Compare(text(*ours), text(theirs)))
	if loser = theirs; order > 0 {
		*ours, loser, u.Revised = theirs, *ours, true
	}
	if ours.IsObservation() && loser.IsObservation() && !isAnotherAnswer(*ours, loser) && ours.AsTally().Correct != loser.AsTally().Correct {
		u.Conflicts = append(u.Conflicts, Conflict{*ours, loser})
	}
	return loser, order != 0
}

func isErasureOf(erased, whole record.Entry) bool {
	whole.Body = whole.WithoutWords()
	return reflect.DeepEqual(erased, whole)
}

// isAnotherAnswer finds a session that was open when the records were copied,
// and was then carried on in both. Its next trial has one id, and happened twice.
func isAnotherAnswer(a, b record.Entry) bool {
	live := func(t *record.Trial) bool { return t != nil && t.File == "" && t.Source.IsZero() && t.Version != "" }
	return live(a.Trial) && live(b.Trial) && a.At != b.At
}

func text(e record.Entry) []byte {
	text, _ := json.Marshal(e) // plain data
	return text
}
