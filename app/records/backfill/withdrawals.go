package backfill

import (
	"cmp"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// withdrew is written among a row's marks where the learner withdrew their assent.
const withdrew = "W"

// addWithdrawals puts them in their places among their sheets' steps.
func addWithdrawals(typed map[record.ID][]learner.Step, log []record.Entry, state *learner.State) {
	for _, e := range learner.Timeline(log) {
		if e.Withdrawal == nil || e.File() != fromPaper {
			continue
		}
		session := e.Session.ID
		typed[session] = append(typed[session], learner.Step{Entry: e.Entry, Key: state.Present(e.Withdrawal.Key), Undone: !e.Stands()})
		slices.SortStableFunc(typed[session], func(a, b learner.Step) int { return cmp.Compare(a.Entry.Place, b.Entry.Place) })
	}
}

func (s *Sheet) addWithdrawal(key course.Key) {
	if n := len(s.Rows); n == 0 || s.Rows[n-1].isTally() || s.Rows[n-1].Course != key.Course || s.Rows[n-1].Concept != key.Concept {
		s.Rows = append(s.Rows, Row{Course: key.Course, Concept: key.Concept, Kind: record.Teaching})
	}
	last := &s.Rows[len(s.Rows)-1]
	last.Marks = append(last.Marks, withdrew)
}
