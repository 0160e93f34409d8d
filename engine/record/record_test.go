package record_test

import (
	"encoding/json"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/fxamacker/cbor/v2"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"foothold/engine/bkt"
	"foothold/engine/course"
	"foothold/engine/record"
)

func TestAMomentKeepsItsLocalDay(t *testing.T) {
	for _, zone := range []string{"Europe/Berlin", "America/Los_Angeles"} {
		location, err := time.LoadLocation(zone)
		if err != nil {
			t.Fatal(err)
		}
		when := record.WhenOf(time.Date(2026, 10, 25, 23, 28, 0, 0, location)) // Berlin's clocks went back that morning
		if when.Day != 20261025 || when.Local().Format(time.DateTime) != "2026-10-25 23:28:00" {
			t.Errorf("%s: %v on %v", zone, when, when.Day)
		}
		if moved := when.On(20260301); moved.Local().Format(time.DateTime) != "2026-03-01 23:28:00" {
			t.Errorf("%s: moved to %v", zone, moved)
		}
	}
}

func TestDerivedIDsKeepTheirPartsApart(t *testing.T) {
	if record.Derive(record.ID{}, "ab", "c") == record.Derive(record.ID{}, "a", "bc") {
		t.Error("different parts gave one id")
	}
}

func entry(body record.Body) record.Entry {
	return record.Entry{
		ID: record.ID{1}, When: record.When{At: 1e12, Offset: -3600, Day: 20010909}, Recorded: 2e12, Instructor: "Tutor",
		Session: record.Session{ID: record.ID{2}, Start: 1e12}, Place: 3, Body: body,
	}
}

// A clash of tags between embedded structs would drop fields in silence.
func TestEveryKindOfEntrySurvivesBothEncodings(t *testing.T) {
	key, mark := course.Key{Course: "c", Concept: "k"}, record.Mark{Outcome: record.Correct, Kind: record.Probe, Prompt: "model"}
	for _, body := range []record.Body{
		{Trial: &record.Trial{
			Key: key, Mark: mark, Form: bkt.Form{Choices: 3, Typed: true}, Version: "v", Problem: "p", Vars: map[string]string{"a": "1/2"},
			Order: []int{1, 0}, PlannedPrompt: "full", PromptDelay: 4, Answer: "0", Seconds: 1.5, LastOf: 3, File: "a.csv",
		}},
		{Tally: &record.Tally{Key: key, Kind: record.Teaching, Correct: 7, Prompted: 2, Total: 10, Prompt: "model", File: "a.csv"}},
		{Override: &record.Override{Key: key, Ruling: record.RuledReopened, Reason: "forgot"}},
		{Focus: &record.Focus{Key: key, Version: "v", Guided: true, CarryOn: true}},
		{Finish: &record.Finish{}},
		{Name: &record.Name{Text: "Zoë"}},
		{Archive: &record.Archive{}},
		{Enrolment: &record.Enrolment{Course: "c", Left: true}},
		{Rules: &record.Rules{Course: "c", Rule: bkt.DefaultRule(), Concepts: map[string]bkt.Rule{"k": bkt.DefaultRule()}, Backward: true}},
		{Renames: &record.Renames{}},
		{Renames: &record.Renames{Concepts: []record.Rename{{From: key, To: key}}}},
		{Amendment: &record.Amendment{Of: record.ID{3}, Undone: true, Mark: &mark}},
		{Move: &record.Move{Session: record.ID{2}, Day: 20260101}},
		{Move: &record.Move{Session: record.ID{2}, To: record.ID{4}}},
	} {
		want := entry(body)
		if err := want.Validate(); err != nil {
			t.Error(err)
		}
		roundTrip(t, want, json.Marshal, json.Unmarshal)
		roundTrip(t, want, cbor.Marshal, cbor.Unmarshal)
	}
}

func roundTrip(t *testing.T, want record.Entry, encode func(any) ([]byte, error), decode func([]byte, any) error) {
	t.Helper()
	var got record.Entry
	data, err := encode(want)
	if err == nil {
		err = decode(data, &got)
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateComparable(record.Session{})); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestEntriesThatDoNotBelongInALog(t *testing.T) {
	key := course.Key{Course: "c", Concept: "k"}
	for name, body := range map[string]record.Body{
		"says nothing":        {},
		"says two things":     {Finish: &record.Finish{}, Archive: &record.Archive{}},
		"an unknown outcome":  {Trial: &record.Trial{Key: key, Mark: record.Mark{Outcome: "maybe", Kind: record.Teaching}}},
		"no concept":          {Trial: &record.Trial{Mark: record.Mark{Outcome: record.Correct, Kind: record.Teaching}}},
		"an impossible tally": {Tally: &record.Tally{Key: key, Kind: record.Teaching, Correct: 8, Prompted: 3, Total: 10}},
		"unusable rules":      {Rules: &record.Rules{Course: "c"}},
		"a move to nowhere":   {Move: &record.Move{Session: record.ID{2}}},
	} {
		if e := entry(body); e.Validate() == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
