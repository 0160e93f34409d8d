package predict

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"testing"

	"foothold/engine/base/fault"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/modelling/deferral"
)

func TestEveryKindOfModelKeepsTheRules(t *testing.T) {
	blend := blendOfAll(t, class(1, leastCutoffLearners, 16))
	if blend.saved.Cutoffs.Empty() {
		t.Fatal("the rules should be tried on cut-offs too")
	}
	models := map[Kind]*Model{Blend: blend, NoHistory: Untrained()}
	for _, part := range blend.Summary().Parts[1:] {
		alone := *blend
		alone.saved.Summary = Summary{Kind: part.Kind, Parts: []Part{{part.Kind, 1}}}
		models[part.Kind] = &alone
	}
	learner := class(2, 1, 16)[0]
	learner.Answers[3].Question = &Question{Skill: "never seen", Item: "1"}
	learner.Answers[4].Question = &Question{Skill: "skill 0", Item: "never seen"}
	for kind, m := range models {
		t.Run(string(kind), func(t *testing.T) {
			predictions := predictOne(t, m, learner)
			for _, p := range predictions {
				if dropout := kind == Blend || kind.isNetwork(); !(p.P > 0 && p.P < 1) || p.Variance > 0 && !dropout || p.BALD > p.Entropy {
					t.Errorf("predicted %+v", p)
				}
			}
			anOutcomeChangesOnlyLaterRows(t, m, learner, predictions)
			anExemptRowChangesNothing(t, m, learner, predictions)
			nextAgreesWithPredict(t, m, learner, predictions)
			otherLearnersChangeNothing(t, m, learner, predictions)
			aSavedModelPredictsTheSame(t, m, learner, predictions)
		})
	}
	t.Run("report", func(t *testing.T) {
		report, err := blend.Report(t.Context(), class(2, 3, 15), usualAsk, nil)
		if _, unwritable := json.Marshal(report); err != nil || unwritable != nil {
			t.Fatal(err, unwritable)
		}
		if own := report.Models[0]; len(report.Models) != len(models) ||
			own.Score.Answers != 45 || len(own.Signals) != 5 || own.Explained == nil {
			t.Errorf("%d studies, the first %+v", len(report.Models), own)
		}
	})
}

func anOutcomeChangesOnlyLaterRows(t *testing.T, m *Model, learner Learner, predictions []Prediction) {
	for _, at := range []int{0, 3, 7} {
		changed := Learner{Answers: slices.Clone(learner.Answers)}
		changed.Answers[at].Correct, changed.Answers[at].Given = !changed.Answers[at].Correct, "high"
		got := predictOne(t, m, changed)
		if !slices.Equal(got[:at+1], predictions[:at+1]) {
			t.Errorf("the outcome of row %d changed a prediction at or before it", at)
		}
		if at == 0 && slices.Equal(got, predictions) {
			t.Error("the first outcome changed no later prediction")
		}
	}
}

// alike allows for the order in which a network adds things up.
func alike(a, b Prediction) bool {
	return math.Abs(a.P-b.P) < 1e-5 && a.Deferred == b.Deferred && a.LikelyWrong == b.LikelyWrong
}

func anExemptRowChangesNothing(t *testing.T, m *Model, learner Learner, predictions []Prediction) {
	prompted := Answer{Question: learner.Answers[5].Question, Given: "low", Exempt: true}
	got := predictOne(t, m, Learner{Answers: slices.Insert(slices.Clone(learner.Answers), 5, prompted)})
	if !alike(got[5], predictions[5]) || !slices.EqualFunc(slices.Delete(got, 5, 6), predictions, alike) {
		t.Error("an exempt row moved a prediction, or was not given the usual one")
	}
}

func nextAgreesWithPredict(t *testing.T, m *Model, learner Learner, predictions []Prediction) {
	for _, at := range []int{0, 4, 15} {
		got := m.Next(Learner{Answers: learner.Answers[:at]}, []*Question{learner.Answers[1].Question, learner.Answers[at].Question}, usualAsk)
		if len(got) != 2 || !alike(got[1], predictions[at]) {
			t.Errorf("after %d answers Next gave %+v, and Predict %+v", at, got, predictions[at])
		}
	}
}

func otherLearnersChangeNothing(t *testing.T, m *Model, learner Learner, predictions []Prediction) {
	together, err := m.Predict(t.Context(), append(class(3, 2, 20), Learner{}, learner, class(4, 1, 3)[0]), usualAsk, nil)
	if err != nil || !slices.Equal(together[3], predictions) {
		t.Errorf("among others, a learner is predicted differently (%v)", err)
	}
}

