package transfer_test

import (
	"strings"
	"testing"

	"foothold/engine/base/fault"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

func TestPromptsArraysHintsAndMisconceptionsSurviveARoundTrip(t *testing.T) {
	d := newDesk(t)
	d.load("week.csv", `learner,concept,outcome,planned_prompt,prompt_delay,comparisons,relation,hints,misconception `+
		`Al,ball,-,dim,1.5,"cup|ball|""a|b""",B→A,2,adds-tops Al,ball,+,none,,,,,`, options{}, 2, 0)
	steps := d.steps("Al")
	first := steps[0].Entry.Trial
	want.Equal(t, "array", first.Array, &record.Array{Comparisons: []string{"cup", "ball", "a|b"}, Relation: "B→A"})
	want.Equal(t, "the rest", []any{first.PlannedPrompt, first.PromptDelay, first.Hints, first.Misconception},
		[]any{"dim", 1.5, 2, "adds-tops"})

	for _, name := range []string{"out.csv", "out.xlsx"} {
		other, path := newDesk(t), d.export(name)
		other.loadFile(path)
		for i, step := range other.steps("Al") {
			step.Entry.Trial.File, step.Entry.Trial.Imported = "week.csv", steps[i].Entry.Imported()
			want.Equal(t, name, step.Entry.Trial, steps[i].Entry.Trial)
		}
		want.Equal(t, "taken for another trial when imported again",
			strings.Contains(strings.Join(d.loadFile(path).Notices, ""), "something else"), false)
	}

	_, err := d.try("bad.csv", "learner,concept,outcome,prompt_delay Al,ball,+,soon", options{})
	want.Refusal(t, err, fault.Invalid, "row 2", "prompt_delay")
}
