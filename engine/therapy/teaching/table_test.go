package teaching_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"testing"

	"foothold/engine/base/test/want"
	"foothold/engine/content/program"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// plan writes a turn's prompt and delay, in brackets if it is a correction.
func plan(turn *teaching.Turn) string {
	text := cmp.Or(turn.Support.Prompt, "0")
	if turn.Support.Delay > 0 {
		text += fmt.Sprint(turn.Support.Delay)
	}
	if turn.Kind == record.Correction {
		return "(" + text + ")"
	}
	return text
}

func targetOf(turn *teaching.Turn) string { return turn.Target.Concept.ID }

func TestPromptsAndCorrections(t *testing.T) {
	for _, c := range []struct {
		strategy     program.Strategy
		correction   program.Correction
		marks, plans string
	}{
		{program.MostToLeast, program.NoCorrection, "++++++++", "F F M M L L 0 0"},
		{program.MostToLeast, program.NoCorrection, "++-+--+-+", "F F M M M M F F F"},
		{program.MostToLeast, program.NoCorrection, "++++++--+", "F F M M L L 0 0 L"},
		{program.MostToLeast, program.RepeatPrompted, "++--+", "F F M (F) M"},
		{program.MostToLeast, program.UntilIndependent, "++-+-+++", "F F M (F) (0) (L) (0) M"},
		{program.MostToLeast, program.UntilIndependent, "--------", "F (F) (F) (F) (F) (F) (F) F"},
		{program.LeastToMost, program.NoCorrection, "--++", "0 (L) (M) 0"},
		{program.LeastToMost, program.NoCorrection, "----+", "0 (L) (M) (F) 0"},
		{program.ConstantDelay, program.NoCorrection, "+++i--+", "F F F F4 F4 F4 F4"},
		{program.ProgressiveDelay, program.NoCorrection, "+++++i--+", "F F F F1 F1 F1 F2 F2 F1"},
	} {
		child := newChild(t, "", 1, func(s *program.Settings) {
			s.Prompts = []string{"F", "M", "L"}
			s.Strategy = c.strategy
			s.Correction = c.correction
		})
		child.move(program.Teaching, "a")
		want.Equal(t, fmt.Sprint(c.strategy, " ", c.correction, " ", c.marks), child.play(c.marks, plan), c.plans)
	}
}

func TestTheInstructorCanOverruleOrPinAPrompt(t *testing.T) {
	c := newChild(t, "prompts: [F, M, L]", 1, nil)
	c.move(program.Teaching, "a")
	override := func(pinned bool) {
		c.add(record.Body{PromptOverride: &record.PromptOverride{Key: c.course.Key("a"), Support: record.Support{Prompt: "M"}, Pinned: pinned}})
	}
	override(false)
	want.Equal(t, "overruled", c.play("+++", plan), "M M L")
	override(true)
	want.Equal(t, "pinned", c.play("++++", plan), "M M M M")
}

func TestTargetsTakeTurnsUnlessOneIsChosen(t *testing.T) {
	c := newChild(t, "trials: 5", 3, nil)
	c.move(program.Teaching, "abc")
	want.Equal(t, "in turn", c.play("++++", targetOf), "a b c a")
	c.add(record.Body{Focus: &record.Focus{Key: c.course.Key("a")}})
	want.Equal(t, "chosen once", c.play("++", targetOf), "a b")
	c.add(record.Body{Focus: &record.Focus{Key: c.course.Key("c"), CarryOn: true}})
	want.Equal(t, "stayed on", c.play("+++", targetOf), "c c c")
	c.add(record.Body{Focus: &record.Focus{}})
	want.Equal(t, "left of fifteen", len(c.finish('+')), 6)
}

func TestChains(t *testing.T) {
	for chaining, steps := range map[program.Chaining][2]string{
		program.Forward: {"a", "a b"}, program.Backward: {"c", "b c"}, program.TotalTask: {"a b c", "a b c"},
	} {
		c := newChild(t, "procedure: chain, baselineTrials: 0, chaining: "+string(chaining), 3, nil)
		want.Equal(t, "opened", c.accept(), "a:teaching b:teaching c:teaching")
		for i, day := range []int{0, 1, 1, 1} {
			c.visit(day)
			var done []string
			for _, turn := range c.finish('i') {
				done = append(done, targetOf(turn))
			}
			want.Equal(t, fmt.Sprint(chaining, " on day ", i), fmt.Sprint(done), "["+steps[i/3]+"]")
			c.accept()
		}
	}
}

func TestATargetsWholeLife(t *testing.T) {
	c := newChild(t, "openTargets: 1", 2, nil)
	day := func(later int, mark rune, trials int, changes string) {
		t.Helper()
		c.visit(later)
		want.Equal(t, "trials", len(c.finish(mark)), trials)
		want.Equal(t, "changes", c.accept(), changes)
	}
	want.Equal(t, "opened", c.accept(), "a:baseline")
	day(0, '-', 3, "a:teaching")
	day(1, 'i', 10, "")
	day(1, 'i', 10, "")
	day(1, 'i', 10, "a:generalisation")
	want.Equal(t, "offered next", c.accept(), "b:baseline")
	day(0, 'i', 3, "b:known") // and no generalisation on the day of mastery
	day(1, 'i', 3, "a:maintenance")
	day(6, 'i', 0, "")
	want.Equal(t, "state", c.run().State(c.target("a")), "The next maintenance check is due on 13 November.")
	day(1, 'i', 3, "")
	day(30, 'i', 3, "") // late
	day(1, 'i', 0, "")
	day(6, '-', 3, "a:teaching")

	reopened := c.target("a").Standing
	want.Equal(t, "estimate once reopened", reopened.Learned, 0.5)
	want.Equal(t, "status", reopened.Status, record.InProgress)
	day(1, 'i', 10, "")
}

