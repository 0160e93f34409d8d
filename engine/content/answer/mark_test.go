package answer_test

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/tex"
)

type problem = course.Problem

func number(key string, p problem) *problem {
	p.Type, p.Accepted = course.Number, []string{key}
	return &p
}

func algebra(key string, form course.Form) *problem {
	return &problem{Type: course.Expression, Accepted: []string{key}, Form: form}
}

// marks lists answers, divided by " | ", under what should become of them.
type marks struct {
	problem                        *problem
	locale                         string
	right, wrong, badForm, invalid string
}

func (m marks) each(visit func(given string, verdict answer.Verdict, explained bool)) {
	for _, kind := range []struct {
		list      string
		verdict   answer.Verdict
		explained bool
	}{
		{m.right, answer.Correct, false},
		{m.wrong, answer.Incorrect, false},
		{m.badForm, answer.Incorrect, true},
		{m.invalid, answer.Invalid, true},
	} {
		for given := range strings.SplitSeq(kind.list, " | ") {
			if given != "" {
				visit(given, kind.verdict, kind.explained)
			}
		}
	}
}

var numberMarks = []marks{
	{
		problem: number("1.5", problem{}),
		right: "3/2 | 1 1/2 | 1½ | 1 and 1/2 | 150% | 15e-1 | 0.15 x 10^1 | x = 1.5 | (1.5) | -3/-2 | " +
			"١٫٥ | १.५ | １．５ | 1.5\u200b | 6 ⁄ 4 | 01.50",
		wrong:   "11/2 | 15 | -1.5 | 1.5% | 1.4999999999999999999",
		invalid: "1,5 | 1 + 0.5 | 3/2/1 | 1.5.1 | 1.5 cm | --1.5 | 1 5 | . | 1e999999999 | 9^9^9^9 | 0x1 | 1 1/0 | 1_5 | <b>",
	},
	{problem: number("-1 1/2", problem{}), right: "-1.5 | –3/2 | 3/-2 | (-1.5)", wrong: "-0.5"},
	{problem: number("125000.5", problem{}), right: "125,000.5 | 125 000.5 | 1,25,000.5 | 125'000.5", invalid: "12,5000.5 | 125.000,5"},
	{problem: number("125000.5", problem{}), locale: "fr", right: "125\u202f000,5 | 125.000,5 | 125000,5", invalid: "125000.5 | 125,000.5"},
	{problem: number("0.5", problem{Language: "pt-BR"}), right: "0,5 | ,5", invalid: "0.5 | 0.500"},
	{problem: number("0.5", problem{Language: "es"}), locale: "es-MX", right: "0.5", invalid: "0,5"},
	{problem: number("200", problem{Tolerance: "1%"}), right: "198 | 202", wrong: "197.99 | 202.01"},
	{problem: number("-0.3", problem{Tolerance: "0.1"}), right: "-0.2 | -0.4", wrong: "-0.19"},

	{
		problem: number("3/2", problem{Form: course.LowestTerms}),
		right:   "3/2 | 1 1/2",
		badForm: "6/4 | 1.5 | 1 2/4 | 150% | 1.5/1",
		wrong:   "2/3",
	},
	{problem: number("4", problem{Form: course.LowestTerms}), right: "4", badForm: "4/1 | 8/2 | 3 1/1"},
	{problem: number("3/2", problem{Form: course.Fraction}), right: "6/4", badForm: "1 1/2 | 1.5"},
	{problem: number("2 1/2", problem{Form: course.Mixed}), right: "2½", badForm: "5/2 | 2 2/4 | 1 3/2 | 2.5"},
	{problem: number("1.5", problem{Form: course.Decimal}), right: "1.50", badForm: "3/2 | 150%"},
	{problem: number("25%", problem{Form: course.Percent}), right: "25 % | 25 | 25 per cent", badForm: "0.25 | 1/4", wrong: "0.25%"},
	{problem: number("25", problem{Unit: "%"}), right: "25 | 25% | 25 percent", wrong: "0.25"},

	{
		problem: number("12", problem{Unit: "cm"}),
		right:   "12cm | 12 CM | 12 centimetres | 12 cm.",
		badForm: "120 mm | 12 kg | 12 cm²",
		wrong:   "13 cm",
		invalid: "12 cmm",
	},
	{
		problem: number("12", problem{Unit: "cm²"}),
		right:   "12 cm^2 | 12 cm2 | 12 sq cm | 12 square centimeters",
		badForm: "12 cm | 1200 mm²",
	},
	{problem: number("5", problem{Unit: "mW"}), right: "5 mw", badForm: "5 MW"},
	{problem: number("-2.5", problem{Unit: "£"}), right: "-£2.50 | £-2.5 | -2.50 pounds", badForm: "-250p | -$2.50"},
	{problem: number("-5", problem{Unit: "°C"}), right: "-5° | -5 degrees | -5C | -5 ° c | -5 degrees Celsius", badForm: "-5°F"},
	{problem: number("5", problem{Unit: "minutes"}), right: "5 mins | 5m", badForm: "5 ms | 300 s"},
	{problem: number("3", problem{Unit: "lb"}), right: "3 pounds | 3 lbs"},
	{problem: number("1", problem{Unit: "apples"}), right: "1 apple"},
}

