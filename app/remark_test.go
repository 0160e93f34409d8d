package app_test

import (
	"testing"

	"foothold/app/records/corrections"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func TestAnAnswerToAnotherQuestionIsNotMarkedAgain(t *testing.T) {
	sum := func(derived string) string {
		return header + "- {id: count, name: C, problems: [{id: p, type: number, vars: {a: [3], b: " + derived + "}, question: <<a>>+<<b>>, correct: <<a + b>>}]}"
	}
	u := newTutor(t, sum("a + 1"))
	u.start("count")
	u.give("7")
	u.edit(sum("10*a"))
	want.Equal(t, "re-marking", must.Get(u.Corrections.Remark(key("count"), "p")), corrections.Remarking{Answers: 1, Kept: 1})
}
