package bkt

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func simulate(truth Fitted, learners, answers int, choices func(at int) int) [][]Response {
	random, all := rand.New(rand.NewPCG(1, 2)), make([][]Response, learners)
	for i := range all {
		known := random.Float64() < truth.Prior
		for at := range answers {
			form := Form{Choices: choices(at)}
			probability, next := DefaultRule().Refitted(truth.Params).For(form).Guess, truth.Learn
			if known {
				probability, next = 1-truth.Slip, 1-truth.Forget
			}
			all[i] = append(all[i], Response{random.Float64() < probability, form.Choices})
			known = random.Float64() < next
		}
	}
	return all
}

func typed(int) int { return 0 }

func near(got, want Fitted, by float64) bool {
	a, b := got.point(), want.point()
	return slices.EqualFunc(a[:], b[:], func(x, y float64) bool { return math.Abs(x-y) <= by })
}

func TestFitRecoversTheParametersBehindTheAnswers(t *testing.T) {
	for name, c := range map[string]struct {
		truth   Fitted
		choices func(int) int
	}{
		"plain":                {Fitted{Params{0.35, 0.18, 0.25, 0.08}, 0}, typed},
		"a guess above a half": {Fitted{Params{0.2, 0.12, 0.6, 0.05}, 0}, typed},
		"forgetting":           {Fitted{Params{0.3, 0.2, 0.15, 0.1}, 0.08}, typed},
		"some of two choices":  {Fitted{Params{0.2, 0.1, 0.1, 0.1}, 0}, func(at int) int { return 2 * (at % 2) }},
		"better than luck":     {Fitted{Params{0.2, 0.1, 0.45, 0.1}, 0}, func(int) int { return 4 }},
	} {
		if got := Fit(simulate(c.truth, 2000, 12, c.choices), Default(), c.truth.Forget > 0); !near(got, c.truth, 0.04) {
			t.Errorf("%s: fitted %+v to answers from %+v", name, got, c.truth)
		}
	}
}

func TestARefitEndsWhereAFitWould(t *testing.T) {
	learners := simulate(Fitted{Params{0.3, 0.2, 0.15, 0.1}, 0.08}, 300, 10, typed)
	got, want := Fit(learners[:100], Default(), true).Refit(learners, Default()), Fit(learners, Default(), true)
	if !near(got, want, 0.005) {
		t.Errorf("refitted %+v, want %+v", got, want)
	}
}

func TestLittleDataStaysNearTheDefaults(t *testing.T) {
	defaults := Params{0.4, 0.2, 0.3, 0.15}
	if got := Fit(nil, defaults, false); !near(got, Fitted{Params: defaults}, 1e-9) {
		t.Errorf("no answers gave %+v", got)
	}
	if got := Fit([][]Response{{{Correct: true}}}, defaults, false); !near(got, Fitted{Params: defaults}, 0.1) {
		t.Errorf("one answer gave %+v", got)
	}
}

func TestAFitIsAlwaysUsable(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		outcome := rapid.SampledFrom([]*rapid.Generator[bool]{rapid.Bool(), rapid.Just(true), rapid.Just(false)}).Draw(t, "outcomes")
		response := rapid.Custom(func(t *rapid.T) Response {
			return Response{outcome.Draw(t, "right"), rapid.IntRange(0, 4).Draw(t, "choices")}
		})
		defaults := rapid.SampledFrom([]Params{Default(), {}, {1, 1, 0.99, 0}}).Draw(t, "defaults")
		forgetting := rapid.Bool().Draw(t, "forgetting")
		got := Fit(rapid.SliceOf(rapid.SliceOf(response)).Draw(t, "learners"), defaults, forgetting)
		if err := got.Validate(); err != nil || got.Guess+got.Slip > 0.951 || (got.Forget > 0) != forgetting {
			t.Fatalf("fitted %+v: %v", got, err)
		}
	})
}

func TestSharingPrefixesGivesThePlainLikelihood(t *testing.T) {
	truth := Fitted{Params{0.3, 0.2, 0.3, 0.2}, 0.1}
	learners := slices.Concat(simulate(truth, 50, 6, typed), simulate(truth, 2, 5000, typed)) // long enough to underflow
	var want float64
	for _, answers := range learners {
		learned := truth.Prior
		for _, answer := range answers {
			probability := truth.Solve(learned)
			if !answer.Correct {
				probability = 1 - probability
			}
			want, learned = want+math.Log(probability), truth.Update(learned, answer.Correct)
		}
	}
	seen := newTree(learners).expect(truth.point())
	if math.Abs(seen.logLikelihood-want) > 1e-6 {
		t.Errorf("log likelihood %v, want %v", seen.logLikelihood, want)
	}
	slips, guesses := seen.tallies[slip], seen.guesses[0]
	if answers := slips.yes + slips.no + guesses.yes + guesses.no; math.Abs(answers-10_300) > 1e-6 {
		t.Errorf("the expected counts cover %v answers of 10300", answers)
	}
}
