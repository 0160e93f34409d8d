package deferral_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/integrate"
	"gonum.org/v1/gonum/stat"

	"foothold/engine/base/test/want"
	"foothold/engine/modelling/deferral"
)

func sure(p float64) deferral.Uncertainty { return deferral.Of([]float64{p}) }

func TestBALDIsTheEntropyThatComesFromDisagreeing(t *testing.T) {
	if got := deferral.Of([]float64{0, 1}); got != (deferral.Uncertainty{P: 0.5, Entropy: 1, Variance: 0.25, BALD: 1}) {
		t.Errorf("passes that contradict each other gave %+v", got)
	}
	if got := deferral.Of([]float64{0.5, 0.5}); got != (deferral.Uncertainty{P: 0.5, Entropy: 1}) {
		t.Errorf("passes that agree on a toss-up gave %+v", got)
	}
	want.Near(t, "BALD of 0.6 and 0.8", deferral.Of([]float64{0.6, 0.8}).BALD, 0.8813-(0.9710+0.7219)/2, 1e-4)
}

// class is well-calibrated predictions for learners who range from weak to strong.
func class(seed uint64, learners, answers int) (cases []deferral.Case) {
	random := rand.New(rand.NewPCG(seed, 0))
	for learner := range learners {
		ability := 2.5 * float64(learner) / float64(learners)
		for range answers {
			difficulty := random.NormFloat64()
			p := 1 / (1 + math.Exp(difficulty-ability))
			cases = append(cases, deferral.Case{
				Uncertainty: sure(p), Learner: int32(learner), Correct: random.Float64() < p,
				Difficulty: difficulty, Ability: ability, Ambiguity: deferral.Entropy(p),
			})
		}
	}
	return cases
}

// walk visits each case with its learner's past.
func walk(cases []deferral.Case, visit func(deferral.Case, *deferral.Past)) {
	var past deferral.Past
	for i, c := range cases {
		if i > 0 && c.Learner != cases[i-1].Learner {
			past = deferral.Past{}
		}
		visit(c, &past)
		past.Add(c.Entropy, c.Correct)
	}
}

func cutoffsOn(cases []deferral.Case) deferral.Cutoffs {
	var calls []deferral.Call
	walk(cases, func(c deferral.Case, past *deferral.Past) { calls = append(calls, past.Call(c.Entropy)) })
	return deferral.NewCutoffs(calls)
}

func outcomeOf(cutoffs deferral.Cutoffs, cases []deferral.Case, share float64) deferral.Outcome {
	var deferred []bool
	walk(cases, func(c deferral.Case, past *deferral.Past) {
		deferred = append(deferred, cutoffs.Defers(c.Uncertainty, past, share))
	})
	return deferral.OutcomeOf(cases, deferred)
}

func TestEveryAbilityIsDeferredAlikeAtAnyShare(t *testing.T) {
	fresh := class(2, 40, 150)
	for name, cutoffs := range map[string]deferral.Cutoffs{"bands": cutoffsOn(class(1, 60, 150)), "own recent predictions": {}} {
		for _, share := range []float64{0.05, 0.2, 0.5} {
			o := outcomeOf(cutoffs, fresh, share)
			for _, deferred := range o.DeferredByAbility {
				want.Near(t, name+": a quartile's share", deferred, share, 0.02+share/8)
			}
			if o.AccuracyGain <= 0 || o.ErrorRatio <= 1.3 {
				t.Errorf("%s: deferring %v gained nothing: %+v", name, share, o)
			}
		}
		for _, share := range []float64{0, 1} {
			want.Near(t, name+": the share", outcomeOf(cutoffs, fresh, share).Deferred, share, 0)
		}
	}
}

func TestEqualPredictionsAreDeferredInTheShareAsked(t *testing.T) {
	cases := class(1, 30, 40)
	for i := range cases {
		cases[i].Uncertainty = sure(0.7)
	}
	want.Near(t, "the share", outcomeOf(cutoffsOn(cases), cases, 0.2).Deferred, 0.2, 0.04)
}

func TestAFirstCallIsDeferredOnlyIfItIsClose(t *testing.T) {
	for p, want := range map[float64]bool{0.34: false, 0.45: true, 0.55: true, 0.9: false} {
		if got := (deferral.Cutoffs{}).Defers(sure(p), &deferral.Past{}, 0.2); got != want {
			t.Errorf("a chance of %v: deferred is %v", p, got)
		}
	}
}

