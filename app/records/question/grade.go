package question

import (
	"math/rand/v2"

	"golang.org/x/text/language"

	"foothold/engine/base/fault"
	"foothold/engine/base/suggest"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
)

// Submission is an answer to be marked outside any session.
type Submission struct {
	Problem string
	Answer  string
	Locale  string
	Vars    map[string]string // for a template; without them, Seed draws it
	Seed    uint64
}

// Graded is the mark on a Submission.
type Graded struct {
	Verdict       answer.Verdict    `json:"verdict"`
	Misconception string            `json:"misconception"`
	Feedback      string            `json:"feedback"`
	Question      string            `json:"question"`
	Vars          map[string]string `json:"vars,omitempty"`
}

// Grade marks an answer to a problem in one of some courses, and stores nothing.
func Grade(courses []*course.Course, s Submission) (Graded, error) {
	if _, err := language.Parse(s.Locale); err != nil && s.Locale != "" {
		return Graded{}, fault.New(fault.Invalid, "%q is not a language code, such as en or de.", s.Locale)
	}
	c, p, err := findProblem(courses, s.Problem)
	switch {
	case err != nil:
	case answer.TypeOf(p.Type).ByInstructor:
		err = fault.New(fault.Invalid, "%q is an open problem, which only an instructor can mark.", p.ID)
	case len(s.Vars) > 0:
		p, err = template.Fill(p, s.Vars)
	default:
		p, s.Vars, err = template.Draw(p, rand.New(rand.NewPCG(s.Seed, 0)))
	}
	if err != nil {
		return Graded{}, err
	}
	result := answer.Mark(p, s.Answer, s.Locale)
	return Graded{result.Verdict, result.Misconception, adviceOn(c, result), p.Question, s.Vars}, nil
}

func findProblem(courses []*course.Course, id string) (within *course.Course, found *course.Problem, err error) {
	var ids []string
	for _, c := range courses {
		for _, concept := range c.Concepts {
			for p := range concept.Problems() {
				ids = append(ids, p.ID)
				if p.ID != id {
					continue
				}
				if found != nil {
					return nil, nil, fault.New(fault.Invalid, "Both %s and %s have a problem %q. Give the file of one of them.", within.ID, c.ID, id)
				}
				within, found = c, p
			}
		}
	}
	if found != nil {
		return within, found, nil
	}
	if nearest, ok := suggest.Nearest(id, ids); ok {
		return nil, nil, fault.New(fault.NotFound, "There is no problem %q. Did you mean %q?", id, nearest)
	}
	return nil, nil, fault.New(fault.NotFound, "There is no problem %q.", id)
}
