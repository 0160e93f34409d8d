package transfer

import (
	"encoding/binary"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"foothold/app/exchange"
	"foothold/app/ledger"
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
	Learner record.ID
	Marks   []uint64 // sorted
}

// What a mark is of.
const (
	ofName   = "name"
	ofDay    = "day" // on which a file had rows for them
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
		if t.has(ofName, exchange.Fold(name)) {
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
				if found[name] = name; e.has(kind, name) {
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
	trace.Learner = id
	marks, theirs := map[uint64]bool{}, map[string]bool{}
	for _, name := range namesOf(erased) {
		marks[trace.mark(ofName, exchange.Fold(name))] = true
	}
	others := slices.DeleteFunc(i.Ledger.Rows(), func(row ledger.Row) bool { return row.ID == id })
	for _, row := range append([]ledger.Row{erased}, others...) {
		log, err := i.Ledger.Log(row.ID)
		if err != nil {
			return trace, nil, err
		}
		holds := false
		for s, days := range sourcesIn(log) {
			if row.ID == id {
				theirs[s.file], theirs[s.course] = true, true
				for day := range days {
					marks[trace.mark(ofDay, s.file, day.String())] = true
				}
			}
			// A file of a namesake's alone is named after the namesake.
			names := func(text string) bool {
				return mentions(text, namesOf(erased)) && (theirs[text] || !mentions(text, namesOf(row)))
			}
			if names(s.file) {
				marks[trace.mark(ofFile, s.file)], holds = true, true
			}
			if names(s.course) && known.Course(s.course) == nil && s.course != record.OwnCourse {
				marks[trace.mark(ofCourse, s.course)], holds = true, true
			}
		}
		if holds && row.ID != id {
			holders = append(holders, row)
		}
	}
	for mark := range marks {
		trace.Marks = append(trace.Marks, mark)
	}
	slices.Sort(trace.Marks)
	return trace, holders, nil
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

// mentions reports whether the name of a file or course has one of a learner's names, or a word of one.
func mentions(text string, names []string) bool {
	const shortestWord, shortestRunTogether = 3, 5
	words := wordsOf(text)
	for _, name := range names {
		parts := wordsOf(name)
		whole := strings.Join(parts, "")
		isLong := utf8.RuneCountInString(whole) >= shortestRunTogether || strings.ContainsFunc(whole, isUnspaced)
		if isLong && strings.Contains(strings.Join(words, ""), whole) || slices.Contains(words, whole) {
			return true
		}
		if slices.ContainsFunc(parts, func(part string) bool {
			return utf8.RuneCountInString(part) >= shortestWord && slices.Contains(words, part)
		}) {
			return true
		}
	}
	return false
}

// isUnspaced reports whether a letter is of a script that puts no spaces between words.
func isUnspaced(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai)
}

// wordsOf splits "ZoëSmith_wk2" into zoe, smith, wk and 2, since files are named so.
func wordsOf(text string) []string {
	var spaced strings.Builder
	var last rune
	for _, r := range norm.NFD.String(text) {
		switch {
		case unicode.Is(unicode.Mn, r):
			continue
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			r = ' '
		case unicode.IsUpper(r) && unicode.IsLower(last), unicode.IsDigit(r) != unicode.IsDigit(last):
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		last = r
	}
	return strings.Fields(exchange.Fold(spaced.String()))
}
