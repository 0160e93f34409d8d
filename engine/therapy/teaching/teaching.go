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

// Run is one program as it stands for one learner. Each of its parts makes one kind of decision.
type Run struct {
	Course   *course.Course
	Program  *course.Program
	Settings program.Settings
	Targets  Targets

	Workload   Workload        // how many trials a target needs today
	Table      Table           // which targets the instructor scores
	Matching   Matching        // what the screen shows next
	Fading     Fading          // how much help a trial has
	Pacing     Pacing          // how many comparisons it has
	Correction ErrorCorrection // what follows an error
	Halting    Halting         // when to stop after too many
	Checks     Checks          // when a baseline or a later check is due, and passed
	Phases     Phases          // when a target should move on
	Patterns   Patterns        // what in the errors calls for a change of plan

	state *learner.State
	today record.Day
	visit visit
}

// visit is what the open visit holds of one program. It is zero outside a visit.
type visit struct {
	session  record.ID
	attempts []learner.Attempt // without those undone
	letUp    bool              // a break or a halt has followed the last of them
}

// NewRun returns a program's run, as part of the visit that is open if there is one.
func NewRun(c *course.Course, p *course.Program, state *learner.State, today record.Day) *Run {
	r := &Run{Course: c, Program: p, Settings: state.Settings(c, p), state: state, today: today}
	r.Targets = make(Targets, 0, len(p.Targets))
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
		r.visit.join(state.OpenSession, r.Targets)
	}
	r.assemble()
	return r
}

func (r *Run) assemble() {
	settings, procedure := &r.Settings, r.Program.Procedure
	r.Fading = Fading{settings}
	r.Pacing = Pacing{settings, r.Targets}
	r.Correction = ErrorCorrection{settings, r.Targets, &r.visit}
	r.Halting = Halting{settings, r.Targets, &r.visit}
	r.Patterns = Patterns{settings, r.Targets, r.Course}
	r.Checks = Checks{settings, procedure, &r.visit, r.laidOut()}
	// These build on others.
	r.Workload = Workload{settings, r.Targets, &r.visit, &r.Checks, r.today}
	r.Phases = Phases{settings, procedure, r.Targets, &r.Checks, &r.Workload}
	r.Table = Table{settings, procedure, r.Targets, &r.Workload}
	r.Matching = Matching{r}
}

// join takes what a visit holds of some targets.
func (v *visit) join(open *learner.OpenSession, targets Targets) {
	v.session = open.Session.ID
	reached := 0
	for i, attempt := range open.Attempts {
		if !attempt.Undone && targets.find(attempt.Key) != nil {
			v.attempts = append(v.attempts, attempt)
			v.letUp, reached = attempt.Halts, i+1
		}
	}
	v.letUp = v.letUp || slices.ContainsFunc(open.Breaks, func(b learner.Break) bool { return b.After >= reached })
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
func (r *Run) Attempts() []learner.Attempt { return r.visit.attempts }

// Target returns the run's target with this key, or nil.
func (r *Run) Target(key course.Key) *Target { return r.Targets.find(key) }

// Criterion returns the learner's criterion for the program.
func (r *Run) Criterion() program.Criterion { return r.Settings.Criterion(r.Program.Procedure) }

// IsBegun reports whether any of the program's targets has been opened.
func (r *Run) IsBegun() bool { return r.Targets.isBegun() }