var algebraMarks = []marks{
	{
		problem: algebra("2x + 6", ""),
		right:   "2(x+3) | (x+3)2 | 2X+6 | x+x+6 | (4x+12)/2 | 2×x − -6 | y = 2x+6 | [x+3]*2 | (2x^2+6x)/x",
		wrong:   "2y+6 | 2x+6.0000000000001 | 2x+6=0 | 2|x|+6",
		invalid: "2x + | 2(x+3 | 2x+6) | x2+6 | 2 x 3 | no idea | 2x+6$ | x/0 | 1/(x-x) | 9^9^9^9 | " +
			"x^99999 | sqrt(-1) | 2(1,2) | a<b=c | () | *",
	},
	{problem: algebra("x/2", ""), right: "1/2x | 0.5x | ½x | 50%x | x÷2", wrong: "1/(2x)"},
	{problem: algebra("-x^2", ""), right: "-(x**2) | -x² | -xx", wrong: "(-x)^2"},
	{problem: algebra("1.5x + 1000", ""), right: "1 1/2 x + 1,000", invalid: "1.5.0x"},
	{problem: algebra("1.5x + 1000", ""), locale: "de", right: "1,5x + 1.000", invalid: "1.5x + 1000"},
	{problem: algebra("sqrt(2)/2", ""), right: "1/√2 | 2^(-1/2) | sqrt(0.5) | sqrt8/4", wrong: "0.7071067812"},
	{problem: algebra("abs(x - 3)", ""), right: "|3-x| | sqrt((x-3)^2) | ||x-3||", wrong: "x-3 | 3-x | |x|-3"},
	{problem: algebra("abs(x + 50)", ""), wrong: "x+50"},
	{problem: algebra("2^(n+1)", ""), right: "2*2^n", wrong: "2^n+1"},
	{problem: algebra("(-8)^(1/3)", ""), right: "-2"},
	{problem: algebra("πr^2", ""), right: "pi r² | r^2*PI", wrong: "3.14r^2"},
	{problem: algebra("a - b", ""), wrong: "b - a | 0"},

	{
		problem: algebra("x = -11/4", ""),
		right:   "-2.75 | -11/4 = x | x=-2 3/4",
		badForm: "4x = -11",
		wrong:   "y = -11/4 | x = 11/4 | x < -11/4 | x = x | 0 = 0",
	},
	{problem: algebra("y = 2x + 3", ""), right: "2x - y + 3 = 0 | 2y = 4x + 6 | 2x+3", wrong: "y = 2x - 3 | y^2 = (2x+3)^2"},
	{problem: algebra("x >= -2", ""), right: "-2 ≤ x | x ≥ -4/2", badForm: "-x <= 2", wrong: "x > -2 | x <= -2 | -2 | -x >= 2"},
	{problem: algebra("-1 < x <= 3", ""), right: "3 >= x > -1 | x <= 3 and x > -1", wrong: "x <= 3 or x > -1 | -1 < x < 3"},
	{problem: algebra("x = 2 or x = -3", ""), right: "x=-3, x=2 | -3, 2", wrong: "2 | 2, 2 | 2, -3, 0"},
	{problem: algebra("x = 1, y = 2", ""), right: "y=2 and x=1", wrong: "x=2, y=1 | 2, 1"},
	{problem: algebra("(1, 250)", ""), right: "(1,250) | (2/2; 250)", wrong: "(250, 1) | 1250"},
	{problem: algebra("(1.5, 2)", ""), locale: "de", right: "(1,5; 2) | (1,5, 2)"},
	{problem: algebra("2:3", ""), right: "4:6 | 1:1.5", wrong: "3:2 | 0:0 | 2:3:4"},
	{problem: algebra("2:3:5", course.LowestTerms), right: "2 : 3 : 5", badForm: "4:6:10 | 1:1.5:2.5"},

	{
		problem: algebra("x^2 - 4x + 4", course.Expanded),
		right:   "4 - 4x + x² | x^2 + (-4)x + 4",
		badForm: "(x-2)^2 | x^2-2x-2x+4 | x*x-4x+4 | x^2-2*2x+4 | x^2-4x+2^2 | x^2-(4x-4)",
	},
	{problem: algebra("6ab + b/2", course.Expanded), right: "0.5b + 6ba | 1/2 b + 6ab", badForm: "3ab + 3ba + b/2 | 2a*3b + b/2"},
	{
		problem: algebra("4x(x + 2)", course.Factored),
		right:   "(2+x)4x | -4x(-x-2)",
		badForm: "4x^2+8x | 2x(2x+4) | 4(x^2+2x) | 1(4x^2+8x) | 8x(x/2+1) | 4x(x+1+1)",
	},
	{problem: algebra("(x + 1)^2", course.Factored), right: "(x+1)(1+x)", badForm: "x(x+2)+1 | (x^2+2x+1)"},
	{problem: algebra("3x/(2y)", course.LowestTerms), right: "(3x)/(2y)", badForm: "6x/(4y) | 3x^2/(2xy)"},
}

