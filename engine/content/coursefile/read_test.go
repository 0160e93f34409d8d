package coursefile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"foothold/engine/base/fault"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

const head = "course: {id: c, name: C}\nconcepts:\n"

func key(courseID, concept string) course.Key { return course.Key{Course: courseID, Concept: concept} }

func expect[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(course.Course{}), cmpopts.IgnoreFields(course.Problem{}, "Line", "Language")); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func (f files) mustRead(t *testing.T, entry string) []*course.Course {
	t.Helper()
	result := f.read(entry)
	if result.Failed() {
		t.Fatal(result.Findings)
	}
	return result.Courses
}

func mustRead(t *testing.T, text string) *course.Course {
	t.Helper()
	return files{"c.yaml": text}.mustRead(t, "c.yaml")[0]
}

const everyKey = `
course:
  id: c
  name: Circuits
  description: About circuits
  version: 1.10
  language: pt_br
  estimatedHours: 1.5
  sourceDocument: A book
  aliases: [old]
  bkt: {prior: 0.1, slip: 0.05}
  mastery: {threshold: 0.9}
  diagnostic: {enabled: no, maxQuestions: 8, convergenceThreshold: 3, skipForBeginners: true}
sections:
  - id: s
    name: Basics
    description: First things
    sectionExam: {timeLimitMinutes: 5, instructions: Go, blueprint: [{conceptId: a, minQuestions: 2}]}
  - {id: t, sectionExam: {enabled: false}}
concepts:
  - id: a
    name: A
    section: s
    difficulty: 4
    estimatedMinutes: 15
    tags: [x, null]
    sourceRef: p. 3
    aliases: [was, "far:away"]
    bkt: {guess: 0.3}
    prerequisites: [b]
    encompassing: [{concept: b, weight: 0.8}]
    knowledgePoints:
      - id: point-1
        keyPrerequisite: b
        instruction: my lessons/one.MD
        workedExample: gone.md
        workedExampleContent:
          - {type: image, url: a.png, alt: Alt, caption: Caption, width: 300}
          - {type: video, url: "https://v", title: Title, caption: Caption}
          - {type: link, url: "https://l", title: Title, description: About}
          - {type: callout, title: Title, body: Body}
    instruction: Now open README.md
    problems:
      - {id: p, type: true_false, question: Q, correct: "False", explanation: Because, difficulty: 2}
  - {id: b, name: B, section: null, prerequisites: null, sourceRef: ~, knowledgePoints: []}
`

func TestEveryKeyReachesTheModel(t *testing.T) {
	got := files{"top/c.yaml": everyKey, "top/my lessons/one.MD": "# One\n", "top/unused.md": "no"}.mustRead(t, "top/c.yaml")[0]

	rule := bkt.Rule{Params: bkt.Params{Prior: 0.1, Learn: 0.1, Guess: 0.2, Slip: 0.05}, Threshold: 0.9}
	own := rule
	own.Guess, own.OwnGuess = 0.3, true
	expect(t, got, &course.Course{
		ID: "c", Aliases: []string{"old"}, Name: "Circuits", Description: "About circuits", Version: "1.10",
		Language: "pt-BR", EstimatedHours: 1.5, SourceDocument: "A book", Rule: rule, File: "c.yaml",
		Source:     &course.Source{Entry: "c.yaml", Files: files{"c.yaml": everyKey, "my lessons/one.MD": "# One\n"}},
		Diagnostic: course.Diagnostic{MinQuestions: 8, MaxQuestions: 8, ConvergenceThreshold: 3, SkipForBeginners: true},
		Sections: []course.Section{
			{ID: "s", Name: "Basics", Description: "First things", Exam: &course.Exam{
				PassingScore: 0.75, QuestionCount: 10, TimeLimitMinutes: 5, Instructions: "Go",
				Blueprint: []course.Quota{{Concept: "a", MinQuestions: 2}},
			}},
			{ID: "t", Name: "t", NoExam: true},
		},
		Concepts: []*course.Concept{{
			ID: "a", Aliases: []course.Key{key("c", "was"), key("far", "away")}, Name: "A", Section: "s", Difficulty: 4,
			EstimatedMinutes: 15, Tags: []string{"x", "null"}, SourceRef: "p. 3", Rule: own,
			Prerequisites: []course.Key{key("c", "b")},
			Encompassing:  []course.Encompassed{{Key: key("c", "b"), Weight: 0.8}},
			Points: []course.Point{{
				ID: "point-1", KeyPrerequisite: key("c", "b"),
				Instruction: course.Passage{Markdown: "# One", Dir: "my lessons"},
				WorkedExample: course.Passage{Dir: ".", Blocks: []course.Block{
					{Type: course.Image, URL: "a.png", Alt: "Alt", Caption: "Caption", Width: 300},
					{Type: course.Video, URL: "https://v", Title: "Title", Caption: "Caption"},
					{Type: course.Link, URL: "https://l", Title: "Title", Description: "About"},
					{Type: course.Callout, Title: "Title", Body: "Body"},
				}},
			}, {
				ID:            "point-2",
				Instruction:   course.Passage{Markdown: "Now open README.md", Dir: "."},
				WorkedExample: course.Passage{Dir: "."},
				Problems: []*course.Problem{{
					ID: "p", Type: course.TrueFalse, Question: "Q", Explanation: "Because", Difficulty: 2,
					Options: []string{"True", "False"}, Correct: []int{1},
				}},
			}},
		}, {ID: "b", Name: "B", Rule: rule}},
	})
}

