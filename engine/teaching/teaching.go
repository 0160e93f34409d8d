// Package teaching decides what a therapy session does next: which target, with
// how much help, and when a target should change phase. Each decision follows
// from the log and the program, and comes with its reason.
package teaching

import (
	"cmp"
	"slices"

	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/program"
	"foothold/engine/record"
)

// Run is one program as it stands for one learner.
type Run struct {
	Course   *course.Course
	Program  *course.Program
	Settings program.Settings
	Targets  []*Target // in the program's order

	today    record.Day
	session  record.ID         // zero outside a visit
	attempts []learner.Attempt // of this visit on this program, without those undone
}

// Target is one of a run's targets.
type Target struct {
	Concept  *course.Concept
	Key      course.Key
	Standing learner.Standing
	learner.Target

	ready bool // its prerequisites let it through
}

// NewRun returns a program's run, as part of the visit that is open if there is one.
func NewRun(c *course.Course, p *course.Program, state *learner.State, today record.Day) *Run {
	r := &Run{Course: c, Program: p, Settings: state.Settings(c, p), today: today}
	for _, concept := range p.Targets {
		standing := state.Standing(c, concept)
		ready := !slices.ContainsFunc(concept.Prerequisites, func(key course.Key) bool { return !state.MayMoveOn(key) })
		r.Targets = append(r.Targets, &Target{concept, c.Key(concept.ID), standing, standing.Therapy(), ready})
	}
	if state.Sitting.IsVisit() {
		r.session = state.Sitting.Session.ID
		for _, attempt := range state.Sitting.Attempts {
			if !attempt.Undone && r.Target(attempt.Key) != nil {
				r.attempts = append(r.attempts, attempt)
			}
		}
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
			w.Left -= w.Done
		}
	case program.Waiting, program.Maintained, program.Known, program.Hold:
	}
	w.Left = max(w.Left, 0)
	return w
}

// check returns the trials that make up one generalisation or maintenance check.
func (r *Run) check(phase program.Phase) (record.Kind, int) {
	const reviewTrials = 3
	if phase == program.Generalisation {
		return record.Probe, r.Settings.GeneralisationTrials
	}
	return record.Maintenance, min(reviewTrials, r.Settings.Trials)
}

func (r *Run) done(t *Target, kind record.Kind) (count int) {
	for _, attempt := range r.attempts {
		if attempt.Key == t.Key && attempt.Mark.Kind == kind && !attempt.Array.IsDerived() {
			count++
		}
	}
	return count
}

// Turn is the next trial.
type Turn struct {
	Run     *Run
	Target  *Target
	Kind    record.Kind
	Support record.Support
	Why     string // that support

	// In matching:
	Teaches  bool // it is part of teaching, not of a baseline or a check
	Array    *record.Array
	Examples []int // for each comparison, which of its target's matches is shown
}

func (r *Run) turn(t *Target, kind record.Kind) *Turn {
	turn := &Turn{Run: r, Target: t, Kind: kind, Why: "A probe: no prompt and no feedback."}
	switch {
	case kind == record.Teaching:
		turn.Support, turn.Why = r.Prompt(t)
	case kind == record.Guided:
		turn.Support.Prompt = r.Settings.Prompts[0]
	case t.Standing.Basis == learner.WithPrompts && r.Work(t).Kind == kind:
		turn.Support.Prompt, turn.Why = r.Settings.AllowedPrompt, "It was met with prompts, so its checks allow the same."
	case kind == record.Maintenance:
		turn.Why = "A check on what has been kept: no prompt."
	case t.Phase == program.Generalisation:
		turn.Why = "Use other materials, another place or another person. No prompt and no feedback."
	}
	return turn
}

// Prompt returns the level to store when the instructor says only "prompted":
// the one planned, or else the least help.
func (turn *Turn) Prompt() string {
	prompts := turn.Run.Settings.Prompts
	return cmp.Or(turn.Support.Prompt, prompts[len(prompts)-1])
}

// PromptGiven returns the prompt that a response after so many seconds has had.
// One that comes before the prompt is independent.
func (turn *Turn) PromptGiven(seconds float64) string {
	if seconds < turn.Support.Delay && seconds >= 0 {
		return ""
	}
	return turn.Support.Prompt
}
