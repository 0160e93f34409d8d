package tracer

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"foothold/engine/base/fault"
)

// class makes learners who each know some of three skills, and mostly show it.
// Every skill is equally hard, so only the history can tell what comes next.
func class(seed uint64, learners, answers int) [][]Step {
	random := rand.New(rand.NewPCG(seed, 0))
	histories := make([][]Step, learners)
	for i := range histories {
		knows := random.Uint64()
		for range answers {
			skill := random.IntN(3)
			step := Step{Item: 10*skill + random.IntN(2), Skill: skill, Correct: (knows>>skill&1 == 1) == (random.IntN(20) > 0)}
			histories[i] = append(histories[i], step)
		}
	}
	return histories
}

func small(kind Kind) Config {
	c := Default(kind)
	c.Width = 16
	c.Window = 16
	c.Epochs = 1
	return c
}

func trained(t *testing.T, c Config, train, validation [][]Step) *Model {
	t.Helper()
	m, err := Train(t.Context(), c, train, validation, nil)
	must(t, err)
	return m
}

func eachKind(t *testing.T, test func(t *testing.T, kind Kind)) {
	for _, kind := range kinds {
		t.Run(string(kind), func(t *testing.T) { test(t, kind) })
	}
}

// eachModel gives a briefly trained model of each kind, and a history of several windows.
func eachModel(t *testing.T, test func(t *testing.T, m *Model, history []Step)) {
	eachKind(t, func(t *testing.T, kind Kind) {
		history := class(2, 1, 45)[0]
		history[0].Ignored, history[20].Ignored = true, true
		test(t, trained(t, small(kind), class(1, 12, 30), nil), history)
	})
}

func samples(m *Model, history []Step, passes int) (all [][]float32) {
	keep := func(_, row int, probabilities []float32) { all = slices.Insert(all, row, slices.Clone(probabilities)) }
	_ = m.Sample(context.Background(), [][]Step{history}, passes, 1, keep) // it fails only if cancelled
	return all
}

func alike(a, b []float32) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return math.Abs(float64(x-y)) < 1e-5 })
}

func areProbabilities(rows ...[]float32) bool {
	return !slices.ContainsFunc(slices.Concat(rows...), func(p float32) bool { return !(p > 0 && p < 1) })
}

func TestANetworkLearnsWhichSkillsALearnerKnows(t *testing.T) {
	eachKind(t, func(t *testing.T, kind Kind) {
		c := small(kind)
		c.Epochs, c.Patience = 15, 15
		// A learner's ability alone reaches about 0.7.
		if got := auc(trained(t, c, class(1, 60, 24), class(2, 10, 24)), class(3, 40, 24)); got < 0.8 {
			t.Errorf("AUC %.3f", got)
		}
	})
}

func TestTrainingThatOnlyHarmsStopsAsSoonAsTheValidationLearnersCanBeTrusted(t *testing.T) {
	all := func(correct bool, histories [][]Step) [][]Step {
		for _, history := range histories {
			for i := range history {
				history[i].Correct = correct
			}
		}
		return histories
	}
	for learners, kept := range map[int]int{ampleLearners: 1, 2: blindEpochs} {
		c, train := small(DKT), all(true, class(1, 4, 20))
		c.Epochs, c.Patience = 10, 2
		var last Progress
		m, err := Train(t.Context(), c, train, all(false, class(2, learners, 20)), func(p Progress) {
			if p.Share <= last.Share {
				t.Errorf("progress went from %v to %v", last, p)
			}
			last = p
		})
		must(t, err)
		c.Epochs = kept
		if last.Epoch != kept+c.Patience || !slices.Equal(m.Weights().Values, trained(t, c, train, nil).Weights().Values) {
			t.Errorf("with %d learners it stopped at %+v, or did not go back to epoch %d", learners, last, kept)
		}
	}
}

func TestTheSeedFixesTheModelWhateverTheThreads(t *testing.T) {
	eachKind(t, func(t *testing.T, kind Kind) {
		weights := func(seed uint64, threads int) []float32 {
			c := small(kind)
			c.Seed, c.Threads = seed, threads
			return trained(t, c, class(1, 40, 10), nil).Weights().Values
		}
		if one := weights(1, 1); !slices.Equal(one, weights(1, 3)) || slices.Equal(one, weights(2, 1)) {
			t.Error("the model depends on the threads, or not on the seed")
		}
	})
}