func TestEachWayToWriteAKeyGivesTheSameAnswer(t *testing.T) {
	abc, rights := []string{"a", "b", "c"}, []string{"1", "2", "3"}
	order := course.Problem{Options: abc, Correct: []int{2, 0, 1}}
	match := course.Problem{Lefts: abc, Options: rights, Correct: []int{2, 0, 1}}
	for typed, want := range map[string]course.Problem{
		`multiple_choice, options: [Yes, No, 010, 1.10, null], correct: "2"`: {Options: []string{"Yes", "No", "010", "1.10", "null"}, Correct: []int{2}},
		`true_false, correct: true, options: [true, false]`:                  {Options: []string{"True", "False"}, Correct: []int{0}},
		`fill_blank, correct: null`:                                          {Accepted: []string{"null"}},
		`fill_blank, correct: [1.50, café], caseSensitive: true`:             {Accepted: []string{"1.50", "café"}, CaseSensitive: true},
		`fill_blank, correct: {answer: a, alternatives: [b, c]}`:             {Accepted: abc},
		`ordering, options: [a, b, c], correct: "2, 0, 1"`:                   order,
		`ordering, options: [a, b, c], correct: [2, 0, 1]`:                   order,
		`ordering, options: [a, b, c], correct: [c, a, b]`:                   order,
		`ordering, options: [2, 0, 1], correct: ["0", "1", "2"]`:             {Options: []string{"2", "0", "1"}, Correct: []int{1, 2, 0}},
		`matching, options: [a|1, b | 2, c|3], correct: "2,0,1"`:             match,
		`matching, options: [a|1, b|2, c|3], correct: [2, 0, 1]`:             match,
		`matching, options: [a|1, b|2, c|3], correct: {b: 1, a: 3, c: 2}`:    match,
		`matching, options: [a|1, b|2, c|3], correct: [[a,3], [b,1], [c,2]]`: match,
		`matching, options: [a|x, b|y, c|x], correct: "0,1,0"`:               {Lefts: abc, Options: []string{"x", "y", "x"}, Correct: []int{0, 1, 2}},
		`matching, options: ["$|-3|$ | 3", b|2], correct: "0,1"`:             {Lefts: []string{"$|-3|$", "b"}, Options: []string{"3", "2"}, Correct: []int{0, 1}},
	} {
		t.Run(typed, func(t *testing.T) {
			c := mustRead(t, head+"- {id: a, name: A, problems: [{id: p, question: Q, type: "+typed+"}]}")
			kind, _, _ := strings.Cut(typed, ",")
			want.ID = "p"
			want.Question = "Q"
			want.Type = course.ProblemType(kind)
			expect(t, c.Concept("a").Problem("p"), &want)
		})
	}
}

func TestOwnKeysBeatMergedOnesAndEarlierMergesBeatLater(t *testing.T) {
	c := mustRead(t, `
x-base: &base {difficulty: 1, sourceRef: base, estimatedMinutes: 5}
x-hard: &hard {<<: *base, difficulty: 9, name: Merged}
x-late: &late {difficulty: 2, tags: &tags [t]}
`+head+`
- {<<: [*hard, *late], id: a, name: Own}
- {id: b, name: B, tags: *tags}`)
	expect(t, c.Concepts[0], &course.Concept{
		ID: "a", Name: "Own", Difficulty: 9, SourceRef: "base", EstimatedMinutes: 5, Tags: []string{"t"}, Rule: bkt.DefaultRule(),
	})
	expect(t, c.Concepts[1].Tags, []string{"t"})
}

func TestHowAFileIsSavedChangesNothing(t *testing.T) {
	const lesson = "Ω\n\nmore\n"
	clean := files{"c.yaml": everyKey, "my lessons/one.MD": lesson}.mustRead(t, "c.yaml")
	for name, save := range map[string]func(string) string{
		"Windows": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"old Mac": func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"UTF-16": func(text string) string {
			encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return encoded
		},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, files{"c.yaml": save(everyKey), "my lessons/one.MD": save(lesson)}.mustRead(t, "c.yaml"), clean)
		})
	}
}

func TestAnotherEncodingIsRefusedAtItsFirstLine(t *testing.T) {
	result := files{"c.yaml": head + "- {id: a, name: Caf\xe9}"}.read("c.yaml")
	expectFindings(t, result.Findings, coursefile.Finding{Severity: coursefile.Error, File: "c.yaml", Line: 3, Message: "UTF-8"})
}

