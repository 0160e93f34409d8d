package question

import (
	"path"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Given is one answer of a placement or an exam, for the instructor.
type Given struct {
	ID       record.ID      `json:"id"`
	Key      course.Key     `json:"key"`
	Concept  string         `json:"concept"`
	Dir      string         `json:"dir"`
	Question string         `json:"question"` // Markdown
	Picked   []string       `json:"picked"`   // Markdown
	Typed    string         `json:"typed"`
	Right    []string       `json:"right"` // the key, in Markdown
	Outcome  record.Outcome `json:"outcome"`
	Slip     bool           `json:"slip"`
}

// GivenOf describes a trial on a problem of c. The problem is as the learner saw
// it, or nil if that is no longer known.
func GivenOf(entry record.ID, t *record.Trial, problem *course.Problem, c *course.Course, locale string) Given {
	g := Given{
		ID: entry, Key: t.Key, Concept: t.Concept, Outcome: t.Outcome, Slip: t.Slip,
		Picked: []string{}, Typed: t.Answer, Right: []string{},
	}
	if problem == nil || c == nil || c.Concept(t.Concept) == nil {
		return g
	}
	g.Concept = c.Concept(t.Concept).Name
	g.Question, g.Dir = problem.Question, path.Dir(c.File)
	g.Right = answer.ShowKey(problem, locale)
	g.Picked, g.Typed = Quote(t, problem)
	return g
}

// Quote returns the options that were picked in a trial, as Markdown, or else what
// was typed. The problem is as in GivenOf.
func Quote(t *record.Trial, problem *course.Problem) (picked []string, typed string) {
	if problem != nil {
		if _, err := answer.Picks(problem, t.Answer); err == nil {
			return answer.Spell(problem, t.Answer), ""
		}
	}
	return []string{}, t.Answer
}
