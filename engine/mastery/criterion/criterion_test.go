package criterion_test

import (
	"strconv"
	"strings"
	"testing"

	"foothold/engine/base/test/want"
	"foothold/engine/content/program"
	"foothold/engine/mastery/criterion"
	"foothold/engine/record"
)

// track reads sessions such as "1:++++- 2B:9/10": the day, an instructor if not
// the usual one, and marks or a tally. g and m are right with a gesture and a
// model, and c is a correction.
func track(c program.Criterion, sessions string) criterion.Tracker {
	var tracker criterion.Tracker
	for n, session := range strings.Fields(sessions) {
		head, marks, _ := strings.Cut(session, ":")
		e := record.Entry{Session: record.Session{ID: record.ID{byte(n + 1)}}, Instructor: "Tutor" + head[1:]}
		e.Day = record.Day(head[0] - '0')
		if right, total, ok := strings.Cut(marks, "/"); ok {
			e.Tally = &record.Tally{Kind: record.Teaching}
			e.Tally.Correct, _ = strconv.Atoi(right)
			e.Tally.Total, _ = strconv.Atoi(total)
			tracker.Add(&e, c)
			continue
		}
		for _, mark := range marks {
			e.Trial = &record.Trial{Mark: map[rune]record.Mark{
				'+': {Outcome: record.Correct, Kind: record.Teaching},
				'-': {Outcome: record.Incorrect, Kind: record.Teaching},
				'n': {Outcome: record.NoResponse, Kind: record.Teaching},
				'g': {Outcome: record.Correct, Kind: record.Teaching, Prompt: "gesture"},
				'm': {Outcome: record.Correct, Kind: record.Teaching, Prompt: "model"},
				'c': {Outcome: record.Correct, Kind: record.Correction},
			}[mark]}
			tracker.Add(&e, c)
		}
	}
	return tracker
}

func with(change func(*program.Settings)) program.Criterion {
	s := program.Defaults(program.Tabletop)
	change(&s)
	return s.Criterion(program.Tabletop)
}

func TestWhatMeetsACriterion(t *testing.T) {
	const high, low = 0.99, 0.5
	var (
		usual    = program.DefaultCriterion()
		two      = with(func(s *program.Settings) { s.TwoInstructors = true })
		first    = with(func(s *program.Settings) { s.FirstTrial = true })
		gestures = with(func(s *program.Settings) { s.AllowedPrompt = "gesture" })
	)
	for _, c := range []struct {
		name      string
		criterion program.Criterion
		sessions  string
		learned   float64
		want      bool
	}{
		{"three sessions on two days", usual, "1:+++++ 1:+++++ 2:+++++", high, true},
		{"nine in ten is enough", usual, "1:-+++++++++ 2:+++++ 3:+++++", high, true},
		{"all on one day", usual, "1:+++++ 1:+++++ 1:+++++", high, false},
		{"a fourth on another day", usual, "1:+++++ 1:+++++ 1:+++++ 2:+++++", high, true},
		{"too low an estimate", usual, "1:+++++ 2:+++++ 3:+++++", low, false},
		{"a poor session breaks the row", usual, "1:+++++ 2:+++++ 3:++++n 4:+++++", high, false},
		{"a short session does not break it", usual, "1:+++++ 2:+++++ 3:---- 4:+++++", high, true},
		{"nor does it count", usual, "1:+++++ 2:+++++ 3:++++", high, false},
		{"corrections do not fill a session", usual, "1:+++++ 2:+++++ 3:++++c", high, false},
		{"prompted is not independent", usual, "1:+++++ 2:+++++ 3:++++g", high, false},
		{"undated sessions count for nothing", usual, "0:+++++ 2:+++++ 3:+++++", high, false},
		{"tallies need no estimate", usual, "1:9/10 2:10/10 3:5/5", low, true},
		{"one instructor of two", two, "1:+++++ 2:+++++ 3:+++++", high, false},
		{"two instructors", two, "1:+++++ 2B:+++++ 3:+++++", high, true},
		{"first trials", first, "1:+--- 1:- 2:+ 3:+-", low, true},
		{"a second session is no first trial", first, "1:+ 2:+ 2:+", high, false},
		{"a wrong first trial", first, "1:+ 2:+ 3:-++++ 3:+", high, false},
		{"an allowed prompt", gestures, "1:ggggg 2:gg+++ 3:ggggg", low, true},
		{"more help than allowed", gestures, "1:ggggg 2:ggggg 3:ggggm", high, false},
	} {
		verdict := track(c.criterion, c.sessions).Judge(c.criterion, c.learned, 0.95)
		if verdict.Met != c.want || verdict.Met != (len(verdict.Missing()) == 0) {
			t.Errorf("%s: met = %v, missing %q", c.name, verdict.Met, verdict.Missing())
		}
		if verdict.Met && verdict.WithPrompts != (c.name == "an allowed prompt") {
			t.Errorf("%s: with prompts = %v", c.name, verdict.WithPrompts)
		}
	}
}

func TestWhatIsMissingIsSaidInWords(t *testing.T) {
	c := program.DefaultCriterion()
	for sessions, sentence := range map[string]string{
		"1:+++++":                 "Needs 2 more sessions in a row at 90% independent, of 5 trials or more; passing sessions on 1 more day.",
		"1:+++++ 2:+++++ 3:+++++": "Needs more right answers without help, for the estimate to agree.",
	} {
		want.Equal(t, sessions, track(c, sessions).Judge(c, 0.9, 0.95).Sentence(), sentence)
	}
}
