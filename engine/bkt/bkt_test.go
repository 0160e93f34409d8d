package bkt_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"foothold/engine/bkt"
)

func TestWorkedValues(t *testing.T) {
	for _, c := range []struct {
		params  bkt.Params
		answers string
		want    []float64
	}{
		{bkt.Default(), "+++-", []float64{0.5765, 0.8737, 0.9720, 0.8314}},
		{bkt.Params{
			Prior: 0.1, Learn: 0.1, Guess: 0.33, Slip: 0.05,
		}, "++-++++", []float64{0.3181, 0.6159, 0.1962, 0.4714, 0.7477, 0.9056, 0.9685}},
		{bkt.Params{Prior: 0.1, Learn: 0.1, Guess: 0.33, Slip: 0.05}, "-", []float64{0.1074}},
	} {
		learned := c.params.Start()
		for i, answer := range c.answers {
			learned = c.params.Update(learned, answer == '+')
			if math.Abs(learned-c.want[i]) > 0.00005 {
				t.Errorf("after %s: %.4f, want %.4f", c.answers[:i+1], learned, c.want[i])
			}
		}
	}
	if got := bkt.Default().Solve(0.2); math.Abs(got-0.34) > 1e-12 {
		t.Errorf("the chance of solving starts at %v, want 0.34", got)
	}
}

func TestAnErrorStillCountsAfterALongRun(t *testing.T) {
	p, learned := bkt.Default(), 0.2
	for range 100 {
		learned = p.Update(learned, true)
	}
	if learned != bkt.Ceiling || p.Update(learned, false) >= learned {
		t.Errorf("after 100 right: %v, then after an error: %v", learned, p.Update(learned, false))
	}
}

func TestARightAnswerNeverCountsAgainstTheLearner(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	probability := func() float64 { return float64(rng.IntN(11)) / 10 } // includes 0 and 1
	for range 5000 {
		rule := bkt.Rule{
			Params: bkt.Params{Prior: probability(), Learn: probability(), Guess: probability(), Slip: probability()}, OwnGuess: rng.IntN(2) == 0,
		}
		if rule.Params.Validate() != nil {
			continue
		}
		p := rule.For(bkt.Form{Choices: rng.IntN(6)})
		right, wrong := p.Update(p.Start(), true), p.Update(p.Start(), false)
		if !(right >= p.Start()-1e-12 && right >= wrong-1e-12 && wrong >= bkt.Floor && right <= bkt.Ceiling) {
			t.Fatalf("%+v: from %v, right gives %v and wrong gives %v", p, p.Start(), right, wrong)
		}
	}
}

func TestGuessFollowsTheChoicesOnScreen(t *testing.T) {
	own := bkt.DefaultRule()
	own.Guess, own.OwnGuess = 0.3, true
	for _, c := range []struct {
		rule    bkt.Rule
		choices int
		want    float64
	}{
		{bkt.DefaultRule(), 0, 0.2},
		{bkt.DefaultRule(), 2, 0.5},
		{bkt.DefaultRule(), 8, 0.125},
		{own, 0, 0.3},
		{own, 2, 0.5},
		{own, 4, 0.3},
	} {
		if got := c.rule.For(bkt.Form{Choices: c.choices}).Guess; got != c.want {
			t.Errorf("%d choices under %+v: guess %v, want %v", c.choices, c.rule, got, c.want)
		}
	}
}

func TestTheRunThatRulesOutLuck(t *testing.T) {
	for form, want := range map[bkt.Form]int{{Typed: true}: 3, {Choices: 4}: 5, {Choices: 3}: 7, {Choices: 2}: 10, {}: 10} {
		if got, ok := bkt.DefaultRule().StillNeeded(bkt.Ceiling, 1, form); got != want || !ok {
			t.Errorf("%+v needs a run of %d, want %d", form, got, want)
		}
	}
}

func TestRulesThatCannotWorkAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(*bkt.Rule){
		"guess and slip add up to 1": func(r *bkt.Rule) { r.Guess, r.Slip = 0.5, 0.5 },
		"a negative chance":          func(r *bkt.Rule) { r.Learn = -0.1 },
		"not a number":               func(r *bkt.Rule) { r.Prior = math.NaN() },
		"a threshold out of reach":   func(r *bkt.Rule) { r.Threshold = 1 },
	} {
		rule := bkt.DefaultRule()
		spoil(&rule)
		if rule.Validate() == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
