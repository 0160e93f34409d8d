package question

import (
	"foothold/engine/base/fault"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// A longer wait was a break, or a laptop asleep, and says nothing about the answer.
const longestSeconds = 600

// ErrStale refuses a response to a question that is no longer the one in hand.
var ErrStale = fault.New(fault.Stale, "That question has already been answered.")

// CheckTurn returns ErrStale unless turn asks a problem, and is the one that a screen has named.
func CheckTurn(turn selector.Turn, named string) error {
	if turn.Problem == nil || turn.ID.String() != named {
		return ErrStale
	}
	return nil
}

// Response is what the learner gave to a problem.
type Response struct {
	Turn     string  `json:"turn"`
	Picks    []int   `json:"picks"` // positions in Question.Options
	Text     string  `json:"text"`
	NoAnswer bool    `json:"noAnswer"`
	Helped   bool    `json:"helped"`
	Seconds  float64 `json:"seconds"`
	// Ruling is the instructor's mark on the answer to an open problem.
	Ruling record.Outcome `json:"ruling,omitempty"`
}

// Time returns the seconds that the answer took, or zero if they are not to be believed.
func (r Response) Time() float64 {
	if r.Seconds > 0 && r.Seconds <= longestSeconds {
		return r.Seconds
	}
	return 0
}

// TrialOf returns the trial, still to be marked, that answers a turn. Its problem
// is from that version of the course.
func TrialOf(key course.Key, version string, turn selector.Turn) *record.Trial {
	trial := &record.Trial{
		Key: key, Mark: record.Mark{Kind: turn.Kind}, Form: answer.FormOf(turn.Problem),
		Version: version, Problem: turn.Problem.ID, Vars: turn.Vars, Order: turn.Order,
		Hints: turn.Hints, LastOf: turn.LastOf, Cold: turn.Cold,
	}
	if turn.Hints > 0 || turn.Helped {
		trial.Prompt = record.Prompted
	}
	return trial
}

// Mark fills in a trial's answer, outcome and misconception. Its Order must be
// set. An answer that cannot be read is an error, and is to be asked for again.
func Mark(trial *record.Trial, problem *course.Problem, r Response, locale string) (err error) {
	trial.Lists = problem.Misconceptions()
	if r.NoAnswer {
		trial.Outcome = record.NoResponse
		return nil
	}
	trial.Answer, err = r.answer(trial.Order)
	if err != nil {
		return err
	}
	result := answer.Mark(problem, trial.Answer, locale)
	trial.Outcome, trial.Misconception = OutcomeOf(result), result.Misconception
	switch {
	case trial.Outcome != "":
	case result.Verdict == answer.Invalid:
		return fault.New(fault.Invalid, "%s", result.Feedback)
	case r.Ruling == record.Correct || r.Ruling == record.Incorrect:
		trial.Outcome = r.Ruling
	default:
		return fault.New(fault.Invalid, "The instructor must mark this answer as right or wrong.")
	}
	return nil
}

// answer returns r as a trial keeps it, which does not depend on the order on screen.
func (r Response) answer(order []int) (string, error) {
	if len(order) == 0 {
		return r.Text, nil
	}
	picks := make([]int, len(r.Picks))
	for i, position := range r.Picks {
		if position < 0 || position >= len(order) {
			return "", fault.New(fault.Invalid, "Choose an answer for every part.")
		}
		picks[i] = order[position]
	}
	return answer.Join(picks), nil
}

// OutcomeOf is empty if the answer cannot be read, or is for the instructor to mark.
func OutcomeOf(result answer.Result) record.Outcome {
	switch result.Verdict {
	case answer.Correct:
		return record.Correct
	case answer.Incorrect:
		return record.Incorrect
	case answer.Invalid, answer.Unmarked:
	}
	return ""
}
