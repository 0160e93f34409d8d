package learner

import (
	"foothold/engine/course"
	"foothold/engine/record"
)

// Sitting is a practice session that has not been finished. It is all that is
// needed to carry on after a restart.
type Sitting struct {
	Session  record.Session
	Focus    record.Focus
	Versions map[string]string // the version of each course that it has touched
	Trail    []course.Key      // the concepts worked on before this one, oldest first
	Attempts []Attempt
	Struggle Struggle
}

// Attempt is a trial of a sitting, in brief.
type Attempt struct {
	Entry    record.ID
	Key      course.Key
	Problem  string
	Mark     record.Mark
	Undone   bool
	Mastered bool // it brought mastery
}

// Struggle measures how badly the concept in focus is going.
type Struggle struct {
	Errors  int // in a row
	Stalled int // teaching trials since the estimate or the run last set a record

	BestLearned float64
	BestRun     int
}

func (s *State) sit(e event, step Step) {
	if s.Sitting != nil && (e.Finish != nil || e.Session.ID != s.Sitting.Session.ID) {
		s.Sitting = nil
	}
	switch {
	case e.Focus != nil:
		if s.Sitting == nil {
			s.Sitting = &Sitting{Session: e.Session, Focus: *e.Focus, Versions: map[string]string{}}
		}
		s.Sitting.focus(*e.Focus)
	case e.Trial != nil && s.Sitting != nil:
		s.Sitting.Attempts = append(s.Sitting.Attempts, Attempt{
			Entry: e.ID, Key: e.Trial.Key, Problem: e.Trial.Problem, Mark: e.Trial.Mark,
			Undone: e.undone, Mastered: step.Mastered,
		})
		if !e.undone {
			s.Sitting.Struggle.add(e.Trial.Mark, s.Concepts[step.Key])
		}
	}
}

func (s *Sitting) focus(f record.Focus) {
	if f.Key != s.Focus.Key {
		s.Trail = append(s.Trail, s.Focus.Key)
	}
	if f.Key != s.Focus.Key || f.CarryOn {
		s.Struggle = Struggle{}
	}
	s.Focus, s.Versions[f.Course] = f, f.Version
}

func (s *Struggle) add(mark record.Mark, standing *Standing) {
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
