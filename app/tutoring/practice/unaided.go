package practice

import (
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// UnaidedQuestion is a turn's problem as a placement or an exam asks it, with no hints.
func UnaidedQuestion(turn selector.Turn) *Question {
	q := QuestionOf(turn.Problem, turn.Order, 0)
	q.HintsLeft = 0
	return &q
}

// TrialOf returns the trial, still to be marked, that answers a turn without help.
func TrialOf(key course.Key, turn selector.Turn, kind record.Kind, version string) *record.Trial {
	return &record.Trial{
		Key: key, Mark: record.Mark{Kind: kind}, Form: answer.FormOf(turn.Problem),
		Version: version, Problem: turn.Problem.ID, Vars: turn.Vars, Order: turn.Order,
	}
}