var allMarks = slices.Concat(numberMarks, algebraMarks, solutionMarks, functionMarks, formMarks, roundingMarks, workingMarks, notationMarks)

func TestNumbersAreMarkedByValueFormAndUnit(t *testing.T) { expectMarks(t, numberMarks) }

func TestAlgebraIsMarkedByMeaningAndForm(t *testing.T) { expectMarks(t, algebraMarks) }

func expectMarks(t *testing.T, all []marks) {
	t.Helper()
	for _, m := range all {
		if faults := answer.Verify(m.problem); faults != nil {
			t.Error(faults[0])
		}
		m.each(func(given string, verdict answer.Verdict, explained bool) {
			if got := answer.Mark(m.problem, given, m.locale); got.Verdict != verdict || (got.Feedback != "") != explained {
				t.Errorf("%q against %q is %+v, want %s", given, m.problem.Accepted[0], got, verdict)
			}
		})
	}
}

func TestAnAnswerIsTypesetAsItWasRead(t *testing.T) {
	anyNumber, anyAlgebra := number("7", problem{Unit: "m²"}), algebra("7", "")
	for _, c := range []struct {
		problem             *problem
		locale, given, want string
	}{
		{anyNumber, "", "-1 2/4", `$-1\frac{2}{4}$`},
		{anyNumber, "en", "1,250", `$1250$`},
		{anyNumber, "de", "1,250", `$1{,}250$`},
		{anyNumber, "", ".5 m²", `$0.5\ \text{m}^{2}\text{}$`},
		{anyNumber, "", "$5", `$\text{\$}5$`},
		{anyAlgebra, "", "1/2x", `$\frac{1}{2}x$`},
		{anyAlgebra, "", "x+1/2", `$x + \frac{1}{2}$`},
		{anyAlgebra, "", "x^2y-(3-x)", `$x^{2}y - \left(3 - x\right)$`},
		{anyAlgebra, "", "(1/2)^x>=2*3", `$\left(\frac{1}{2}\right)^{x} \ge 2 \times 3$`},
	} {
		if got, err := answer.ReadAs(c.problem, c.given, c.locale); got != c.want || err != nil {
			t.Errorf("%q is read as %s, %v; want %s", c.given, got, err, c.want)
		}
	}
}

