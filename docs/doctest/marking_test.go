package doctest_test

import (
	"slices"
	"strings"
	"testing"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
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
		if row[1].first() == "expression" || strings.ContainsAny(text, ":√a") {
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
