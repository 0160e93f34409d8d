package teaching

import (
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// maxCorrections ends a correction that is getting nowhere, for the child's sake.
const maxCorrections = 6

// correction returns the turn that corrects the run's last attempt, or nil.
func (r *Run) correction() *Turn {
	start := len(r.attempts) - 1
	for start >= 0 && r.attempts[start].Mark.Kind == record.Correction {
		start--
	}
	if start < 0 || r.letUp {
		return nil
	}
	trial, tries := r.attempts[start], r.attempts[start+1:]
	if trial.Mark.Kind != record.Teaching || trial.Mark.Outcome == record.Correct {
		return nil
	}
	prompt, why, again := r.correct(trial, tries)
	if !again {
		return nil
	}
	turn := &Turn{Run: r, Target: r.Target(trial.Key), Kind: record.Correction, Support: record.Support{Prompt: prompt}, Why: why}
	if trial.Array != nil {
		turn.Array, turn.Examples, turn.Teaches = trial.Array, trial.Order, true
		turn.Support.Comparisons = trial.Planned.Comparisons
	}
	return turn
}

func (r *Run) correct(trial learner.Attempt, tries []learner.Attempt) (prompt, why string, again bool) {
	last := slices.Concat([]learner.Attempt{trial}, tries)[len(tries)]
	right := last.Mark.Outcome == record.Correct
	levels := r.Settings.Levels()
	more := levels.Place(levels.Carry(last.Planned.Prompt, r.Target(trial.Key).Levels)) - 1

	switch untilIndependent := r.Settings.Correction == program.UntilIndependent; {
	case r.Settings.Strategy == program.LeastToMost && !right:
		return levels.At(more), "Least to most: one step more help.", more >= 0 && len(tries) < max(maxCorrections, len(levels))
	case untilIndependent && len(tries) >= maxCorrections:
		return "", "", false
	case untilIndependent && right:
		return "", "Once more, without the prompt.", last.Mark.Prompt != ""
	case untilIndependent, r.Settings.Correction == program.RepeatPrompted && len(tries) == 0:
		if r.Settings.Strategy != program.MostToLeast {
			more = 0 // a delay has the one prompt
		}
		return levels.At(more), "The same again, with a prompt.", true
	}
	return "", "", false
}

// ShowsAnswer reports whether the right answer is to be shown after the run's last attempt.
func (r *Run) ShowsAnswer() bool {
	if len(r.attempts) == 0 || r.Settings.Correction != program.ShowAnswer || r.correction() != nil {
		return false
	}
	last := r.attempts[len(r.attempts)-1].Mark
	return last.Outcome != record.Correct && (last.Kind == record.Teaching || last.Kind == record.Correction)
}
