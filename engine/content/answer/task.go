package answer

import "foothold/engine/content/course"

// task is a problem with its question read.
type task struct {
	*course.Problem
	question wording
	// goesByWording is set if the author set no form, so that the question says how to write the answer.
	goesByWording bool
}

func taskOf(p *course.Problem) *task {
	if !TypeOf(p.Type).Typed() {
		return &task{Problem: p}
	}
	return &task{Problem: p, question: wordingOf(p), goesByWording: p.Form == ""}
}

func (p *task) in(form course.Form) *task {
	problem := *p.Problem
	problem.Form = form
	changed := *p
	changed.Problem = &problem
	return &changed
}