func TestAnOutcomeChangesOnlyLaterPredictions(t *testing.T) {
	eachModel(t, func(t *testing.T, m *Model, history []Step) {
		was := samples(m, history, 2)
		for _, row := range []int{1, 8, 16, 17, 20, 25, 43} {
			changed := slices.Clone(history)
			changed[row].Correct = !changed[row].Correct
			now := samples(m, changed, 2)
			if !reflect.DeepEqual(now[:row+1], was[:row+1]) {
				t.Errorf("row %d changed the past", row)
			}
			if reflect.DeepEqual(now[row+1], was[row+1]) != history[row].Ignored {
				t.Errorf("row %d (ignored: %v) took the next from %v to %v", row, history[row].Ignored, was[row+1], now[row+1])
			}
		}
	})
}

func TestIgnoredStepsTeachNothing(t *testing.T) {
	plain := class(1, 5, 20)
	padded := slices.Clone(plain)
	padded[2] = slices.Insert(slices.Clone(plain[2]), 7, Step{Item: 99, Skill: 99, Ignored: true})
	if c := small(DKT); !reflect.DeepEqual(trained(t, c, plain, nil).Weights(), trained(t, c, padded, nil).Weights()) {
		t.Error("an ignored step changed the model")
	}
}

func TestACandidateIsPredictedAsIfItCameNext(t *testing.T) {
	eachModel(t, func(t *testing.T, m *Model, history []Step) {
		for _, passes := range []int{0, 3} {
			want := samples(m, history, passes)
			for _, row := range []int{0, 1, 2, 16, 17, 20, 21, 44} {
				if got := m.Next(history[:row], []Step{history[5], history[row]}, passes)[1]; !alike(got, want[row]) {
					t.Errorf("row %d: %v as a candidate, %v in the history", row, got, want[row])
				}
			}
		}
	})
}

func TestLearnersSampledTogetherArePredictedAsAlone(t *testing.T) {
	eachModel(t, func(t *testing.T, m *Model, history []Step) {
		histories := [][]Step{history[:3], nil, history, history[10:11], history[9:]}
		together := make([][]float32, len(histories))
		must(t, m.Sample(t.Context(), histories, 3, 2, func(learner, row int, probabilities []float32) {
			together[learner] = slices.Insert(together[learner], 3*row, probabilities...)
		}))
		for i, history := range histories {
			if !alike(together[i], slices.Concat(samples(m, history, 3)...)) {
				t.Errorf("learner %d differs", i)
			}
		}
	})
}

func TestPassesDifferAndCentreOnThePlainPrediction(t *testing.T) {
	eachModel(t, func(t *testing.T, m *Model, history []Step) {
		passes, mean := m.Next(history, history[:1], 200)[0], 0.0
		for _, probability := range passes {
			mean += float64(probability) / 200
		}
		plain := m.Next(history, history[:1], 0)[0][0]
		if slices.Min(passes) == slices.Max(passes) || math.Abs(mean-float64(plain)) > 0.05 {
			t.Errorf("passes from %g to %g, mean %g, plain %g", slices.Min(passes), slices.Max(passes), mean, plain)
		}
	})
}

func TestALongHistoryIsReadThroughItsWindow(t *testing.T) {
	eachModel(t, func(t *testing.T, m *Model, _ []Step) {
		long := class(3, 1, batchRows+40)[0]
		all, recent := samples(m, long, 0), samples(m, long[batchRows-16:], 0)
		if len(all) != len(long) || !alike(slices.Concat(all[batchRows:]...), slices.Concat(recent[16:]...)) {
			t.Error("answers older than the window changed a prediction")
		}
	})
}

func TestUnseenCodesAreAllAlike(t *testing.T) {
	eachModel(t, func(t *testing.T, m *Model, history []Step) {
		history = append(history, Step{Item: -1, Skill: 1 << 30})
		got := m.Next(history, []Step{{Item: -1, Skill: -1}, {Item: 777, Skill: 777}, {Item: 5, Skill: 777}}, 3)
		if !areProbabilities(got...) || !alike(got[0], got[1]) || !alike(got[0], got[2]) {
			t.Errorf("predicted %v", got)
		}
	})
}

