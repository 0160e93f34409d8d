package learner

import (
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/mastery/evidence"
	"foothold/engine/record"
)

// OpenSession is a practice session, therapy visit or placement that has not been
// finished. It is all that is needed to carry on after a restart.
type OpenSession struct {
	Session  record.Session          `cbor:"Session"`
	Day      record.Day              `cbor:"Day"` // of its latest entry
	Place    int64                   `cbor:"Place"`
	Focus    record.Focus            `cbor:"Focus"`
	Versions map[string]string       `cbor:"Versions"` // the version of each course that it has touched
	Trail    []course.Key            `cbor:"Trail"`    // the concepts worked on before this one, oldest first
	Attempts []Attempt               `cbor:"Attempts"`
	Alone    evidence.Count          `cbor:"Alone"`
	Stretch  Stretch                 `cbor:"Stretch"`
	Programs []record.ProgramVersion `cbor:"Programs"`  // those of a visit; none in practice
	Test     record.ID               `cbor:",omitzero"` // the Placement that it belongs to, if any
	Exam     record.ID               `cbor:",omitzero"` // or the section exam
	Pauses
}

// Attempt is a trial of a session, in brief.
type Attempt struct {
	Entry   record.ID         `cbor:"Entry"`
	Key     course.Key        `cbor:"Key"`
	Problem string            `cbor:"Problem"`
	Mark    record.Mark       `cbor:"Mark"`
	Vars    map[string]string `cbor:"Vars"`
	Planned record.Support    `cbor:",omitzero"`
	Array   *record.Array     `cbor:",omitempty"`
	Order   []int             `cbor:",omitempty"`
	Cold    bool              `cbor:",omitempty"`
	Task    *record.Focus     `cbor:",omitempty"` // nil in plain practice
	Halts   bool              `cbor:",omitempty"` // targets were stopped on it
	Undone  bool              `cbor:"Undone"`
}

// Stretch is how the concept in focus has gone since it was taken up, or since
// the instructor last chose to carry on with it.
type Stretch struct {
	MovedOn  bool `cbor:"MovedOn"`  // it has let the learner move on
	Mastered bool `cbor:"Mastered"` // it has brought mastery
	Errors   int  `cbor:"Errors"`   // in a row
	Stalled  int  `cbor:"Stalled"`  // teaching trials since the estimate or the run last set a record

	Asked  int `cbor:"Asked"`  // trials that the learner faced alone: teaching and maintenance
	Missed int `cbor:"Missed"` // those that were not right and independent
	Passed int `cbor:"Passed"` // the latest that were, in a row

	BestLearned float64 `cbor:"BestLearned"`
	BestRun     int     `cbor:"BestRun"`
}

// Opening names the session that was opened last. That goes by when it was
// recorded, so that a trial dated in the future cannot close it.
type Opening struct {
	Session  record.ID      `cbor:"Session"`
	Recorded record.Instant `cbor:"Recorded"`
	// Finished is for good, though another laptop may have carried the session on.
	Finished bool `cbor:",omitempty"`
}

// reopens reports whether e opens again a session that another has followed, as after a merge.
func (o Opening) reopens(e *record.Entry) bool {
	return e.OpensSession() && e.Session.ID != o.Session && e.At > e.Session.Start
}

func (s *State) open(events []Event) {
	var openers []record.Entry
	for _, e := range events {
		if e.OpensSession() {
			openers = append(openers, *e.Entry)
		}
	}
	slices.SortFunc(openers, record.ByRecorded)
	for i := range openers {
		if e := &openers[i]; e.Session.ID != s.Opening.Session {
			s.Opening, s.OpenSession = Opening{Session: e.Session.ID, Recorded: e.Recorded}, nil
		}
	}
}

