package predict

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"foothold/engine/base/prob"
)

// class simulates learners of mixed ability who improve at four skills, each
// with five questions from easy to hard. The weak answer "low" when they are
// wrong, and the strong "high".
func class(seed uint64, learners, answers int) []Learner {
	var questions []*Question
	for i := range 20 {
		questions = append(questions, &Question{Skill: fmt.Sprint("skill ", i/5), Item: fmt.Sprint(i % 5)})
	}
	random, all := rand.New(rand.NewPCG(seed, 0)), make([]Learner, learners)
	for l := range all {
		ability, practice := random.NormFloat64(), map[string]float64{}
		for range answers {
			i := random.IntN(len(questions))
			a := Answer{Question: questions[i], Given: "right"}
			a.Correct = random.Float64() < prob.Sigmoid(1.2*ability+1.8-0.9*float64(i%5)+practice[a.Skill])
			if !a.Correct {
				a.Given = map[bool]string{true: "high", false: "low"}[random.Float64() < prob.Sigmoid(3*ability+1)]
			}
			practice[a.Skill] = min(practice[a.Skill]+0.15, 1)
			all[l].Answers = append(all[l].Answers, a)
		}
	}
	return all
}

func fit(t testing.TB, learners []Learner, options Options) *Model {
	t.Helper()
	m, err := Fit(t.Context(), learners, options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

var usualAsk = Ask{Passes: 5, Share: 0.2}

func predictOne(t testing.TB, m *Model, learner Learner) []Prediction {
	t.Helper()
	predictions, err := m.Predict(t.Context(), []Learner{learner}, usualAsk, nil)
	if err != nil {
		t.Fatal(err)
	}
	return predictions[0]
}

// blendOfAll selects among every kind on a class too small for Auto to try
// the networks, and returns a model that has them all as parts.
func blendOfAll(t *testing.T, learners []Learner) *Model {
	t.Helper()
	f, err := newFitting(t.Context(), learners, Options{})
	if err != nil {
		t.Fatal(err)
	}
	c := f.selectionAmong(foldsOf(f.tracks, usualFolds), NoHistory, BKT, IRT, Logistic, DKT, SAKT, AKT)
	entries, err := c.run()
	if err != nil {
		t.Fatal(err)
	}
	blended, err := blendOf(t.Context(), entries)
	if err == nil {
		err = errors.Join(f.fitCommonParts(), c.award(entries, blended))
	}
	if err != nil {
		t.Fatal(err)
	}
	return f.model
}
