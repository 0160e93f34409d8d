package app_test

import (
	"fmt"
	"strings"
	"testing"

	"foothold/app/sheets"
	"foothold/engine/record"
	"foothold/engine/test/must"
	"foothold/engine/test/want"
)

func paperRow(concept string, kind record.Kind, marks string) sheets.Row {
	return sheets.Row{Course: "sums", Concept: concept, Kind: kind, Marks: strings.Fields(marks)}
}

func paperTally(concept string, correct, prompted, total int) sheets.Row {
	row := paperRow(concept, record.Teaching, "")
	row.Correct, row.Prompted, row.Total = correct, prompted, total
	return row
}

func paperSheet(day string, rows ...sheets.Row) sheets.Sheet {
	return sheets.Sheet{Token: fmt.Sprint(day, rows), Day: day, Instructor: "Bo", Rows: rows}
}

func TestASheetIsStoredOnceUnderItsOwnDateAndInstructor(t *testing.T) {
	u := newTutor(t, sums())
	sheet := paperSheet("2026-10-30", paperRow("count", record.Teaching, "+ - gesture P NR"), paperRow("talk", record.Probe, ""), paperTally("add", 7, 2, 10))
	sheet.Time = "14:30"
	session := must.Get(u.Sheets.Save(u.learner, sheet))
	want.Equal(t, "saved again", must.Get(u.Sheets.Save(u.learner, sheet)), session)

	s := must.Get(u.Progress.History(u.learner, 10)).Sessions
	want.Equal(t, "sessions", fmt.Sprintln(len(s), s[0].Day, s[0].Time, s[0].Instructor, s[0].Alone.Right, s[0].Trials), "1 2026-10-30 14:30 Bo 8 15\n")
	want.Equal(t, "as typed", fmt.Sprint(must.Get(u.Sheets.Desk(u.learner)).Entered[0].Sheet.Rows), fmt.Sprint([]sheets.Row{sheet.Rows[0], sheet.Rows[2]}))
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
	entered := must.Get(u.Sheets.Desk(u.learner)).Entered
	want.Equal(t, "listed", fmt.Sprint(entered[0].Undone, entered[1].Undone), "false true")
}

func TestASheetWithOneBadRowStoresNothing(t *testing.T) {
	u := newTutor(t, sums())
	good := paperRow("count", record.Teaching, "+")
	for cause, sheet := range map[string]sheets.Sheet{
		`Row 2, Adding: trial 2 is "?"`:          paperSheet("2026-10-30", good, paperRow("add", record.Teaching, "+ ?")),
		"9 right unaided and 2 with help do not": paperSheet("2026-10-30", good, paperTally("add", 9, 2, 10)),
		"the total must be":                      paperSheet("2026-10-30", good, paperTally("add", 9, 0, 0)),
		`no longer has a concept "gone"`:         paperSheet("2026-10-30", good, paperRow("gone", record.Teaching, "+")),
		"has not come yet":                       paperSheet("2026-11-03", good),
		"Give the date":                          paperSheet("", good),
		"this has 0":                             paperSheet("2026-10-30"),
		"who ran the session":                    {Day: "2026-10-30", Rows: []sheets.Row{good}},
	} {
		if _, err := u.Sheets.Save(u.learner, sheet); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	want.Equal(t, "trials", must.Get(u.Ledger.State(u.learner)).Trials, 0)
}
