package answer_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

func typed(kind course.ProblemType, key string, p problem) *problem {
	p.Type, p.Accepted = kind, []string{key}
	return &p
}

func TestTextIgnoresSpacesBesideSignsAndAFinalStopExceptInCode(t *testing.T) {
	blank := func(key string) *problem { return typed(course.FillBlank, key, problem{}) }
	expectMarks(t, []marks{
		{problem: blank("3:4"), right: "3 : 4 | 3:4.", wrong: "3 4 | 34 | 4:3"},
		{problem: blank("2x + 6"), right: "2x+6 | 2x +6.", wrong: "2x-6"},
		{problem: blank("ice cream"), right: "Ice cream.", wrong: "icecream | ice cream..."},
		{problem: blank("etc."), right: "etc"},
		{problem: blank("."), right: ".", wrong: ".. | ,"},
		{problem: blank("?"), wrong: "?."},
		{problem: blank("<="), wrong: "< ="},
		{problem: blank("ls -l"), right: "ls  -l", wrong: "ls-l | ls - l"},
		{problem: blank("git add ."), wrong: "git add"},
		{problem: blank("cd .."), wrong: "cd ."},
		{problem: typed(course.FillBlank, "He ran.", problem{CaseSensitive: true}), wrong: "He ran"},
	})
}

func TestAUnitOrAnXForTimesIsNotTakenForALetter(t *testing.T) {
	in := func(key, unit string) *problem { return typed(course.Expression, key, problem{Unit: unit}) }
	expectMarks(t, []marks{
		{
			problem: in("3x + 25", "cm"),
			right:   "3x+25 cm | 3x+25cm | (3x+25) centimetres. | 3x+25",
			wrong:   "3x+24 cm",
			invalid: "3x+25 kg | £3x+25",
		},
		{problem: in("3x + 25", ""), wrong: "3h+25 | 25+3h", invalid: "3x+25 cm | 3x+25cm"},
		{problem: in("5x^2 + 15x", "m²"), right: "5x²+15x m² | 5x^2+15x square metres", invalid: "5x²+15x m"},
		{
			problem: in("2h + 12", "£"),
			right:   "£2h + 12 | £(12+2h) | £12 + £2h | 12 + 2 h | 2h+12 pounds | x = 2h+12",
			invalid: "12+2 x h | 2x+12 | $2h+12",
		},
		{problem: in("9(n + 6)", ""), invalid: "9x(n+6) | (n+6)x9"},
		{problem: in("t = 8", "£"), right: "£8 | t = £8.00", invalid: "x = 8"},
		{problem: in("3cm", ""), right: "3 cm | 3 mc"},
	})
}

func TestABareToleranceOnAPercentageIsInPercentagePoints(t *testing.T) {
	expectMarks(t, []marks{
		{problem: number("25%", problem{Tolerance: "0.5"}), right: "25.5% | 24.5 | 0.253", wrong: "70% | 25.6% | 26 | 0.7"},
		{problem: number("25%", problem{Tolerance: "2%"}), right: "25.5%", wrong: "26%"},
		{problem: number("25", problem{Tolerance: "0.5", Unit: "%", Form: course.Percent}), right: "25.5%", wrong: "25.6"},
	})
}

func TestCopyingOutTheSumIsNotAnAnswer(t *testing.T) {
	expectMarks(t, []marks{
		{problem: number("16", problem{Question: `Work out $80 \div 5$.`}), right: "16 | 16.0", badForm: "80/5 | (80)/5"},
		{problem: number("-4", problem{Question: `Work out $\frac{-12}{3}$.`}), badForm: "-12/3"},
		{problem: number("1.2", problem{Question: "Share £4.80 among 4."}), right: "6/5", badForm: "4.8/4"},
		{problem: number("2", problem{Question: `Work out $4 \times \frac{1}{2}$.`}), right: "4/2"},
		{problem: algebra("x = 51", ""), right: "51", badForm: "36+15 | x = 36+15 | 3*17"},
		{problem: typed(course.Expression, "t = 8", problem{Question: "4 tickets cost £32."}), badForm: "32/4 | t = 32÷4"},
		{problem: typed(course.Expression, "x = 3/2", problem{Question: "Solve $4x = 6$."}), right: "6/4"},
		{problem: algebra("32", ""), badForm: "2^5"},
	})
}

func TestNaturalSpellingsOfNumbersAndUnitsAreRead(t *testing.T) {
	expectMarks(t, []marks{
		{
			problem: number("12", problem{Unit: "km/h"}),
			right:   "12 km/hr | 12 kilometres per hour | 12 km an hour | 12 kph",
			badForm: "12 mph | 12 m/s",
		},
		{problem: number("12", problem{Unit: "mph"}), right: "12 miles per hour | 12 mi/h"},
		{
			problem: number("-3/4", problem{}),
			right:   "-(3/4) | (-3)/4 | 3/(-4) | (-3)/(4)",
			invalid: "-(-3/4) | (-3)4 | (1-4)/4 | (-3/2)/2 | -(3/4)^1",
		},
		{problem: number("5", problem{Unit: "MΩ"}), right: "5 MΩ | 5 megohms", badForm: "5 mΩ | 5000 kΩ"},
		{problem: number("5", problem{Unit: "mV"}), badForm: "5 MV"},
		{problem: number("5", problem{Unit: "MPa"}), right: "5 mpa", invalid: "5 mPa"},
	})
}

func TestOptionsThatNameEachOtherKeepTheirOrder(t *testing.T) {
	for option, kept := range map[string]bool{
		"Both A and B": true, "A and C only": true, "A, B and C": true, "Neither (a) nor (b)": true,
		"1 and 3 only": true, "Same as option 2": true,
		"2 and 3": false, "A cat and a dog": false, "Vitamin C": false, "Answer a question": false,
	} {
		p := &problem{Type: course.MultipleChoice, Options: []string{"red", "green", "blue", "white", "grey", option}}
		if order := answer.Shuffle(p, rand.New(rand.NewPCG(1, 2))); slices.IsSorted(order) != kept {
			t.Errorf("with %q the order is %v", option, order)
		}
	}
}
