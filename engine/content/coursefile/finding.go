package coursefile

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"foothold/engine/base/suggest"
	"foothold/engine/base/words"
)

// Severity says whether a finding keeps a course from being used.
type Severity string

const (
	Error   Severity = "error"   // the course cannot be used
	Warning Severity = "warning" // it can, but may not be what its author meant
)

// Finding is one thing that is wrong, where it is, and what to do about it.
type Finding struct {
	Severity Severity `json:"severity"`
	File     string   `json:"file"`
	Line     int      `json:"line"`
	Message  string   `json:"message"`
}

// IsError reports whether f keeps its course from being used.
func (f Finding) IsError() bool { return f.Severity == Error }

// Place is a line of a file, counted from 1.
type Place struct {
	File string
	Line int
}

const (
	maxFindings = 10_000 // of each severity
	maxCompared = 1e8    // pairs of letters, in all the suggestions of one reading
)

// report collects findings.
type report struct {
	findings []Finding
	seen     map[Finding]bool // a YAML alias has the same lines read again
	count    map[Severity]int
	errors   int // every one that was met, repeats included
	compared int
}

func (r *report) add(severity Severity, at Place, format string, args ...any) {
	if r.seen == nil {
		r.seen, r.count = map[Finding]bool{}, map[Severity]int{}
	}
	if severity == Error {
		r.errors++
	}
	if r.count[severity] > maxFindings {
		return
	}
	finding := Finding{Severity: severity, File: at.File, Line: at.Line, Message: fmt.Sprintf(format, args...)}
	if r.seen[finding] {
		return
	}
	r.seen[finding] = true
	r.count[severity]++
	if r.count[severity] > maxFindings {
		finding.Message = fmt.Sprintf("There are more than 10,000 %ss. Mend these to see the rest.", severity)
	}
	r.findings = append(r.findings, finding)
}

func (r *report) sorted() []Finding {
	slices.SortStableFunc(r.findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return r.findings
}

// advise offers the id nearest to a mistyped one, or else the other advice. Each
// offer goes through every id, so after many it stops, to keep reading linear.
func (r *report) advise(typed string, ids func() []string, otherwise string) string {
	if r.compared > maxCompared {
		return otherwise
	}
	known := ids()
	for _, id := range known {
		r.compared += max(len(typed)*len(id), 100)
	}
	return didYouMean(typed, known, otherwise)
}

func didYouMean(typed string, known []string, otherwise string) string {
	if nearest, ok := suggest.Nearest(typed, known); ok {
		return "Did you mean " + quote(nearest) + "?"
	}
	return otherwise
}

// spot is a line about which findings can be made.
type spot struct {
	*reader
	file string // within the Source
	line int
}

func (r *reader) top(file string) spot { return spot{reader: r, file: file, line: 1} }

func (s spot) onLine(line int) spot { return spot{reader: s.reader, file: s.file, line: line} }

func (s spot) place() Place { return Place{File: path.Join(s.dir, s.file), Line: s.line} }

func (s spot) errorf(format string, args ...any) { s.add(Error, s.place(), format, args...) }

func (s spot) warnf(format string, args ...any) { s.add(Warning, s.place(), format, args...) }

// refer names another line, for a message about this one.
func (s spot) refer(other Place) string {
	if other.File == s.place().File {
		return fmt.Sprintf("line %d", other.Line)
	}
	return fmt.Sprintf("line %d of %s", other.Line, other.File)
}

var quote = words.Quote
