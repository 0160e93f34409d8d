package question_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"foothold/app/records/question"
	"foothold/engine/base/test/want"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

func TestEveryTypeOfProblemCanBeShownAnsweredAndReadBack(t *testing.T) {
	read := coursefile.Read(os.DirFS("testdata"), "types.yaml")
	if len(read.Findings) > 0 {
		t.Fatal(read.Findings)
	}
	c := read.Courses[0]
	problems := slices.Collect(c.Concepts[0].Problems())
	for _, name := range answer.TypeNames() {
		t.Run(string(name), func(t *testing.T) {
			at := slices.IndexFunc(problems, func(p *course.Problem) bool { return p.Type == name })
			kind := answer.TypeOf(name)
			if at < 0 || kind.Input == 0 {
				t.Fatal("A type needs an Input, and an example in testdata/types.yaml.")
			}
			p := problems[at]
			order := answer.Shuffle(p, rand.New(rand.NewPCG(1, 2)))
			want.Equal(t, "shown with no options", len(question.Show(p, order, 0).Options) == 0, kind.Typed())

			trial := question.TrialOf(c.Key("all"), "", selector.Turn{Kind: record.Teaching, Problem: p, Order: order})
			want.Equal(t, "has a chance of being guessed", trial.Typed || trial.Choices > 1, true)
			right := question.Response{Text: answer.Key(p), Picks: answer.KeyPositions(p, order)}
			want.Equal(t, "needs a ruling", question.Mark(trial, p, right, "") != nil, kind.ByInstructor)
			right.Ruling = record.Correct
			want.Equal(t, "error", question.Mark(trial, p, right, ""), nil)
			want.Equal(t, "outcome", trial.Outcome, record.Correct)

			feedback := question.FeedbackOn(trial, c, p, "")
			want.Equal(t, "feedback has the key", feedback.KeyText != "" || len(feedback.KeyPicks) > 0, true)
			given := question.GivenOf(record.ID{}, trial, p, c, "")
			want.Equal(t, "read back as typed", given.Typed != "", kind.Typed())
			want.Equal(t, "read back as picked", slices.Equal(given.Picked, given.Right), !kind.Typed())
		})
	}
}
