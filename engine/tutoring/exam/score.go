package exam

import (
	"math"

	"foothold/engine/learner"
)

// Count is how some of a paper's questions went.
type Count struct {
	Asked    int `json:"asked"`
	Answered int `json:"answered"`
	Right    int `json:"right"`
}

// Score is how an attempt went.
type Score struct {
	Count
	Concepts map[string]Count
	passMark float64
}

// Needed returns the fewest right answers that reach a pass mark.
func Needed(passMark float64, questions int) int {
	return int(math.Ceil(passMark*float64(questions) - 1e-9)) // 0.28 × 25 rounds to just above 7
}

// ScoreOf adds up an attempt.
func ScoreOf(x *learner.Exam) Score {
	s := Score{Concepts: map[string]Count{}, passMark: x.Paper.PassMark}
	for i, q := range x.Paper.Questions {
		s.Count, s.Concepts[q.Concept] = s.with(x.Answers[i]), s.Concepts[q.Concept].with(x.Answers[i])
	}
	return s
}

func (c Count) with(a learner.ExamAnswer) Count {
	c.Asked++
	if !a.Entry.IsZero() {
		c.Answered++
	}
	if a.Right {
		c.Right++
	}
	return c
}

// Passed reports whether the pass mark was reached. A question with no answer earns nothing.
func (s Score) Passed() bool { return s.Right >= Needed(s.passMark, s.Asked) }

// IsWeak reports whether the answers given on a concept fall below the pass
// mark. A question that was never reached says nothing about it.
func (s Score) IsWeak(concept string) bool {
	c := s.Concepts[concept]
	return c.Right < Needed(s.passMark, c.Answered)
}
