package teaching_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"foothold/engine/base/test/want"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

const identity = "procedure: matching, task: identity"

func TestEveryBlockIsBalanced(t *testing.T) {
	for targets := 1; targets <= 4; targets++ {
		for size := 2; size <= 6; size++ {
			c := newChild(t, identity, 6, func(s *program.Settings) {
				s.Comparisons = size
				s.MaxComparisons = size
				s.Trials = 2*size + 1
			})
			c.move(program.Teaching, "abcd"[:targets])
			for range 3 {
				c.visit(1)
				checkBlocks(t, c.finish('+'), targets, size)
			}
		}
	}
}

func checkBlocks(t *testing.T, turns []*teaching.Turn, targets, size int) {
	t.Helper()
	want.Equal(t, "trials in whole blocks", len(turns), 3*targets*size)
	for block := range slices.Chunk(turns, targets*size) {
		slots := map[string]bool{}
		for _, turn := range block {
			slots[fmt.Sprint(targetOf(turn), turn.Position())] = true
			want.Equal(t, "different comparisons", len(slices.Compact(slices.Sorted(slices.Values(turn.Array.Comparisons)))), size)
		}
		want.Equal(t, "targets in positions", len(slots), targets*size)
	}
	for i := 2; i < len(turns); i++ {
		if p := turns[i].Position(); p == turns[i-1].Position() && p == turns[i-2].Position() {
			t.Errorf("%d targets in %d positions: position %d is right three times running", targets, size, p)
		}
	}
}

func sizes(turns []*teaching.Turn) []int {
	var sizes []int
	for _, turn := range turns {
		sizes = append(sizes, turn.Support.Comparisons)
	}
	return slices.Compact(sizes)
}

func TestTheArrayGrowsWithSuccessAndShrinksWithErrors(t *testing.T) {
	c := newChild(t, identity+", trials: 12, correction: none", 5, nil)
	c.move(program.Teaching, "abc")
	want.Equal(t, "while prompts fade", fmt.Sprint(sizes(c.finish('+'))), "[2 3]")
	c.visit(1)
	want.Equal(t, "next day", fmt.Sprint(sizes(c.finish('+'))), "[4]")
	c.visit(1)
	want.Equal(t, "on a bad day", fmt.Sprint(sizes(c.finish('-'))), "[4 3 2]")
}

func TestPacingDoesNotFlap(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	c := newChild(t, identity+", trials: 100, correction: none, strategy: least_to_most, prompts: [dim]", 4, nil)
	c.move(program.Teaching, "abc")
	var turns []*teaching.Turn
	for turn := c.next(); turn != nil; turn = c.next() {
		// A child who is sure among two, and guesses among more.
		mark := '-'
		if size := turn.Support.Comparisons; size == 2 || turn.Kind == record.Correction || rng.IntN(size) == 0 {
			mark = '+'
		}
		c.respond(turn, mark)
		if turn.Kind == record.Teaching {
			turns = append(turns, turn)
		}
	}
	stay := 0
	for i := 1; i < len(turns); i++ {
		stay++
		if before, now := turns[i-1].Support.Comparisons, turns[i].Support.Comparisons; now != before {
			if now > before && i > 20 && stay < 18 {
				t.Errorf("grew again after only %d trials", stay)
			}
			stay = 0
		}
	}
	if len(sizes(turns)) < 3 {
		t.Errorf("the sizes were only %v", sizes(turns))
	}
}

func TestAPerfectBaselineAmongTwoTakesLongerToBelieve(t *testing.T) {
	c := newChild(t, identity, 2, nil)
	c.accept()
	want.Equal(t, "probes", len(c.finish('+')), 24) // eleven each, in whole blocks
	want.Equal(t, "changes", c.accept(), "a:known b:known")
}

func TestACorrectionRepeatsTheSameArray(t *testing.T) {
	c := newChild(t, identity, 4, nil)
	c.move(program.Teaching, "abc")
	shown := strings.Fields(c.play("-+", func(turn *teaching.Turn) string { return targetOf(turn) + strings.Join(turn.Array.Comparisons, "") }))
	want.Equal(t, "array", shown[1], shown[0])
	want.Equal(t, "trials left", len(c.finish('+')), 17)
}

