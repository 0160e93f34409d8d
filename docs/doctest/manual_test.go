package doctest_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"foothold/engine/base/test/must"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

// cell is the Markdown in one cell of a table.
type cell string

var codeSpan = regexp.MustCompile("`([^`]*)`")

func (c cell) code() (spans []string) {
	for _, span := range codeSpan.FindAllStringSubmatch(string(c), -1) {
		spans = append(spans, span[1])
	}
	return spans
}

// first returns the cell's first span of code, or nothing.
func (c cell) first() string { return append(c.code(), "")[0] }

func page(name string) string {
	return strings.ReplaceAll(string(must.Get(os.ReadFile("../"+name+".md"))), "\r", "")
}

// table returns the rows under a page's line that starts with header.
func table(t *testing.T, name, header string) (rows [][]cell) {
	t.Helper()
	_, rest, _ := strings.Cut(page(name), "\n"+header)
	body, _, _ := strings.Cut(rest, "\n\n")
	lines := strings.Split(strings.TrimSpace(body), "\n")
	for i, line := range lines {
		if !strings.HasPrefix(line, "| ---") {
			continue
		}
		for _, line := range lines[i+1:] {
			rows = append(rows, cells(line))
		}
	}
	if rows == nil {
		t.Fatalf("%s.md has no table that starts %q", name, header)
	}
	return rows
}

func cells(line string) (row []cell) {
	for text := range strings.SplitSeq(strings.Trim(strings.ReplaceAll(line, `\|`, "\x00"), "|"), "|") {
		row = append(row, cell(strings.ReplaceAll(strings.TrimSpace(text), "\x00", "|")))
	}
	return row
}

// problem reads a problem from its lines of YAML, and fails the test on any finding.
func problem(t *testing.T, lines ...string) *course.Problem {
	t.Helper()
	text := "course: {id: c, name: C}\nconcepts:\n- id: a\n  name: A\n  problems:\n  - id: p\n    " + strings.Join(lines, "\n    ")
	result := coursefile.Read(fstest.MapFS{"c.yaml": {Data: []byte(text)}}, "c.yaml")
	if len(result.Findings) > 0 {
		t.Fatalf("%v\n%s", result.Findings, text)
	}
	return result.Courses[0].Concepts[0].Problem("p")
}

func quoted(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }
