package transfer

import (
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/formats/table"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// The course of own programs is another for each learner. So its rows are read as
// those of a bare course, and then looked up among their learner's targets.

// isOwnCourse reports whether text names that course, as it is called now or was in release 0.1.0.
func isOwnCourse(text string) bool {
	return slices.ContainsFunc([]string{record.OwnCourse, catalog.OwnName, "My programs"}, func(name string) bool {
		return table.Fold(name) == table.Fold(text)
	})
}

// withOwn adds a learner's own programs to some courses, if they have any.
func withOwn(known course.Set, own learner.Own) course.Set {
	if c := catalog.Own(own); c != nil {
		return known.With(c)
	}
	return known
}

// ownFinder finds a learner's own targets.
func ownFinder(state *learner.State) *finder {
	own := catalog.Own(state.Own)
	if own == nil {
		own = &course.Course{ID: record.OwnCourse}
	}
	return newFinder(course.Set{}.With(own), []*course.Course{own})
}

// ownKey returns the learner's target that t names, or else t's own key.
func (h *history) ownKey(t *target) course.Key {
	if h.own == nil {
		h.own = ownFinder(h.draft.State)
	}
	if keys := h.own.concepts(t.key.Concept); len(keys) == 1 {
		return keys[0]
	}
	return t.key
}

// checkOwn refuses a row that names no one target of its learner's. One of
// Foothold's own exports may name a target that has been deleted, or is not here yet.
func checkOwn(state *learner.State, items []*item) error {
	own := catalog.Own(state.Own)
	for _, it := range items {
		if it.key.Course != record.OwnCourse || it.Topic.Exported || own != nil && own.Concept(it.key.Concept) != nil {
			continue
		}
		if _, err := ownFinder(state).find(it.Topic); err != nil {
			return it.Topic.First.Refuse("for %s, %w", state.Name, err)
		}
	}
	return nil
}
