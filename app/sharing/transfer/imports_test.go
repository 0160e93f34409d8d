package transfer_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/app/sharing/transfer"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

func identity(d *desk, path string) {
	d.t.Helper()
	_, err := d.Imports.Run(background, options{Path: path, Course: "testdata/identity.yaml"}, nil)
	d.check(err)
}

func TestIdentityMatchingEndsWhereTheMethodSays(t *testing.T) {
	d := newDesk(t)
	identity(d, "testdata/identity.csv")
	var moves []string
	for _, step := range d.steps("Zoë") {
		if step.Reason == "" {
			moves = append(moves, fmt.Sprintf("%.4f", step.After))
		}
	}
	want.Equal(t, "roster", d.roster(), "Zoë=14")
	want.Equal(t, "ball's estimates", strings.Join(moves, " "), "0.3181 0.6159 0.1962 0.4714 0.7477 0.9056 0.9685")
	want.Equal(t, "ball's state", d.mastery()[0].Status, record.InProgress)
	want.Equal(t, "cup's estimate", d.mastery()[1].Learned, 0.1)
}

func TestATableSavedByExcelIsTheSameAsTheCleanOne(t *testing.T) {
	clean, excel := newDesk(t), newDesk(t)
	identity(clean, "testdata/identity.csv")
	table := strings.NewReplacer("learner", "Learner ", ",", ";", "\n", "\r\n;;;;;\r\n", "ë", "e\u0308").
		Replace(string(must.Get(os.ReadFile("testdata/identity.csv"))))
	identity(excel, excel.file("Week 45.CSV", "\ufeffMatching, week 45;;;;;\r\n;;;;;\r\n"+table))
	ids := regexp.MustCompile(`\b\w{26}\b`)
	want.Equal(t, "export", ids.ReplaceAllString(text(excel.export("out.csv")), ""), ids.ReplaceAllString(text(clean.export("out.csv")), ""))
}

func TestAColonInACellIsText(t *testing.T) {
	d := newDesk(t)
	d.load("t.csv", "learner,concept,outcome,answer Al,3:4,1,12:30", options{}, 1, 0)
	trial := d.steps("Al")[0].Entry.Trial
	want.Equal(t, "concept and answer", trial.Concept+" "+trial.Answer, "3:4 12:30")
}

func TestAnAmbiguousDateWaitsForTheUser(t *testing.T) {
	d := newDesk(t)
	const table = "learner,concept,outcome,date Al,a,1,03/04/2026"
	_, err := d.try("t.csv", table, options{})
	want.Refusal(t, err, fault.DateOrder, "row 2", "03/04/2026", "the day or the month comes first")
	want.Equal(t, "day", d.load("t.csv", table, options{Dates: transfer.MonthFirst}, 1, 0).FirstDay, "2026-03-04")
}

func TestALateSessionKeepsItsDayInEveryZone(t *testing.T) {
	berlin, tokyo := newDesk(t), newDesk(t)
	berlin.Imports.Zone, tokyo.Imports.Zone = must.Get(time.LoadLocation("Europe/Berlin")), must.Get(time.LoadLocation("Asia/Tokyo"))
	const table = "learner,concept,outcome,time Al,a,1,2026-10-25T23:28"
	berlin.load("t.csv", table, options{}, 1, 0)
	tokyo.loadFile(berlin.export("out.csv"))
	when := tokyo.steps("Al")[0].Entry.When
	want.Equal(t, "time and day", when.String()+" "+when.Day.String(), "2026-10-25T23:28:00+01:00 2026-10-25")
	tokyo.load("t.csv", table, options{}, 0, 1)
}

func TestAPreviewSaysWhatARunDoesAndStoresNothing(t *testing.T) {
	d := newDesk(t)
	d.load("t.csv", "learner,course,concept,outcome,date Al,toys,ball,1,2026-11-02", options{}, 1, 0)
	o := options{Course: d.file("sums.yaml", sums), Path: d.file("t.csv",
		"learner,concept,outcome,date,mood\nBo,Counting,7/10,2026-11-09,glad\nal,add,P,2026-11-03 10:00\n")}
	preview := must.Get(d.Imports.Preview(background, o, nil))
	want.Equal(t, "preview", preview, transfer.Report{
		File: "t.csv", Added: 2, NewLearners: []string{"Bo"}, ExistingLearners: []string{"Al"}, Erased: []transfer.LeftOut{},
		Courses:  []transfer.ReportCourse{{ID: "sums", Name: "Little sums", Concepts: 2}},
		FirstDay: "2026-11-03", LastDay: "2026-11-09",
		Rows: []transfer.ReportRow{
			{Learner: "Bo", Course: "sums", Concept: "count", Outcome: "7 of 10", Kind: "teaching", Time: "2026-11-09"},
			{Learner: "Al", Course: "sums", Concept: "add", Outcome: "correct", Prompt: "prompted", Kind: "teaching", Time: "2026-11-03T10:00:00Z"},
		},
		Prompts: []string{"prompted"},
		Notices: []string{`These columns were not read: "mood".`},
	})
	want.Equal(t, "roster", d.roster(), "Al=1")
	want.Equal(t, "known courses", len(must.Get(d.Catalog.Known()).All()), 0)
	run := must.Get(d.Imports.Run(background, o, nil))
	preview.ID = run.ID
	want.Equal(t, "run", run, preview)
}

