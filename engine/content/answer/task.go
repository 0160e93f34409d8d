package answer

import (
	"sync"

	"foothold/engine/content/course"
)

// task is a problem whose question is read when it is first needed, which for most answers is never.
type task struct {
	*course.Problem
	question func() wording
	// goesByWording is set if the author set no form, so that the question says how to write the answer.
	goesByWording bool
}

func taskOf(p *course.Problem) *task {
	return &task{
		Problem:       p,
		question:      sync.OnceValue(func() wording { return wordingOf(p) }),
		goesByWording: p.Form == "" && TypeOf(p.Type).Typed(),
	}
}

func (p *task) in(form course.Form) *task {
	problem := *p.Problem
	problem.Form = form
	changed := *p
	changed.Problem = &problem
	return &changed
}