func aSavedModelPredictsTheSame(t *testing.T, m *Model, learner Learner, predictions []Prediction) {
	loaded, err := Decode(encode(t, m))
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(predictOne(t, loaded, learner), predictions) {
		t.Error("the model predicts differently once read back")
	}
}

func encode(t *testing.T, m *Model) []byte {
	t.Helper()
	file, err := m.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestASeedGivesOneModelWhateverTheThreads(t *testing.T) {
	learners := class(1, 8, 25)
	with := func(seed uint64, threads int) []byte {
		return encode(t, fit(t, learners, Options{Seed: seed, Threads: threads}))
	}
	if first := with(1, 1); !bytes.Equal(first, with(1, 4)) || bytes.Equal(first, with(2, 1)) {
		t.Error("the file should follow from the seed, and from nothing else")
	}
}

func TestAModelThatLacksAPartIsDamaged(t *testing.T) {
	for _, kind := range []Kind{BKT, Logistic, DKT, Blend, "other"} {
		m := Untrained()
		m.saved.Summary = Summary{Kind: kind, Parts: []Part{{kind, 1}}}
		if _, err := Decode(encode(t, m)); fault.CodeOf(err) != fault.Damaged {
			t.Errorf("with no %s: %v", kind, err)
		}
	}
}

func TestWithNoHistoryTheCourseDecides(t *testing.T) {
	plain := &Question{Skill: "a"}
	got := Untrained().Next(Learner{}, []*Question{
		plain, {Skill: "a", Difficulty: 1}, {Skill: "a", Difficulty: 5}, {Skill: "a", Form: bkt.Form{Choices: 2}}, {Skill: "a", Learned: 0.9},
	}, usualAsk)
	for i, want := range []float64{0.34, 0.534, 0.188, 0.58, 0.83} {
		if math.Abs(got[i].P-want) > 0.001 {
			t.Errorf("question %d has the chance %.4f, want %v", i, got[i].P, want)
		}
	}
}

func TestWithNoHistoryOtherConceptsMoveAPredictionButNeverMakeItSure(t *testing.T) {
	after := func(answers int, correct bool) float64 {
		var l Learner
		for i := range answers {
			l.Answers = append(l.Answers, Answer{Question: &Question{Skill: strconv.Itoa(i / 4)}, Correct: correct})
		}
		return Untrained().Next(l, []*Question{{Skill: "new", Difficulty: 1}}, usualAsk)[0].P
	}
	if rising := []float64{after(20, false), after(0, true), after(4, true), after(500, true), 0.8}; !slices.IsSorted(rising) ||
		rising[3]-rising[0] < 0.3 {
		t.Errorf("the chances are %.2f", rising)
	}
}

func TestTheLikelyWrongAnswerFollowsTheLearnersMisconception(t *testing.T) {
	q := &Question{
		Skill: "a", Wrong: []course.Wrong{{Answer: "2/5", Misconception: "adds across"}, {Answer: "1/6", Misconception: "multiplies"}},
	}
	shown := []Answer{{Question: &Question{Skill: "b"}, Misconception: "multiplies"}}
	for name, c := range map[string]struct {
		learner Learner
		want    course.Wrong
	}{
		"none known":    {Learner{}, q.Wrong[0]},
		"one is active": {Learner{Misconceptions: []string{"multiplies"}}, q.Wrong[1]},
		"one was shown": {Learner{Answers: shown}, q.Wrong[1]},
	} {
		if got := Untrained().Next(c.learner, []*Question{q}, usualAsk)[0]; got.LikelyWrong != c.want.Answer ||
			got.Misconception != c.want.Misconception {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestAVeryLongHistoryKeepsPredictionsSane(t *testing.T) {
	m, learner := fit(t, class(1, 10, 30), Options{Kind: Logistic}), class(2, 1, 50_000)[0]
	guesses, err := guess(t.Context(), m.predictor(), []track{{m.saved.Vocabulary.number(learner.Answers), 49_000}}, Ask{})
	if score := deferral.ScoreOf(guesses); err != nil || score.Answers != 1000 || score.AUC < 0.65 || score.LogLoss > 0.65 {
		t.Errorf("the last thousand of 50,000 answers scored %+v, %v", score, err)
	}
}

func BenchmarkNextAfter50000Answers(b *testing.B) {
	learner := class(2, 1, 50_000)[0]
	var candidates []*Question
	for _, a := range learner.Answers[:10] {
		candidates = append(candidates, a.Question)
	}
	for _, kind := range []Kind{Logistic, DKT} {
		m := fit(b, class(1, leastNetworkLearners, 50), Options{Kind: kind})
		b.Run(string(kind), func(b *testing.B) {
			for b.Loop() {
				m.Next(learner, candidates, Ask{Passes: 100, Share: 0.2})
			}
		})
	}
}
