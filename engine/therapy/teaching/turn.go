package teaching

import (
	"cmp"
	"fmt"

	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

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
	probe := "Give no prompt, and do not say whether it was right."
	if r.Settings.Skill == program.Requesting {
		probe = "Give no prompt, and wait to see whether they ask."
	}
	turn := &Turn{Run: r, Target: t, Kind: kind, Why: "A probe. " + probe}
	switch {
	case kind == record.Teaching:
		turn.Support, turn.Why = r.Fading.Prompt(t)
	case kind == record.Guided:
		turn.Support.Prompt = r.Settings.Prompts[0]
	case t.Standing.Basis == learner.WithPrompts && r.Workload.Of(t).Kind == kind:
		turn.Support.Prompt, turn.Why = r.Settings.AllowedPrompt, "It was met with prompts, so its checks allow the same."
	case kind == record.Maintenance:
		turn.Why = "A check on what has been kept: no prompt."
	case t.Phase == program.Generalisation:
		turn.Why = "Use other materials, another place or another person. " + probe
	}
	return turn
}

// correctionTurn returns the turn that corrects the run's last attempt, or nil.
func (r *Run) correctionTurn() *Turn {
	again := r.Correction.due()
	if again == nil {
		return nil
	}
	trial := again.trial
	turn := &Turn{Run: r, Target: r.Target(trial.Key), Kind: record.Correction, Why: again.why}
	turn.Support.Prompt = again.prompt
	if trial.Array != nil {
		turn.Array, turn.Examples = trial.Array, trial.Order
		turn.Teaches = true
		turn.Support.Comparisons = trial.Planned.Comparisons
	}
	return turn
}

// Choices returns the number of things that a guess could pick from, or 0 if the answer is not picked.
func (turn *Turn) Choices() int {
	if turn.Array != nil {
		return len(turn.Array.Comparisons)
	}
	return turn.Run.laidOut()
}

// laidOut returns the number of choices in a trial at the table, if it has any.
func (r *Run) laidOut() int {
	switch {
	case r.Program.Procedure == program.Matching:
		return r.Pacing.widest()
	case r.Settings.Skill == program.Selecting:
		return r.Settings.Comparisons
	}
	return 0
}

// Safeguard returns what holds for a kind of trial at the table, whatever its prompt.
func (r *Run) Safeguard(kind record.Kind) string {
	switch skill := r.Settings.Skill; {
	case skill == program.Requesting:
		return "Always honour a request: give it at once, however it is asked for."
	case skill == program.Selecting:
		return fmt.Sprintf("Lay out at least %d choices, in a new order each time.", r.laidOut())
	case skill == program.OtherSkill && !kind.IsTaught(): // it may be requesting without saying so
		return "Always honour a request: if they ask for something, give it."
	}
	return ""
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
