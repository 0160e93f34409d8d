package misconception_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/engine/base/fault"
	"foothold/engine/modelling/misconception"
)

type (
	example = misconception.Example
	asking  = misconception.Asking
)

func said(explanation string) misconception.Case { return misconception.Case{Explanation: explanation} }

// spoken has what a course gives on the first day.
func spoken() misconception.Material {
	m := misconception.Material{Descriptions: map[string]string{"across": "Adds the numerators and adds the denominators."}}
	for _, line := range []string{
		"across: I added the tops and added the bottoms", "across: top plus top and bottom plus bottom", "across: you add both numbers across",
		"longer: it has more digits so it is bigger", "longer: the longest decimal is the largest", "longer: more digits after the point wins",
		"sound: I found a common denominator first",
		"sound: I made equivalent fractions with twelfths", "sound: I changed them to equivalent pieces",
		"lonely: the moon pulled the tide",
	} {
		label, text, _ := strings.Cut(line, ": ")
		m.Examples = append(m.Examples, example{Case: said(text), Label: label})
	}
	return m
}

// sums has fraction sums that no words explain, each with its own numbers.
func sums(rows int, seed uint64) (m misconception.Material) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range rows {
		a := 2 + random.IntN(8)
		b := 11 + random.IntN(40)
		c := 12 + random.IntN(8)
		d := 51 + random.IntN(40)
		answers := [][2]int{{a + c, b + d}, {a*d + c*b, b * d}, {a * c, b * d}}
		m.Examples = append(m.Examples, example{
			Case: misconception.Case{
				Question: fmt.Sprintf("%d/%d + %d/%d", a, b, c, d), Answer: fmt.Sprintf("%d/%d", answers[i%3][0], answers[i%3][1]),
			},
			Label: []string{"across", "right", "times"}[i%3],
		})
	}
	return m
}

func train(t *testing.T, m misconception.Material, teacher misconception.Teacher) (*misconception.Model, misconception.Summary) {
	t.Helper()
	model, summary, err := misconception.Train(t.Context(), m, misconception.Options{Teacher: teacher})
	if err != nil {
		t.Fatal(err)
	}
	return model, summary
}

var firstDay = sync.OnceValue(func() *misconception.Model {
	model, _, _ := misconception.Train(context.Background(), spoken(), misconception.Options{})
	return model
})

func TestAFewExamplesNameAMisspeltExplanationAndItsWords(t *testing.T) {
	verdict := firstDay().Classify(said("Well I aded the numerater and then the denomenators"), asking{})
	best := verdict.Suggestions[0]
	if verdict.Deferred() || len(verdict.Suggestions) != 3 || best.Label != "across" || !slices.Contains(best.Words, "aded") {
		t.Errorf("got %+v", verdict)
	}
}

func TestArithmeticCarriesOverToUnseenQuestions(t *testing.T) {
	model, _ := train(t, sums(18, 1), nil)
	for _, e := range sums(12, 2).Examples {
		if verdict := model.Classify(e.Case, asking{}); verdict.Deferred() || verdict.Suggestions[0].Label != e.Label {
			t.Errorf("%+v: got %+v", e, verdict)
		}
	}
}

func TestUnfamiliarInputIsAlwaysDeferredAndNeverConfident(t *testing.T) {
	for text, want := range map[string]misconception.Doubt{
		"": misconception.NoReason, "idk": misconception.NoReason, "I don’t know!!": misconception.NoReason, "???": misconception.NoReason,
		"12345": misconception.NoReason, "x": misconception.NoReason, "it is -5": misconception.NoReason, "and then the": misconception.NoReason,
		"i have no idea what to do here": misconception.NoReason,
		"ho diviso 3 per 3 e 9 per 3":    misconception.UnknownWords, "porque 3/9 es 1/3": misconception.UnknownWords,
		"sumé los números de arriba y los de abajo": misconception.UnknownWords,
		"分子と分母をそれぞれ足しました":                           misconception.UnknownWords,
		"my cat is called Bob":                      misconception.UnknownWords,
		strings.Repeat("I added the tops. ", 5000):  misconception.TooLong,
	} {
		if verdict := firstDay().Classify(said(text), asking{Defer: 0}); verdict.Doubt != want ||
			verdict.Suggestions[0].Probability > 0.34 || want.Sentence() == "" {
			t.Errorf("%.30q: got %+v, want %s", text, verdict, want)
		}
	}
}

