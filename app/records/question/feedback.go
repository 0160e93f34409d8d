package question

import (
	"strings"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/learner/explain"
	"foothold/engine/record"
)

// Feedback is how a trial went.
type Feedback struct {
	Outcome     record.Outcome `json:"outcome"`
	Helped      bool           `json:"helped"`
	KeyPicks    []int          `json:"keyPicks"`   // the right answer, as positions on screen
	WrongParts  []int          `json:"wrongParts"` // the parts of the response that missed it
	KeyText     string         `json:"keyText"`    // Markdown: the right answer, if it is typed
	Advice      string         `json:"advice"`     // Markdown: what went wrong in this answer
	Reteach     string         `json:"reteach"`    // Markdown, for the instructor
	Explanation string         `json:"explanation"`
	Note        string         `json:"note"` // why it did not count, if it did not
}

// FeedbackOn describes a trial, which need not be stored. The problem is as the
// learner saw it, or nil if the question was the instructor's own.
func FeedbackOn(trial *record.Trial, c *course.Course, problem *course.Problem, locale string) Feedback {
	feedback := Feedback{
		Outcome: trial.Outcome, Helped: trial.Prompt != "", KeyPicks: []int{}, WrongParts: []int{}, Note: explain.Reason(trial.Exemption()),
	}
	if problem == nil {
		return feedback
	}
	feedback.Explanation = problem.Explanation
	if answer.TypeOf(problem.Type).Typed() {
		feedback.KeyText = strings.Join(answer.ShowKey(problem, locale), "\n")
	}
	feedback.KeyPicks = answer.KeyPositions(problem, trial.Order)
	if picks, err := answer.Picks(problem, trial.Answer); err == nil {
		feedback.WrongParts = answer.WrongParts(problem, picks)
	}
	if result := answer.Mark(problem, trial.Answer, locale); result.Verdict == answer.Incorrect && trial.Outcome == record.Incorrect {
		feedback.Advice = adviceOn(c, result)
		if m := c.Misconception(result.Misconception); m != nil {
			feedback.Reteach = m.Reteach
		}
	}
	return feedback
}

// adviceOn is what to tell a learner about their answer: the feedback written for
// it, or else what the course says of its misconception.
func adviceOn(c *course.Course, result answer.Result) string {
	m := c.Misconception(result.Misconception)
	if result.Feedback != "" || m == nil {
		return result.Feedback
	}
	return strings.TrimSpace("A common mistake: **" + strings.TrimSuffix(m.Name, ".") + ".** " + m.Description)
}
