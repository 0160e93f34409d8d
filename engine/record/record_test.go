package record_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strconv"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/fxamacker/cbor/v2"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/record/anylog"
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
	kinds := map[string]bool{}
	for _, e := range anylog.New(rand.New(rand.NewPCG(1, 1)), 3000) {
		kinds[anylog.Kind(&e)] = true
		roundTrip(t, e, json.Marshal, json.Unmarshal)
		roundTrip(t, e, cbor.Marshal, cbor.Unmarshal)
	}
	want.Equal(t, "kinds", len(kinds), reflect.TypeFor[record.Body]().NumField())
}

func TestReferringReachesEveryIDAndLeavesTheOriginalAlone(t *testing.T) {
	ids := regexp.MustCompile(`"[0-7][0-9A-Z]{25}"`)
	for _, e := range anylog.New(rand.New(rand.NewPCG(2, 2)), 1000) {
		before, other := string(must.Get(json.Marshal(e.Body))), record.ID{9}
		renamed := e.Referring(func(record.ID) record.ID { return other })
		want.Equal(t, "renamed", string(must.Get(json.Marshal(renamed))), ids.ReplaceAllString(before, strconv.Quote(other.String())))
		want.Equal(t, "the original", string(must.Get(json.Marshal(e.Body))), before)
	}
}

func roundTrip(t *testing.T, original record.Entry, encode func(any) ([]byte, error), decode func([]byte, any) error) {
	t.Helper()
	var got record.Entry
	data, err := encode(original)
	if err == nil {
		err = decode(data, &got)
	}
	if diff := cmp.Diff(original, got, cmpopts.EquateComparable(record.Session{})); err != nil || diff != "" {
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
