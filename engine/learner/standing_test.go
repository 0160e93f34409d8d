package learner_test

import (
	"math/rand/v2"
	"testing"

	"foothold/engine/bkt"
	"foothold/engine/learner"
	"foothold/engine/record"
)

func TestOnlyAnIndependentTeachingAnswerMovesTheEstimate(t *testing.T) {
	before := after(right)
	for _, kind := range record.Kinds() {
		for _, outcome := range record.Outcomes() {
			for _, prompt := range []string{"", "model"} {
				mark := record.Mark{Outcome: outcome, Kind: kind, Prompt: prompt}
				got := after(right, mark)
				evidence := kind == record.Teaching && prompt == "" && outcome != record.NoResponse
				if moved := got.Learned != before.Learned; moved != evidence {
					t.Errorf("%+v: moved the estimate = %v", mark, moved)
				}
				if untouched := got.Run == before.Run; untouched != (kind != record.Teaching) {
					t.Errorf("%+v: the run went from %d to %d", mark, before.Run, got.Run)
				}
			}
		}
	}
}

func TestATallyLeavesTheEstimateAlone(t *testing.T) {
	l := newLog()
	l.add(record.Body{Tally: &record.Tally{Key: ball, Kind: record.Teaching, Correct: 10, Total: 10}})
	if got := l.ball(); got.Learned != 0.2 || got.Trials != 1 || got.Status != record.InProgress {
		t.Errorf("got %+v", got)
	}
}

func TestMovingOnNeedsTheEstimateAndTheRun(t *testing.T) {
	probe := record.Mark{Outcome: record.Incorrect, Kind: record.Probe}
	for name, c := range map[string]struct {
		marks []record.Mark
		want  bool
	}{
		"three typed answers":            {[]record.Mark{right, right, right}, true},
		"a probe leaves the run alone":   {[]record.Mark{right, right, probe, right}, true},
		"help ends the run":              {[]record.Mark{right, right, helped, right, right}, false},
		"silence ends the run":           {[]record.Mark{right, right, silent, right, right}, false},
		"a run with too low an estimate": {[]record.Mark{wrong, wrong, right, right}, false},
		"it outlasts later errors":       {[]record.Mark{right, right, right, wrong, wrong, wrong}, true},
	} {
		if got := after(c.marks...); got.MayMoveOn() != c.want || got.Status != record.InProgress {
			t.Errorf("%s: %t and %s at %.3f", name, got.MayMoveOn(), got.Status, got.Learned)
		}
	}
	if got := after(probe).Status; got != record.Unstarted {
		t.Errorf("a probe alone left it %s", got)
	}
}

func TestAGuesserRarelyMovesOn(t *testing.T) {
	const runs = 2000
	rng := rand.New(rand.NewPCG(3, 4))
	for choices := 2; choices <= 4; choices++ {
		passed := 0
		for range runs {
			l := newLog()
			for range 30 {
				mark := wrong
				if rng.IntN(choices) == 0 {
					mark = right
				}
				l.add(record.Body{Trial: &record.Trial{Key: ball, Mark: mark, Form: bkt.Form{Choices: choices}}})
			}
			if l.ball().MayMoveOn() {
				passed++
			}
		}
		if passed*100 >= 3*runs { // the true rates are under 2%; the rest is sampling error
			t.Errorf("among %d choices, %d of %d guessers passed", choices, passed, runs)
		}
	}
}

func TestRunningOutOfProblemsCanGiveAProvisionalClearance(t *testing.T) {
	play := func(marks ...record.Mark) *log {
		l := newLog()
		for _, mark := range marks {
			l.add(record.Body{Trial: &record.Trial{Key: ball, Mark: mark, Form: bkt.Form{Choices: 4}}})
		}
		l.entries[len(marks)-1].Trial.LastOf = len(marks)
		return l
	}
	l := play(right, right, right)
	if got := l.ball(); got.Clearance != learner.OnFewProblems {
		t.Errorf("all three right: %+v", got)
	}
	l.trials(right, right)
	if l.ball().Clearance != learner.Firm {
		t.Errorf("a longer run did not confirm it: %+v", l.ball())
	}
	for name, l := range map[string]*log{
		"too low an estimate": play(right, right),
		"not all right":       play(wrong, right, right, right, right),
		"one was helped":      play(helped, right, right, right),
	} {
		if l.ball().MayMoveOn() {
			t.Errorf("%s was enough", name)
		}
	}
}

func TestRulings(t *testing.T) {
	l := newLog()
	l.rule(record.RuledMastered)
	if got := l.ball(); got.Basis != learner.ByInstructor || got.Learned != 0.2 {
		t.Errorf("ruled mastered: %+v", got)
	}

	l = newLog()
	l.trials(right, right, right)
	earned := l.ball().Learned
	l.rule(record.RuledNotMastered)
	if got := l.ball(); got.MayMoveOn() || got.Learned != earned || got.Run != 0 {
		t.Errorf("ruled not mastered: %+v", got)
	}
	reopened := l.rule(record.RuledReopened)
	if got := l.ball(); got.Status != record.InProgress || got.Learned != 0.5 {
		t.Errorf("reopened: %+v", got)
	}
	l.add(record.Body{Amendment: &record.Amendment{Of: reopened, Undone: true}})
	if got := l.ball(); got.Learned != earned {
		t.Errorf("with the reopening undone: %+v", got)
	}
}
