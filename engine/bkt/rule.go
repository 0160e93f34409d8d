package bkt

import "fmt"

// Rule is everything that turns answers on one concept into a clearance to move on.
type Rule struct {
	Params
	// OwnGuess is set when the course chose Guess, which then also stands
	// against what the form of a question implies.
	OwnGuess  bool    `json:"own_guess,omitempty"`
	Threshold float64 `json:"threshold"`
	// FormlessLuck, if set, is the Luck of a question of unknown form.
	FormlessLuck float64 `json:"formless_luck,omitempty"`
}

// DefaultRule returns the rule of a course that sets nothing.
func DefaultRule() Rule { return Rule{Params: Default(), Threshold: 0.95} }

// Validate says why r cannot be used, if it cannot.
func (r Rule) Validate() error {
	if !(r.Threshold > 0 && r.Threshold <= Ceiling) {
		return fmt.Errorf("the mastery threshold must be above 0 and at most %g, which is as high as an estimate goes", Ceiling)
	}
	if !(r.FormlessLuck >= 0 && r.FormlessLuck <= 1) {
		return fmt.Errorf("formless_luck (%g) must be between 0 and 1", r.FormlessLuck)
	}
	return r.Params.Validate()
}

// Refitted returns r with fitted parameters. They change how the estimate moves,
// and never the run of right answers that moving on needs.
func (r Rule) Refitted(fitted Params) Rule {
	return Rule{Params: fitted, OwnGuess: true, Threshold: r.Threshold, FormlessLuck: r.Luck(Form{})}
}

// Form is how a question was answered, as far as luck is concerned. The zero
// value is an unknown form.
type Form struct {
	Choices int  `json:"choices,omitempty" cbor:"30,keyasint,omitempty"` // alternatives on offer
	Typed   bool `json:"typed,omitempty"   cbor:"31,keyasint,omitempty"` // produced, not picked
}

// TypedOdds is the number of choices that a typed answer is worth.
const TypedOdds = 10

// For returns the parameters that apply to one question of the given form.
func (r Rule) For(form Form) Params {
	p := r.Params
	if form.Choices < 2 {
		return p
	}
	p.Guess = 1 / float64(form.Choices)
	if r.OwnGuess {
		p.Guess = max(p.Guess, r.Guess)
	}
	// Few choices and a high slip would make a right answer count against the learner.
	p.Guess = min(p.Guess, 1-p.Slip)
	return p
}

// Luck returns the chance that a learner who only guesses gets one such
// question right.
func (r Rule) Luck(form Form) float64 {
	switch {
	case form.Choices >= 2:
		return 1 / float64(form.Choices)
	case form.Typed:
		return 1.0 / TypedOdds
	case r.FormlessLuck > 0:
		return r.FormlessLuck
	case r.OwnGuess:
		return r.Guess
	default:
		return 0.5
	}
}

// Clears reports whether an estimate is high enough, and the run of right
// answers behind it too long to be luck.
func (r Rule) Clears(learned, runLuck float64) bool {
	return learned >= r.Threshold && RulesOutLuck(runLuck)
}

// RulesOutLuck reports whether a run would be guessed at most once in 1,000.
func RulesOutLuck(runLuck float64) bool {
	return runLuck <= 0.001*(1+1e-9) // 0.1³ rounds to just above 0.001
}

// StillNeeded returns how many more right answers of one form, in a row, clear
// the learner. It is false if no believable number of them would.
func (r Rule) StillNeeded(learned, runLuck float64, form Form) (answers int, reachable bool) {
	const believable = 200
	for answers := 1; answers <= believable; answers++ {
		learned, runLuck = r.For(form).Update(learned, true), runLuck*r.Luck(form)
		if r.Clears(learned, runLuck) {
			return answers, true
		}
	}
	return 0, false
}
