package learner_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

const across = "adds-across"

var (
	addsAcross = record.Mark{Outcome: record.Incorrect, Kind: record.Teaching, Misconception: across}
	reviewed   = record.Mark{Outcome: record.Correct, Kind: record.Maintenance}
	secondGo   = record.Mark{Outcome: record.Correct, Kind: record.Correction}
)

// sums adds answers to a problem that lists across, and returns the id of the last.
func (l *log) sums(key course.Key, marks ...record.Mark) (id record.ID) {
	for _, mark := range marks {
		id = l.add(record.Body{Trial: &record.Trial{Key: key, Mark: mark, Form: typed, Lists: []string{across}}})
	}
	return id
}

func (l *log) label(trial record.ID, reasoning record.Reasoning, misconception string) {
	l.add(record.Body{Label: &record.Label{Of: trial, Reasoning: reasoning, Misconception: misconception}})
}

func (l *log) wantActive(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	for _, m := range learner.Fold(l.entries, nil).ActiveMisconceptions() {
		got = append(got, m.ID)
	}
	if !cmp.Equal(got, want) {
		t.Errorf("after %d entries %q are active, want %q", len(l.entries), got, want)
	}
}

func TestThreeRightIndependentAnswersInARowResolveAMisconception(t *testing.T) {
	for name, c := range map[string]struct {
		since  []record.Mark
		active bool
	}{
		"two are too few":           {[]record.Mark{right, right}, true},
		"three will do":             {[]record.Mark{right, right, right}, false},
		"reviews count":             {[]record.Mark{right, reviewed, right}, false},
		"a second go does not":      {[]record.Mark{secondGo, right, right}, true},
		"nor does it break the run": {[]record.Mark{right, right, secondGo, right}, false},
		"help breaks the run":       {[]record.Mark{right, right, helped, right}, true},
		"so does another error":     {[]record.Mark{right, right, wrong, right}, true},
		"so does silence":           {[]record.Mark{right, right, silent, right}, true},
		"a later slip is no return": {[]record.Mark{right, right, right, wrong}, false},
		"it can return":             {[]record.Mark{right, right, right, addsAcross, right}, true},
	} {
		l := newLog()
		l.sums(ball, addsAcross)
		l.day = l.day.Plus(1)
		l.sums(ball, c.since...)
		if got := learner.Fold(l.entries, nil).Misconceptions[0].IsActive(); got != c.active {
			t.Errorf("%s: active is %v", name, got)
		}
	}
}

func TestAMisconceptionIsNotResolvedUntilALaterDay(t *testing.T) {
	l := newLog()
	l.sums(ball, addsAcross, right, right, right, right, right, right)
	l.wantActive(t, across)
	l.day = l.day.Plus(1)
	l.sums(ball, right)
	l.wantActive(t)

	l = newLog()
	l.day = 0
	l.sums(ball, addsAcross, right, right, right, right, right)
	l.wantActive(t, across)
	l.sums(ball, right)
	l.wantActive(t)
}

func TestOnlyProblemsThatListAMisconceptionTestIt(t *testing.T) {
	l := newLog()
	l.sums(ball, addsAcross)
	l.day = l.day.Plus(1)
	l.trials(right, right, right)
	l.sums(course.Key{Course: "another", Concept: "ball"}, right, right, right)
	l.wantActive(t, across)
	l.sums(cup, right, right)
	l.trials(wrong)
	l.sums(cup, right)
	l.wantActive(t)
}

func TestOneThatItsProblemDoesNotListIsTestedByItsConcept(t *testing.T) {
	l := newLog()
	l.label(l.trials(wrong), record.Mistaken, "own")
	l.sums(cup, right, right, right)
	l.wantActive(t, "own")
	l.day = l.day.Plus(1)
	l.trials(right, right, right)
	l.wantActive(t)
}

func TestARightAnswerByWrongReasoningStartsTheRunAgain(t *testing.T) {
	l := newLog()
	l.sums(ball, addsAcross)
	l.day = l.day.Plus(1)
	lucky := l.sums(ball, right, right, right)
	l.label(lucky, record.Mistaken, across)
	l.wantActive(t, across)
	l.label(lucky, "", "")
	l.wantActive(t)
}

func TestTheInstructorOverrulesTheAnswerUnlessTheyCannotTell(t *testing.T) {
	l := newLog()
	trial := l.sums(ball, addsAcross)
	l.label(trial, record.Mistaken, "other")
	l.wantActive(t, "other")
	l.label(trial, record.Sound, "")
	l.wantActive(t)
	l.label(trial, record.Unclear, "")
	l.wantActive(t, across)
}

func TestAnExplanationWaitsUntilItIsLabelledOrNoLongerStands(t *testing.T) {
	for name, end := range map[string]func(*log, record.ID){
		"labelled":   func(l *log, id record.ID) { l.label(id, record.Sound, "") },
		"taken back": func(l *log, id record.ID) { l.add(record.Body{Explanation: &record.Explanation{Of: id}}) },
		"undone":     func(l *log, id record.ID) { l.add(record.Body{Amendment: &record.Amendment{Of: id, Undone: true}}) },
		"moved":      func(l *log, id record.ID) { l.add(record.Body{Move: &record.Move{Session: l.session(), To: id}}) },
	} {
		l := newLog()
		trial := l.trials(wrong)
		l.add(record.Body{Explanation: &record.Explanation{Of: trial, Text: "I added"}})
		before := learner.Fold(l.entries, nil).AwaitingLabel()
		end(l, trial)
		if after := learner.Fold(l.entries, nil).AwaitingLabel(); before != 1 || after != 0 {
			t.Errorf("%s: %d waited before and %d after", name, before, after)
		}
	}
}

func TestAnUndoneTrialTakesItsMisconceptionAlong(t *testing.T) {
	l := newLog()
	trial := l.trials(wrong)
	l.label(trial, record.Mistaken, across)
	l.add(record.Body{Amendment: &record.Amendment{Of: trial, Undone: true}})
	l.wantActive(t)
	l.add(record.Body{Amendment: &record.Amendment{Of: trial}})
	l.wantActive(t, across)
}

func TestAMisconceptionFollowsARenamedCourse(t *testing.T) {
	l, present := newLog(), course.Key{Course: "new", Concept: "sphere"}
	l.sums(ball, addsAcross, addsAcross, right)
	l.add(record.Body{Renames: &record.Renames{Concepts: []record.Rename{{From: ball, To: present}}}})
	l.sums(present, right)
	want := []learner.Misconception{{Course: "new", ID: across, Concept: present, Listed: true, Times: 2, LastDay: l.day, Run: 2}}
	if diff := cmp.Diff(want, learner.Fold(l.entries, nil).Misconceptions); diff != "" {
		t.Error(diff)
	}
}

func TestThinkingIsTheSameWhetherTheFoldIsExtendedOrRunAfresh(t *testing.T) {
	l := newLog()
	first := l.sums(ball, addsAcross)
	l.add(record.Body{Explanation: &record.Explanation{Of: first, Text: "I added"}})
	l.label(l.sums(ball, right, right), record.Mistaken, "other")
	l.sums(ball, right, right, right)
	state := learner.New()
	for i := range l.entries {
		if !state.Extend(l.entries[i:i+1], nil) {
			state = learner.Fold(l.entries[:i+1], nil)
		}
		if diff := cmp.Diff(learner.Fold(l.entries[:i+1], nil).Thinking, state.Thinking, cmpopts.EquateEmpty()); diff != "" {
			t.Fatal(i, diff)
		}
	}
}
