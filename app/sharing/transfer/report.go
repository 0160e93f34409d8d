package transfer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"foothold/app/formats/table"
	"foothold/engine/base/names"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

const sampleRows = 10

// Report is what an import did, or would do. A tally counts as one trial.
type Report struct {
	// ID names the import of a table, once it is stored.
	ID             string `json:"id"`
	File           string `json:"file"`
	Added          int    `json:"added"`
	AlreadyPresent int    `json:"alreadyPresent"`
	// Of those present, Reread now count under another course or day, and Alike were
	// taken for untimed rows of another file, which NewRepeats would add.
	Reread int `json:"reread"`
	Alike  int `json:"alike"`
	// Decisions counts a JSON log's new entries that are not trials.
	Decisions int `json:"decisions"`

	NewLearners      []string       `json:"newLearners"`
	ExistingLearners []string       `json:"existingLearners"`
	Erased           []LeftOut      `json:"erased"`
	Courses          []ReportCourse `json:"courses"`
	FirstDay         string         `json:"firstDay"` // empty if nothing is dated
	LastDay          string         `json:"lastDay"`
	Undated          int            `json:"undated"`
	Prompts          []string       `json:"prompts"` // the levels that a table names

	Rows    []ReportRow `json:"rows"` // the first few
	Notices []string    `json:"notices"`
}

// Learners returns how many learners the file has.
func (r Report) Learners() int { return len(r.NewLearners) + len(r.ExistingLearners) }

// LeftOut is someone in a file who has been erased here, or has the name of one who has.
type LeftOut struct {
	Name   string `json:"name"`
	Choice string `json:"choice"` // for ImportOptions.Include
}

// ReportCourse is a course that the file has trials of.
type ReportCourse struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Bare     bool   `json:"bare"`     // it has no course file
	Concepts int    `json:"concepts"` // those with trials in the file
}

// ReportRow is a trial as it was understood.
type ReportRow struct {
	Learner string `json:"learner"`
	Course  string `json:"course"`
	Concept string `json:"concept"`
	Outcome string `json:"outcome"`
	Prompt  string `json:"prompt"`
	Kind    string `json:"kind"`
	Time    string `json:"time"`
	Present bool   `json:"present"`
}

// reporter gathers a Report.
type reporter struct {
	Report
	known       course.Set
	concepts    map[course.Key]bool
	first, last record.Day
	samples     [sampleRows]ReportRow
	remarks     map[remark]*occasions
	tomorrow    record.Day // which another time zone may have reached
}

const toCome remark = "A trial is dated in the future, so it counts after all others until its session is moved"

func newReporter(today record.Day) *reporter {
	return &reporter{concepts: map[course.Key]bool{}, remarks: map[remark]*occasions{}, tomorrow: today.Plus(1)}
}

func (r *reporter) learner(name string, exists bool) {
	if exists {
		r.ExistingLearners = append(r.ExistingLearners, name)
	} else {
		r.NewLearners = append(r.NewLearners, name)
	}
}

func (r *reporter) leaveOut(name, choice string) {
	if !slices.ContainsFunc(r.Erased, func(l LeftOut) bool { return table.Fold(l.Choice) == table.Fold(choice) }) {
		r.Erased = append(r.Erased, LeftOut{name, choice})
	}
}

// observed is one trial or tally in the file.
type observed struct {
	index   int // in the file, from 0
	learner string
	key     course.Key
	result  *table.Result
	when    record.When
	present bool
}

func (r *reporter) count(o observed) {
	if o.present {
		r.AlreadyPresent++
	} else {
		r.Added++
	}
	r.concepts[o.key] = true
	if o.when.Day > r.tomorrow && !o.present {
		r.remark(toCome, "%s on %s", o.learner, o.when.Day)
	}
	if day := o.when.Day; day == 0 {
		r.Undated++
	} else {
		r.first, r.last = min(cmp.Or(r.first, day), day), max(r.last, day)
	}
	if o.index < sampleRows {
		r.samples[o.index] = ReportRow{
			Learner: o.learner, Course: o.key.Course, Concept: o.key.Concept, Outcome: outcomeOf(o.result),
			Prompt: o.result.Prompt, Kind: string(o.result.Kind), Time: o.when.String(), Present: o.present,
		}
	}
}

func outcomeOf(r *table.Result) string {
	if r.Prompted > 0 {
		return fmt.Sprintf("%s alone, %d prompted", r, r.Prompted)
	}
	return r.String()
}

func (r *reporter) notice(format string, args ...any) {
	r.Notices = append(r.Notices, fmt.Sprintf(format, args...))
}

// remark is a notice that may apply many times, and is given once.
type remark string

type occasions struct {
	count int
	first string
}

func (r *reporter) remark(what remark, format string, args ...any) {
	if r.remarks[what] == nil {
		r.remarks[what] = &occasions{first: fmt.Sprintf(format, args...)}
	}
	r.remarks[what].count++
}

func (r *reporter) finish(file string) Report {
	for _, what := range slices.Sorted(maps.Keys(r.remarks)) {
		if o := r.remarks[what]; o.count == 1 {
			r.notice("%s: %s.", what, o.first)
		} else {
			r.notice("%s: %s, and %d more.", what, o.first, o.count-1)
		}
	}
	r.File = file
	r.FirstDay = r.first.String()
	r.LastDay = r.last.String()
	r.Rows, r.Courses = slices.DeleteFunc(r.samples[:], func(row ReportRow) bool { return row.Learner == "" }), r.courses()
	// The window wants empty lists, not null.
	for _, list := range []*[]string{&r.NewLearners, &r.ExistingLearners, &r.Prompts, &r.Notices} {
		*list = append([]string{}, *list...)
	}
	r.Erased = append([]LeftOut{}, r.Erased...)
	slices.SortFunc(r.NewLearners, names.Compare)
	slices.SortFunc(r.ExistingLearners, names.Compare)
	return r.Report
}

func (r *reporter) courses() []ReportCourse {
	concepts := map[string]int{}
	for key := range r.concepts {
		concepts[key.Course]++
	}
	courses := []ReportCourse{}
	for _, id := range slices.Sorted(maps.Keys(concepts)) {
		listed := ReportCourse{ID: id, Name: id, Bare: true, Concepts: concepts[id]}
		if c := r.known.Course(id); c != nil {
			listed.Name, listed.Bare = c.Name, false
		}
		courses = append(courses, listed)
	}
	return courses
}
