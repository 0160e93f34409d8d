package answer_test

import (
	"strings"
	"testing"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

func asked(kind course.ProblemType, question, key string) *problem {
	return typed(kind, key, problem{Question: question})
}

var solutionMarks = []marks{
	{
		problem: algebra("[1, 4]", ""),
		right:   "[1,4] | [1; 8/2] | x ∈ [1,4] | x in [1, 4]",
		badForm: "1 <= x <= 4",
		wrong:   "(1,4) | [1,4) | (1,4] | [4,1] | {1,4} | 1, 4",
	},
	{problem: algebra("(1, 4)", ""), right: "(1,4) | x=1, y=4 | vector(1, 4)", wrong: "[1,4] | (1,4] | {1,4} | a=1, b=4", badForm: "1, 4"},
	{
		problem: algebra("(-inf, 2] U (5, inf)", ""),
		right:   "(5,∞)∪(-∞,2] | (-infinity,2] or (5,oo)",
		wrong:   "[-inf,2] U (5,inf) | (-inf,2) U (5,inf)",
	},
	{problem: algebra("[1.5, 4)", ""), locale: "de", right: "[1,5; 4)", invalid: "[1,4) | [1,4]"},
	{problem: algebra("(3, 2)", ""), locale: "de", right: "(3; 2) | (3, 2)", invalid: "(3,2) | P = (3,2)"},
	{
		problem: algebra("x = 2 and y = 3", ""),
		right:   "(2,3) | y=3, x=2 | x=2 y=3 | (x,y) = (2,3) | x=2 & y=3 | {x=2, y=3}",
		wrong:   "x=2 or y=3 | (3,2) | x=2 | {2,3}",
		badForm: "2, 3",
	},
	{
		problem: algebra("x = 1, y = 2 or x = 3, y = 4", ""),
		right: "(1,2), (3,4) | (3,4) and (1,2) | y=4 and x=3 or x=1 and y=2 | x=1, y=2, x=3, y=4 | x=1,y=2; x=3,y=4 | " +
			"(x=1, y=2) or (x=3, y=4) | {(1,2),(3,4)} | x=1 y=2 and x=3 y=4",
		wrong: "x=1, y=4 or x=3, y=2 | x=1, y=4, x=3, y=2 | (1,4), (3,2) | x=1 or x=3, y=2 or y=4 | x=1, x=3, y=2, y=4 | (1,2)",
	},
	{problem: algebra("x = ±3, y = ∓4", ""), right: "(3,-4), (-3,4)", wrong: "(3,4), (-3,-4) | (±3, ±4)"},
	{
		problem: algebra("x = 3 or x = -3", ""),
		right: "x=+-3 | x=±3 | x=+/-3 | ±3 | {3,-3} | x = 3, -3 | x=3 and x=-3 | x = 3 or -3 | " +
			"x ∈ {-3, 3} | x = plus or minus 3 | x=3 x=-3",
		wrong: "3 | x=±9 | (3,-3) | 3, -3, 0", badForm: "x = ±√9 | x = 0 ± 3",
	},
	{
		problem: algebra("x = -3", ""),
		right:   "x=-3, x=-3 | 2x = -6, x = -3 | 2x=-6 so x=-3 | x = -6/2 = -3 | 3-6 = -3",
		wrong:   "x=+-3",
		invalid: "x = -3 = 3",
	},
	{problem: algebra("x = (-3 ± sqrt(5))/2", ""), right: "-1.5+-sqrt(5)/2 | (-3+√5)/2, (-3-√5)/2", wrong: "(-3+√5)/2 | -3 ± √5/2"},
	{problem: algebra("2x - 3", ""), right: "2x+-3 | f(x) = 2x - 3", wrong: "2x ± 3"},
	{problem: algebra("x = 30 or x = 150", ""), right: "30,150 | x = 30°, 150° | 150 degrees or 30 degrees"},
	{problem: algebra("x = 30150", ""), right: "30,150"},
	{
		problem: algebra("x < -1 or x > 3", ""),
		right:   "x<-1, x>3 | 3 < x or -1 > x | (-inf,-1) U (3,inf) | {x: x<-1} ∪ {x: x>3} | {x|x<-1 or x>3}",
		wrong:   "x<-1 and x>3 | 3 < x < -1 | -1 < x < 3 | x<=-1, x>3 | y<-1 or y>3 | x > 3",
	},
	{
		problem: algebra("1 < x < 4", ""),
		right:   "x>1, x<4 | (1,4) | {x: x>1} ∩ {x: x<4} | {x ∈ ℝ : 1<x<4}",
		wrong:   "x>1 or x<4 | [1,4] | 1, 4",
	},
	{problem: algebra("x != 3", ""), right: "x<3 or x>3 | x ≠ 3", wrong: "x = 3"},
	{problem: algebra("{1, 2, 3}", ""), right: "{3,2,1} | 1, 2, 3 | 1, 2 and 3 | 1, 2, or 3", wrong: "{1,2} | (1,2,3) | {1,2,3,4} | {}"},
	{problem: algebra("2, 2, 3", ""), right: "3, 2, 2", wrong: "2, 3 | 2, 3, 3"},
	{problem: algebra("{}", ""), right: "∅ | no solution | No real solutions.", wrong: "0 | {0}"},
	{problem: algebra("vector(3, -2)", ""), right: "(3,-2) | [3,-2] | <3,-2> | ⟨3, -2⟩ | 3i - 2j", wrong: "(-2,3) | 3i+2j | 1 | (3,-2,0)"},
	{problem: algebra("vector(1, 4)", ""), right: "[1,4]", wrong: "[1,4)"},
	{problem: algebra("2x + 6", course.Expanded), right: "2(x+3) = 2x+6", badForm: "2x+6 = 2(x+3)", wrong: "0 = 2x+6"},
	{problem: algebra("3 + 4 = 7", ""), right: "3+4=7"},
}

var functionMarks = []marks{
	{
		problem: algebra("sin(x)", ""),
		right:   "sin x | sinx | SIN(X) | cos(x)tan(x) | cos(90 - x) | cos(pi/2 - x) | cos(90° - x) | 1/cosec x",
		wrong:   "cos x | sin 2x | x | sin(x)^2 | sin^-1(x)",
		invalid: "xsin | sinh(x) | erf(x) | sine | max(x, 1) | f(x+1) | lg x | idk | sin",
	},
	{
		problem: algebra("1", ""),
		badForm: "sin^2(30) + cos(30)^2 | tan 45 | ln(e) | log_2 2",
		invalid: "tan(90°) | ln(0) | log(-1) | arcsin(2) | log_1(5)",
	},
	{problem: algebra("sin(2x)", ""), right: "2sinxcosx | sin 2x | 2 sin(x) cos(x)", wrong: "2sin x"},
	{problem: algebra("sqrt(3)/2", ""), badForm: "sin 60 | sin(60°) | cos(pi/6) | sin π/3", wrong: "sin 30 | 0.8660254037844386"},
	{problem: algebra("10sin(40°)", ""), right: "10 cos 50 | 10sin(2pi/9)", wrong: "10sin(50°) | 6.43"},
	{problem: algebra("arctan(3/4)", ""), right: "tan^-1(0.75) | sin⁻¹(3/5) | atan(3/4)", wrong: "1/tan(3/4)"},
	{problem: algebra("pi/6", ""), wrong: "30° | 30"},
	{problem: algebra("2ln(x) + ln(3)", ""), right: "ln(3x^2) | log_e(3x²)", wrong: "log(3x^2) | ln(6x)"},
	{problem: algebra("log_2(x)", ""), right: "log2(x) | log₂ x | ln x / ln 2 | log(x)/log(2)", wrong: "log(2x) | log x"},
	{problem: algebra("e^(2x)", ""), right: "exp(2x) | e²ˣ | (e^x)^2", wrong: "2e^x"},
	{problem: algebra("3e + 2", ""), right: "2 + 3e"},
	{problem: algebra("cbrt(x)", ""), right: "x^(1/3) | ∛x | ³√x | root(3, x) | cube root of x", wrong: "3√x | root x"},
	{problem: algebra("2cos(theta)", ""), right: "2cosθ | 2 cos 𝜃"},
	{problem: algebra("u_n = 2u_(n-1)", ""), right: "uₙ = 2uₙ₋₁", wrong: "u_n = 2u_n - 1"},
	{
		problem: asked(course.Expression, "Reflect $y = f(x)$ in the $y$-axis.", "y = f(-x)"),
		right:   "f(-x) | y=f(0-x)",
		wrong:   "y = -f(x) | f(x)",
	},
	{problem: algebra("2^(n+1)", ""), right: "2ⁿ⁺¹ | 2 to the power of (n+1)"},
	{problem: algebra("2x^2 + 1", ""), right: "2𝑥²+1 | 2х^2+1 | 2x squared plus 1"},

	{problem: algebra("6.63*10^-34/(2pi)", ""), right: "3.315e-34/π", wrong: "0 | 6.63*10^-34/pi | 10^-34"},
	{problem: algebra("x = 10^-30 sqrt(2)", ""), wrong: "x = 0 | x = 10^-30 sqrt(3)"},
	{problem: algebra("x - x", ""), right: "sqrt(2)^2 - 2", wrong: "10^-200 pi | x/10^40", badForm: "sin(pi)", invalid: "10^-400 pi"},
	{problem: algebra("abs(x - 5000)", ""), right: "sqrt((5000-x)^2)", wrong: "5000 - x"},
	{problem: algebra("abs((x - 700)(x - 701))", ""), wrong: "(x-700)(x-701)"},
	{problem: algebra("pi x", ""), wrong: "pi x + x^5/10^30"},
	{problem: algebra("sqrt(1-(x-5)^2)", ""), right: "sqrt(10x-x^2-24) | sqrt(x-4)sqrt(6-x)", wrong: "sqrt(1-(x+5)^2) | 1-(x-5)"},
	{problem: algebra("sqrt(x-200)", ""), right: "(x-200)^0.5", wrong: "sqrt(200-x) | sqrt(x)-200"},
	{problem: algebra("sqrt(0.01-(x-900)^2-(y+40)^2/10^6)", ""), right: "sqrt(0.01-(900-x)^2-(y+40)^2/10^6)"},
	{problem: algebra("arcsin(x - 70)", ""), wrong: "arccos(x - 70)"},
}

var formMarks = []marks{
	{
		problem: algebra("2sqrt(3)", course.LowestTerms),
		right:   "2 x √3 | √3*2 | 2 root 3", badForm: "√12 | √4√3 | √3+√3 | 6/√3 | 12^(1/2) | 4√3/2 | √48/2 | 2*1*√3 | 2sqrt(1+2)",
	},
	{problem: algebra("2 + 2sqrt(3)", course.LowestTerms), right: "2(1+√3) | 2√3+2", badForm: "2+√12 | 1+1+2√3 | (4+4√3)/2 | (1+√3)^2-2"},
	{problem: algebra("x = 1 ± sqrt(2)", course.LowestTerms), right: "1+√2, 1-√2", badForm: "(2±√8)/2 | (2±2√2)/2"},
	{problem: algebra("sqrt(2)/2", course.Rationalised), right: "√8/4 | 0.5√2", badForm: "1/√2 | 2^(-1/2) | sqrt(1/2) | sqrt(0.5)"},
	{
		problem: algebra("2^2*3*5", course.Factored),
		right:   "2x2x3x5 | 5×3×2² | 2^2 x 3 x 5",
		badForm: "60 | 4*15 | 1*2*2*3*5 | 120/2",
		wrong:   "2*3*5",
	},
	{problem: algebra("2 x 2 x 3", course.PrimeFactors), right: "2²×3", badForm: "12 | 4 x 3"},
	{problem: algebra("4.5*10^4", course.StandardForm), right: "4.5 x 10^4 | 4.5e4", badForm: "45000 | 45*10^3 | 0.45*10^5"},
	{
		problem: number("4.5e-4", problem{Form: course.StandardForm}),
		right:   "4.5X10^-4 | 4.50×10⁻⁴",
		badForm: "0.00045 | 45e-5 | 0.45 x 10^-3",
	},
	{
		problem: algebra("2(x + 3)^2 - 5", course.CompletedSquare),
		right:   "-5 + 2(3+x)² | y = 2(x+3)^2-5",
		badForm: "2x^2+12x+13 | 2(x+3)^2-18+13 | 2((x+3)^2-2.5) | (x+3)^2+(x+3)^2-5 | 2(x+2)^2+4x+5",
	},
	{
		problem: algebra("(2x+3)/((x+1)(x+2))", course.Fraction),
		right:   "(2x+3)/(x^2+3x+2)", badForm: "1/(x+1)+1/(x+2) | (2+3/x)/(x+3+2/x)",
	},
	{problem: algebra("x = (y-3)/2", course.Solved), right: "x=y/2-3/2 | (y-3)/2 = x | (y-3)/2", badForm: "y = 2x+3 | 2x = y-3"},

	{problem: asked(course.Number, "Write 45000 in standard form.", "4.5 x 10^4"), right: "4.5e4", badForm: "45000 | 45 x 10^3"},
	{problem: asked(course.Number, `Write $4.5 \times 10^4$ as an ordinary number.`, "45000"), right: "45,000", badForm: "4.5 x 10^4"},
	{problem: asked(course.Expression, "Simplify √12.", "2sqrt(3)"), badForm: "√12"},
	{problem: asked(course.Expression, "Write 60 as a product of primes.", "2^2*3*5"), badForm: "60 | 6*10"},
	{problem: asked(course.Expression, "Make x the subject of y = 2x + 3.", "x = (y-3)/2"), right: "x = y/2 - 1.5", badForm: "y = 2x + 3"},
	{problem: asked(course.Expression, "Write log 2 + log 3 as a single logarithm.", "log(6)"), badForm: "log 2 + log 3"},
	{problem: typed(course.Expression, "2sqrt(3)", problem{Question: "Simplify √12.", Form: course.AnyForm}), right: "√12"},
}

var roundingMarks = []marks{
	{problem: number("3.096", problem{Places: 2}), right: "3.10", badForm: "3.1 | 3.096 | 3.100 | 31/10", wrong: "3.09 | 3"},
	{problem: number("-2.5", problem{Figures: 1}), right: "-3", badForm: "-3.0 | -2.5", wrong: "-2"},
	{problem: number("45049", problem{Figures: 3}), right: "45000 | 4.50e4", badForm: "45049 | 4.5e4 | 45000.0", wrong: "45100 | 450"},
	{problem: number("0.009996", problem{Figures: 3}), right: "0.0100", badForm: "0.01 | 0.01000"},
	{problem: number("2/3", problem{Figures: 2, Unit: "kg"}), right: "0.67 kg", badForm: "2/3 | 0.667", wrong: "0.66"},
	{problem: number("9.996e5", problem{Figures: 3, Form: course.StandardForm}), right: "1.00 x 10^6", badForm: "10.0e5 | 1e6"},
	{problem: number("12.345%", problem{Places: 1}), right: "12.3% | 12.3", badForm: "12.34% | 12.30", wrong: "12.4%"},
	{
		problem: number("1/6", problem{}),
		right:   "0.1(6) | 0.16̇ | 0.1666... | 0.166 recurring",
		wrong:   "0.(16) | 0.1666",
		invalid: "0.16 recurring",
	},
	{problem: number("1/7", problem{}), right: "0.1̇42857̇ | 0.142857142857…"},
}

func TestSolutionsAreComparedAsSetsOfValues(t *testing.T) { expectMarks(t, solutionMarks) }

func TestValuesAreComparedWhereTheyAreDefinedAndAtTheirOwnScale(t *testing.T) {
	expectMarks(t, functionMarks)
}

func TestAFormThatIsSetOrAskedForMustBeMet(t *testing.T) { expectMarks(t, formMarks) }

func TestANumberIsRoundedAndWrittenAsAsked(t *testing.T) { expectMarks(t, roundingMarks) }

func TestAKeyWithAnUnknownFunctionOrSymbolIsAnError(t *testing.T) {
	for _, key := range []string{"sinh(x)", "erf(x)", "foo(x)", "2floor(x)", "max(a, b)", "x mod 3", "5!", "A ∩ B", "nCr(5, 2)", "∫x"} {
		faults := answer.Verify(asked(course.Expression, "What is $"+key+"$?", key))
		if len(faults) != 1 || !strings.Contains(faults[0].Reason, "cannot be read") {
			t.Errorf("%s gives %v", key, faults)
		}
	}
	for question, key := range map[string]string{"Q": "2ab(a + b)", "Factorise abcx + abcy.": "abc(x + y)", "The area?": "h(a + b)/2"} {
		if faults := answer.Verify(asked(course.Expression, question, key)); faults != nil {
			t.Error(faults[0])
		}
	}
}
