package teaching

import (
	"fmt"
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

const (
	fadeAfterRight  = 2
	backAfterErrors = 2
	delayBlock      = 3 // right answers in a row that make a successful block
)

// Fading chooses prompts and delays by the program's strategy.
type Fading struct{ settings *program.Settings }

// Prompt returns the prompt and delay for a target's next teaching trial, and why.
// It finds the target's place among the levels that it was last taught with, and
// then carries that over to the present ones, so that editing them moves nobody.
func (f Fading) Prompt(t *Target) (record.Support, string) {
	levels, then := f.settings.Levels(), t.Levels
	if then == nil {
		then = levels
	}
	present := func(prompt string) string { return levels.At(levels.Place(levels.Carry(prompt, then))) }
	if override := t.PromptOverride; override != nil {
		return record.Support{Prompt: present(override.Support.Prompt), Delay: override.Support.Delay}, overridden(override)
	}
	switch h := (history{t.Recent, then}); f.settings.Strategy {
	case program.LeastToMost:
		return record.Support{}, "Least to most: every trial starts without a prompt."
	case program.ConstantDelay:
		return f.delay(h, f.settings.Delay)
	case program.ProgressiveDelay:
		return f.delay(h, f.settings.DelayStep)
	default:
		if len(t.Recent) == 0 {
			return record.Support{Prompt: levels[0]}, "Most to least: teaching starts with the most help."
		}
		level, why := h.fade()
		return record.Support{Prompt: present(then.At(level))}, why
	}
}

func overridden(override *record.PromptOverride) string {
	if override.Pinned {
		return "Pinned by the instructor."
	}
	return "Chosen by the instructor."
}

// history is a target's latest teaching trials, with the levels that they name.
type history struct {
	recent []learner.Brief
	levels program.Levels
}

// level takes help of no stated level for the most.
func (h history) level(prompt string) int {
	if prompt == record.Prompted && !h.levels.Has(prompt) {
		return 0
	}
	return h.levels.Place(prompt)
}

func (h history) last() record.Support { return h.recent[len(h.recent)-1].Planned }

// streak counts the latest trials that were planned alike and went alike. One
// that needed more help than planned counts as an error.
func (h history) streak() (length int, right bool) {
	succeeded := func(b learner.Brief) bool { return b.Right && h.level(b.Prompt) >= h.level(b.Planned.Prompt) }
	last, right := h.last(), succeeded(h.recent[len(h.recent)-1])
	for _, b := range slices.Backward(h.recent) {
		if b.Planned.Prompt != last.Prompt || b.Planned.Delay != last.Delay || succeeded(b) != right {
			break
		}
		length++
	}
	return length, right
}

func (h history) fade() (level int, why string) {
	level = h.level(h.last().Prompt)
	switch length, right := h.streak(); {
	case level < 0:
		return 0, fmt.Sprintf("“%s” is not one of the program’s levels, so this is the most help that it has.", h.last().Prompt)
	case right && level == len(h.levels):
		return level, "Prompts have been faded out."
	case right && length >= fadeAfterRight:
		return level + 1, fmt.Sprintf("Faded after %d right in a row.", fadeAfterRight)
	case right:
		return level, "One more right in a row fades the prompt."
	case level == 0:
		return level, "This is the most help that the program has."
	case length >= backAfterErrors:
		return level - 1, fmt.Sprintf("More help after %d errors in a row.", backAfterErrors)
	}
	return level, "Another error brings more help."
}

func (f Fading) delay(h history, step float64) (record.Support, string) {
	support := record.Support{Prompt: f.settings.Prompts[0]}
	if len(h.recent) == 0 {
		return support, "There is no delay at first."
	}
	support.Delay = min(h.last().Delay, f.settings.Delay)
	switch length, right := h.streak(); {
	case right && length >= delayBlock && support.Delay < f.settings.Delay:
		support.Delay = min(support.Delay+step, f.settings.Delay)
		return support, fmt.Sprintf("A longer wait after %d right in a row.", delayBlock)
	case !right && length >= backAfterErrors && f.settings.Strategy == program.ProgressiveDelay && support.Delay > 0:
		support.Delay = max(support.Delay-step, 0)
		return support, fmt.Sprintf("A shorter wait after %d errors in a row.", backAfterErrors)
	case support.Delay < f.settings.Delay:
		return support, fmt.Sprintf("The wait grows after %d right in a row.", delayBlock)
	}
	return support, "The full wait. A right answer before the prompt is independent."
}
