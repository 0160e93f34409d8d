package catalog

import "foothold/engine/content/course"

// NameOf returns a concept's name, or its id if no known course has it.
func NameOf(key course.Key, known course.Set) string {
	if concept := known.Concept(key); concept != nil {
		return concept.Name
	}
	return key.Concept
}
