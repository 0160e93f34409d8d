// Package selector decides what a practice session does next. The decision
// follows from the log and the course alone, so a session carries on exactly
// where it was after a restart.
package selector

import (
	"slices"
	"strconv"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// stuckAfterStall is the number of problems without progress after which a concept is going badly.
const stuckAfterStall = 12

// Stage is what the session needs now.
type Stage string

const (
	Ask       Stage = "ask"       // a problem
	Done      Stage = "done"      // the learner may now move on or has shown mastery, or the errand is over
	Stuck     Stage = "stuck"     // a step back is on offer
	Exhausted Stage = "exhausted" // every problem has been used today
	Unwritten Stage = "unwritten" // the concept has no problems
)

// Situation is one learner's open session on its concept in focus.
type Situation struct {
	Concept  *course.Concept
	Standing learner.Standing
	Session  *learner.OpenSession
	Today    record.Day
	// Against is the misconception that a Repair works on, if the learner has shown it.
	Against *learner.Misconception
}

// Turn is the next thing to show.
type Turn struct {
	Stage Stage
	// ID becomes the id of the trial that answers this turn, which is why a
	// turn cannot be answered twice.
	ID record.ID

	Problem *course.Problem   // nil unless Stage is Ask; never a template
	Vars    map[string]string // what was drawn, if it came from one
	Order   []int             // its options, as shown
	Hints   int               // how many of its hints have been shown
	Helped  bool              // in some other way
	Kind    record.Kind
	LastOf  int // as in record.Trial

	Lessons     []course.Point
	Cold        bool // they are left out before this problem
	LessonFirst bool // they have not been shown in this session
}

// Next returns the next turn.
func (s Situation) Next() Turn {
	focus := s.Session.Focus
	turn := Turn{
		ID:      record.Derive(s.Session.Session.ID, focus.Course, focus.Concept, strconv.Itoa(len(s.Session.Attempts))),
		Kind:    record.Teaching,
		Lessons: s.Concept.Points,
	}
	switch {
	case focus.Guided:
		turn.Kind = record.Guided
	case focus.Errand == record.Review:
		turn.Kind = record.Maintenance
	}
	all := s.pool()
	var pick *candidate
	turn.Stage, pick = s.choose(all)
	if pick == nil {
		return turn
	}

	rng := turn.ID.Rand()
	repeat := !pick.fresh
	turn.Problem = pick.problem
	if pick.problem.IsTemplate() {
		turn.Problem, turn.Vars, repeat = s.values(pick, rng)
		if turn.Problem == nil {
			turn.Stage = Exhausted
			return turn
		}
	}
	if repeat && s.endsOnRepeat(pick) {
		return Turn{Stage: Done, ID: turn.ID, Kind: turn.Kind, Lessons: turn.Lessons}
	}
	turn.Order = answer.Shuffle(turn.Problem, rng)
	// Midnight can change the problem, and an answer to the old one must not be marked against the new.
	turn.ID = record.Derive(turn.ID, turn.Problem.ID, turn.Problem.Question)
	if aid := s.aid(); aid.IsOn(turn.Problem.ID, turn.Vars) {
		turn.Hints, turn.Helped = min(aid.Hints, len(turn.Problem.Hints)), aid.Helped
	}
	turn.Lessons, turn.Cold = s.lessons(pick.point), s.isCold()
	turn.LessonFirst = !turn.Cold && pick.retracted == nil && all.inPoint(pick.point).needsLesson()
	switch {
	case focus.Guided:
	case repeat:
		turn.Kind = record.Correction
	case turn.Kind == record.Teaching && len(all.fresh()) == 1 && !pick.problem.IsTemplate():
		turn.LastOf = len(all)
	}
	return turn
}

func (s Situation) choose(all pool) (Stage, *candidate) {
	stretch := s.Session.Stretch
	reached := stretch.MovedOn && s.Standing.MayMoveOn() || stretch.Mastered && s.Standing.Status == record.Mastered
	uncovered := all.firstUncoveredPoint()
	switch {
	case all.retracted() != nil:
		return Ask, all.retracted()
	case s.isErrandOver(all), s.Session.Focus.Errand == "" && reached && len(uncovered) == 0:
		return Done, nil
	case stretch.Errors >= learner.StuckAfter || stretch.Stalled >= stuckAfterStall && s.hasGroundToGain():
		return Stuck, nil
	case len(all) == 0:
		return Unwritten, nil
	}

	// The first of these that has any problems supplies the next one.
	preferences := []pool{all.unfinishedPoint(s.quota()), uncovered, all.fresh(), all.missed()}
	if s.Standing.MayMoveOn() {
		preferences = preferences[1:]
	}
	if s.Session.Focus.Errand != "" {
		preferences = []pool{s.forErrand(all)}
	}
	if s.Session.Focus.Guided {
		// Work on errors first: each fresh problem used here is lost to independent work today.
		preferences = slices.Concat([]pool{all.missed()}, preferences, []pool{all})
	}
	for _, preferred := range preferences {
		if len(preferred) > 0 {
			point := all.leastUsed(preferred).point
			return Ask, all.leastUsed(s.fairest(preferred.inPoint(point)))
		}
	}
	return Exhausted, nil
}

// hasGroundToGain is false for a learner who is doing well, and so has few records left to set.
func (s Situation) hasGroundToGain() bool {
	return !s.Standing.MayMoveOn() || s.Standing.Level() == learner.Stuck
}

// quota is the number of right answers after which the next knowledge point is
// taken up. With many points it is low, so that moving on rests on all of them.
func (s Situation) quota() int {
	if len(s.Concept.Points) > 2 {
		return 1
	}
	return 2
}

// lessons returns a point with the points around it that have no problems and
// so would never come up.
func (s Situation) lessons(point int) []course.Point {
	points := s.Concept.Points
	asks := func(p course.Point) bool { return len(p.Problems) > 0 }
	first, end := point, point+1
	for first > 0 && !asks(points[first-1]) {
		first--
	}
	if !slices.ContainsFunc(points[end:], asks) {
		end = len(points)
	}
	return points[first:end]
}