func (s *State) sit(e Event, step Step) {
	if e.Session.ID != s.Opening.Session || s.Opening.Finished {
		return
	}
	switch {
	case e.Finish != nil:
		s.OpenSession, s.Opening.Finished = nil, true
	case e.Visit != nil:
		s.OpenSession = &OpenSession{Session: e.Session, Programs: e.Visit.Programs}
	case e.Placing != nil:
		s.OpenSession = &OpenSession{Session: e.Session, Test: e.Placing.Test}
	case e.Exam != nil:
		s.OpenSession = &OpenSession{Session: e.Session, Exam: e.Exam.ID}
	case e.Focus != nil && s.OpenSession.IsVisit():
		s.OpenSession.Focus = *e.Focus
	case e.Focus != nil:
		if !s.OpenSession.IsPractice() {
			s.OpenSession = &OpenSession{Session: e.Session, Focus: *e.Focus, Versions: map[string]string{}}
		}
		s.OpenSession.focus(*e.Focus)
	case e.Trial != nil && s.OpenSession != nil:
		s.OpenSession.attempt(step)
	}
	if s.OpenSession.IsVisit() {
		s.OpenSession.pause(e)
	}
	if s.OpenSession != nil {
		s.OpenSession.Day, s.OpenSession.Place = e.Day, e.Place
	}
}

func (s *OpenSession) attempt(step Step) {
	t := step.Entry.Trial
	var task *record.Focus
	if s.Focus.Errand != "" || s.Focus.Step > 0 {
		task = new(s.Focus.Task())
	}
	s.Attempts = append(s.Attempts, Attempt{
		Entry: step.Entry.ID, Key: t.Key, Problem: t.Problem, Mark: t.Mark, Vars: t.Vars,
		Planned: t.Planned(), Array: t.Array, Order: t.Order, Cold: t.Cold, Task: task, Undone: step.Undone,
	})
	if step.Undone {
		return
	}
	s.Alone = s.Alone.Plus(evidence.CountOf(step.Entry))
	switch {
	case !s.IsVisit():
		s.Stretch.add(step)
	case !s.Focus.CarryOn:
		s.Focus = record.Focus{}
	}
}

func (s *OpenSession) focus(f record.Focus) {
	if f.Key != s.Focus.Key {
		s.Trail = append(s.Trail, s.Focus.Key)
	}
	if f.Task() != s.Focus.Task() || f.CarryOn {
		s.Stretch = Stretch{}
	}
	s.Focus, s.Versions[f.Course] = f, f.Version
}

func (s *Stretch) add(step Step) {
	mark, standing := step.Entry.Trial.Mark, step.Standing
	s.MovedOn = s.MovedOn || step.MovedOn
	s.Mastered = s.Mastered || step.Mastered
	s.Errors++
	if mark.Outcome == record.Correct {
		s.Errors = 0
	}
	if mark.Kind == record.Teaching || mark.Kind == record.Maintenance {
		s.Asked++
		s.Passed++
		if mark.Score() != record.Plus {
			s.Missed++
			s.Passed = 0
		}
	}
	if mark.Kind != record.Teaching {
		return
	}
	s.Stalled++
	if standing.Learned > s.BestLearned || standing.Run > s.BestRun {
		s.Stalled = 0
	}
	s.BestLearned, s.BestRun = max(s.BestLearned, standing.Learned), max(s.BestRun, standing.Run)
}

// IsVisit reports whether a session is open, and it is a therapy visit.
func (s *OpenSession) IsVisit() bool { return s != nil && len(s.Programs) > 0 }

// IsPlacement reports whether a session is open, and it is part of a placement test.
func (s *OpenSession) IsPlacement() bool { return s != nil && !s.Test.IsZero() }

// IsExam reports whether a session is open, and it is part of a section exam.
func (s *OpenSession) IsExam() bool { return s != nil && !s.Exam.IsZero() }

// IsPractice reports whether a session is open, and it is a practice session.
func (s *OpenSession) IsPractice() bool {
	return s != nil && !s.IsVisit() && !s.IsPlacement() && !s.IsExam()
}

// Latest returns the last attempt that has not been undone.
func (s *OpenSession) Latest() (Attempt, bool) {
	for _, attempt := range slices.Backward(s.Attempts) {
		if !attempt.Undone {
			return attempt, true
		}
	}
	return Attempt{}, false
}
