package importers_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"foothold/app/authoring/importers"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

// imported is a bank's first course, as the course reader reads what was written.
type imported struct {
	*course.Course
	notes []importers.Note
	files map[string][]byte
}

func save(t testing.TB, files map[string]string) (dir string) {
	dir = t.TempDir()
	for name, text := range files {
		file := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// convert fails the test if a bank that was accepted gives a course with an error.
func convert(t testing.TB, path string, format importers.Format) (imported, error) {
	t.Helper()
	b, err := importers.Read(t.Context(), importers.Source{Path: path, Format: format})
	if err != nil {
		return imported{}, err
	}
	files, err := b.Files()
	if err != nil {
		t.Fatal(err)
	}
	folder := fstest.MapFS{}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	result := coursefile.Read(folder, b.Courses[0].FileName())
	if result.Failed() || result.Courses[0].ProblemCount() != b.Courses[0].ProblemCount() {
		t.Fatalf("%v\n%s", result.Findings, files[b.Courses[0].FileName()])
	}
	return imported{result.Courses[0], b.Notes, files}, nil
}

func from(t *testing.T, format importers.Format, text string) imported {
	t.Helper()
	got, err := convert(t, filepath.Join(save(t, map[string]string{"quiz.txt": text, "dot.png": "png"}), "quiz.txt"), format)
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func (i imported) problems() (list []*course.Problem) {
	for _, concept := range i.Concepts {
		for p := range concept.Problems() {
			list = append(list, p)
		}
	}
	return list
}

// describe writes what a problem asks and how it is marked, on one line.
func describe(p *course.Problem) string {
	text := fmt.Sprintf("%s: %s", p.Type, p.Question)
	if answer.TypeOf(p.Type).Typed() {
		text += " => " + strings.Join(p.Accepted, " or ")
	} else {
		text += fmt.Sprintf(" [%s] => %s", strings.Join(p.Options, "; "), strings.Join(answer.Spell(p, answer.Key(p)), "; "))
	}
	for _, extra := range [][2]string{{" ±", p.Tolerance}, {" in ", p.Unit}, {" because ", p.Explanation}, {" hints ", strings.Join(p.Hints, "; ")}} {
		if extra[1] != "" {
			text += extra[0] + extra[1]
		}
	}
	for _, w := range p.Wrong {
		text += fmt.Sprintf(" not %s (%s)", w.Answer, w.Feedback)
	}
	return text
}

// expect compares the problems, and then the notes, each of which must contain its wanted text.
func (i imported) expect(t *testing.T, problems []string, notes ...string) {
	t.Helper()
	var got []string
	for _, p := range i.problems() {
		got = append(got, describe(p))
	}
	if diff := cmp.Diff(problems, got); diff != "" {
		t.Error(diff)
	}
	if len(notes) != len(i.notes) {
		t.Fatalf("notes: got %q, want %q", i.notes, notes)
	}
	for n, want := range notes {
		if !strings.Contains(i.notes[n].String(), want) {
			t.Errorf("note %q lacks %q", i.notes[n], want)
		}
	}
}

func TestTheFileIsPleasantToEdit(t *testing.T) {
	got := from(t, importers.Table, "topic,question,answer,wrong answers\nFruit,How many? 🍎🍎,2,\n,\"Two\nlines\",Yes,No|010\nSums,$\\frac{1}{2}$ of 5,2.5,\n,,7,\n")
	want := `# Imported from quiz.txt. This file is now the course: edit it freely.
# What the import left out or changed is listed at the end.
course:
  id: quiz
  name: Quiz

concepts:
  - id: fruit
    name: Fruit
    problems:
      - id: fruit-1
        type: number
        question: "How many? 🍎🍎"
        correct: 2
      - id: fruit-2
        type: multiple_choice
        question: |-
          Two

          lines
        options:
          - "Yes"
          - "No"
          - "010"
        correct: 0

  - id: sums
    name: Sums
    problems:
      - id: sums-1
        type: number
        question: $\frac{1}{2}$ of 5
        correct: 2.5

# Left out or changed by the import:
# - quiz.txt, row 5: left out: It has no question.
`
	if diff := cmp.Diff(want, string(got.files["quiz.yaml"])); diff != "" {
		t.Error(diff)
	}
}

func TestTextStaysText(t *testing.T) {
	for typed, want := range map[string]string{
		"2*3*4":                    `2\*3\*4`,
		"2 * 3 * 4 is _____":       "2 * 3 * 4 is _____",
		"# of legs":                `\# of legs`,
		"1. Why":                   `1\. Why`,
		"- 3 + 4":                  `\- 3 + 4`,
		"[a](b) &lt; <b>":          `[a\](b) \&lt; <b>`,
		`a\*b`:                     `a\\*b`,
		"$5 and $10":               "$5 and $10",
		`$5 buys $x^2*y*z$ of it`:  `\$5 buys $x^2*y*z$ of it`,
		`Is \(a_1\) or $$b_2$$ it`: `Is $a_1$ or $b_2$ it`,
		"null":                     "null",
		"key: <<a>> #1 ما هذا":     "key: <<a>> #1 ما هذا",
	} {
		if got := from(t, importers.Table, "question\tanswer\n"+typed+"\tx\n").problems()[0].Question; got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}

func TestPicturesAreCopiedFromTheFolderAndNowhereElse(t *testing.T) {
	dir := save(t, map[string]string{
		"in/quiz.csv":       "question,answer,picture\nA,1,art/My Dot.PNG\nB,1,../secret.png\nC,1,link.png\nD,1,quiz.csv\n",
		"in/art/My Dot.PNG": "dot", "secret.png": "secret",
	})
	_ = os.Symlink("../secret.png", filepath.Join(dir, "in", "link.png")) // where there are no links it is simply missing
	got, err := convert(t, filepath.Join(dir, "in", "quiz.csv"), importers.Table)
	if err != nil {
		t.Fatal(err)
	}
	got.expect(t, []string{"number: A\n\n![Figure](pictures/quiz/art-my-dot.png) => 1", "number: B => 1", "number: C => 1", "number: D => 1"},
		`row 3: The picture "../secret.png" is missing`, "row 4", "row 5")
	if len(got.files) != 2 || string(got.files["pictures/quiz/art-my-dot.png"]) != "dot" {
		t.Errorf("files: %q", got.files)
	}
}

func TestABankThatGivesNothingIsRefusedWithTheReasons(t *testing.T) {
	for _, c := range []struct {
		format     importers.Format
		text, want string
	}{
		{importers.Table, "question,answer\nWhy?,\n", `row 2: left out: "Why?" has no answer`},
		{importers.Table, "learner,outcome\n", "no row that names the columns (question, answer)"},
		{importers.GIFT, "Why {=a\n", "line 1: left out: Its answers need a {"},
		{importers.GIFT, "Caf\xe9 {T}", "not UTF-8 text at line 1"},
		{importers.GIFT, strings.Repeat("}\n\n", 50_001), "more than 50,000 questions"},
		{importers.OATutor, "", "is not an OATutor folder"},
	} {
		if _, err := convert(t, filepath.Join(save(t, map[string]string{"q": c.text}), "q"), c.format); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestAnImportCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	path := filepath.Join(save(t, map[string]string{"q": "A {T}"}), "q")
	if _, err := importers.Read(ctx, importers.Source{Path: path, Format: importers.GIFT}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func fuzz(f *testing.F, format importers.Format, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	path := filepath.Join(f.TempDir(), "quiz.txt")
	f.Fuzz(func(t *testing.T, text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		_, _ = convert(t, path, format) // a refusal is a right answer to most inputs
	})
}
