package doctest_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/app/cli"
	"foothold/engine/answer"
	"foothold/engine/course"
	"foothold/engine/test/must"
)

func typed(t *testing.T, kind, key string, more ...string) *course.Problem {
	t.Helper()
	return problem(t, append(more, "type: "+kind, "question: Q", "correct: "+quoted(key))...)
}

func accepts(p *course.Problem, given string) bool {
	return answer.Mark(p, given, "").Verdict == answer.Correct
}

func TestEachKindOfKeyIsItsOwnRightAnswer(t *testing.T) {
	for _, row := range table(t, "marking", "| `type` | `correct`, or") {
		for _, key := range row[1].code() {
			if !accepts(typed(t, row[0].first(), key), key) {
				t.Error(key)
			}
		}
	}
}

func TestEachFormAcceptsAndRefusesWhatIsListed(t *testing.T) {
	kindOf := func(row []cell, text string) string {
		if row[1].first() == "expression" || strings.Contains(text, ":") {
			return "expression"
		}
		return "number"
	}
	for _, row := range table(t, "marking", "| `form` |") {
		form, rights := "form: "+row[0].first(), row[2].code()
		for _, right := range rights {
			if !accepts(typed(t, kindOf(row, right), right, form), right) {
				t.Errorf("%s refuses %s", form, right)
			}
		}
		for _, wrong := range row[3].code() {
			kind := kindOf(row, wrong)
			i := slices.IndexFunc(rights, func(key string) bool { return kindOf(row, key) == kind && accepts(typed(t, kind, key), wrong) })
			if i < 0 || accepts(typed(t, kind, rights[i], form), wrong) {
				t.Errorf("%s accepts %s, or lists nothing of its value", form, wrong)
			}
		}
	}
}

func TestWhatALearnerCanTypeIsRight(t *testing.T) {
	for _, row := range table(t, "marking", "| `type` | `correct` | `unit` |") {
		p := typed(t, row[0].first(), row[1].first())
		p.Unit = row[2].first()
		for _, given := range row[3].code() {
			if !accepts(p, given) {
				t.Errorf("%s for %s: %+v", given, row[1], answer.Mark(p, given, ""))
			}
		}
	}
}

func TestEachGradeCommandPrintsItsComment(t *testing.T) {
	text := page("marking")
	_, example, _ := strings.Cut(text, "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	file := filepath.Join(t.TempDir(), "course.yaml")
	must.Do(os.WriteFile(file, []byte("course: {id: c, name: C}\n"+example), 0o600))
	commands := regexp.MustCompile(`(?m)^foothold grade course.yaml (.*?) +# (.*)$`).FindAllStringSubmatch(text, -1)
	if len(commands) != strings.Count(text, "\nfoothold ") {
		t.Error("a command has no comment that says what it prints")
	}
	for _, command := range commands {
		var out strings.Builder
		cli.Program{Stdout: &out, Stderr: &out}.Run(append([]string{"grade", file}, strings.Fields(command[1])...))
		if !strings.Contains(out.String(), "\n"+command[2]+"\n") {
			t.Errorf("%s\n%s", command[0], &out)
		}
	}
}
