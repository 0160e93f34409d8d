package learner

import (
	"slices"

	"foothold/engine/course"
	"foothold/engine/record"
)

// Sitting is a practice session or therapy visit that has not been finished. It is all that is
// needed to carry on after a restart.
type Sitting struct {
	Session  record.Session
	Focus    record.Focus
	Versions map[string]string // the version of each course that it has touched
	Trail    []course.Key      // the concepts worked on before this one, oldest first
	Attempts []Attempt
	Stretch  Stretch
	Programs []record.ProgramVersion // those of a visit; none in practice
	Hints    int                     // shown since the last attempt or change of concept
}

// Attempt is a trial of a sitting, in brief.
type Attempt struct {
	Entry   record.ID
	Key     course.Key
	Problem string
	Mark    record.Mark
	Vars    map[string]string
	Planned record.Support `cbor:",omitzero"`
	Array   *record.Array  `cbor:",omitempty"`
	Order   []int          `cbor:",omitempty"`
	Undone  bool
}

// Stretch is how the concept in focus has gone since it was taken up, or since
// the instructor last chose to carry on with it.
type Stretch struct {
	Mastered bool // it has brought mastery
	Errors   int  // in a row
	Stalled  int  // teaching trials since the estimate or the run last set a record

	BestLearned float64
	BestRun     int
}

func (s *State) sit(e Event, step Step) {
	if s.Sitting != nil && (e.Finish != nil || e.Session.ID != s.Sitting.Session.ID) {
		s.Sitting = nil
	}
	switch {
	case e.Visit != nil:
		s.Sitting = &Sitting{Session: e.Session, Programs: e.Visit.Programs}
	case e.Focus != nil && s.Sitting.IsVisit():
		s.Sitting.Focus = *e.Focus
	case e.Focus != nil:
		if s.Sitting == nil {
			s.Sitting = &Sitting{Session: e.Session, Focus: *e.Focus, Versions: map[string]string{}}
		}
		s.Sitting.focus(*e.Focus)
	case e.Hint != nil && s.Sitting != nil:
		s.Sitting.Hints++
	case e.Trial != nil && s.Sitting != nil:
		s.Sitting.Hints = 0
		s.Sitting.Attempts = append(s.Sitting.Attempts, Attempt{
			Entry: e.ID, Key: e.Trial.Key, Problem: e.Trial.Problem, Mark: e.Trial.Mark, Vars: e.Trial.Vars, Planned: e.Trial.Planned(), Array: e.Trial.Array, Order: e.Trial.Order,
			Undone: step.Undone,
		})
		switch {
		case step.Undone:
		case s.Sitting.IsVisit() && !s.Sitting.Focus.CarryOn:
			s.Sitting.Focus = record.Focus{}
		default:
			s.Sitting.Stretch.add(step, s.Concepts[step.Key])
		}
	}
}

func (s *Sitting) focus(f record.Focus) {
	if f.Key != s.Focus.Key {
		s.Trail, s.Hints = append(s.Trail, s.Focus.Key), 0
	}
	if f.Key != s.Focus.Key || f.CarryOn {
		s.Stretch = Stretch{}
	}
	s.Focus, s.Versions[f.Course] = f, f.Version
}

func (s *Stretch) add(step Step, standing *Standing) {
	mark := step.Entry.Trial.Mark
	s.Mastered = s.Mastered || step.Mastered
	if s.Errors++; mark.Outcome == record.Correct {
		s.Errors = 0
	}
	if mark.Kind != record.Teaching {
		return
	}
	if s.Stalled++; standing.Learned > s.BestLearned || standing.Run > s.BestRun {
		s.Stalled = 0
	}
	s.BestLearned, s.BestRun = max(s.BestLearned, standing.Learned), max(s.BestRun, standing.Run)
}

// IsVisit reports whether there is a sitting, and it is a therapy visit.
func (s *Sitting) IsVisit() bool { return s != nil && len(s.Programs) > 0 }

// Latest returns the last attempt that has not been undone.
func (s *Sitting) Latest() (Attempt, bool) {
	for _, attempt := range slices.Backward(s.Attempts) {
		if !attempt.Undone {
			return attempt, true
		}
	}
	return Attempt{}, false
}
