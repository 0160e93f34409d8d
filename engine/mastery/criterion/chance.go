package criterion

import (
	"math"

	"foothold/engine/record"
)

const (
	// knowingRate is how often a learner who knows is taken to be right.
	knowingRate = 0.9
	// convincing is the odds that a criterion asks for. A guesser has a fresh try
	// at every trial, so they are far longer than the risk that is accepted.
	convincing = 50_000
	// FewestChoices is assumed of any answer that does not say how many there were.
	FewestChoices = 2
)

// Odds says how many times likelier some answers are from a learner who knows
// than from one who picks at random among so many choices.
func Odds(right, wrong int, choices float64) float64 {
	guess := 1 / choices
	return math.Exp(float64(right)*math.Log(knowingRate/guess) + float64(wrong)*math.Log((1-knowingRate)/(1-guess)))
}

// Chance weighs a target's answers against guessing. It keeps the best stretch that
// ends at the latest, so that errors made before learning are not held against it:
// Page's cumulative sum. The zero value has seen none.
type Chance struct {
	Odds    float64 `cbor:"1,keyasint,omitempty"`
	Choices int     `cbor:"2,keyasint,omitempty"` // in the latest answer, if it said
}

// add counts a prompted answer as a miss: a guesser's wrong reach is often caught with a prompt.
func (c *Chance) add(e *record.Entry) {
	if e.Trial != nil && !isTelling(e.Trial) {
		return
	}
	c.Choices = 0
	if e.Trial != nil {
		c.Choices = e.Trial.Choices
	}
	tally := e.AsTally()
	odds := max(c.Odds, 1) * Odds(tally.Correct, tally.Total-tally.Correct, c.choices())
	c.Odds = min(odds, convincing*convincing) // which keeps it finite
}

// isTelling is false if nothing was picked, or if the plan was to show at once which to pick.
func isTelling(t *record.Trial) bool {
	isShown := t.PlannedPrompt != "" && t.PromptDelay == 0
	return t.Outcome == record.Incorrect || t.Outcome == record.Correct && !isShown
}

func (c Chance) choices() float64 { return float64(max(c.Choices, FewestChoices)) }

// needed returns how many more right answers like the latest would rule out guessing.
func (c Chance) needed() (answers int) {
	for odds := max(c.Odds, 1); odds < convincing; odds *= knowingRate * c.choices() {
		answers++
	}
	return answers
}