func TestAnExpectedMistakeIsKnownByItsValueUnlessThatIsRight(t *testing.T) {
	p := number("3/4", problem{Form: course.LowestTerms, Wrong: []course.Wrong{
		{Answer: "2/5", Misconception: "across", Feedback: "Not across."},
		{Answer: "6/8", Misconception: "halfway"},
	}})
	for given, want := range map[string]string{
		"0.4": "across: Not across.", "6/8": "halfway: That is the right", "9/12": ": That is the right", "1": ": ",
	} {
		result := answer.Mark(p, given, "")
		if got := result.Misconception + ": " + result.Feedback; !strings.HasPrefix(got, want) {
			t.Errorf("%s gives %q, want %q", given, got, want)
		}
	}
}

func TestTheKeyIsRightInItsCoursesLanguage(t *testing.T) {
	for _, m := range allMarks {
		german := *m.problem
		german.Language = "de"
		if key := answer.Key(&german); answer.Mark(&german, key, "").Verdict != answer.Correct {
			t.Errorf("%q is typed as %q, which is not right", m.problem.Accepted[0], key)
		}
	}
}

var hostile = map[string]string{
	"tower":    "9^9^9^9",
	"brackets": strings.Repeat("(", 10_000),
	"nested":   strings.Repeat("(", 499) + "1" + strings.Repeat(")", 499),
	"signs":    strings.Repeat("-", 999) + "1",
	"units":    "1 " + strings.Repeat("sq ", 100) + "m" + strings.Repeat(" cubed", 100),
	"bars":     strings.Repeat("|", 999),
	"powers":   strings.Repeat("(x^99)", 160),
}

func TestHostileAnswersAreRefused(t *testing.T) {
	for name, given := range hostile {
		for _, p := range []*problem{number("1", problem{Unit: "m"}), algebra("x", "")} {
			if got := answer.Mark(p, given, "").Verdict; got != answer.Invalid {
				t.Errorf("%s is %s as a %s", name, got, p.Type)
			}
		}
	}
}

var isPrintable = regexp.MustCompile(`^[[:print:]±∓√π∞∈∪∩°²³θ]*$`)

// FuzzMark holds the marker to its promises: it never fails, reading agrees with
// marking and can be typeset, and anything that can be read is right when it is also the key.
func FuzzMark(f *testing.F) {
	for _, m := range allMarks {
		m.each(func(given string, _ answer.Verdict, _ bool) {
			f.Add(given, m.problem.Accepted[0], string(m.problem.Form))
		})
	}
	f.Fuzz(func(t *testing.T, given, key, form string) {
		for _, kind := range []course.ProblemType{course.Number, course.Expression, course.FillBlank} {
			p := &problem{Type: kind, Accepted: []string{key}, Form: course.Form(form), Unit: "cm"}
			shown, err := answer.ReadAs(p, given, "de")
			_, unset := tex.Parse(strings.TrimPrefix(strings.TrimSuffix(shown, "$"), "$"), false)
			if unset != nil && isPrintable.MatchString(given) {
				t.Errorf("%q as a %s is shown as %s: %v", given, kind, shown, unset)
			}
			if got := answer.Mark(p, given, "de"); (got.Verdict == answer.Invalid) != (err != nil) {
				t.Errorf("%q as a %s is %+v, but reads with %v", given, kind, got, err)
			}
			own := &problem{Type: kind, Accepted: []string{given}}
			if got := answer.Mark(own, given, "en"); got.Verdict == answer.Incorrect {
				t.Errorf("%q as a %s does not equal itself: %+v", given, kind, got)
			}
		}
	})
}

