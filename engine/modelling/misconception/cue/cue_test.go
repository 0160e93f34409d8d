package cue

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func has(r *Reading, k Key) bool {
	return slices.ContainsFunc(r.Cues, func(c Cue) bool { return c.Key == k })
}

func TestNumbersReadTheSameHoweverTheyAreWritten(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2 / 3":      {"two thirds", "Two-thirds", "2 3rds", "2 out of 3", "two over three", `\frac{2}{3}`, `$\dfrac{2}{3}$`, "⅔", "２/３"},
		"3 / 9":      {"three ninths", "threee nineths"},
		"3 1 / 2":    {"3½", `3\frac{1}{2}`},
		"1 / 2":      {"half"},
		"24":         {"twenty four", "twenty-four", "24.0"},
		"120":        {"one hundred twenty"},
		"1200":       {"1,200"},
		"15":         {"fifteen"},
		"17":         {"sevinteen", "sevnteen"},
		"0.9":        {".9", "zero point nine"},
		"2 * 12":     {"2x12", "2 × 12", `2 \times 12`, "two x twelve"},
		"2 x + 1":    {"2x+1"},
		"4 - 2":      {"four - two", "4−2"},
		"done . 5":   {"done.5"},
		"the weight": {"the weight"},
		"分 母":        {"分母"},
	} {
		for _, written := range spellings {
			if got := strings.Join(texts(tokenize(written)), " "); got != want {
				t.Errorf("%q reads as %q, want %q", written, got, want)
			}
		}
	}
}

func TestAMisspeltWordKeepsItsSenseAndMostOfItsLetters(t *testing.T) {
	right := Read(Case{Explanation: "denominator"})
	for _, slip := range []string{"denomenator", "dennominater", "DENOMINATORS"} {
		r := Read(Case{Explanation: slip})
		letters := slices.DeleteFunc(slices.Clone(r.Cues), func(c Cue) bool { return c.Group != Letters })
		shared := slices.DeleteFunc(slices.Clone(letters), func(c Cue) bool { return !has(right, c.Key) })
		if !has(r, key("gist", "bottom")) || 2*len(shared) < len(letters) {
			t.Errorf("%q shares %d of %d runs of letters, or has lost its sense", slip, len(shared), len(letters))
		}
	}
}

func TestArithmeticIsNamedWhateverTheNumbers(t *testing.T) {
	for _, test := range []struct {
		cue      Key
		has, not Case
	}{
		{key("made", "bottom", "bottom", "+", "bottom"), Case{
			Question: "What is 2/7 + 3/11?", Answer: "5/18",
		}, Case{Question: "What is 2/7 + 3/11?", Answer: "43/77"}},
		{key("against the right answer", "equal"), Case{
			Question: "Work out 1/2 ÷ 3/4", Answer: "2/3",
		}, Case{Question: "Work out 1/2 ÷ 3/4", Answer: "3/8"}},
		{key("against the right answer", "opposite"), Case{Question: "-9 - (-2) =", Answer: "7"}, Case{Question: "-9 - (-2) =", Answer: "-7"}},
		{key("against the right answer", "point moved"), Case{Answer: "1.2", Correct: "0.12"}, Case{Answer: "1.3", Correct: "0.12"}},
		{key("sum holds", "false"), Case{Explanation: "six times seven is 43"}, Case{Explanation: "six times seven is 42"}},
		{key("reasoning", "given top", "+", "given top"), Case{
			Question: "2/7 + 3/11", Explanation: "two plus 3",
		}, Case{Question: "2/7 + 3/11", Explanation: "7 plus 11"}},
		{key("did", "+", "from", "unknown", "term", "true"), Case{
			Question: "x+5=9", Answer: "x+5+5=9+5",
		}, Case{Question: "x-5=9", Answer: "x-5+5=9+5"}},
		{key("rewrote", "part", "opposite"), Case{Question: "2y=3-8", Answer: "2y=5"}, Case{Question: "2y=3-8", Answer: "2y=-5"}},
	} {
		if !has(Read(test.has), test.cue) || has(Read(test.not), test.cue) {
			t.Errorf("a cue does not tell %+v from %+v", test.has, test.not)
		}
	}
}

func TestEqualTextsShareAKey(t *testing.T) {
	if Text(Case{Question: "a", Explanation: "I added, then halved."}) != Text(Case{Question: "b", Explanation: "i added  then halved"}) {
		t.Error("case and punctuation made two texts of one")
	}
	if Text(Case{Question: "1+1", Answer: "3"}) == Text(Case{Question: "1+1", Answer: "4"}) {
		t.Error("two answers with no explanation were taken for one text")
	}
}

func TestAnyTextIsReadAndEveryCuePointsInsideIt(t *testing.T) {
	pieces := []string{
		"1", "0", "9999999999", ".", ",", "/", "÷", "-", "+", "=", "(", ")", "^", "x", " ",
		" ", "two", "thirds", "point", "out of", "th", `\frac{`, "}{", "}", "é", "分", "\xff", "'",
	}
	text := rapid.Custom(func(t *rapid.T) string {
		return strings.Repeat(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12).Draw(t, "pieces"), ""),
			rapid.SampledFrom([]int{1, 1, 1, 90}).Draw(t, "times"))
	})
	rapid.Check(t, func(t *rapid.T) {
		question := text.Draw(t, "question")
		r := Read(Case{Question: question, Answer: question + text.Draw(t, "more"), Explanation: text.Draw(t, "explanation")})
		for _, c := range r.Cues {
			if c.From > c.To || int(c.To) > r.Length() {
				t.Fatalf("%+v is outside %d tokens", c, r.Length())
			}
		}
	})
}