func TestUntaughtRelationsAreProbedOnceTwoTargetsAreMastered(t *testing.T) {
	c := newChild(t, "procedure: matching, task: arbitrary", 3, nil)
	c.move(program.Teaching, "ab")
	relations := func(turns []*teaching.Turn) string {
		var seen []string
		for _, turn := range turns {
			sample, comparisons := turn.Stimuli()
			seen = append(seen, sample.Text[:1]+"→"+comparisons[turn.Position()].Text[:1])
			want.Equal(t, "relation", seen[len(seen)-1], turn.Array.Relation)
			want.Equal(t, "class", comparisons[turn.Position()].Text[1:], sample.Text[1:])
		}
		return fmt.Sprint(slices.Compact(slices.Sorted(slices.Values(seen))))
	}
	want.Equal(t, "taught", relations(c.finish('+')), "[A→B A→C]")
	want.Equal(t, "probed too soon", c.run().Matching.NextDerived() != nil, false)

	c.move(program.Generalisation, "ab")
	c.visit(1)
	var probes []*teaching.Turn
	for turn := c.run().Matching.NextDerived(); turn != nil; turn = c.run().Matching.NextDerived() {
		want.Equal(t, "kind and prompt", string(turn.Kind)+turn.Support.Prompt, "probe")
		probes = append(probes, turn)
		c.respond(turn, '+')
	}
	want.Equal(t, "probed", relations(probes), "[B→A B→C C→A C→B]")
	want.Equal(t, "taken for generalisation", c.accept(), "c:baseline")
}

func TestTheTokenBoardFillsAndEmpties(t *testing.T) {
	c := newChild(t, identity+", tokens: 2", 3, nil)
	c.move(program.Teaching, "abc")
	want.Equal(t, "tokens before each turn", c.play("++-+++", func(turn *teaching.Turn) string { return fmt.Sprint(turn.Run.Matching.Tokens()) }), "0 1 2 0 0 1")
}

func TestWherePositionBiasBegins(t *testing.T) {
	for choices, least := range map[int]int{9: 7, 18: 11, 27: 15} {
		if !teaching.IsBiased(least, choices, 3) || teaching.IsBiased(least-1, choices, 3) {
			t.Errorf("of %d choices among three, bias should start at %d", choices, least)
		}
	}
}

func TestErrorPatterns(t *testing.T) {
	// Each says which comparison a child chooses, and whether they waited for a prompt.
	type choice func(turn *teaching.Turn) (id string, prompted bool)
	for text, choose := range map[string]choice{
		"Position bias: 27 of the last 27 choices were on the far left": func(turn *teaching.Turn) (string, bool) { return turn.Array.Comparisons[0], false },
		"a and b keep being confused":                                   func(turn *teaching.Turn) (string, bool) { return strings.ReplaceAll(targetOf(turn), "b", "a"), false },
		"b: Right 0 of the last 10 without help. Not improving since":   func(turn *teaching.Turn) (string, bool) { return strings.ReplaceAll(targetOf(turn), "b", "c"), false },
		"a succeeds only with prompts":                                  func(turn *teaching.Turn) (string, bool) { return targetOf(turn), true },
		"":                                                              func(turn *teaching.Turn) (string, bool) { return targetOf(turn), false },
	} {
		c := newChild(t, identity+", comparisons: 3, correction: none", 3, nil)
		c.move(program.Teaching, "abc")
		for range 12 {
			c.visit(1)
			for turn := c.next(); turn != nil; turn = c.next() {
				id, prompted := choose(turn)
				c.respond(turn, map[bool]rune{true: 'i', false: '-'}[id == targetOf(turn)])
				trial := c.log[len(c.log)-1].Trial
				trial.Answer, trial.Prompt = id, ""
				if prompted {
					trial.Prompt = "dim"
				}
			}
		}
		var steps []learner.Step
		c.state = learner.Fold(c.log, func(step learner.Step) { steps = append(steps, step) })
		found := c.run().Patterns.In(steps)
		if got := strings.Join(found, " "); !strings.Contains(got, text) || (text == "") != (got == "") {
			t.Errorf("got %q, want %q", got, text)
		}
	}
}

func TestALoneTargetTakesTurnsWithAnother(t *testing.T) {
	for other, kind := range map[program.Phase]record.Kind{program.Known: record.Maintenance, program.Hold: record.Guided} {
		c := newChild(t, identity, 3, nil)
		c.move(program.Teaching, "a")
		c.move(other, "b")
		kinds := map[string]int{}
		for _, turn := range c.finish('+') {
			kinds[targetOf(turn)+" "+string(turn.Kind)]++
		}
		want.Equal(t, "trials", fmt.Sprint(kinds), fmt.Sprintf("map[a teaching:6 b %s:6]", kind))
	}
}

func TestProbesGoOnWhenATargetLeavesInMidBlock(t *testing.T) {
	c := newChild(t, "procedure: matching, task: arbitrary", 3, nil)
	c.move(program.Generalisation, "abc")
	for range 4 {
		c.respond(c.run().Matching.NextDerived(), '+')
	}
	c.move(program.Teaching, "c")
	want.Equal(t, "comparisons", len(c.run().Matching.NextDerived().Array.Comparisons), 2)
}