func TestACancelledImportStoresNothing(t *testing.T) {
	d := newDesk(t)
	ctx, cancel := context.WithCancel(background)
	defer cancel()
	var shares []float64
	_, err := d.Imports.Run(ctx, options{Path: d.file("t.csv", "learner,concept,outcome\nAl,a,1\nBo,a,1\n")}, func(share float64) {
		shares = append(shares, share)
		if share == 1 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || !slices.IsSorted(shares) {
		t.Errorf("got %v after the shares %v", err, shares)
	}
	want.Equal(t, "roster", d.roster(), "")
}

func TestEveryEntryNamesAnInstructor(t *testing.T) {
	d := newDesk(t)
	d.load("t.csv", "learner,concept,outcome,instructor Al,a,1,Ms·K Al,a,1,", options{}, 2, 0)
	steps := d.steps("Al")
	want.Equal(t, "instructors", steps[0].Entry.Instructor+", "+steps[1].Entry.Instructor, "Ms K, Tutor")
}

func TestLearnersAreFoundByPresentThenFormerName(t *testing.T) {
	d := newDesk(t)
	d.check(d.People.Rename(must.Get(d.People.Add("Al", nil)), "Alan O’Neil"))
	d.check(d.People.Rename(must.Get(d.People.Add("Bo", nil)), "Bob"))
	must.Get(d.People.Add("Bo", nil))
	d.load("t.csv", "learner,concept,outcome AL,a,1 alan··o'neil,a,0 Bo,a,1 Cy,a,1 cy,a,1", options{}, 5, 0)
	want.Equal(t, "roster", d.roster(), "Alan O’Neil=2 Bo=1 Bob=0 Cy=2")
}

func TestALearnerIDTellsTwoOfOneNameApart(t *testing.T) {
	d := newDesk(t)
	report := d.load("t.csv", "learner,learner_id,concept,outcome Al,1,a,1 Al,2,a,1 Al,1,a,0", options{}, 3, 0)
	want.Equal(t, "roster", d.roster(), "Al=2 Al=1")
	wantMention(t, report.Notices, `has the name of another`)

	_, err := d.try("u.csv", "learner,concept,outcome Bo,a,1 Al,b,1", options{})
	second := d.People.List()[1].ID
	want.Refusal(t, err, fault.Invalid, "row 3", "learner_id", second)

	report = d.load("u.csv", "learner,learner_id,concept,outcome Albert,"+second+",b,1", options{}, 1, 0)
	want.Equal(t, "roster", d.roster(), "Al=2 Al=2")
	wantMention(t, report.Notices, `"Albert" is "Al"`)
}

func TestARowCopiedForAnotherChildDoesNotGoToTheFirst(t *testing.T) {
	d, id := newDesk(t), record.Derive(record.ID{}, "Al").String()
	_, err := d.try("t.csv", "learner,learner_id,concept,outcome Al,"+id+",a,1 Bo,"+id+",a,1", options{})
	want.Refusal(t, err, fault.Invalid, `row 3: "Bo" has the learner_id that "Al" has in row 2`)
	d.load("t.csv", "learner,learner_id,concept,outcome Al,,a,0 Al,"+id+",a,1", options{}, 2, 0)
	want.Equal(t, "roster", d.roster(), "Al=2")
}

func TestOptionsThatCannotApplyAreRefused(t *testing.T) {
	d := newDesk(t)
	for message, o := range map[string]options{
		"must be dmy or mdy": {Path: "t.csv", Dates: "ymd"},
		"must be old or new": {Path: "t.csv", Repeats: "both"},
		"its own courses":    {Path: "t.json", Course: "sums"},
	} {
		_, err := d.Imports.Run(background, o, nil)
		want.Refusal(t, err, fault.Invalid, message)
	}
}
