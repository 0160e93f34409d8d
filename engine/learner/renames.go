package learner

import (
	"cmp"
	"maps"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/record"
)

// PendingRenames returns the decision that brings the log in line with the
// aliases of courses, or nil if it already is.
func (s *State) PendingRenames(courses course.Set) *record.Renames {
	renamed := map[course.Key]course.Key{}
	follow := func(logged course.Key) {
		present, known := courses.Resolve(logged)
		if !known { // an author who drops an alias later does not mean to cut history off
			present, _ = courses.Resolve(s.Present(logged))
		}
		if present != logged {
			renamed[logged] = present
		}
	}
	for key := range s.Concepts {
		follow(key)
	}
	for key := range s.Renamed {
		follow(key)
	}
	if maps.Equal(renamed, s.Renamed) {
		return nil
	}

	renames := &record.Renames{}
	for _, from := range slices.SortedFunc(maps.Keys(renamed), CompareKeys) {
		renames.Concepts = append(renames.Concepts, record.Rename{From: from, To: renamed[from]})
	}
	return renames
}

// CompareKeys orders keys by course, then concept.
func CompareKeys(a, b course.Key) int {
	return cmp.Or(cmp.Compare(a.Course, b.Course), cmp.Compare(a.Concept, b.Concept))
}
