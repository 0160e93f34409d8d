package progress

import (
	"cmp"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/tutoring/plan"
	"foothold/engine/tutoring/selector"
)

// Next returns up to limit concepts to practise from the frontier, in the order
// that a plan would take them.
func (v View) Next(today record.Day, limit int) []Concept {
	next, frontier := []Concept{}, v.Situation(today).Frontier()
	for _, key := range frontier[:min(limit, len(frontier))] {
		next = append(next, *v.Find(key))
	}
	return next
}

// taughtFirst returns the first concept that a plan teaches, or else the first on the frontier, or nil.
func (v View) taughtFirst(steps []plan.Step) *Concept {
	if at := slices.IndexFunc(steps, func(step plan.Step) bool { return step.Kind == record.ToLearn }); at >= 0 {
		return v.Find(steps[at].Key)
	}
	if next := v.Next(v.today, 1); len(next) > 0 {
		return &next[0]
	}
	return nil
}

// CanConfirm reports whether a review of a concept could show it to be mastered.
func (v View) CanConfirm(key course.Key) bool {
	c, concept, err := catalog.FindConcept(key, v.State, v.Known)
	return err == nil && selector.CanConfirm(v.State.Standing(c, concept), concept, v.today.Plus(1), 0)
}

// Open returns the concept of the lesson or session that can be resumed, or nil.
func (v View) Open() *Concept {
	var key course.Key
	switch lesson := v.State.PausedLesson(v.today); {
	case lesson != nil && lesson != v.State.OpenLesson():
		key = lesson.Steps[lesson.At-1].Key
	case v.State.OpenSession.IsPractice():
		key = v.State.OpenSession.Focus.Key
	default:
		return nil
	}
	return cmp.Or(v.Find(key), &Concept{Course: key.Course, ID: key.Concept, Name: key.Concept})
}

// Plan returns the plan for a lesson on some day. With no minutes given it is
// the one that the instructor has prepared, or else one of the usual length.
func (v View) Plan(minutes int, day record.Day) plan.Plan {
	return v.Situation(day).Next(minutes, v.prefs.LessonMinutes)
}
