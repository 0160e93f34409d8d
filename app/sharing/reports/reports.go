// Package reports writes progress reports. A report reads one learner's log up
// to its last day, and takes from it only observations, phases and goals: no note,
// and no reason typed for a ruling, can reach the page.
package reports

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"foothold/app/formats/pdf"
	"foothold/app/records/ledger"
	"foothold/app/records/progress"
	"foothold/app/therapy/behaviours"
	"foothold/app/tutoring/goals"
	"foothold/engine/base/fault"
	"foothold/engine/record"
)

// Reports is the use cases on progress reports.
type Reports struct {
	Ledger     *ledger.Ledger
	Progress   progress.Progress
	Behaviours behaviours.Behaviours
	Goals      goals.Goals
	Press      pdf.Press
	Instructor func() string
}

// Reader is who a report is for.
type Reader string

const (
	Parent     Reader = "parent"     // in plain words
	Supervisor Reader = "supervisor" // with the graphs and criteria
)

// maxWords is the most characters that the instructor can add.
const maxWords = 10_000

// Request asks for a report.
type Request struct {
	Reader Reader `json:"reader"`
	From   string `json:"from"` // if empty, the learner's first day
	To     string `json:"to"`   // if empty, today

	Summary string `json:"summary"` // in place of the one drafted
	Words   string `json:"words"`   // the instructor's own
}

// Draft is what a report will say, for the instructor to read and edit.
type Draft struct {
	From    string `json:"from"`
	To      string `json:"to"`
	Summary string `json:"summary"`
	Lists   []List `json:"lists"`
}

// List is the names under one of a report's headings.
type List struct {
	Title string   `json:"title"`
	Names []string `json:"names"`
}

// Draft returns what a report would say.
func (r Reports) Draft(id record.ID, request Request) (Draft, error) {
	t, err := r.read(id, request)
	if err != nil {
		return Draft{}, err
	}
	draft := Draft{From: t.from.String(), To: t.to.String(), Summary: t.summary(), Lists: []List{}}
	for _, list := range t.lists() {
		shown := List{list.Title, []string{}}
		for _, item := range list.Items {
			shown.Names = append(shown.Names, item.Name)
		}
		if len(list.Items) > 0 || list.Empty != "" {
			draft.Lists = append(draft.Lists, shown)
		}
	}
	return draft, nil
}

// Print saves a report.
func (r Reports) Print(id record.ID, request Request, job pdf.Job) (pdf.Saved, error) {
	if utf8.RuneCountInString(request.Summary+request.Words) > maxWords {
		return pdf.Saved{}, fault.New(fault.Invalid, "The summary and your own words can have at most 10,000 characters together.")
	}
	t, err := r.read(id, request)
	if err != nil {
		return pdf.Saved{}, err
	}
	report := pdf.Report{
		Kind: "Progress report", Learner: t.State.Name, Instructor: r.Instructor(), From: t.from, To: t.to,
		Summary: cmp.Or(strings.TrimSpace(request.Summary), t.summary()), Words: strings.TrimSpace(request.Words),
		Figures: t.figures(), Trend: t.trend(), Lists: t.lists(), Remark: t.remark(),
	}
	if t.to == r.Ledger.Today() { // a forecast holds only for today
		outlooks, err := r.Goals.Outlooks(id)
		if err != nil {
			return pdf.Saved{}, err
		}
		report.Lists = append(report.Lists, goalList(outlooks))
	}
	if request.Reader == Supervisor {
		charts, err := r.Behaviours.Charts(id)
		if err != nil {
			return pdf.Saved{}, err
		}
		report.Kind, report.Studies = "Progress report for a supervisor", append(t.studies(), t.behaviourStudies(charts)...)
	}
	return r.Press.Print(job, report.PDF)
}

func goalList(outlooks []goals.Outlook) pdf.List {
	list := pdf.List{Title: "Goals"}
	for _, outlook := range outlooks {
		detail := fmt.Sprintf("%d of %d mastered. %s. %s", outlook.Mastered, outlook.Total, outlook.Headline, outlook.Summary)
		list.Items = append(list.Items, pdf.Item{Name: outlook.Name, Detail: detail})
	}
	return list
}

// Check says what is wrong with a request, whatever the day and the learner.
func (q Request) Check() error {
	_, _, err := q.days(9999_12_31)
	return err
}

// days reads a request's range. Its start is zero if it is left to the log.
func (q Request) days(today record.Day) (from, to record.Day, err error) {
	if q.Reader != Parent && q.Reader != Supervisor {
		return 0, 0, fault.New(fault.Invalid, "A report is for a parent or a supervisor, not %q.", q.Reader)
	}
	from, err = dayOr(q.From, 0)
	if err != nil {
		return 0, 0, err
	}
	to, err = dayOr(q.To, today)
	if err != nil {
		return 0, 0, err
	}
	to = min(to, today)
	if from > to {
		return 0, 0, fault.New(fault.Invalid, "The report would start on %s, after it ends on %s.", from.Long(), to.Long())
	}
	return from, to, nil
}

func dayOr(typed string, otherwise record.Day) (record.Day, error) {
	if typed == "" {
		return otherwise, nil
	}
	day, err := record.ParseDay(typed)
	if err != nil || day < 1970_01_01 {
		return 0, fault.New(fault.Invalid, "%.40q is not a date such as 2027-03-01.", typed)
	}
	return day, nil
}