func TestALabelWithOneExampleIsSuggestedButDeferredEvenWithADescription(t *testing.T) {
	m := spoken()
	m.Descriptions["lonely"] = "Blames the moon."
	described, _ := train(t, m, nil)
	for _, model := range []*misconception.Model{firstDay(), described} {
		if verdict := model.Classify(said("the moon pulled the tide"), asking{}); verdict.Doubt != misconception.RareLabel ||
			verdict.Suggestions[0].Label != "lonely" {
			t.Errorf("got %+v", verdict)
		}
	}
}

func TestAModelOfFixedQuestionsDefersANewOne(t *testing.T) {
	m := spoken()
	for i := range m.Examples {
		m.Examples[i].Question = `Add $\frac{1}{3} + \frac{1}{4}$`
	}
	model, _ := train(t, m, nil)
	for question, want := range map[string]misconception.Doubt{
		"add 1/3+1/4": misconception.NoDoubt, "Add 1/5 + 1/4": misconception.NewQuestion,
	} {
		if verdict := model.Classify(misconception.Case{Question: question, Explanation: "I added the tops"}, asking{}); verdict.Doubt != want {
			t.Errorf("%q: got %+v", question, verdict)
		}
	}
}

func TestTheShareDeferredFollowsTheSetting(t *testing.T) {
	noisy := func(rows int, seed uint64) misconception.Material {
		m := sums(rows, seed)
		for i := 0; i < rows; i += 4 {
			m.Examples[i].Label = "right"
		}
		return m
	}
	model, _ := train(t, noisy(90, 1), nil)
	fresh := noisy(100, 2).Examples
	for _, share := range []float64{0, 0.2, 0.6, 1} {
		deferred := 0.0
		for _, e := range fresh {
			if model.Classify(e.Case, asking{Defer: share}).Deferred() {
				deferred += 0.01
			}
		}
		if math.Abs(deferred-share) > 0.15 {
			t.Errorf("asked for %g, and %.2f were deferred", share, deferred)
		}
	}
}

func TestTheCallerCanNarrowAndWeighLabels(t *testing.T) {
	ask := func(weights map[string]float64) misconception.Verdict {
		return firstDay().Classify(said("I added the tops"), asking{Weight: func(label string) float64 { return weights[label] }})
	}
	if got := ask(map[string]float64{"sound": 1}).Suggestions; len(got) != 1 ||
		got[0].Label != "sound" || got[0].Probability != 11.0/12 { // ten examples vouch for no more
		t.Errorf("narrowed to %+v", got)
	}
	if got := ask(map[string]float64{"across": 1, "longer": 1e9}).Suggestions; len(got) != 2 || got[0].Label != "longer" {
		t.Errorf("weighed to %+v", got)
	}
	if got := ask(nil); !got.Deferred() || got.Suggestions != nil {
		t.Errorf("with no label left, got %+v", got)
	}
}

func TestAModelIsTheSameFromOneSeedAndAfterItsFile(t *testing.T) {
	again, _ := train(t, spoken(), nil)
	file, _ := firstDay().Encode()
	if other, _ := again.Encode(); !bytes.Equal(file, other) {
		t.Error("one seed gave two files")
	}
	loaded, err := misconception.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	c := said("the longer one has more digits")
	if diff := cmp.Diff(firstDay().Classify(c, asking{}), loaded.Classify(c, asking{})); diff != "" {
		t.Error(diff)
	}
	file[len(file)/2] ^= 1
	if _, err := misconception.Decode(file); fault.CodeOf(err) != fault.Damaged {
		t.Errorf("a changed bit gave %v", err)
	}
}

func TestTooLittleMaterialIsRefusedOrLearnedWithoutFailing(t *testing.T) {
	rows := []example{{Case: said("same"), Label: "a"}, {Case: said("same"), Label: "b"}}
	for count, want := range []string{"no labelled examples", `Every example has the label "a"`} {
		if _, _, err := misconception.Train(t.Context(), misconception.Material{Examples: rows[:count]}, misconception.Options{}); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%d rows: got %v", count, err)
		}
	}
	model, _ := train(t, misconception.Material{Examples: rows}, misconception.Ensemble{})
	if verdict := model.Classify(said("same"), asking{}); !verdict.Deferred() ||
		len(verdict.Suggestions) != 2 || math.IsNaN(verdict.Suggestions[0].Probability) {
		t.Errorf("got %+v", verdict)
	}
}

func TestTrainingReportsProgressAndCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, _, err := misconception.Train(ctx, spoken(), misconception.Options{Teacher: misconception.Ensemble{}, Progress: func(float64) {
		stop()
	}})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