func TestOnlyWhatIsPlainlyNoCourseIsForeign(t *testing.T) {
	for text, want := range map[string]bool{
		"":                               true,
		"services:\n  course: {port: 1}": true,
		"{{ template }}: [":              true,
		"- a list":                       true,
		"caf\xe9: 1":                     true,
		"course: [":                      false,
		"Course: {id: c}":                false,
		"concepts: []":                   false,
		"course: caf\xe9":                false,
	} {
		if result := (files{"c.yaml": text}).read("c.yaml"); result.Foreign != want || !result.Failed() {
			t.Errorf("%q: foreign is %v, findings are %v", text, result.Foreign, result.Findings)
		}
	}
}

var academy = files{
	"academy.yaml": "academy: {id: all, name: All, version: 2}\nparts: [{id: one, name: One}]\n" +
		"courses: [{id: b, name: Bee, description: Listed, part: one, file: more/b.yaml}, {file: a.yaml}]",
	"a.yaml":      "course: {id: a, name: A}\nconcepts: [{id: x, name: X}]",
	"more/b.yaml": "course: {id: b, name: B}\nconcepts: [{id: x, name: X, prerequisites: ['a:x'], instruction: ../x.md, workedExample: '![](gone.png)'}]",
	"x.md":        "Shared",
}

func TestAnAcademysCoursesShareASourceAndReferToEachOther(t *testing.T) {
	courses := academy.mustRead(t, "academy.yaml")
	b, a := courses[0], courses[1]
	expect(t, b.Academy, &course.Academy{ID: "all", Name: "All", Version: "2", Parts: []course.Part{{ID: "one", Name: "One"}}, Courses: []string{"b", "a"}})
	expect(t, []string{b.Name, b.Description, b.Part, b.File}, []string{"B", "Listed", "one", "more/b.yaml"})
	expect(t, b.Concept("x").Prerequisites, []course.Key{key("a", "x")})
	expect(t, b.Concept("x").Points[0].Instruction, course.Passage{Markdown: "Shared", Dir: "."})
	expect(t, b.Concept("x").Points[0].WorkedExample.Dir, "more")
	if a.Source != b.Source || a.Academy != b.Academy {
		t.Error("the courses do not share their source and academy")
	}
}

func TestAKeptVersionReadsAsItDid(t *testing.T) {
	courses := academy.mustRead(t, "academy.yaml")
	restored, err := coursefile.Restore(courses[0].Source)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, restored, courses)
}

func TestADamagedKeptVersionIsRefused(t *testing.T) {
	for name, src := range map[string]*course.Source{
		"nil":           nil,
		"empty":         {},
		"no entry":      {Entry: "c.yaml"},
		"entry above":   {Entry: "../c.yaml", Files: files{"../c.yaml": head}},
		"a cycle":       {Entry: "c.yaml", Files: files{"c.yaml": head + "- {id: a, name: A, prerequisites: a}"}},
		"media outside": {Entry: "c.yaml", Files: files{"c.yaml": head + "- {id: a, name: A, instruction: '![](../a.png)'}"}},
		"too large":     {Entry: "c.yaml", Files: files{"c.yaml": head + strings.Repeat("\n", 16<<20)}},
	} {
		if courses, err := coursefile.Restore(src); courses != nil || fault.CodeOf(err) != fault.Damaged {
			t.Errorf("%s: got %v, %v", name, courses, err)
		}
	}
}

func TestLinksMayNotLeaveTheFolder(t *testing.T) {
	dir := t.TempDir()
	inside := filepath.Join(dir, "course")
	if err := os.Mkdir(inside, 0o700); err != nil {
		t.Fatal(err)
	}
	text := head + "- id: a\n  name: A\n  instruction: out/secret.md\n  workedExample: '![](in.png) ![](out/a.png)'"
	for name, content := range (files{"secret.md": "Secret", "a.png": "", "course/real.png": "", "course/c.yaml": text}) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for link, target := range map[string]string{"out": "..", "in.png": "real.png"} {
		if err := os.Symlink(target, filepath.Join(inside, link)); err != nil {
			t.Skip("links cannot be made here:", err)
		}
	}
	root, err := os.OpenRoot(inside)
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	expectFindings(t, coursefile.Read(root.FS(), "c.yaml").Findings,
		coursefile.Finding{Severity: coursefile.Error, File: "c.yaml", Line: 5, Message: "link that leaves"},
		coursefile.Finding{Severity: coursefile.Error, File: "c.yaml", Line: 6, Message: `"out/a.png" goes through a link`})
}

func TestNamesAreReadWhateverTheirCapitalsAndDashes(t *testing.T) {
	read := func(problem string) *course.Problem {
		return mustRead(t, head+"- {id: a, name: A, problems: ["+problem+"]}").Concepts[0].Problem("p")
	}
	expect(t, read("{ID: p, Type: Fill blank, \u200bQuestion: Q, Correct: x, case_sensitive: yes, ask-why: true}"),
		read("{id: p, type: fill_blank, question: Q, correct: x, caseSensitive: true, askWhy: true}"))
	expect(t, read("{id: p, type: True-False, question: Q, correct: No}"), read("{id: p, type: true_false, question: Q, correct: false}"))
}
