// Package teaching decides what a therapy session does next: which target, with
// how much help, and when a target should change phase. Each decision follows
// from the log and the program, and comes with its reason.
package teaching

import (
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Run is one program as it stands for one learner.
type Run struct {
	Course   *course.Course
	Program  *course.Program
	Settings program.Settings
	Targets  []*Target // in the program's order

	state    *learner.State
	today    record.Day
	session  record.ID         // zero outside a visit
	attempts []learner.Attempt // of this visit on this program, without those undone
	letUp    bool              // a break or a halt has followed the last of them
}

// Target is one of a run's targets.
type Target struct {
	Concept  *course.Concept
	Key      course.Key
	Standing learner.Standing
	learner.Target
	Halted bool // for the rest of the day, unless the instructor chooses it

	ready bool // its prerequisites let it through
}

// NewRun returns a program's run, as part of the visit that is open if there is one.
func NewRun(c *course.Course, p *course.Program, state *learner.State, today record.Day) *Run {
	r := &Run{Course: c, Program: p, Settings: state.Settings(c, p), state: state, today: today}
	for _, concept := range p.Targets {
		standing := state.Standing(c, concept)
		ready := !slices.ContainsFunc(concept.Prerequisites, func(key course.Key) bool { return !state.MayMoveOn(key) })
		t := &Target{Concept: concept, Key: c.Key(concept.ID), Standing: standing, Target: standing.Therapy(), ready: ready}
		t.Halted = t.HaltedOn >= today && t.HaltedOn != 0
		if t.Levels == nil && standing.Target != nil {
			t.Levels = state.LevelsOf(t.Key)
		}
		r.Targets = append(r.Targets, t)
	}
	if state.OpenSession.IsVisit() {
		r.join(state.OpenSession)
	}
	return r
}

// Runs returns the runs of every program in courses.
func Runs(courses []*course.Course, state *learner.State, today record.Day) []*Run {
	var runs []*Run
	for _, c := range courses {
		for _, p := range c.Programs {
			runs = append(runs, NewRun(c, p, state, today))
		}
	}
	return runs
}

// Attempts returns the program's trials in this visit, without those undone.
func (r *Run) Attempts() []learner.Attempt { return r.attempts }

// Target returns the run's target with this key, or nil.
func (r *Run) Target(key course.Key) *Target {
	if i := slices.IndexFunc(r.Targets, func(t *Target) bool { return t.Key == key }); i >= 0 {
		return r.Targets[i]
	}
	return nil
}

// Criterion returns the learner's criterion for the program.
func (r *Run) Criterion() program.Criterion { return r.Settings.Criterion(r.Program.Procedure) }

func (r *Run) where(keep func(*Target) bool) []*Target {
	return slices.DeleteFunc(slices.Clone(r.Targets), func(t *Target) bool { return !keep(t) })
}

func (r *Run) inPhase(phase program.Phase) []*Target {
	return r.where(func(t *Target) bool { return t.Phase == phase })
}

// Work is what a target needs from this session.
type Work struct {
	Kind       record.Kind // empty if it needs nothing
	Done, Left int
}

// Work returns what a target needs from this session.
func (r *Run) Work(t *Target) Work {
	var w Work
	if t.Halted {
		return w
	}
	switch t.Phase {
	case program.Baseline:
		w = Work{Kind: record.Probe, Done: r.done(t, record.Probe)}
		w.Left, _ = r.baseline(t)
	case program.Teaching:
		w = Work{Kind: record.Teaching, Done: r.done(t, record.Teaching)}
		w.Left = max(r.Settings.Trials, r.Criterion().MinTrials) - w.Done
	case program.Generalisation, program.Maintenance:
		if due, ok := r.Due(t); ok && due <= r.today {
			w.Kind, w.Left = r.check(t.Phase)
			w.Done = r.done(t, w.Kind)
			w.Left = max(w.Left-w.Done, r.toTell(t))
		}
	case program.Waiting, program.Maintained, program.Known, program.Hold:
	}
	w.Left = max(w.Left, 0)
	return w
}

func (r *Run) done(t *Target, kind record.Kind) (count int) {
	for _, attempt := range r.attempts {
		if attempt.Key == t.Key && attempt.Mark.Kind == kind && !attempt.Array.IsDerived() {
			count++
		}
	}
	return count
}
