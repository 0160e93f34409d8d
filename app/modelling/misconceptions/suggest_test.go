package misconceptions

import (
	"strings"
	"testing"

	"foothold/engine/modelling/misconception"
	"foothold/engine/record"
)

func TestWhatTheAnswerSuggestsStaysOnOfferEvenOutsideTheFirstThree(t *testing.T) {
	r := reader{labels: map[string]Label{soundLabel().class(): soundLabel()}}
	for _, id := range []string{"a", "b", "c", "matched"} {
		r.labels[id] = misconceptionLabel(nil, id, "")
	}
	ranked := []misconception.Suggestion{{Label: "a", Probability: 0.5}, {Label: "b", Probability: 0.3}, {Label: "c", Probability: 0.1}}
	for want, mark := range map[string]record.Mark{
		"a b (sound)": {Outcome: record.Correct},
		"a b matched": {Outcome: record.Incorrect, Misconception: "matched"},
		"a b c":       {Outcome: record.Incorrect},
	} {
		var got []string
		for _, s := range r.offers(answered{trial: &record.Trial{Mark: mark}}, ranked) {
			got = append(got, s.Label.class())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}
