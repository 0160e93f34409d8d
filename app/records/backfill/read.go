package backfill

import (
	"cmp"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// maxTrials is far more than one session holds.
const maxTrials = 2000

// reading turns a sheet into entries.
type reading struct {
	known  course.Set
	source string
	used   map[string]*course.Course
	then   *learner.State // on the sheet's day
}

// entries returns the sheet's trials, tallies and totals without their ids and
// places, and adds to the draft the rules by which they are judged.
func (r reading) entries(d *ledger.Draft, log []record.Entry, sheet Sheet) ([]record.Entry, error) {
	when, err := sheet.when(d)
	if err != nil {
		return nil, err
	}
	instructor := names.Tidy(sheet.Instructor)
	if length := utf8.RuneCountInString(instructor); length == 0 || length > names.MaxLength {
		return nil, fault.New(fault.Invalid, "Say who ran the session, in at most %d characters.", names.MaxLength)
	}
	var marks []record.Body
	r.then = stateOn(when.Day, d.State, log)
	for i, row := range sheet.Rows {
		bodies, err := r.row(d, i+1, row)
		if err != nil {
			return nil, err
		}
		marks = append(marks, bodies...)
	}
	observations, err := observationsOf(sheet.Totals, log)
	if err != nil {
		return nil, err
	}
	var entries []record.Entry
	for _, body := range append(marks, observations...) {
		entries = append(entries, record.Entry{When: when, Instructor: instructor, Body: body})
	}
	if len(entries) == 0 || len(entries) > maxTrials {
		return nil, fault.New(fault.Invalid, "A sheet needs from 1 to %d marks or totals, and this has %d.", maxTrials, len(entries))
	}
	return entries, nil
}

func (s Sheet) when(d *ledger.Draft) (record.When, error) {
	day, err := d.PastDay(s.Day)
	if err != nil || s.Time == "" {
		return record.When{Day: day}, err
	}
	now := d.Now().Local()
	start, err := time.ParseInLocation("2006-01-02 15:04", s.Day+" "+s.Time, now.Location())
	switch {
	case err != nil:
		return record.When{}, fault.New(fault.Invalid, "Write the time as 14:30, or leave it empty.")
	case start.After(now):
		return record.When{}, fault.New(fault.Invalid, "%s has not come yet.", s.Time)
	}
	return record.WhenOf(start), nil
}

func (r reading) row(d *ledger.Draft, number int, row Row) ([]record.Body, error) {
	if len(row.Marks) == 0 && !row.isTally() {
		return nil, nil
	}
	within, concept, err := catalog.FindConcept(course.Key{Course: row.Course, Concept: row.Concept}, d.State, r.known)
	if err != nil {
		return nil, err
	}
	row.Kind = cmp.Or(row.Kind, kindFor(r.then, within, concept))
	bodies, err := row.bodies(within.Key(concept.ID), r.source, levelsOf(d.State, within, concept.Program))
	if err != nil {
		return nil, fault.New(fault.Invalid, "Row %d, %s: %w.", number, concept.Name, err)
	}
	if r.used[within.ID] == nil && within.Source != nil {
		r.used[within.ID] = within
		d.Enrol(within)
		d.UseCourse(within)
	}
	return bodies, nil
}

func levelsOf(state *learner.State, within *course.Course, p *course.Program) []string {
	if p == nil {
		return program.Defaults(program.Tabletop).Prompts
	}
	return state.Settings(within, p).Prompts
}

func (r Row) isTally() bool { return r.Total != 0 || r.Correct != 0 || r.Prompted != 0 }

func (r Row) bodies(key course.Key, source string, levels []string) ([]record.Body, error) {
	if !slices.Contains(record.Kinds(), r.Kind) {
		return nil, fmt.Errorf("%q is not a kind of trial", r.Kind)
	}
	var bodies []record.Body
	for i, text := range r.Marks {
		mark, ok := readMark(text, levels)
		if !ok && text == withdrew && source == fromPaper {
			bodies = append(bodies, record.Body{Withdrawal: &record.Withdrawal{Key: key, File: source}})
			continue
		}
		if !ok {
			return nil, fmt.Errorf("trial %d is %q, which is not +, -, P, NR or one of the prompt levels", i+1, text)
		}
		mark.Kind = r.Kind
		bodies = append(bodies, record.Body{Trial: &record.Trial{Key: key, Mark: mark, Form: bkt.Form{Typed: r.Written}, File: source}})
	}
	if !r.isTally() {
		return bodies, nil
	}
	tally, err := r.tally(key, source, levels)
	return append(bodies, record.Body{Tally: tally}), err
}

func (r Row) tally(key course.Key, source string, levels []string) (*record.Tally, error) {
	tally := &record.Tally{Key: key, Kind: r.Kind, Correct: r.Correct, Prompted: r.Prompted, Total: r.Total, File: source}
	switch {
	case r.Total < 1 || r.Total > maxTrials:
		return nil, fmt.Errorf("the total must be from 1 to %d", maxTrials)
	case r.Correct < 0 || r.Prompted < 0 || r.Correct > r.Total-r.Prompted:
		return nil, fmt.Errorf("%d right unaided and %d with help do not fit in a total of %d", r.Correct, r.Prompted, r.Total)
	case r.Prompt != "" && !slices.Contains(levels, r.Prompt):
		return nil, fmt.Errorf("%q is not one of the prompt levels", r.Prompt)
	case r.Prompted > 0:
		tally.Prompt = r.Prompt
	}
	return tally, nil
}

func readMark(text string, levels []string) (record.Mark, bool) {
	switch record.Score(text) {
	case record.Plus:
		return record.Mark{Outcome: record.Correct}, true
	case record.Minus:
		return record.Mark{Outcome: record.Incorrect}, true
	case record.Silent:
		return record.Mark{Outcome: record.NoResponse}, true
	case record.WithHelp:
		return record.Mark{Outcome: record.Correct, Prompt: record.Prompted}, true
	}
	return record.Mark{Outcome: record.Correct, Prompt: text}, slices.Contains(levels, text)
}

func writeMark(m record.Mark) string {
	if m.Score() == record.WithHelp && m.Prompt != record.Prompted {
		return m.Prompt
	}
	return string(m.Score())
}
