package learner

import "foothold/engine/record"

// Aims are a learner's goals and exams.
type Aims struct{}

func (s *State) decideAims(*record.Entry) {}

func (s *State) followAims(Event, Step) {}
