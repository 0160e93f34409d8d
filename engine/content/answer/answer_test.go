package answer_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"foothold/engine/bkt"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

func blank(accepted ...string) *course.Problem {
	return &course.Problem{Type: course.FillBlank, Accepted: accepted}
}

func options(kind course.ProblemType, texts string, correct ...int) *course.Problem {
	return &course.Problem{Type: kind, Options: strings.Split(texts, "|"), Correct: correct, Lefts: make([]string, len(correct))}
}

func TestMarking(t *testing.T) {
	var (
		choice   = options(course.MultipleChoice, "Yes|No|010", 2)
		order    = options(course.Ordering, "3|1|2", 1, 2, 0)
		kinds    = options(course.Matching, "even|odd|even", 0, 1, 2)
		withCase = &course.Problem{Type: course.FillBlank, Accepted: []string{"mA"}, CaseSensitive: true}
	)
	for _, c := range []struct {
		problem     *course.Problem
		given, want string
	}{
		{blank("don't"), "don’t", "correct"},
		{blank("don't"), "  Don't ", "correct"},
		{blank("don't"), "dont", "incorrect"},
		{blank("café", "le café"), "cafe\u0301", "correct"},
		{blank("café", "le café"), "Le  café", "correct"},
		{blank("12"), "12.0", "correct"},
		{blank("12"), "012", "correct"},
		{blank("12"), "１２", "correct"},
		{blank("12"), "120", "incorrect"},
		{blank("10"), "0xa", "incorrect"},
		{blank("1200"), "1,200", "correct"},
		{blank("15"), "1,5", "incorrect"},
		{blank("-3"), "− 3", "correct"},
		{blank("1/2"), ".5", "correct"},
		{blank("1/2"), "½", "correct"},
		{blank("1/2"), "1/0", "incorrect"},
		{blank("11/2"), "1½", "incorrect"},
		{blank("a = 1"), "b = 1", "incorrect"},
		{blank("1e3"), "1000", "incorrect"},
		{blank("x2"), "x²", "incorrect"},
		{blank("12"), " ", "invalid"},
		{blank("12"), strings.Repeat("9", answer.MaxLength+1), "invalid"},
		{withCase, "mA", "correct"},
		{withCase, "MA", "incorrect"},
		{choice, "2", "correct"},
		{choice, "0", "incorrect"},
		{choice, "3", "invalid"},
		{choice, "", "invalid"},
		{order, "1, 2, 0", "correct"},
		{order, "0,1,2", "incorrect"},
		{order, "1,1,0", "invalid"},
		{order, "1,2", "invalid"},
		{kinds, "2,1,0", "correct"},
		{kinds, "0,1,0", "correct"},
		{kinds, "1,0,2", "incorrect"},
	} {
		if got := string(answer.Mark(c.problem, c.given, "").Verdict); got != c.want {
			t.Errorf("%.20q against %q is %s, want %s", c.given, answer.Key(c.problem), got, c.want)
		}
	}
}

func TestShufflingMovesTheKeyButKeepsAllOfTheAboveLast(t *testing.T) {
	problem := options(course.MultipleChoice, "All of the above|Both loads at 50%|b|c", 1)
	rng, positions := rand.New(rand.NewPCG(1, 1)), map[int]int{}
	for range 300 {
		order := answer.Shuffle(problem, rng)
		if order[3] != 0 {
			t.Fatalf("shown in the order %v", order)
		}
		positions[slices.Index(order, 1)]++
	}
	for position := range 3 {
		if positions[position] < 70 {
			t.Errorf("the key's positions: %v", positions)
		}
	}
}

func TestEqualRightSidesAreOfferedOnce(t *testing.T) {
	problem := options(course.Matching, "even|odd|even", 0, 1, 2)
	order := answer.Shuffle(problem, rand.New(rand.NewPCG(1, 1)))
	key := answer.KeyPositions(problem, order)
	if len(order) != 2 || key[0] != key[2] || problem.Options[order[key[1]]] != "odd" {
		t.Errorf("shown %v, with the key at %v", order, key)
	}
}

func TestHowEasilyEachFormIsGuessed(t *testing.T) {
	for problem, want := range map[*course.Problem]bkt.Form{
		blank("x"): {Typed: true},
		options(course.TrueFalse, "True|False", 0):      {Choices: 2},
		options(course.Scenario, "a|b|c|d", 0):          {Choices: 4},
		options(course.Scenario, "a|b|b", 1):            {Choices: 2},
		options(course.Ordering, "a|b|c", 0, 1, 2):      {Choices: 6},
		options(course.Ordering, "a|b|c|d", 0, 1, 2, 3): {Typed: true},
		options(course.Matching, "a|b|a", 0, 1, 2):      {Choices: 3},
	} {
		if got := answer.FormOf(problem); got != want {
			t.Errorf("%s %v: %+v, want %+v", problem.Type, problem.Options, got, want)
		}
	}
}
