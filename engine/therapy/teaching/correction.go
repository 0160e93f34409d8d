package teaching

import (
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// maxCorrections ends a correction that is getting nowhere, for the child's sake.
const maxCorrections = 6

// ErrorCorrection decides what follows an error in teaching.
type ErrorCorrection struct {
	settings *program.Settings
	targets  Targets
	visit    *visit
}

// retry is one more try at a trial that went wrong.
type retry struct {
	trial       learner.Attempt
	prompt, why string
}

// due returns the retry that corrects the run's last attempt, or nil.
func (c ErrorCorrection) due() *retry {
	start := len(c.visit.attempts) - 1
	for start >= 0 && c.visit.attempts[start].Mark.Kind == record.Correction {
		start--
	}
	if start < 0 || c.visit.letUp {
		return nil
	}
	trial, tries := c.visit.attempts[start], c.visit.attempts[start+1:]
	if trial.Mark.Kind != record.Teaching || trial.Mark.Outcome == record.Correct {
		return nil
	}
	prompt, why, again := c.correct(trial, tries)
	if !again {
		return nil
	}
	return &retry{trial, prompt, why}
}

func (c ErrorCorrection) correct(trial learner.Attempt, tries []learner.Attempt) (prompt, why string, again bool) {
	last := slices.Concat([]learner.Attempt{trial}, tries)[len(tries)]
	right := last.Mark.Outcome == record.Correct
	levels := c.settings.Levels()
	more := levels.Place(levels.Carry(last.Planned.Prompt, c.targets.find(trial.Key).Levels)) - 1

	switch untilIndependent := c.settings.Correction == program.UntilIndependent; {
	case c.settings.Strategy == program.LeastToMost && !right:
		return levels.At(more), "Least to most: one step more help.", more >= 0 && len(tries) < max(maxCorrections, len(levels))
	case untilIndependent && len(tries) >= maxCorrections:
		return "", "", false
	case untilIndependent && right:
		return "", "Once more, without the prompt.", last.Mark.Prompt != ""
	case untilIndependent, c.settings.Correction == program.RepeatPrompted && len(tries) == 0:
		if c.settings.Strategy != program.MostToLeast {
			more = 0 // a delay has the one prompt
		}
		return levels.At(more), "The same again, with a prompt.", true
	}
	return "", "", false
}

// ShowsAnswer reports whether the right answer is to be shown after the run's last attempt.
func (c ErrorCorrection) ShowsAnswer() bool {
	if len(c.visit.attempts) == 0 || c.settings.Correction != program.ShowAnswer || c.due() != nil {
		return false
	}
	last := c.visit.attempts[len(c.visit.attempts)-1].Mark
	return last.Outcome != record.Correct && (last.Kind == record.Teaching || last.Kind == record.Correction)
}
