package teaching

import (
	"fmt"
	"slices"

	"foothold/engine/learner"
	"foothold/engine/program"
	"foothold/engine/record"
)

const (
	fadeAfterRight  = 2
	backAfterErrors = 2
	delayBlock      = 3 // right answers in a row that make a successful block
)

// Prompt returns the prompt and delay for a target's next teaching trial, and why.
func (r *Run) Prompt(t *Target) (record.Support, string) {
	if steer := t.PromptSteer; steer != nil && r.isLevel(steer.Support.Prompt) {
		return steer.Support, steered(steer)
	}
	switch r.Settings.Strategy {
	case program.LeastToMost:
		return record.Support{}, "Least to most: every trial starts without a prompt."
	case program.ConstantDelay:
		return r.delay(t.Recent, r.Settings.Delay)
	case program.ProgressiveDelay:
		return r.delay(t.Recent, r.Settings.DelayStep)
	case program.MostToLeast:
	}
	level, why := r.fade(t.Recent)
	return record.Support{Prompt: r.levelName(level)}, why
}

func steered(steer *record.Steer) string {
	if steer.Pinned {
		return "Pinned by the instructor."
	}
	return "Chosen by the instructor."
}

func (r *Run) isLevel(prompt string) bool {
	return prompt == "" || slices.Contains(r.Settings.Prompts, prompt)
}

// level counts from the most help, up to none. A prompt that the program does
// not list is taken for the most.
func (r *Run) level(prompt string) int {
	if prompt == "" {
		return len(r.Settings.Prompts)
	}
	return max(slices.Index(r.Settings.Prompts, prompt), 0)
}

func (r *Run) levelName(level int) string {
	if level >= len(r.Settings.Prompts) {
		return ""
	}
	return r.Settings.Prompts[max(level, 0)]
}

// streak counts the latest trials that were planned alike and went alike. One
// that needed more help than planned counts as an error.
func (r *Run) streak(recent []learner.Brief) (length int, right bool) {
	last := recent[len(recent)-1]
	succeeded := func(b learner.Brief) bool { return b.Right && r.level(b.Prompt) >= r.level(b.Planned.Prompt) }
	for _, b := range slices.Backward(recent) {
		if b.Planned.Prompt != last.Planned.Prompt || b.Planned.Delay != last.Planned.Delay || succeeded(b) != succeeded(last) {
			break
		}
		length++
	}
	return length, succeeded(last)
}

func (r *Run) fade(recent []learner.Brief) (level int, why string) {
	if len(recent) == 0 {
		return 0, "Most to least: teaching starts with the most help."
	}
	level, none := r.level(recent[len(recent)-1].Planned.Prompt), len(r.Settings.Prompts)
	switch length, right := r.streak(recent); {
	case right && level == none:
		return level, "Prompts have been faded out."
	case right && length >= fadeAfterRight:
		return level + 1, fmt.Sprintf("Faded from “%s” after %d right in a row.", r.levelName(level), fadeAfterRight)
	case right:
		return level, "One more right in a row fades the prompt."
	case level == 0:
		return level, "This is the most help that the program has."
	case length >= backAfterErrors:
		return level - 1, fmt.Sprintf("More help after %d errors in a row.", backAfterErrors)
	}
	return level, "Another error brings more help."
}

func (r *Run) delay(recent []learner.Brief, step float64) (record.Support, string) {
	support := record.Support{Prompt: r.Settings.Prompts[0]}
	if len(recent) == 0 {
		return support, "There is no delay at first."
	}
	support.Delay = min(recent[len(recent)-1].Planned.Delay, r.Settings.Delay)
	switch length, right := r.streak(recent); {
	case right && length >= delayBlock && support.Delay < r.Settings.Delay:
		support.Delay = min(support.Delay+step, r.Settings.Delay)
		return support, fmt.Sprintf("A longer wait after %d right in a row.", delayBlock)
	case !right && length >= backAfterErrors && r.Settings.Strategy == program.ProgressiveDelay && support.Delay > 0:
		support.Delay = max(support.Delay-step, 0)
		return support, fmt.Sprintf("A shorter wait after %d errors in a row.", backAfterErrors)
	case support.Delay < r.Settings.Delay:
		return support, fmt.Sprintf("The wait grows after %d right in a row.", delayBlock)
	}
	return support, "The full wait. A right answer before the prompt is independent."
}
