package learner

import "foothold/engine/record"

// Thinking is what is known of a learner's misconceptions.
type Thinking struct{}

func (s *State) decideThinking(*record.Entry) {}

func (s *State) followThinking(Event, Step) {}

func (s *State) reachesBack(*record.Entry) bool { return false }
