package learner

// Agenda is the lesson under way.
type Agenda struct{}

func (s *State) followAgenda(Event, Step) {}
