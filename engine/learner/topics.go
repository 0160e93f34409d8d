package learner

import (
	"maps"
	"slices"

	"foothold/engine/base/names"
	"foothold/engine/record"
)

// BareConcepts returns the ids of the concepts that the log alone gives a
// course, in the order of a dictionary: those with any history and, in the
// school's course, the topics that have been added and not put away.
func (s *State) BareConcepts(courseID string) []string {
	listed := map[string]bool{}
	for key := range s.Concepts {
		if key.Course == courseID {
			listed[key.Concept] = true
		}
	}
	if courseID == record.SchoolCourse {
		maps.Copy(listed, s.Topics)
	}
	maps.DeleteFunc(listed, func(_ string, isListed bool) bool { return !isListed })
	return slices.SortedFunc(maps.Keys(listed), names.Compare)
}

func (a *Aims) list(t *record.Topic) {
	if a.Topics == nil {
		a.Topics = map[string]bool{}
	}
	a.Topics[t.Name] = !t.Removed
}
