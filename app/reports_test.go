package app_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/app/records/ledger"
	"foothold/app/sharing/reports"
	"foothold/app/therapy/notes"
	"foothold/app/therapy/visit"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

func (u *tutor) report(request reports.Request) string {
	return u.textOf(must.Get(u.Reports.Print(u.learner, request, u.job())))
}

func (u *tutor) wantAll(text string, phrases ...string) {
	u.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			u.t.Errorf("%q is not in: %s", phrase, text)
		}
	}
}

// newTerm has Al learn Counting on 2 November, master it on the 3rd, and begin Adding on the 16th.
func newTerm(t *testing.T) *tutor {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("+++")
	u.now = u.now.AddDate(0, 0, 1)
	u.start("count")
	u.answer("+++++")
	u.now = u.now.AddDate(0, 0, 13)
	u.start("add")
	u.answer("-h+")
	return u
}

func TestAReportCoversItsRangeAlone(t *testing.T) {
	u := newTerm(t)
	lists := func(from, to string) string {
		return fmt.Sprint(must.Get(u.Reports.Draft(u.learner, reports.Request{Reader: reports.Parent, From: from, To: to})).Lists)
	}
	want.Equal(t, "all", lists("", ""), "[{Mastered [Counting]} {Working on now [Adding]} {Coming next [Talking]}]")
	want.Equal(t, "the first week", lists("2026-11-01", "2026-11-08"), "[{Mastered [Counting]} {Coming next [Adding Talking]}]")
	want.Equal(t, "the first day", lists("", "2026-11-02"), "[{Mastered []} {Moved on, and still to be confirmed [Counting]} {Coming next [Adding Talking]}]")
	want.Equal(t, "since", lists("2026-11-04", "2030-01-01"), "[{Mastered []} {Working on now [Adding]} {Coming next [Talking]}]")
	u.wantAll(u.report(reports.Request{Reader: reports.Parent, From: "2026-11-04"}), "4 November 2026 to 16 November 2026", "3 questions", "33% right with no help")
}

func TestAParentsReportHasTheInstructorsWordsAndNoJargon(t *testing.T) {
	u := newTerm(t)
	text := u.report(reports.Request{Reader: reports.Parent, Summary: "A *good* month.", Words: "Try $5 sums <b>daily</b>."})
	u.wantAll(text, "A *good* month.", "From Tutor Try $5 sums <b>daily</b>.", "Counting 8 of 8 right with no help. Mastered on 3 Nov.", "1 of 3 right with no help")
	if jargon := regexp.MustCompile(`(?i)estimate|trial|criteri|probe|prompt|concept|threshold|frontier|provisional|BKT`).FindString(text); jargon != "" {
		t.Errorf("%q is in: %s", jargon, text)
	}
}

func TestNoReportHoldsANoteAReasonOrAnotherLearner(t *testing.T) {
	u := newTerm(t)
	u.check(u.Notes.Keep(u.learner, notes.Writing{Token: "a", Text: "Secret note"}))
	must.Get(u.Corrections.Override(u.learner, key("add"), record.RuledMastered, "Secret reason"))
	other := must.Get(u.People.Add("Secret Sam", []string{"sums"}))
	must.Get(u.Corrections.Override(other, key("multiply"), record.RuledMastered, "Known"))
	for _, reader := range []reports.Reader{reports.Parent, reports.Supervisor} {
		if text := u.report(reports.Request{Reader: reader}); strings.Contains(text, "Secret") || !strings.Contains(text, "mastered 2 new") {
			t.Error(text)
		}
	}
}

func TestASupervisorsReportAndADataSheetHaveOnlyTheProgramsThatWereBegun(t *testing.T) {
	u := newTutor(t, therapy("percent: 90"))
	u.score(must.Get(u.Visits.Start(u.learner, []visit.ProgramKey{atTable})), visit.Independent, visit.Prompted)
	report, sheet := u.report(reports.Request{Reader: reports.Supervisor}), u.textOf(must.Get(u.DataSheets.Print(u.learner, u.job())))
	u.wantAll(report, "Table: Clap", "Criterion, 90%", "sessions in a row at 90% independent", "1 of 2 (50%) right and independent")
	u.wantAll(sheet, "Table", "Clap Teaching. Prompt:", "Instructor")
	if strings.Contains(report+sheet, "Screen") {
		t.Error(report, sheet)
	}
}

func TestALearnerWithNoHistoryHasAReport(t *testing.T) {
	u := newTutor(t, sums())
	u.wantAll(u.report(reports.Request{Reader: reports.Supervisor}), "No work was recorded for Al", "Coming next Counting")
}

func TestUndatedTrialsCountOnlyInAReportWithNoFirstDay(t *testing.T) {
	u := newTutor(t, sums())
	must.Get(u.Ledger.Update(u.learner, func(d *ledger.Draft) error {
		trial := &record.Trial{Key: key("count"), Mark: record.Mark{Outcome: record.Correct, Kind: record.Teaching}}
		for place := range int64(12) {
			d.Append(record.Entry{ID: d.NewID(), Session: record.Session{ID: u.learner}, Place: place, Body: record.Body{Trial: trial}})
		}
		return nil
	}))
	u.wantAll(u.report(reports.Request{Reader: reports.Supervisor}), "Al mastered 1 concept.", "Counting 12 of 12 independent; 10 of the last 10. Mastered, from undated answers.", "12 trials")
	u.wantAll(u.report(reports.Request{Reader: reports.Parent, From: "2020-01-01"}), "No work was recorded")
}

func TestWhatAPlacementOnlySupposedIsNotReportedAsWork(t *testing.T) {
	u := newTutor(t, sums())
	u.startPlacement()
	must.Get(u.Placements.Accept(u.learner, u.sitPlacement("count add", 1).Test))
	supposed := slices.ContainsFunc([]string{"count", "add", "multiply"}, func(id string) bool { return u.concept(id).Concept.Status == record.InProgress })
	want.Equal(t, "the placement left something in progress", supposed, true)
	text := u.report(reports.Request{Reader: reports.Parent})
	want.Equal(t, "reported as work", strings.Contains(text, "Working on now"), false)
	u.wantAll(text, "0 topics mastered", "Known at the start: 1")
}

func TestAReportHasTheExamsOfItsRange(t *testing.T) {
	u := newTutor(t, examined())
	exam := u.beginExam()
	u.sitExam(5, "count add take")
	u.handIn(exam)
	u.wantAll(u.report(reports.Request{Reader: reports.Parent}), "Tests First 5 of 6 right on 2 Nov. The pass mark is 5.")
	u.now = u.now.AddDate(0, 0, 7)
	want.Equal(t, "listed later", strings.Contains(u.report(reports.Request{Reader: reports.Parent, From: "2026-11-03"}), "Tests"), false)
}

func TestAReportKeepsTheWorkOfACourseThatWasLeftOrAConceptThatWasDeleted(t *testing.T) {
	u := newTerm(t)
	summary := func() string {
		return must.Get(u.Reports.Draft(u.learner, reports.Request{Reader: reports.Parent})).Summary
	}
	const figures = "Al worked on 3 days and mastered “Counting”. They got 9 of 11 right with no help."
	u.wantAll(summary(), figures)
	u.edit("course: {id: sums, name: Sums}\nconcepts: [{id: count, name: Counting}]")
	u.wantAll(summary(), figures)
	u.edit(sums())
	u.check(u.People.Leave(u.learner, "sums"))
	u.wantAll(summary(), figures)
	u.wantAll(u.report(reports.Request{Reader: reports.Parent}), "Adding 1 of 3 right with no help. No longer being worked on.")
}
