package merge

import (
	"reflect"
	"slices"

	"foothold/engine/record"
)

// Conflict is a matter that each laptop decided without knowing of the other.
// Both entries stay in the log, and the fold goes by the one that stands.
type Conflict struct{ Stands, GivesWay record.Entry }

func inEffect(a, b record.Entry) int {
	if a.OnTimeline() {
		return a.Position().Compare(b.Position())
	}
	return record.ByRecorded(a, b)
}

func lastWords(entries []record.Entry, skip []bool) map[record.Matter]record.Entry {
	last := map[record.Matter]record.Entry{}
	for i := range entries {
		about, choice := entries[i].Decides()
		if before, ok := last[about]; choice != nil && !skip[i] && (!ok || inEffect(before, entries[i]) < 0) {
			last[about] = entries[i]
		}
	}
	return last
}

func conflicts(ours []record.Entry, shared []bool, added []record.Entry) []Conflict {
	var found []Conflict
	theirs := lastWords(added, make([]bool, len(added)))
	for about, our := range lastWords(ours, shared) {
		their, both := theirs[about]
		_, ourChoice := our.Decides()
		if _, theirChoice := their.Decides(); !both || reflect.DeepEqual(ourChoice, theirChoice) {
			continue
		}
		if inEffect(our, their) < 0 {
			our, their = their, our
		}
		found = append(found, Conflict{our, their})
	}
	slices.SortFunc(found, func(a, b Conflict) int { return record.ByRecorded(a.Stands, b.Stands) })
	return found
}
