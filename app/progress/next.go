package progress

import (
	"cmp"

	"foothold/engine/course"
	"foothold/engine/plan"
	"foothold/engine/record"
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

// Open returns the concept of the lesson or session that can be resumed, or nil.
func (v View) Open() *Concept {
	var key course.Key
	switch lesson := v.State.PausedLesson(v.today); {
	case lesson != nil && lesson != v.State.OpenLesson():
		key = lesson.Steps[lesson.At-1].Key
	case v.State.Sitting.IsPractice():
		key = v.State.Sitting.Focus.Key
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
