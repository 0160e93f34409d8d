// Package program is what a therapy program says: how its targets are taught,
// and when they count as mastered. Every setting has a default, and can be
// changed for one learner.
package program

import "foothold/engine/bkt"

// Procedure is how trials are run.
type Procedure string

const (
	Tabletop Procedure = "tabletop" // real materials, scored by the instructor
	Chain    Procedure = "chain"    // each target is one step of a task
	Matching Procedure = "matching" // matching to sample, on screen
)

// Procedures lists every Procedure.
func Procedures() []Procedure { return []Procedure{Tabletop, Chain, Matching} }

// Task is what a matching program's sample has to do with its match.
type Task string

const (
	Identity     Task = "identity"      // it is the same
	NonIdentical Task = "non_identical" // it is another of the kind
	Arbitrary    Task = "arbitrary"     // it belongs by convention
	Spoken       Task = "spoken"        // a word is heard, and its picture chosen
)

// Tasks lists every Task.
func Tasks() []Task { return []Task{Identity, NonIdentical, Arbitrary, Spoken} }

// Params returns the task's BKT defaults. The further a task is from plain
// looking alike, the less likely it is known, and the more slowly it is learned.
func (t Task) Params() bkt.Params {
	switch t {
	case Identity:
		return bkt.Params{Prior: 0.1, Learn: 0.1, Guess: 0.33, Slip: 0.05}
	case NonIdentical:
		return bkt.Params{Prior: 0.08, Learn: 0.08, Guess: 0.33, Slip: 0.08}
	case Arbitrary:
		return bkt.Params{Prior: 0.02, Learn: 0.05, Guess: 0.33, Slip: 0.08}
	case Spoken:
		return bkt.Params{Prior: 0.05, Learn: 0.07, Guess: 0.33, Slip: 0.1}
	}
	return bkt.Default()
}

// Chaining is the order in which a chain's steps are taught.
type Chaining string

const (
	Forward   Chaining = "forward"
	Backward  Chaining = "backward"
	TotalTask Chaining = "total_task"
)

// Chainings lists every Chaining.
func Chainings() []Chaining { return []Chaining{Forward, Backward, TotalTask} }

// Strategy is how prompts are given and withdrawn.
type Strategy string

const (
	MostToLeast      Strategy = "most_to_least"
	LeastToMost      Strategy = "least_to_most"
	ConstantDelay    Strategy = "constant_delay"
	ProgressiveDelay Strategy = "progressive_delay"
)

// Strategies lists every Strategy.
func Strategies() []Strategy {
	return []Strategy{MostToLeast, LeastToMost, ConstantDelay, ProgressiveDelay}
}

// Correction is what follows an error.
type Correction string

const (
	NoCorrection     Correction = "none"
	ShowAnswer       Correction = "show"
	RepeatPrompted   Correction = "repeat_with_prompt"
	UntilIndependent Correction = "until_independent"
)

// Corrections lists every Correction.
func Corrections() []Correction {
	return []Correction{NoCorrection, ShowAnswer, RepeatPrompted, UntilIndependent}
}

// The prompts that the matching screen can give.
const (
	Dim       = "dim"       // the other comparisons fade
	Point     = "point"     // a hand points at the match
	Highlight = "highlight" // the match has a bright border
)

// ScreenPrompts lists the matching screen's prompts, most help first.
func ScreenPrompts() []string { return []string{Dim, Point, Highlight} }

// Phase is where a target is in its life.
type Phase string

const (
	Waiting        Phase = "waiting" // not yet opened
	Baseline       Phase = "baseline"
	Teaching       Phase = "teaching"
	Generalisation Phase = "generalisation"
	Maintenance    Phase = "maintenance"
	Maintained     Phase = "maintained" // closed: it passed every check
	Known          Phase = "known"      // closed: it passed at baseline
	Hold           Phase = "hold"
)

// Phases lists every Phase.
func Phases() []Phase {
	return []Phase{Waiting, Baseline, Teaching, Generalisation, Maintenance, Maintained, Known, Hold}
}

// IsOpen reports whether a target takes one of its program's places.
func (p Phase) IsOpen() bool { return p == Baseline || p == Teaching }

// IsMastered reports whether a target is past teaching.
func (p Phase) IsMastered() bool {
	return p == Generalisation || p == Maintenance || p == Maintained || p == Known
}
