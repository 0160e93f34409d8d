package coursefile_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

func TestTheBrokenCaseGivesFiveErrorsAndAWarning(t *testing.T) {
	at := func(severity coursefile.Severity, line int, message string) coursefile.Finding {
		return coursefile.Finding{Severity: severity, File: "broken.yaml", Line: line, Message: message}
	}
	expectFindings(t, coursefile.Read(os.DirFS("testdata"), "broken.yaml").Findings,
		at(coursefile.Error, 5, `"a" needs "b"`),
		at(coursefile.Error, 11, `"missing"`),
		at(coursefile.Warning, 14, `"prerequisites"`),
		at(coursefile.Error, 15, "guess (0.6) and slip (0.5)"),
		at(coursefile.Error, 21, `"correct" is "2"`),
		at(coursefile.Error, 24, `\frac`))
}

func TestGraspfulsCoursesLoadUnchanged(t *testing.T) {
	const dir = "../../../../shared/data/graspful"
	if _, err := os.Stat(dir); err != nil {
		t.Skip("Graspful's sample courses are not here:", err)
	}
	for entry, want := range map[string][2]int{
		"electrical-nec/course.yaml":      {50, 219},
		"javascript-fundamentals.yaml":    {15, 45},
		"ny-real-estate-salesperson.yaml": {109, 18},
		"posthog-tam/academy.yaml":        {37, 237},
		"python-basics.yaml":              {4, 13},
	} {
		result := coursefile.Read(os.DirFS(dir), entry)
		for _, f := range result.Findings {
			if f.IsError() || !strings.Contains(f.Message, "has no problems") && !strings.Contains(f.Message, `.md" is missing`) {
				t.Error(f)
			}
		}
		var got [2]int
		for _, c := range result.Courses {
			got[0], got[1] = got[0]+len(c.Concepts), got[1]+c.ProblemCount()
		}
		expect(t, got, want)
		expectSound(t, result.Courses)
	}
}

func TestTheShippedCourseHasNoFindingsAndEnoughToTeach(t *testing.T) {
	result := coursefile.Read(os.DirFS("../../../courses"), "electrical-fundamentals/course.yaml")
	expectFindings(t, result.Findings)
	expectSound(t, result.Courses)
	types := map[course.ProblemType]bool{}
	for _, concept := range result.Courses[0].Concepts {
		if concept.ProblemCount() < 8 || concept.Points[0].Instruction.IsEmpty() || concept.Points[0].WorkedExample.IsEmpty() {
			t.Errorf("%s needs an instruction, a worked example and eight problems", concept.ID)
		}
		for p := range concept.Problems() {
			types[p.Type] = true
			if p.Explanation == "" {
				t.Errorf("%s has no explanation", p.ID)
			}
		}
	}
	expect(t, len(types), 6)
}

type manualExample struct{ file, text string }

// manualExamples returns the manual's YAML, with what each leaves out put around
// it. One that starts with a file's name in a comment is that file.
func manualExamples(t testing.TB) []manualExample {
	t.Helper()
	var manual []byte
	for _, page := range []string{"authors", "course-format", "marking", "templates"} {
		text, err := os.ReadFile("../../../docs/" + page + ".md")
		if err != nil {
			t.Fatal(err)
		}
		manual = append(manual, text...)
	}
	var examples []manualExample
	for _, m := range regexp.MustCompile("(?s)```yaml\r?\n(?:# (\\S+)\r?\n)?(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		text := m[2]
		switch {
		case m[1] != "":
		case strings.HasPrefix(text, "problems:"):
			text = head + "- id: a\n  name: A\n  " + strings.ReplaceAll(text, "\n", "\n  ")
		case strings.HasPrefix(text, "  - id:"):
			text = head + text + "    name: A\n    problems: [{id: p, type: open, question: Q}]"
		case !strings.HasPrefix(text, "course:"):
			text = "course: {id: c, name: C}\n" + text
		case !strings.Contains(text, "concepts:"):
			text += "concepts: [{id: a, name: A, problems: [{id: p, type: true_false, question: Q, correct: true}]}]"
		}
		examples = append(examples, manualExample{file: m[1], text: text})
	}
	return examples
}

func TestTheManualsExamplesHaveNoFindings(t *testing.T) {
	folder := files{"lessons/series.md": "One path.", "pictures/series.svg": "<svg/>"}
	for _, example := range manualExamples(t) {
		if example.file != "" {
			folder[example.file] = example.text
			continue
		}
		folder["example.yaml"] = example.text
		expectFindings(t, folder.read("example.yaml").Findings)
	}
	for entry, courses := range map[string]int{"course.yaml": 1, "academy.yaml": 2, "example.yaml": 1} {
		result := folder.read(entry)
		expectFindings(t, result.Findings)
		expect(t, len(result.Courses), courses)
	}
}