func TestEveryWayToWriteAFractionIsRightAndItsNeighbourIsNot(t *testing.T) {
	for top := int64(-12); top <= 12; top++ {
		for _, bottom := range []int64{1, 2, 5, 8} {
			value := big.NewRat(top, bottom)
			for _, p := range []*problem{number(value.RatString(), problem{}), algebra(value.RatString(), "")} {
				for given, want := range map[string]answer.Verdict{
					value.FloatString(4): answer.Correct, fmt.Sprintf("%d/%d", 3*top, 3*bottom): answer.Correct,
					value.FloatString(4) + "00000000000000001": answer.Incorrect, fmt.Sprintf("%d/%d", top+1, bottom): answer.Incorrect,
				} {
					if got := answer.Mark(p, given, "").Verdict; got != want {
						t.Errorf("%s against the %s %s is %s", given, p.Type, value, got)
					}
				}
			}
		}
	}
}

func BenchmarkMark(b *testing.B) {
	wrong := []course.Wrong{{Answer: "2/5"}, {Answer: "1/6"}, {Answer: "2/6"}}
	type attempt struct {
		problem *problem
		given   string
	}
	attempts := map[string]attempt{
		"number":   {number("5/6", problem{Form: course.LowestTerms, Wrong: wrong, Language: "de"}), "10/12"},
		"algebra":  {algebra("6x^2 + 5x - 6", course.Expanded), "(2x+3)(3x-2)"},
		"roots":    {algebra("sqrt(x^2 + 2x + 1)", ""), "|x+1|"},
		"equation": {algebra("y = 2x + 3", ""), "4x - 2y + 6 = 0"},
		"domain":   {algebra("sqrt(1 - (x - 5)^2)", ""), "sqrt(10x - x^2 - 24)"},
		"system":   {algebra("x = 1, y = 2 or x = -3, y = 4", ""), "(-3, 4) and (1, 2)"},
		"range":    {algebra("x < -1 or x >= 3", ""), "(-inf, -1) U [3, inf)"},
		"identity": {algebra("sin(2x)", ""), "2 sin x cos x"},
		"surd":     {asked(course.Expression, `Rationalise and simplify $\frac{4}{\sqrt{3} + 1}$.`, "2sqrt(3) - 2"), "2(√3 - 1)"},
		"working":  {expr("Solve $2x = 4$ and $x + y = 5$, in simplest form.", "x = 2, y = 3"), "2x=4 so x=2, y=5-x so y=3"},
		"copy":     {expr(`Add $\frac{1}{x+1} + \frac{1}{x+2}$.`, "(2x+3)/((x+1)(x+2))"), "1/(x+1) + 1/(x+2)"},
		"unit":     {sum("A car goes 120 km in 2 hours, and does not stop on the way. What is its speed?", "60"), "120/2 = 60 km per hour"},
		"sentence": {asked(course.Number, "38 people go rowing, 4 to a boat. How many boats do they need?", "10"), "They need ten boats."},
	}
	for name, given := range hostile {
		attempts["hostile "+name] = attempt{algebra("x", ""), given}
	}
	for name, a := range attempts {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				answer.Mark(a.problem, a.given, "")
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/answer")
		})
	}
}
