package predict

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"foothold/engine/base/fault"
	"foothold/engine/bkt"
)

func TestCutoffsAreFixedOnlyWithEnoughLearners(t *testing.T) {
	for learners, fixed := range map[int]bool{leastCutoffLearners - 1: false, leastCutoffLearners: true} {
		if m := fit(t, class(1, learners, 10), Options{Kind: IRT}); m.saved.Cutoffs.Empty() == fixed {
			t.Errorf("with %d learners, want cut-offs to be fixed: %v", learners, fixed)
		}
	}
}

func TestAutoPredictsNewLearnersAndDefersItsWorstCalls(t *testing.T) {
	var shares []float64
	m := fit(t, class(1, 40, 40), Options{Progress: func(share float64) { shares = append(shares, share) }})
	if !slices.IsSorted(shares) || len(shares) < 5 || shares[len(shares)-1] != 1 {
		t.Errorf("progress went %v", shares)
	}
	summary := m.Summary()
	if summary.HeldOut != 1600 || slices.ContainsFunc(summary.Candidates, func(c Candidate) bool { return c.Kind.isNetwork() }) {
		t.Errorf("a small class should be held out in turn, with no networks: %+v", summary)
	}
	report, err := m.Report(t.Context(), class(2, 30, 40), usualAsk, nil)
	if err != nil {
		t.Fatal(err)
	}
	own, untrained := report.Models[0].Score, report.Models[len(report.Models)-1].Score
	if own.AUC < 0.8 || own.AUC < untrained.AUC+0.1 {
		t.Errorf("%s scored %+v, and no training %+v", summary.Kind, own, untrained)
	}
	if o := report.InUse; math.Abs(o.Deferred-0.2) > 0.04 || o.ErrorRatio < 1.5 {
		t.Errorf("deferral gave %+v", o)
	}
	if w := report.LikelyWrong; w.Model < w.Commonest+0.05 {
		t.Errorf("ability should tell the wrong answer: %+v", w)
	}
}

func TestAutoKeepsTheCoursesModelUntilSomethingClearlyBeatsIt(t *testing.T) {
	for _, learners := range [][]Learner{class(1, 1, 10), class(1, 5, 2)} {
		if kind := fit(t, learners, Options{}).Summary().Kind; kind != NoHistory {
			t.Errorf("ten answers chose %s", kind)
		}
	}
	if summary := fit(t, class(1, 1, 400), Options{}).Summary(); summary.Kind == NoHistory || summary.HeldOut != 120 {
		t.Errorf("one learner's latest answers should be held out, and show a gain: %+v", summary)
	}
}

func TestVeryLittleOrOneSidedDataGivesModestPredictions(t *testing.T) {
	all := func(correct bool) []Learner {
		learners := class(1, 3, 4)
		for _, l := range learners {
			for i := range l.Answers {
				l.Answers[i].Correct = correct
			}
		}
		return learners
	}
	for name, learners := range map[string][]Learner{
		"one answer": class(1, 1, 1), "ten": class(1, 1, 10), "all right": all(true), "all wrong": all(false),
	} {
		kinds := []Kind{Auto, BKT, IRT, Logistic}
		if name == "all right" {
			kinds = append(kinds, SAKT)
		}
		for _, kind := range kinds {
			for _, p := range predictOne(t, fit(t, learners, Options{Kind: kind}), class(2, 1, 10)[0]) {
				if !(p.P > 0.02 && p.P < 0.98) {
					t.Errorf("%s on %s predicts %v", kind, name, p.P)
				}
			}
		}
	}
}

func TestWhatCannotBeFittedIsRefused(t *testing.T) {
	prompted := []Learner{{}, {Answers: []Answer{{Question: &Question{Skill: "a"}, Exempt: true}}}}
	for kind, learners := range map[Kind][]Learner{Auto: nil, BKT: prompted, DKT: class(1, 1, 1), Blend: class(1, 2, 2)} {
		if _, err := Fit(t.Context(), learners, Options{Kind: kind}); fault.CodeOf(err) != fault.Invalid {
			t.Errorf("%s: %v", kind, err)
		}
	}
}

func TestExemptAnswersTrainNothing(t *testing.T) {
	learners := class(1, 6, 20)
	want := encode(t, fit(t, learners, Options{Kind: Logistic}))
	learners[0].Answers = slices.Insert(learners[0].Answers, 2, Answer{Question: &Question{Skill: "probe"}, Given: "x", Exempt: true})
	if !slices.Equal(encode(t, fit(t, learners, Options{Kind: Logistic})), want) {
		t.Error("an exempt answer changed the model")
	}
}

func TestACancelledFitGivesNoModel(t *testing.T) {
	for _, kind := range []Kind{Auto, BKT, IRT, Logistic, DKT} {
		ctx, cancel := context.WithCancel(t.Context())
		m, err := Fit(ctx, class(1, 10, 20), Options{Kind: kind, Progress: func(float64) { cancel() }})
		cancel()
		if m != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", kind, err)
		}
	}
}

func TestFittedParametersAreBetterOnlyOnEvidence(t *testing.T) {
	rule := bkt.Rule{Params: bkt.Params{Prior: 0.1, Learn: 0.05, Guess: 0.1, Slip: 0.1}}
	easy, rare := &Question{Skill: "easy", Rule: rule}, &Question{Skill: "rare", Rule: rule}
	learners := make([]Learner, 12)
	for i := range learners {
		learners[i].Answers = slices.Repeat([]Answer{{Question: easy, Correct: true}}, 4)
	}
	learners[0].Answers = append(learners[0].Answers, Answer{Question: rare})
	fits, err := FitSkills(t.Context(), learners, Options{})
	if err != nil {
		t.Fatal(err)
	}
	if f := fits[0]; !f.Better || f.Default != rule.Params || f.Fitted.Prior < 0.5 ||
		f.FittedLoss >= f.DefaultLoss || f.Answers != 48 || f.Learners != 12 {
		t.Errorf("a skill that everyone has: %+v", f)
	}
	if f := fits[1]; f.Better || math.Abs(f.Fitted.Prior-rule.Prior) > 0.05 {
		t.Errorf("a skill seen once: %+v", f)
	}
}
