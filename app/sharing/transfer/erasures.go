package transfer

import (
	"encoding/binary"
	"slices"
	"strconv"

	"foothold/app/formats/table"
	"foothold/app/records/ledger"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Erasures is what lets a file be checked for learners who have been erased.
type Erasures struct {
	Learners []record.ID
	Traces   []Trace
	// Here has every id of those who are in the records.
	Here map[record.ID]bool
}

// Trace can tell whether a given name or file was an erased learner's, and holds no text.
type Trace struct {
	Learner record.ID `cbor:"Learner"`
	Marks   []uint64  `cbor:"Marks"` // sorted
}

// What a mark is of.
const (
	ofName   = "name"
	ofDay    = "day"  // on which a file had rows for them
	ofRows   = "rows" // all that it had on a day, by which a copy under another name is known
	ofFile   = "file"
	ofCourse = "course"
)

func (t Trace) mark(parts ...string) uint64 {
	sum := record.Derive(t.Learner, parts...)
	return binary.BigEndian.Uint64(sum[:])
}

func (t Trace) has(parts ...string) bool {
	_, found := slices.BinarySearch(t.Marks, t.mark(parts...))
	return found
}

// Called returns the traces of the erased learners who had a name.
func (e Erasures) Called(name string) (traces []Trace) {
	for _, t := range e.Traces {
		if t.has(ofName, table.Fold(name)) {
			traces = append(traces, t)
		}
	}
	return traces
}

// Cover reports whether a record from elsewhere, under all its ids, is of someone erased.
// One that has been joined to an erased duplicate is not, if it is still here or goes by another name.
func (e Erasures) Cover(ids []record.ID, name string) bool {
	kept := slices.DeleteFunc(slices.Clone(ids), func(id record.ID) bool { return slices.Contains(e.Learners, id) })
	isHere := func(id record.ID) bool { return e.Here[id] }
	isTraced := slices.ContainsFunc(e.Traces, func(t Trace) bool { return slices.Contains(ids, t.Learner) })
	switch {
	case len(kept) == 0:
		return true
	case len(kept) == len(ids), slices.ContainsFunc(kept, isHere):
		return false
	}
	return !isTraced || len(e.Called(name)) > 0
}

// Rename applies Renaming to the entries of a log from elsewhere.
func (e Erasures) Rename(log []record.Entry) {
	if len(e.Traces) > 0 {
		e.Renaming().Apply(log)
	}
}

func (e Erasures) has(parts ...string) bool {
	return slices.ContainsFunc(e.Traces, func(t Trace) bool { return t.has(parts...) })
}

// Renaming takes erased learners' names out of those of files and bare courses.
func (e Erasures) Renaming() record.Renaming {
	rename := func(kind string, anonymous func(string) string) func(string) string {
		found := map[string]string{}
		return func(name string) string {
			if found[name] == "" {
				found[name] = name
				if e.has(kind, name) {
					found[name] = anonymous(name)
				}
			}
			return found[name]
		}
	}
	return record.Renaming{Course: rename(ofCourse, record.AnonymousCourse), File: rename(ofFile, record.AnonymousFile)}
}

// TraceOf returns what is to be remembered of a learner who is about to be erased,
// and the others whose logs have a file or a bare course that is named after them.
func (i Imports) TraceOf(id record.ID) (trace Trace, holders []ledger.Row, err error) {
	known, err := i.Catalog.Known()
	if err != nil {
		return trace, nil, err
	}
	erased, _ := i.Ledger.Row(id)
	t := &tracing{Trace: Trace{Learner: id}, known: known, names: namesOf(erased), theirs: map[string]bool{}}
	for _, name := range t.names {
		t.add(ofName, table.Fold(name))
	}
	others := slices.DeleteFunc(i.Ledger.Rows(), func(row ledger.Row) bool { return row.ID == id })
	for _, row := range append([]ledger.Row{erased}, others...) {
		log, err := i.Ledger.Log(row.ID)
		if err != nil {
			return trace, nil, err
		}
		sources := sourcesIn(log)
		if row.ID == id {
			t.addOwn(sources)
			t.addRows(log)
		}
		if t.addNamed(sources, row) && row.ID != id {
			holders = append(holders, row)
		}
	}
	slices.Sort(t.Marks)
	t.Marks = slices.Compact(t.Marks)
	return t.Trace, holders, nil
}

// tracing gathers a Trace.
type tracing struct {
	Trace
	known  course.Set
	names  []string
	theirs map[string]bool // the files and courses of their own rows
}

func (t *tracing) add(parts ...string) { t.Marks = append(t.Marks, t.mark(parts...)) }

func (t *tracing) addOwn(sources map[source]map[record.Day]bool) {
	for s, days := range sources {
		t.theirs[s.file], t.theirs[s.course] = true, true
		for day := range days {
			t.add(ofDay, s.file, day.String())
		}
	}
}

func (t *tracing) addRows(log []record.Entry) {
	type sheetDay struct {
		file string
		day  record.Day
	}
	rows, days := learner.RowsOf(log), map[sheetDay]rowSum{}
	for i := range log {
		if e := &log[i]; e.IsImported() && e.IsObservation() && e.Day != 0 && rows.Lead(e.ID) == e.ID {
			days[sheetDay{e.File(), e.Day}] += sumOf(contentOf(e))
		}
	}
	for of, sum := range days {
		t.add(ofRows, of.day.String(), sum.String())
	}
}

// rowSum stands for some rows in any order.
type rowSum uint64

func sumOf(c content) rowSum {
	digest := c.digest()
	return rowSum(binary.BigEndian.Uint64(digest[:]))
}

func (s rowSum) String() string { return strconv.FormatUint(uint64(s), 16) }

// addNamed marks those of a learner's files and bare courses that name the one erased, and reports whether any does.
func (t *tracing) addNamed(sources map[source]map[record.Day]bool, holder ledger.Row) bool {
	// A file of a namesake's alone is named after the namesake.
	isNamed := func(text string) bool {
		return mentions(text, t.names) && (t.theirs[text] || !mentions(text, namesOf(holder)))
	}
	before := len(t.Marks)
	for s := range sources {
		if isNamed(s.file) {
			t.add(ofFile, s.file)
		}
		if isNamed(s.course) && t.known.Course(s.course) == nil && s.course != record.OwnCourse {
			t.add(ofCourse, s.course)
		}
	}
	return len(t.Marks) > before
}

func namesOf(row ledger.Row) []string { return append([]string{row.Name}, row.FormerNames...) }

type source struct{ file, course string }

// sourcesIn returns the days of a log's imported rows, by their file and course.
func sourcesIn(log []record.Entry) map[source]map[record.Day]bool {
	sources := map[source]map[record.Day]bool{}
	for i := range log {
		if key, ok := log[i].Concept(); ok && log[i].IsImported() {
			s := source{log[i].File(), key.Course}
			if sources[s] == nil {
				sources[s] = map[record.Day]bool{}
			}
			sources[s][log[i].Day] = true
		}
	}
	return sources
}
