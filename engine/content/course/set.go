package course

import (
	"maps"
	"slices"
)

// Set is a group of courses in which ids and aliases can be looked up. The zero
// value is empty.
type Set struct {
	all      []*Course
	courses  map[string]*Course // by id and by alias
	concepts map[Key]Key        // from alias to present key
}

// NewSet indexes courses. A present id always beats an alias; otherwise the
// later of two courses that claim a name has it.
func NewSet(courses []*Course) Set {
	s := Set{all: courses, courses: map[string]*Course{}, concepts: map[Key]Key{}}
	for _, c := range courses {
		for _, alias := range c.Aliases {
			s.courses[alias] = c
		}
		for _, concept := range c.Concepts {
			for _, alias := range concept.Aliases {
				s.concepts[alias] = c.Key(concept.ID)
			}
		}
	}
	for _, c := range courses {
		s.courses[c.ID] = c
	}
	return s
}

// With returns s and one more course, which has no aliases. Nil adds nothing.
func (s Set) With(c *Course) Set {
	if c == nil || s.courses[c.ID] == c {
		return s
	}
	courses := make(map[string]*Course, len(s.courses)+1)
	maps.Copy(courses, s.courses)
	courses[c.ID] = c
	others := slices.DeleteFunc(slices.Clone(s.all), func(other *Course) bool { return other.ID == c.ID })
	return Set{all: append(others, c), courses: courses, concepts: s.concepts}
}

// All returns the courses in the order given.
func (s Set) All() []*Course { return s.all }

// Course returns the course that has, or once had, this id, or nil.
func (s Set) Course(id string) *Course { return s.courses[id] }

// Concept returns the concept that has this key now, or nil.
func (s Set) Concept(key Key) *Concept {
	if c := s.courses[key.Course]; c != nil && c.ID == key.Course {
		return c.Concept(key.Concept)
	}
	return nil
}

// Resolve returns the present key of the concept that has, or once had, key.
func (s Set) Resolve(key Key) (Key, bool) {
	if s.Concept(key) != nil {
		return key, true
	}
	if present, ok := s.concepts[key]; ok {
		return present, true
	}
	if c := s.courses[key.Course]; c != nil && c.ID != key.Course {
		return s.Resolve(c.Key(key.Concept))
	}
	return key, false
}
