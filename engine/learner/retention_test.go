package learner_test

import (
	"testing"

	"foothold/engine/bkt"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

var (
	recalled = record.Mark{Outcome: record.Correct, Kind: record.Maintenance}
	missed   = record.Mark{Outcome: record.Incorrect, Kind: record.Maintenance}
	reminded = record.Mark{Outcome: record.Correct, Kind: record.Maintenance, Prompt: record.Prompted}
)

func clearedBall() *log {
	l := newLog()
	l.trials(right, right, right)
	return l
}

func placedBall() *log {
	l := newLog()
	l.add(record.Body{Placed: &record.Placed{Concepts: []record.PlacedConcept{{Key: ball, Learned: 0.85, Status: record.Mastered}}}})
	return l
}

func provisionalBall() *log {
	l := newLog()
	for _, lastOf := range []int{0, 0, 3} {
		l.add(record.Body{Trial: &record.Trial{Key: ball, Mark: right, Form: bkt.Form{Choices: 4}, LastOf: lastOf}})
	}
	return l
}

func TestWhatReviewsDoToAClearance(t *testing.T) {
	for name, c := range map[string]struct {
		log     *log
		reviews []record.Mark
		after   learner.Clearance
		dueIn   int // days after the reviews; 0 for never
	}{
		"a pass puts the next off":         {clearedBall(), []record.Mark{recalled}, learner.Firm, 11},
		"one miss leaves it standing":      {clearedBall(), []record.Mark{missed}, learner.Firm, 1},
		"two misses reopen it":             {clearedBall(), []record.Mark{missed, missed}, "", 0},
		"help is a miss":                   {clearedBall(), []record.Mark{reminded, reminded}, "", 0},
		"misses must come in a row":        {clearedBall(), []record.Mark{missed, recalled, missed}, learner.Firm, 1},
		"a pass confirms a placement":      {placedBall(), []record.Mark{recalled}, learner.Firm, 7},
		"one miss reopens a placement":     {placedBall(), []record.Mark{missed}, "", 0},
		"a pass confirms too few problems": {provisionalBall(), []record.Mark{recalled}, learner.Firm, 7},
		"one miss reopens those too":       {provisionalBall(), []record.Mark{missed}, "", 0},
	} {
		l, learned := c.log, c.log.ball().Learned
		l.day = l.day.Plus(2)
		l.trials(c.reviews...)
		got := l.ball()
		if c.after == "" {
			learned = 0.5
		}
		if got.Clearance != c.after || got.Learned != learned || got.IsScheduled() != (c.dueIn > 0) {
			t.Errorf("%s: got %+v", name, got)
		}
		if got.IsScheduled() && got.Schedule.Due() != l.day.Plus(c.dueIn) {
			t.Errorf("%s: due in %d days, want %d", name, got.Schedule.Due().Since(l.day), c.dueIn)
		}
	}
}

func TestAProvisionalClearanceIsReviewedSooner(t *testing.T) {
	for want, l := range map[int]*log{1: placedBall(), 2: clearedBall()} {
		if got := l.ball().Schedule.Due().Since(l.day); got != want {
			t.Errorf("%s: due in %d days, want %d", l.ball().Clearance, got, want)
		}
	}
}

func TestOnlyARightAnswerAloneCountsTowardWhatItEncompasses(t *testing.T) {
	corrected := record.Mark{Outcome: record.Correct, Kind: record.Correction}
	for mark, dueIn := range map[record.Mark]int{right: 6, recalled: 6, wrong: 0, helped: 0, corrected: 0} {
		l := clearedBall()
		l.day = l.day.Plus(2)
		credits := record.Credits{cup.Concept: {{Key: ball, Weight: 0.5}}}
		l.add(record.Body{Rules: &record.Rules{Course: "c", Rule: bkt.DefaultRule(), Credits: credits}})
		l.add(record.Body{Trial: &record.Trial{Key: cup, Mark: mark}})
		if got := l.ball().Schedule.Due().Since(l.day); got != dueIn {
			t.Errorf("%+v: due in %d days, want %d", mark, got, dueIn)
		}
	}
}

func TestUndatedAnswersCountTowardNoReview(t *testing.T) {
	l := newLog()
	l.day = 0
	l.trials(right, right, right, missed, missed)
	if got := l.ball(); !got.MayMoveOn() || got.IsScheduled() {
		t.Errorf("got %+v", got)
	}
	l.day = 20261102
	l.trials(recalled)
	if got := l.ball().Schedule.Due(); got != 20261104 {
		t.Errorf("after a dated review it is due on %v", got)
	}
}

func TestATherapyTargetIsLeftToItsProgram(t *testing.T) {
	l := newLog()
	l.add(record.Body{Phase: &record.PhaseChange{Key: ball, Phase: program.Maintenance}})
	l.day = l.day.Plus(30)
	l.trials(missed, missed)
	if got := l.ball(); got.Status != record.Mastered || got.IsDue(l.day) {
		t.Errorf("got %+v", got)
	}
}

func TestARightAnswerAmongWrongOnesPutsNoReviewOff(t *testing.T) {
	for _, marks := range [][]record.Mark{{right, wrong}, {wrong, right}} {
		l := clearedBall()
		due := l.ball().Schedule.Due()
		l.day = l.day.Plus(1)
		l.trials(marks...)
		if l.ball().Schedule.Due() != due {
			t.Errorf("after %v it is due on %s, not %s", marks, l.ball().Schedule.Due(), due)
		}
		l.day = l.day.Plus(1)
		l.trials(right)
		if l.ball().Schedule.Due() != l.day.Plus(11) {
			t.Errorf("after a good day it is due on %s", l.ball().Schedule.Due())
		}
	}
}
