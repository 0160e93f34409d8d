package explain_test

import (
	"testing"

	"foothold/engine/base/words"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/record"
)

func TestAnEstimateIsNeverRoundedUpToAThreshold(t *testing.T) {
	for chance, want := range map[float64]int{0.9499: 94, 0.95: 95, 0.29: 29, bkt.Ceiling: 99} {
		if got := words.Percent(chance); got != want {
			t.Errorf("%v is %d%%, want %d%%", chance, got, want)
		}
	}
}

func TestAnErrorThatRaisedTheEstimateIsNotSaidToHaveLoweredIt(t *testing.T) {
	entry := &record.Entry{Body: record.Body{Trial: &record.Trial{Mark: record.Mark{Outcome: record.Incorrect}}}}
	for after, want := range map[float64]string{
		0.05:  "Lowered the estimate from 10% to 5%.",
		0.107: "Counted; the estimate stayed at 10%.",
		0.12:  "The estimate rose from 10% to 12%: it was low, and even an error is a chance to learn.",
	} {
		if got := explain.Effect(learner.Step{Entry: entry, Before: 0.1, After: after}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryTrialThatMovesNothingSaysWhy(t *testing.T) {
	for _, kind := range record.Kinds() {
		mark := record.Mark{Kind: kind, Outcome: record.NoResponse}
		if explain.Reason(mark.Exemption()) == "" {
			t.Errorf("nothing is said of %+v", mark)
		}
	}
}

func TestWhatIsStillNeededFollowsTheConceptsProblems(t *testing.T) {
	typed := &course.Problem{Type: course.FillBlank}
	choice := &course.Problem{Type: course.MultipleChoice, Options: []string{"a", "b", "c", "d"}}
	standing := learner.Standing{Learned: 0.58, Run: 1, RunLuck: 0.1}
	for want, problems := range map[string][]*course.Problem{
		"Needs 2 more right in a row without help to move on.":                                               {typed},
		"Needs 2 to 4 more right in a row without help to move on, depending on how easy they are to guess.": {typed, choice},
	} {
		concept := &course.Concept{Rule: bkt.DefaultRule(), Points: []course.Point{{Problems: problems}}}
		if got := explain.StillNeeded(standing, concept, 20261102); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAgo(t *testing.T) {
	for day, want := range map[record.Day]string{
		0: "", 20261026: "today", 20261025: "yesterday", 20261020: "6 days ago", 20261005: "3 weeks ago",
		20250101: "on 1 January 2025", 20261030: "on 30 October 2026",
	} {
		if got := explain.Ago(day, 20261026); got != want {
			t.Errorf("%d: got %q, want %q", day, got, want)
		}
	}
}

func TestEverySentenceLeadsWithCountsAndClaimsNoMoreThanTheyShow(t *testing.T) {
	for script, said := range map[string]string{
		"-":                     "Right 0 of 1 without help. Still learning.",
		"---":                   "Right 0 of 3 without help. Stuck after 3 misses in a row.",
		"---+++":                "Right 3 of 6 without help, ending with 3 in a row. Ready to move on, but not yet confirmed.",
		"+++ -+--":              "Right 4 of 7 without help, ending with 2 misses. Moved on, but the answers do not yet show that it is known.",
		"------+++++ ++++":      "Right 9 of the last 10 without help. Mastered.",
		"+++ +++++ -+--+-":      "Right 6 of the last 10 without help. No longer counts as mastered.",
		"+-+-+++-+- -+-+-+--+-": "Right 4 of the last 10 without help. Stuck, with no clear gain so far.",
	} {
		var log []record.Entry
		day, key := record.Day(20261102), course.Key{Course: "c", Concept: "c"}
		for i, move := range script {
			if move == ' ' {
				day++
				continue
			}
			outcome := map[rune]record.Outcome{'+': record.Correct, '-': record.Incorrect}[move]
			trial := &record.Trial{Key: key, Mark: record.Mark{Kind: record.Teaching, Outcome: outcome}, Form: bkt.Form{Typed: true}}
			log = append(log, record.Entry{When: record.When{Day: day}, Place: int64(i), Body: record.Body{Trial: trial}})
		}
		if got := explain.Standing(*learner.Fold(log, nil).Concepts[key]); got != said {
			t.Errorf("%s: got %q, want %q", script, got, said)
		}
	}
}