func TestScoresAgreeWithTheirDefinitions(t *testing.T) {
	got := deferral.ScoreOf([]deferral.Guess{{P: 0.9, Correct: true}, {P: 0.6}, {P: 0.6, Correct: true}, {P: 0.2, Correct: true}, {P: 0.1}})
	want.Near(t, "AUC", got.AUC, 4.5/6, 1e-12)
	want.Near(t, "accuracy", got.Accuracy, 0.6, 1e-12)
	want.Near(t, "F1", got.F1, 2.0/3, 1e-12)
	want.Near(t, "log loss", got.LogLoss, -math.Log(0.9*0.4*0.6*0.2*0.9)/5, 1e-12)

	var guesses []deferral.Guess
	var probabilities []float64
	var outcomes []bool
	for _, c := range class(1, 10, 50) {
		p := math.Round(c.P*20) / 20
		guesses = append(guesses, deferral.Guess{P: p, Correct: c.Correct})
		probabilities = append(probabilities, p)
		outcomes = append(outcomes, c.Correct)
	}
	stat.SortWeightedLabeled(probabilities, outcomes, nil)
	truePositives, falsePositives, _ := stat.ROC(nil, probabilities, outcomes, nil)
	want.Near(t, "AUC beside gonum's", deferral.ScoreOf(guesses).AUC, integrate.Trapezoidal(falsePositives, truePositives), 1e-12)
}

func study(t *testing.T, cases []deferral.Case) deferral.Study {
	t.Helper()
	s, err := deferral.NewStudy(t.Context(), cases, 0.2)
	if err == nil {
		_, err = json.Marshal(s) // which refuses NaN
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAStudyTellsAGoodSignalFromChance(t *testing.T) {
	s := study(t, class(1, 30, 60))
	entropy, random := s.Signals[0], s.Signals[2]
	if len(s.Signals) != 3 || entropy.Signal != deferral.ByEntropy || random.Signal != deferral.AtRandom || s.Explained != nil {
		t.Fatalf("with no dropout there should be entropy, ambiguity and chance alone: %+v", s)
	}
	want.Near(t, "the error ratio by chance", random.Outcome.ErrorRatio, 1, 0.2)
	half, whole := entropy.Curve[0].Accuracy, entropy.Curve[len(entropy.Curve)-1].Accuracy
	if !slices.IsSorted([]float64{whole.Low, s.Score.Accuracy, whole.High, half.Low, half.Value, half.High}) || whole.High-whole.Low < 0.03 {
		t.Errorf("accuracy is %+v on the surest half and %+v on all", half, whole)
	}
	if shares := entropy.Outcome.DeferredByAbility; shares[0] < 2*shares[3] {
		t.Errorf("one cut-off for all should fall on the weakest: %v", shares)
	}
	if s.Entropy.Wrong <= s.Entropy.Right {
		t.Errorf("wrong predictions should be the less sure: %+v", s.Entropy)
	}
	last := s.Calibration[len(s.Calibration)-1]
	want.Near(t, "the share right in the top tenth", last.Observed, last.Predicted, 0.03)
}

func TestTheForestExplainsWhatALineCannotAndNeverNoise(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for name, c := range map[string]struct {
		bald           func(deferral.Case) float64
		linear, forest float64
	}{
		"a line": {func(c deferral.Case) float64 { return c.Difficulty }, 1, 1},
		"a wave": {func(c deferral.Case) float64 { return math.Cos(3 * c.Difficulty) }, 0, 0.9},
		"noise":  {func(deferral.Case) float64 { return random.Float64() }, 0, 0},
	} {
		cases := class(1, 15, 40)
		for i := range cases {
			cases[i].Variance, cases[i].BALD = 0.01, c.bald(cases[i])
		}
		explained := study(t, cases).Explained
		want.Near(t, name+", linear", explained.Linear, c.linear, 0.15)
		want.Near(t, name+", forest", explained.Forest, c.forest, 0.2)
	}
}

func TestOneAnswerCanBeStudied(t *testing.T) {
	if s := study(t, class(1, 1, 1)); s.Score.Answers != 1 || s.Score.AUC != 0.5 {
		t.Errorf("got %+v", s.Score)
	}
}
