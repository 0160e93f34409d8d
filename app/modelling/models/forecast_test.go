package models_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"foothold/app/modelling/models"
	"foothold/app/records/ledger"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

func probability(forecasts []models.Forecast) string {
	return fmt.Sprintf("%.2f", forecasts[0].Probability)
}

func TestWithNoModelAForecastStartsAtBKTsChanceOfSolving(t *testing.T) {
	o := newOffice(t)
	al := o.add("Al")
	first := o.forecast(al, "count")
	want.Equal(t, "problems", fmt.Sprint(len(first), first[0].Problem, first[7].Problem), "8c0c7")
	want.Equal(t, "before any answer", probability(first), "0.34")
	o.practise(al, "h")
	want.Equal(t, "after one with help", probability(o.forecast(al, "count")), "0.34")
	o.practise(al, "+")
	want.Equal(t, "after one alone", probability(o.forecast(al, "count")), "0.65")
}

func TestAForecastThatIsCarriedOnEqualsOneMadeAfresh(t *testing.T) {
	o := ableOffice(t)
	o.fit()
	al := o.add("Al")
	for name, change := range []func(){
		func() { o.practise(al, "+-") },
		func() { must.Get(o.Practice.Undo(al)) },
		func() { o.importRows("sums", "Al,2020-01-06,count,c1,incorrect,\n") },
	} {
		before := o.forecast(al, "count")
		change()
		carriedOn := o.forecast(al, "count")
		o.restart()
		if afresh := o.forecast(al, "count"); !slices.Equal(carriedOn, afresh) || slices.Equal(before, afresh) {
			t.Errorf("change %d: from %v to %v, and afresh %v", name, before[0], carriedOn[0], afresh[0])
		}
	}
}

func TestTheLikelyWrongAnswerFollowsTheLearnersMisconception(t *testing.T) {
	o := newOffice(t)
	al := o.add("Al")
	want.Equal(t, "at first", o.forecast(al, "add")[0].Misconception, "subtracts")
	must.Get(o.Ledger.Update(al, func(d *ledger.Draft) error {
		d.Add(record.Body{Trial: &record.Trial{
			Key: course.Key{Course: "sums", Concept: "add"}, Problem: "drawn", Vars: map[string]string{"a": "7"}, Answer: "21",
			Mark: record.Mark{Kind: record.Teaching, Outcome: record.Incorrect, Misconception: "multiplies"},
		}})
		return nil
	}))
	forecasts := o.forecast(al, "add")
	for i, expected := range []string{"15 multiplies", " multiplies", " "} {
		want.Equal(t, forecasts[i].Problem, forecasts[i].LikelyWrong+" "+forecasts[i].Misconception, expected)
	}
}

func TestAPlacementOutweighsATrainedModelUntilTheFirstAnswer(t *testing.T) {
	o := ableOffice(t)
	o.fit()
	al := o.add("Al")
	c, state := must.Get(o.Catalog.Known()).Course("sums"), must.Get(o.Ledger.State(al))
	placed := state.Standing(c, c.Concept("count"))
	placed.Placed, placed.Learned = true, 0.1
	state.Concepts[c.Key("count")] = &placed
	want.Equal(t, "probability", probability(must.Get(o.Models.Forecast(al, nil, state, c, c.Concept("count")))), "0.27")
}

func TestAConceptThatTheModelNeverSawIsForecastFromItsCourse(t *testing.T) {
	o := newOffice(t)
	// Only first answers, on which the course's prior is far out, so that a fit wins on any split of the pupils.
	o.importRows("sums", regexp.MustCompile(`.*,(add,a.|count,c[4-7]),.*\n`).ReplaceAllString(o.class(80, 0.97), ""))
	al := o.add("Al")
	untrained, seen := o.forecast(al, "add"), o.forecast(al, "count")
	o.fit()
	want.Equal(t, "never seen", probability(o.forecast(al, "add")), probability(untrained))
	want.Equal(t, "seen, and unchanged", probability(o.forecast(al, "count")) == probability(seen), false)
}

func TestTheSimulatorFollowsTheWorkedExamples(t *testing.T) {
	m := newOffice(t).Models
	s := m.Simulate(bkt.Default(), []bool{true, true, true, false})
	var curve []float64
	for _, moment := range s.Moments {
		curve = append(curve, moment.Learned)
	}
	want.Equal(t, "curve", fmt.Sprintf("%.4f", curve), "[0.2000 0.5765 0.8737 0.9720 0.8314]")
	want.Equal(t, "first chance of solving", s.Moments[0].SolvePercent, 34)
	want.Equal(t, "zone", s.Zone, models.InZone)
	want.Equal(t, "zone at the start", m.Simulate(bkt.Default(), nil).Zone, models.BelowZone)
	want.Equal(t, "zone after three", m.Simulate(bkt.Default(), []bool{true, true, true}).Zone, models.AboveZone)

	want.Mention(t, m.Simulate(bkt.Params{Prior: 0.02, Learn: 0.1, Guess: 0.33, Slip: 0.05}, []bool{false}).Change,
		"rose from 2% to 10% despite")
	want.Mention(t, m.Simulate(bkt.Params{Guess: 0.6, Slip: 0.4}, nil).Refusal, "must add up to less than 1")
}
