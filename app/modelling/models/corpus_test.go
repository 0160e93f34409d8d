package models

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"foothold/engine/modelling/predict"
	"foothold/engine/record"
)

func TestJudgesAreLearnersThatNeitherModelWasTrainedOn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var all corpus
		var trainedOn []record.ID
		for range 4 { // a practice that grows between fits
			for _, answers := range rapid.SliceOfN(rapid.IntRange(1, 60), leastLearners, 12).Draw(t, "newcomers") {
				all = append(all, pupil{id: record.Derive(record.ID{}, strconv.Itoa(len(all))), answers: make([]predict.Answer, answers)})
			}
			train, judges := all.holdOut(trainedOn)
			if len(train)+len(judges) != len(all) || len(judges) < len(all)/4 || len(judges) > len(train) {
				t.Fatalf("%d learners split into %d and %d judges", len(all), len(train), len(judges))
			}
			for _, id := range judges.ids() {
				if slices.Contains(trainedOn, id) || slices.Contains(train.ids(), id) {
					t.Fatalf("the judge %s was trained on", id)
				}
			}
			trainedOn = train.ids()
		}
	})
}

func TestBKTIsNotFittedToAConceptWhoseFirstAnswersWereLeftOut(t *testing.T) {
	old, whole := predict.Answer{Question: &predict.Question{Skill: "old"}}, predict.Answer{Question: &predict.Question{Skill: "whole"}}
	all := corpus{{answers: []predict.Answer{old, whole}, cut: map[string]bool{"old": true}}}
	if got := all.fromTheStart()[0].Answers; !slices.Equal(got, []predict.Answer{whole}) || all[0].answers[0] != old {
		t.Errorf("got %v from %v", got, all[0].answers)
	}
}
