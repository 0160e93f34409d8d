package laptoptest_test

import (
	"strings"
	"testing"
	"time"

	"foothold/app/records/backfill"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// typeIn saves a sheet an hour from now, as a correction of a session unless that is zero.
func (l *laptop) typeIn(id, session record.ID, marks string) record.ID {
	l.now = l.now.Add(time.Hour)
	row := backfill.Row{Course: counting.Course, Concept: counting.Concept, Marks: strings.Split(marks, "")}
	sheet := backfill.Sheet{Token: l.now.String(), Day: "2026-11-01", Instructor: "Bo", Rows: []backfill.Row{row}}
	if !session.IsZero() {
		sheet.Replaces = session.String()
	}
	return must.Get(l.Sheets.Save(id, sheet))
}

func (l *laptop) marks(id record.ID) (marks string) {
	for _, e := range learner.Timeline(must.Get(l.Ledger.Log(id))) {
		if e.Trial != nil && e.Stands() {
			marks += string(e.Trial.Score())
		}
	}
	return marks
}

func TestOfTwoLaptopsCorrectionsToASheetTheLaterStandsWhole(t *testing.T) {
	first := newLaptop(t)
	al := first.pupil("Al", "")
	session, second := first.typeIn(al, record.ID{}, "+-"), first.twin()
	first.typeIn(al, session, "--+++")
	second.typeIn(al, session, "+--")
	want.Equal(t, "conflicts", len(first.mergeFrom(second).Conflicts), 1)
	want.Equal(t, "marks", first.marks(al), "+--")

	second.typeIn(al, session, "++")
	first.now = second.now.Add(time.Hour)
	must.Do(first.Sheets.Undo(al, session, true))
	first.mergeFrom(second)
	want.Equal(t, "after a later undo", first.marks(al), "")
}

func TestASheetThatIsCorrectedOnBothSidesOfAMoveCountsOnce(t *testing.T) {
	mover := newLaptop(t)
	al, bea := mover.pupil("Al", ""), mover.pupil("Bea", "")
	session, other := mover.typeIn(al, record.ID{}, "+--"), mover.twin()
	mover.typeIn(bea, must.Get(mover.Corrections.Reassign(al, session, bea)), "+++")
	other.typeIn(al, session, "+++")
	mover.mergeFrom(other)
	want.Equal(t, "his and hers", []string{mover.marks(al), mover.marks(bea)}, []string{"", "+++"})
}

func TestAMergeCountsOnlyTheTrialsThatStand(t *testing.T) {
	first := newLaptop(t)
	al := first.pupil("Al", "")
	first.typeIn(al, first.typeIn(al, record.ID{}, "+-"), "--+")
	second := bareLaptop(t)
	second.restart()
	added, again := second.mergeFrom(first), second.mergeFrom(first)
	want.Equal(t, "added, then present", []int{added.Added, added.AlreadyPresent, again.Added, again.AlreadyPresent}, []int{3, 0, 0, 3})
}
