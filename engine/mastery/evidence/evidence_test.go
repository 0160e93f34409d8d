package evidence_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"foothold/engine/base/test/want"
	"foothold/engine/mastery/evidence"
	"foothold/engine/record"
)

const (
	firstDay  = record.Day(20261102)
	threshold = 0.95
)

func answer(isRight bool, day record.Day, choices int) evidence.Observation {
	o := evidence.Observation{Count: evidence.Count{Total: 1}, Day: day, Choices: choices}
	if isRight {
		o.Right = 1
	}
	return o
}

func TestTheAnswersThatAreSaidToBeNeededConfirmAndNoFewerDo(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		var e evidence.Evidence
		choices, rate := []int{0, 2, 4}[dice.IntN(3)], dice.Float64()
		e.Add(answer(true, firstDay, choices))
		for range dice.IntN(30) {
			e.Add(answer(dice.Float64() < rate, firstDay, choices))
		}
		later := firstDay.Plus(7)
		for left := e.StillNeeded(later, choices, threshold); left > 0; left-- {
			e.Add(answer(true, later, choices))
			want.Equal(t, "confirmed", e.Confirms(threshold), left == 1)
		}
	}
}

func TestABetterTallyNeverLowersTheChanceOfKnowing(t *testing.T) {
	for _, total := range []int{1, 10, 1_000_000} {
		lower := 0.0
		for tenths := range 11 {
			var e evidence.Evidence
			e.Add(evidence.Observation{Count: evidence.Count{Right: total * tenths / 10, Total: total}, Day: firstDay})
			if math.IsNaN(e.Knows()) || e.Knows() < lower {
				t.Errorf("%s gives %v, after %v", e.All, e.Knows(), lower)
			}
			lower = e.Knows()
		}
	}
}
