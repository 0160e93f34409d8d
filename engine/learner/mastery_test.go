package learner_test

import (
	"fmt"
	"strings"
	"testing"

	"foothold/engine/base/test/want"
	"foothold/engine/bkt"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// play adds answers on ball: + right, - wrong, h helped, n none, p a right probe, r a
// passed review, c a right correction. A space turns to the next day.
func (l *log) play(script string) *log {
	marks := map[rune]record.Mark{
		'+': right, '-': wrong, 'h': helped, 'n': silent, 'r': recalled,
		'p': {Outcome: record.Correct, Kind: record.Probe}, 'c': {Outcome: record.Correct, Kind: record.Correction},
	}
	for _, move := range script {
		if move == ' ' {
			l.day = l.day.Plus(1)
		} else {
			l.trials(marks[move])
		}
	}
	return l
}

// tallies adds one of ten on each of some days.
func (l *log) tallies(rights ...int) *log {
	for _, right := range rights {
		l.add(record.Body{Tally: &record.Tally{Key: ball, Kind: record.Teaching, Correct: right, Total: 10}})
		l.day = l.day.Plus(1)
	}
	return l
}

func TestMasteryRestsOnTheWholeHistoryAndALaterDay(t *testing.T) {
	for script, level := range map[string]learner.Level{
		"pp":                                   learner.NotStarted,
		"---+++":                               learner.ToConfirm,
		"++++++++++++++++++++":                 learner.ToConfirm,
		"--- +++++++++++":                      learner.ToConfirm,
		"+++ +":                                learner.ToConfirm,
		"+++ +++++":                            learner.Mastered,
		"+++ rrrrr":                            learner.Mastered,
		"pppp pppp":                            learner.Mastered,
		"+++ cccccccc":                         learner.ToConfirm,
		"+++ +h+n+h++":                         learner.ToConfirm,
		"+-+-+++-+- -+-+-+--++ +-+":            learner.Stuck,
		"+-+-+++-+- -+-+-+--++ ++++++++++++++": learner.Mastered,
		"+++ +++++ -":                          learner.Mastered,
		"+++ +++++ -+--+-":                     learner.Stuck,
		"+++ +++++ ---- +++++++++++++++":       learner.Mastered,
	} {
		want.Equal(t, script, newLog().play(script).ball().Level(), level)
	}
}

func TestWithdrawingMasteryClosesNoFrontierAndLeavesTheEstimateAlone(t *testing.T) {
	learned, script := bkt.Default().Start(), "+++ "+strings.Repeat("+", 200)+" -----"
	for _, move := range strings.ReplaceAll(script, " ", "") {
		learned = bkt.Default().Update(learned, move == '+')
	}
	got := newLog().play(script).ball()
	want.Equal(t, "trouble", got.Trouble(), learner.Slipped)
	want.Equal(t, "may move on", got.MayMoveOn(), true)
	want.Equal(t, "estimate", got.Learned, learned)
}

func TestUndatedAnswersMustKeepItUpForLongerInPlaceOfALaterDay(t *testing.T) {
	const learned = "----------+++++ +++++"
	want.Equal(t, "on two days", newLog().play(learned).ball().Status, record.Mastered)
	undated := (&log{}).play(learned)
	want.Equal(t, "undated", undated.ball().Status, record.InProgress)
	want.Equal(t, "with 16 of the last 20", undated.play("++++++").ball().Status, record.Mastered)
	want.Equal(t, "eight in all", (&log{}).play("++++++++").ball().Status, record.InProgress)
	want.Equal(t, "nine", (&log{}).play("+++++++++").ball().Status, record.Mastered)
}

func TestTalliesAreEvidence(t *testing.T) {
	want.Equal(t, "on one day", newLog().tallies(10).ball().Level(), learner.Learning)
	got := newLog().tallies(10, 9).ball()
	want.Equal(t, "on two", fmt.Sprint(got.Level(), got.MayMoveOn(), got.IsScheduled(), got.Learned), "masteredtrue true 0.2")
	got = newLog().tallies(10, 9, 3).ball()
	want.Equal(t, "and then a bad one", fmt.Sprint(got.Level(), got.MayMoveOn(), got.IsScheduled()), "stuckfalse false")

	l := newLog().tallies(10)
	l.add(record.Body{Tally: &record.Tally{Key: ball, Kind: record.Teaching, Correct: 900_000, Total: 1_000_000}})
	want.Equal(t, "a huge one", l.ball().Level(), learner.Mastered)
}

func TestARulingStandsWhateverTheAnswers(t *testing.T) {
	l := newLog()
	l.rule(record.RuledMastered)
	want.Equal(t, "after good days and bad", l.play("+++++ +++++ ---------- ----------").ball().Basis, learner.ByInstructor)

	l = newLog().play("++++++++++ ++++++++++")
	l.rule(record.RuledNotMastered)
	want.Equal(t, "the same day", l.play("++++++++++").ball().Level(), learner.ToConfirm)
	want.Equal(t, "a later day", l.play(" ++").ball().Level(), learner.Mastered)
}

func TestMasteryByPlacementLastsUntilTheAnswersAreAgainstIt(t *testing.T) {
	want.Equal(t, "after a slip", placedBall().play("+-+").ball().Basis, learner.ByPlacement)
	want.Equal(t, "at half right", placedBall().play("+++-+--+-+-").ball().Status, record.InProgress)
}

func TestACourseCanRaiseTheBar(t *testing.T) {
	strict, l := bkt.DefaultRule(), newLog()
	strict.Threshold = bkt.Ceiling
	l.add(record.Body{Rules: &record.Rules{Course: ball.Course, Rule: strict}})
	want.Equal(t, "at the usual bar", l.play("+++ +++++").ball().Status, record.InProgress)
	want.Equal(t, "at its own", l.play("++++++++++").ball().Status, record.Mastered)
}

func TestATargetIsMasteredByItsCriterionAlone(t *testing.T) {
	l := newLog()
	criteria := map[string]*program.Criterion{ball.Concept: new(program.DefaultCriterion())}
	l.add(record.Body{Rules: &record.Rules{Course: ball.Course, Rule: bkt.DefaultRule(), Criteria: criteria}})
	want.Equal(t, "after two sessions", l.tallies(10, 10).ball().Level(), learner.Learning)
	want.Equal(t, "after three", l.tallies(10).ball().Basis, learner.ByCriterion)
}

func TestAPlateauIsDatedAndEndsWithARise(t *testing.T) {
	l := newLog()
	first := l.day
	for range 26 {
		l.tallies(4, 5, 4)
	}
	plateau, _ := l.ball().Evidence.Plateau()
	want.Equal(t, "six months", fmt.Sprint(plateau.Since, plateau.Sessions, plateau.Level), fmt.Sprint(first, 78, true))
	want.Equal(t, "after a rise", l.tallies(5, 6, 7, 7, 8, 8).ball().Trouble(), "")

	l = newLog().tallies(4, 5, 4, 4, 5, 4, 4, 5, 4, 4, 5, 4)
	want.Equal(t, "twelve sessions", l.ball().Trouble(), learner.OnPlateau)
	l.add(record.Body{Phase: &record.PhaseChange{Key: ball, Phase: program.Hold}})
	want.Equal(t, "on hold", l.ball().Trouble(), "")
}

func TestSimulatedLearnersAreToldTheTruth(t *testing.T) {
	const learners = 300 // so each bound allows for three standard errors
	for name, c := range map[string]struct {
		study
		holds func(findings) bool
	}{
		"half right": {study{learner: steady(0.5), answers: 60}, func(f findings) bool {
			return f.everMastered < 7 && f.mastered < 2 && f.stuck > 85
		}},
		"knows":  {study{learner: steady(0.92), answers: 20}, func(f findings) bool { return f.everMastered > 86 && f.stuck < 2 }},
		"learns": {study{learner: learns, answers: 30}, func(f findings) bool { return f.everMastered > 88 }},
		"flat": {study{learner: steady(0.43), answers: 120, asTarget: true, tallied: true}, func(f findings) bool {
			return f.onPlateau > 88
		}},
		"undated": {study{learner: steady(0.43), answers: 240, undated: true}, func(f findings) bool { return f.onPlateau > 95 }},
		"rising":  {study{learner: rising(0.04), answers: 120, asTarget: true}, func(f findings) bool { return f.onPlateau < 10 }},
	} {
		c.form = typed
		if f := c.run(learners, 1); !c.holds(f) {
			t.Errorf("%s: %+v", name, f)
		}
	}
}

func TestStuckIsSaidOnlyOfWhatTheAnswersShow(t *testing.T) {
	perfect := newLog().play("++++++++++ ++++++++++")
	perfect.rule(record.RuledReopened)
	want.Equal(t, "a perfect record, reopened", perfect.ball().Level(), learner.Learning)

	want.Equal(t, "three misses", newLog().play("---").ball().Trouble(), learner.Missing)
	want.Equal(t, "and then a good tally", newLog().play("--- ").tallies(9).ball().Trouble(), "")
	want.Equal(t, "and then a right probe", newLog().play("---p").ball().Trouble(), "")

	baseline := newLog()
	for range 20 {
		baseline.add(record.Body{Tally: &record.Tally{Key: ball, Kind: record.Probe, Correct: 1, Total: 10}})
		baseline.day = baseline.day.Plus(1)
	}
	want.Equal(t, "a long baseline", baseline.ball().Level(), learner.NotStarted)
	want.Equal(t, "and then a first lesson", baseline.tallies(2).ball().Level(), learner.Learning)
}

func TestAFallFromMasteryIsNoPlateauSinceTheFirstDay(t *testing.T) {
	l := newLog().tallies(5, 7, 9, 10, 9, 10, 9, 10, 9, 10, 9, 10, 4)
	fell := l.day
	want.Equal(t, "at first", l.tallies(4, 5).ball().Trouble(), learner.Slipped)
	plateau, _ := l.tallies(4, 5, 4, 4, 5, 4, 4, 5, 4, 4).ball().Evidence.Plateau()
	want.Equal(t, "when it lasts", plateau.Since, fell)
}

func TestAPlacementCannotOutweighALongRecordAtHalfRight(t *testing.T) {
	l := newLog().tallies(5, 4, 5, 5)
	l.add(record.Body{Placed: &record.Placed{Concepts: []record.PlacedConcept{{Key: ball, Learned: 0.95, Status: record.Mastered}}}})
	want.Equal(t, "level", l.ball().Level(), learner.Stuck)
	want.Equal(t, "may move on", l.ball().MayMoveOn(), true)
}

func TestMissedReviewsReopenWhatTalliesAloneHadShown(t *testing.T) {
	for _, tallies := range [][]int{{10, 9}, {10, 10, 10, 10, 10, 10}} {
		l := newLog().tallies(tallies...)
		for l.ball().MayMoveOn() {
			l.trials(missed)
		}
		var last learner.Reviewed
		learner.Fold(l.entries, func(step learner.Step) { last = step.Review })
		want.Equal(t, "the last review", last, learner.Forgotten)
		want.Equal(t, "one right answer", l.play(" +").ball().MayMoveOn(), false)
		want.Equal(t, "lapses, once it is mastered again", l.tallies(10, 10).ball().Lapses, 0)
	}
}

func TestOneSchoolTestIsTooLittleToCallALearnerStuck(t *testing.T) {
	l := newLog()
	l.add(record.Body{Tally: &record.Tally{Key: ball, Kind: record.Teaching, Correct: 10, Total: 20}})
	want.Equal(t, "level", l.ball().Level(), learner.Learning)
}

func TestATargetLeftInTeachingSlipsIfItIsLost(t *testing.T) {
	l := newLog()
	criteria := map[string]*program.Criterion{ball.Concept: new(program.DefaultCriterion())}
	l.add(record.Body{Rules: &record.Rules{Course: ball.Course, Rule: bkt.DefaultRule(), Criteria: criteria}})
	want.Equal(t, "after a fair session", l.tallies(10, 10, 10, 7).ball().Level(), learner.Mastered)
	lost := l.tallies(3, 2).ball()
	want.Equal(t, "after two bad ones", fmt.Sprint(lost.Trouble(), " ", lost.MayMoveOn()), "slipped true")
	want.Equal(t, "which count as errors in pacing", lost.Target.Recent[len(lost.Target.Recent)-1].Right, false)
	want.Equal(t, "regained", l.tallies(10, 10, 10).ball().Basis, learner.ByCriterion)
}

func TestASteadyLossIsToldFromAPlateau(t *testing.T) {
	plateau, _ := newLog().tallies(8, 7, 7, 6, 5, 5, 4, 3, 3, 2, 1, 1).ball().Evidence.Plateau()
	want.Equal(t, "falling", plateau.Falling, true)
}

func TestARulingOfMasteredLeavesNoReviewOverdue(t *testing.T) {
	l := newLog().play("+++" + strings.Repeat(" ", 30))
	l.rule(record.RuledMastered)
	want.Equal(t, "due", l.ball().IsDue(l.day), false)
}
