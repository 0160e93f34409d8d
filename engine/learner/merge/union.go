// Package merge unites two copies of one learner's log. The result is the same
// whichever copy is called ours, and however often or in what order copies meet,
// except that an entry which one copy has erased stays as it is in each.
package merge

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"sync"

	"foothold/engine/learner"
	"foothold/engine/record"
)

// Union is what comes of uniting two logs.
type Union struct {
	Log   []record.Entry // ours, as it now stands, followed by Added
	Added []record.Entry
	// Revised is set if any of our entries has changed, as by giving way to theirs of the same id.
	Revised bool
	// NoteErased is set if they have erased a note that we still have.
	NoteErased bool
	Conflicts  []Conflict
}

// Unite changes neither log.
func Unite(ours, theirs []record.Entry) Union {
	ours, theirs, anonymous := anonymised(ours, theirs)
	ourIDs, theirIDs := secondAnswers(ours, theirs)
	secondSheets(ours, theirs, ourIDs, theirIDs)
	ours, theirs = renamed(ours, ourIDs), renamed(theirs, theirIDs)
	u := Union{Log: slices.Grow(slices.Clone(ours), max(len(theirs)-len(ours), 0)), Revised: anonymous || len(ourIDs) > 0}
	at, shared := places(ours), make([]bool, len(ours))
	strays := sync.OnceValue(func() map[record.ID]*record.Move { return learner.Strays(slices.Concat(ours, theirs)) })
	for _, their := range theirs {
		i, present := at[their.ID]
		switch {
		case !present:
			at[their.ID], u.Log = len(u.Log), append(u.Log, their)
			continue
		case their.Blank != nil: // erasing is for each laptop to do
			u.NoteErased = u.NoteErased || u.Log[i].Note != nil && strays()[their.ID] == nil
		case u.Log[i].Blank == nil && !reflect.DeepEqual(u.Log[i], their):
			u.settle(&u.Log[i], their)
		}
		if i < len(ours) {
			shared[i] = true
		}
	}
	u.Added = u.Log[len(ours):]
	u.Conflicts = append(u.Conflicts, conflicts(ours, shared, u.Added)...)
	return u
}

func places(log []record.Entry) map[record.ID]int {
	at := make(map[record.ID]int, len(log))
	for i := range log {
		at[log[i].ID] = i
	}
	return at
}

// settle keeps the first recorded of two entries with one id. Ids are derived so
// that doing a thing on both laptops, such as importing a file, counts it once.
func (u *Union) settle(ours *record.Entry, theirs record.Entry) {
	if ours.Rules != nil && theirs.Rules != nil && ours.Recorded == theirs.Recorded {
		// Each laptop has cut the rules of a shared course down to the programs that it knew the learner to have.
		whole := ours.Rules.And(theirs.Rules)
		ours.Rules, u.Revised = whole, u.Revised || !whole.Same(ours.Rules)
		return
	}
	loser := theirs
	if isLater(*ours, theirs) {
		*ours, loser = theirs, *ours
		u.Revised = true
	}
	if ours.IsObservation() && loser.IsObservation() && ours.AsTally().Correct != loser.AsTally().Correct {
		u.Conflicts = append(u.Conflicts, Conflict{*ours, loser})
	}
}

func isLater(a, b record.Entry) bool {
	return cmp.Or(cmp.Compare(a.Recorded, b.Recorded), bytes.Compare(text(a), text(b))) > 0
}

// secondAnswers finds a session that was open when the records were copied, and was
// then carried on in both. Its next trial has one id, and happened twice. The later
// of each pair gets a new id, which is returned by its old one.
func secondAnswers(ours, theirs []record.Entry) (ourIDs, theirIDs map[record.ID]record.ID) {
	ourIDs, theirIDs = map[record.ID]record.ID{}, map[record.ID]record.ID{}
	at := places(ours)
	for _, their := range theirs {
		switch i, both := at[their.ID]; {
		case !both || !their.IsLive() || !ours[i].IsLive() || ours[i].At.TimeOfDay() == their.At.TimeOfDay():
		case isLater(ours[i], their):
			ourIDs[their.ID] = record.Derive(their.ID, string(text(ours[i])))
		default:
			theirIDs[their.ID] = record.Derive(their.ID, string(text(their)))
		}
	}
	return ourIDs, theirIDs
}

// renamed gives entries new ids, and whatever the log says of them follows: an undo
// must not land on the other laptop's trial.
func renamed(log []record.Entry, ids map[record.ID]record.ID) []record.Entry {
	if len(ids) == 0 {
		return log
	}
	rename := func(id record.ID) record.ID { return cmp.Or(ids[id], id) }
	log = slices.Clone(log)
	for i := range log {
		log[i].ID, log[i].Body = rename(log[i].ID), log[i].Referring(rename)
	}
	return log
}

func text(e record.Entry) []byte {
	text, _ := json.Marshal(e) // plain data
	return text
}