func TestOneLearnerWithAFewRightAnswersGivesAModel(t *testing.T) {
	eachKind(t, func(t *testing.T, kind Kind) {
		for _, n := range []int{1, 10} {
			history := slices.Repeat([]Step{{Correct: true}}, n)
			m := trained(t, Default(kind), [][]Step{nil, history}, [][]Step{nil})
			if got := m.Next(history, history[:1], 0)[0]; !areProbabilities(got) || got[0] <= 0.5 || len(samples(m, nil, 0)) != 0 {
				t.Errorf("%d right answers predict %v", n, got)
			}
		}
	})
}

func TestACancelledFitStopsAtTheNextStep(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	steps := 0
	m, err := Train(ctx, small(DKT), class(1, 20, 20), nil, func(Progress) {
		steps++
		cancel()
	})
	if m != nil || !errors.Is(err, context.Canceled) || steps != 1 {
		t.Errorf("%d steps, then %v", steps, err)
	}
}

func TestWhatCannotBeTrainedIsRefusedByName(t *testing.T) {
	for want, spoil := range map[string]func(c *Config, history []Step){
		`no network called "gru"`: func(c *Config, _ []Step) { c.Kind = "gru" },
		"item 1073741824":         func(_ *Config, history []Step) { history[0].Item = 1 << 30 },
		"epochs":                  func(c *Config, _ []Step) { c.Epochs = 0 },
		"no independent answers":  func(_ *Config, history []Step) { history[0].Ignored = true },
	} {
		c, history := small(DKT), []Step{{}}
		spoil(&c, history)
		if _, err := Train(t.Context(), c, [][]Step{history}, nil, nil); fault.CodeOf(err) != fault.Invalid ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWeightsSurviveSerialising(t *testing.T) {
	eachModel(t, func(t *testing.T, m *Model, history []Step) {
		text, err := json.Marshal(m.Weights())
		must(t, err)
		var w Weights
		must(t, json.Unmarshal(text, &w))
		loaded, err := Load(w)
		must(t, err)
		if !reflect.DeepEqual(samples(loaded, history, 2), samples(m, history, 2)) {
			t.Error("the loaded model predicts otherwise")
		}
	})
}

func TestDamagedWeightsAreRefusedByName(t *testing.T) {
	eachModel(t, func(t *testing.T, m *Model, _ []Step) {
		for want, damage := range map[string]func(w *Weights){
			"no network":         func(w *Weights) { *w = Weights{} },
			"width is 1048576":   func(w *Weights) { w.Shape.Width = 1 << 20 },
			"window is 0":        func(w *Weights) { w.Shape.Window = 0 },
			"dropout is NaN":     func(w *Weights) { w.Shape.Dropout = math.NaN() },
			"has 5 weights":      func(w *Weights) { w.Values = w.Values[:5] },
			"its shape needs":    func(w *Weights) { w.Vocabulary.Items = w.Vocabulary.Items[1:] },
			"number 4 is NaN":    func(w *Weights) { w.Values[3] = float32(math.NaN()) },
			"number 1 is -1e+30": func(w *Weights) { w.Values[0] = -1e30 },
			"out of order":       func(w *Weights) { w.Vocabulary.Skills[1] = w.Vocabulary.Skills[0] },
		} {
			w := m.Weights()
			damage(&w)
			if _, err := Load(w); fault.CodeOf(err) != fault.Damaged || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	})
}

func TestTheLargestWeightsThatLoadStillGiveChances(t *testing.T) {
	eachModel(t, func(t *testing.T, m *Model, history []Step) {
		w := m.Weights()
		for i, x := range w.Values {
			w.Values[i] = float32(math.Copysign(maxWeight, float64(x)))
		}
		loaded, err := Load(w)
		must(t, err)
		if got := samples(loaded, history, 2); !areProbabilities(got...) {
			t.Errorf("predicted %v", got)
		}
	})
}
