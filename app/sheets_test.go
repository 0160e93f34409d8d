package app_test

import (
	"fmt"
	"strings"
	"testing"

	"foothold/app/records/backfill"
	"foothold/app/therapy/behaviours"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

func paperRow(concept string, kind record.Kind, marks string) backfill.Row {
	return backfill.Row{Course: "sums", Concept: concept, Kind: kind, Marks: strings.Fields(marks)}
}

func paperTally(concept string, correct, prompted, total int) backfill.Row {
	row := paperRow(concept, record.Teaching, "")
	row.Correct = correct
	row.Prompted = prompted
	row.Total = total
	return row
}

func paperSheet(day string, rows ...backfill.Row) backfill.Sheet {
	return backfill.Sheet{Token: fmt.Sprint(day, rows), Day: day, Instructor: "Bo", Rows: rows}
}

func TestASheetIsStoredOnceUnderItsOwnDateAndInstructor(t *testing.T) {
	u := newTutor(t, sums())
	sheet := paperSheet("2026-10-30", paperRow("count", record.Teaching, "+ - gesture P NR"), paperRow("talk", record.Probe, ""), paperTally("add", 7, 2, 10))
	sheet.Time = "14:30"
	session := must.Get(u.Sheets.Save(u.learner, sheet))
	want.Equal(t, "saved again", must.Get(u.Sheets.Save(u.learner, sheet)), session)

	s := must.Get(u.Progress.History(u.learner, 10)).Sessions
	want.Equal(t, "sessions", fmt.Sprintln(len(s), s[0].Day, s[0].Time, s[0].Instructor, s[0].Alone.Right, s[0].Trials), "1 2026-10-30 14:30 Bo 8 15\n")
	want.Equal(t, "as typed", fmt.Sprint(must.Get(u.Sheets.Desk(u.learner)).Entered[0].Sheet.Rows), fmt.Sprint([]backfill.Row{sheet.Rows[0], sheet.Rows[2]}))
}

func TestASheetCanBeUndoneRestoredAndReplaced(t *testing.T) {
	u := newTutor(t, sums())
	trials := func() int { return must.Get(u.Ledger.State(u.learner)).Trials }
	session := must.Get(u.Sheets.Save(u.learner, paperSheet("2026-10-30", paperRow("count", record.Teaching, "+ + +"))))
	u.check(u.Sheets.Undo(u.learner, session, true))
	want.Equal(t, "undone", trials(), 0)
	want.Equal(t, "estimate", u.concept("count").Concept.Percent, 20)
	u.check(u.Sheets.Undo(u.learner, session, false))
	want.Equal(t, "restored", trials(), 3)

	corrected := paperSheet("2026-10-29", paperRow("count", record.Teaching, "+ -"))
	corrected.Replaces = session.String()
	must.Get(u.Sheets.Save(u.learner, corrected))
	want.Equal(t, "replaced", trials(), 2)
	want.Equal(t, "listed", len(must.Get(u.Sheets.Desk(u.learner)).Entered), 1)
}

func TestASheetWithOneBadRowStoresNothing(t *testing.T) {
	u := newTutor(t, sums())
	good := paperRow("count", record.Teaching, "+")
	for cause, sheet := range map[string]backfill.Sheet{
		`Row 2, Adding: trial 2 is "?"`:          paperSheet("2026-10-30", good, paperRow("add", record.Teaching, "+ ?")),
		"9 right unaided and 2 with help do not": paperSheet("2026-10-30", good, paperTally("add", 9, 2, 10)),
		"the total must be":                      paperSheet("2026-10-30", good, paperTally("add", 9, 0, 0)),
		`no longer has a concept "gone"`:         paperSheet("2026-10-30", good, paperRow("gone", record.Teaching, "+")),
		"has not come yet":                       paperSheet("2026-11-03", good),
		"Give the date":                          paperSheet("", good),
		"this has 0":                             paperSheet("2026-10-30"),
		"who ran the session":                    {Day: "2026-10-30", Rows: []backfill.Row{good}},
	} {
		if _, err := u.Sheets.Save(u.learner, sheet); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	want.Equal(t, "trials", must.Get(u.Ledger.State(u.learner)).Trials, 0)
}

// sheetWithBehaviours has three trials, four shouts in 20 minutes, and 90 seconds of crying in 30.
func (o *observer) sheetWithBehaviours() backfill.Sheet {
	crying := must.Get(o.Behaviours.Define(o.learner, behaviours.Definition{Name: "Crying", Measure: record.Duration}))
	sheet := paperSheet("2026-10-30", paperRow("count", record.Teaching, "+ - +"))
	sheet.Time = "14:30"
	sheet.Totals = []backfill.Total{{Behaviour: o.behaviour, Minutes: 20, Amount: 4}, {Behaviour: crying, Minutes: 30, Amount: 90}}
	return sheet
}

func TestASheetWithTwoBehavioursIsOneSession(t *testing.T) {
	o := newObserver(t, record.Count)
	sheet := o.sheetWithBehaviours()
	session := must.Get(o.Sheets.Save(o.learner, sheet))

	want.Equal(t, "sessions", must.Get(o.Notes.Book(o.learner, 10)).Total, 1)
	o.wantAll(must.Get(o.Notes.Session(o.learner, session)).Figures,
		"Al with Bo", "3 trials", "Shouting: 4 times in 20 min (12 an hour)", "Crying: 1 min 30 s in 30 min (5%)")
	want.Equal(t, "as typed", must.Get(o.Sheets.Desk(o.learner)).Entered[0].Sheet.Totals, sheet.Totals)
}

func TestASheetsBehavioursAreUndoneCorrectedAndMovedWithIt(t *testing.T) {
	o := newObserver(t, record.Count)
	sheet := o.sheetWithBehaviours()
	session := must.Get(o.Sheets.Save(o.learner, sheet))
	o.check(o.Sheets.Undo(o.learner, session, true))
	want.Equal(t, "undone", o.table(), "")
	o.check(o.Sheets.Undo(o.learner, session, false))
	want.Equal(t, "restored", o.table(), "20 min, 4 times, 12")

	o.check(o.Behaviours.Discard(o.learner, session, sheet.Totals[1].Behaviour, true))
	corrected := must.Get(o.Sheets.Desk(o.learner)).Entered[0].Sheet
	want.Equal(t, "without what was left out", corrected.Totals, sheet.Totals[:1])
	corrected.Token, corrected.Replaces = "again", session.String()
	corrected.Totals[0].Amount = 5
	session = must.Get(o.Sheets.Save(o.learner, corrected))
	want.Equal(t, "corrected", o.table(), "20 min, 5 times, 15")

	bea := must.Get(o.People.Add("Bea", nil))
	must.Get(o.Corrections.Reassign(o.learner, session, bea))
	want.Equal(t, "moved away", o.table(), "")
	want.Equal(t, "his sheets", len(must.Get(o.Sheets.Desk(o.learner)).Entered), 0)
	want.Equal(t, "on her sheet", must.Get(o.Sheets.Desk(bea)).Entered[0].Sheet.Totals[0].Amount, 5)
}

func TestASheetWithAnImpossibleTotalStoresNothing(t *testing.T) {
	o := newObserver(t, record.Count)
	sheet := o.sheetWithBehaviours()
	crying := sheet.Totals[1].Behaviour
	for cause, total := range map[string]backfill.Total{
		"Crying: it cannot have lasted 61 seconds of the 60": {Behaviour: crying, Minutes: 1, Amount: 61},
		"Crying: the time observed must be":                  {Behaviour: crying, Amount: 1},
		"at most one total for each":                         sheet.Totals[0],
	} {
		sheet.Totals[1] = total
		if _, err := o.Sheets.Save(o.learner, sheet); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	want.Equal(t, "sessions", must.Get(o.Notes.Book(o.learner, 10)).Total, 0)
}
