package record

import "maps"

// Only returns r without what it says of other concepts than those kept.
func (r *Rules) Only(kept func(concept string) bool) *Rules {
	part := *r
	part.Concepts = only(r.Concepts, kept)
	part.Criteria = only(r.Criteria, kept)
	part.Levels = only(r.Levels, kept)
	part.Credits = only(r.Credits, kept)
	return &part
}

// And puts together two parts of the same rules.
func (r *Rules) And(other *Rules) *Rules {
	whole := *r
	whole.Concepts = both(r.Concepts, other.Concepts)
	whole.Criteria = both(r.Criteria, other.Criteria)
	whole.Levels = both(r.Levels, other.Levels)
	whole.Credits = both(r.Credits, other.Credits)
	return &whole
}

func only[T any](all map[string]T, kept func(string) bool) map[string]T {
	part := maps.Clone(all)
	maps.DeleteFunc(part, func(concept string, _ T) bool { return !kept(concept) })
	return part
}

func both[T any](first, second map[string]T) map[string]T {
	if len(second) == 0 {
		return first
	}
	whole := maps.Clone(second)
	maps.Copy(whole, first)
	return whole
}
