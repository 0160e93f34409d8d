package store

import "foothold/engine/record"

// Length returns the number of entries in a learner's log, without reading it.
func (s *Store) Length(id record.ID) int {
	h, _ := s.head(id)
	return h.Entries
}