func TestAHoldKeepsATargetsPlaceInItsPhase(t *testing.T) {
	c := newChild(t, "", 1, nil)
	c.move(program.Baseline, "a")
	c.play("--", plan)
	c.move(program.Hold, "a")
	want.Equal(t, "trials on hold", len(c.finish('-')), 0)
	c.move(program.Baseline, "a")
	want.Equal(t, "probes left", len(c.finish('-')), 1)
}

func TestASessionThatEndsBadlyDoesNotMeetTheCriterion(t *testing.T) {
	c := newChild(t, "correction: none", 1, nil)
	c.move(program.Teaching, "a")
	for range 2 {
		c.finish('i')
		c.visit(1)
	}
	c.play("iiiii", plan)
	want.Equal(t, "proposed in mid-session", c.accept(), "")
	c.finish('-')
	want.Equal(t, "status", c.target("a").Standing.Status, record.InProgress)
}

func TestNoSettingPutsTheCriterionOutOfReach(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for range 40 {
		block := []string{"", "procedure: chain", "procedure: matching, task: identity"}[rng.IntN(3)]
		c := newChild(t, block, 2, func(s *program.Settings) {
			s.Strategy, s.Correction = program.Strategies()[rng.IntN(4)], program.Corrections()[rng.IntN(4)]
			s.Trials = 1 + rng.IntN(6)
			s.MinTrials = 1 + rng.IntN(8)
			s.Percent = 50 + rng.IntN(51)
			s.Sessions = 1 + rng.IntN(3)
			s.Days = 1 + rng.IntN(4)
			s.FirstTrial = rng.IntN(3) == 0
			s.BaselineTrials, s.GeneralisationTrials = rng.IntN(2), rng.IntN(2)
			s.AllowedPrompt = append(s.Prompts, "", "")[rng.IntN(5)]
		})
		// A child who always waits for a prompt that is given at once, and otherwise knows.
		for days := 0; !c.state.HasMastered(c.course.Key("a")); days++ {
			if days > 40 {
				t.Fatalf("%s %+v: %s", block, c.course.Programs[0].Settings, c.run().State(c.target("a")))
			}
			c.accept()
			c.visit(1)
			for turn := c.next(); turn != nil; turn = c.next() {
				switch {
				case turn.Kind == record.Probe:
					c.respond(turn, '-')
				case turn.Support.Delay > 0:
					c.respond(turn, 'i')
				default:
					c.respond(turn, '+')
				}
			}
		}
	}
}

func TestOnlyIndependentTeachingAnswersMoveATargetsEstimate(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for range 30 {
		all, evidence := newChild(t, "", 1, nil), newChild(t, "", 1, nil)
		for range 80 {
			mark := record.Mark{Kind: record.Kinds()[rng.IntN(6)*rng.IntN(2)], Outcome: record.Outcomes()[rng.IntN(3)], Prompt: []string{"", "", "model"}[rng.IntN(3)]}
			trial := record.Body{Trial: &record.Trial{Key: all.course.Key("a"), Mark: mark}}
			all.add(trial)
			if mark.Kind == record.Teaching && mark.Prompt == "" && mark.Outcome != record.NoResponse {
				evidence.add(trial)
			}
			if rng.IntN(10) == 0 {
				all.visit(1)
				all.add(record.Body{Tally: &record.Tally{Key: all.course.Key("a"), Kind: record.Teaching, Correct: 9, Total: 10}})
			}
			want.Equal(t, "estimate", all.target("a").Standing.Learned, evidence.target("a").Standing.Learned)
		}
	}
}

func TestPaperSheetsLeaveThePromptWhereTheyFoundIt(t *testing.T) {
	for sheet, next := range map[string]string{"F-F-": "F", "L++P": "0", "MP": "L", "M--": "F", "-": "F", "T": "0"} {
		c := newChild(t, "prompts: [F, M, L]", 1, nil)
		key := c.course.Key("a")
		for _, mark := range sheet {
			trial := &record.Trial{Key: key, Mark: record.Mark{Outcome: record.Correct, Kind: record.Teaching}}
			body := record.Body{Trial: trial}
			switch mark {
			case '+':
			case '-':
				trial.Outcome = record.Incorrect
			case 'P':
				trial.Prompt = record.Prompted
			case 'T':
				body = record.Body{Tally: &record.Tally{Key: key, Kind: record.Teaching, Correct: 10, Total: 10}}
			default:
				trial.Prompt = string(mark)
			}
			c.add(body)
		}
		c.visit(1)
		want.Equal(t, "after "+sheet, plan(c.next()), next)
	}
}

func TestACriterionMetWithPromptsIsCheckedWithThem(t *testing.T) {
	c := newChild(t, "prompts: [F, L]", 1, func(s *program.Settings) { s.AllowedPrompt = "L" })
	c.move(program.Teaching, "a")
	c.add(record.Body{PromptOverride: &record.PromptOverride{Key: c.course.Key("a"), Support: record.Support{Prompt: "L"}, Pinned: true}})
	for _, changes := range []string{"", "", "a:generalisation", "a:maintenance"} {
		c.visit(1)
		c.finish('+')
		want.Equal(t, "changes", c.accept(), changes)
	}
}
