package answer_test

import (
	"slices"
	"strings"
	"testing"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

func sum(question, key string) *problem  { return asked(course.Number, question, key) }
func expr(question, key string) *problem { return asked(course.Expression, question, key) }
func text(question, key string) *problem { return asked(course.FillBlank, question, key) }

func TestAPlaceOrAPartIsANounOnlyWhereItIsCounted(t *testing.T) {
	expectMarks(t, []marks{
		{problem: sum("Round 278 to the nearest hundred.", "300"), right: "3 hundred | three hundred"},
		{problem: sum("A cake is cut into quarters, and I eat 3. What fraction is that?", "3/4"), right: "three quarters | 3 quarters"},
		{problem: sum("How many tens are in 34?", "3"), right: "3 tens | three", invalid: "3 ones | 3 units"},
		{problem: sum("How many whole tens are in 3004?", "300"), right: "300 tens | three hundred"},
		{problem: sum("Give the population in millions.", "4"), right: "4 million"},
	})
}

func TestAUnitMustSuitWhatIsAskedFor(t *testing.T) {
	expectMarks(t, []marks{
		{
			problem: sum("What is the area of a rectangle of length 3 cm and width 4 cm?", "12"),
			right:   "12 cm² | 12 sq cm | It is 12cm2", invalid: "12 cm | 12 m² | 12 cm³ | 12 square units",
		},
		{problem: sum(`A square has area $9\text{ cm}^2$. Find its perimeter.`, "12"), right: "12 cm", invalid: "12 cm²"},
		{problem: sum("A cube has edges of 2 m. Work out its volume.", "8"), right: "8 m³ | 8 cubic metres", invalid: "8 m | 8 m²"},
		{
			problem: sum("A car goes 120 km in 2 hours. What is the car's speed?", "60"),
			right:   "60 km/h | 60 kph",
			invalid: "60 km | 60 hours | 60 mph",
		},
		{
			problem: sum("A car goes at 60 mph for 2 hours. How far does it go?", "120"),
			right:   "120 miles",
			invalid: "120 mph | 120 hours | 120 km",
		},
		{problem: sum("How many months are in 2 years?", "24"), right: "24 months", invalid: "24 years"},
		{problem: sum("How many days are in 2 years?", "730"), right: "730 days", invalid: "730 years"},
		{problem: sum("How many 5 cm pieces can be cut from 20 cm?", "4"), right: "4 pieces", invalid: "4 cm"},
		{problem: sum("How many more minutes does it take?", "4"), right: "4 minutes | 4 more minutes"},
		{
			problem: sum("Find the area of the shape on the grid.", "12"),
			right:   "12 square units | 12 units² | 12 units squared",
			invalid: "12 cubic units",
		},
		{problem: sum("Work out the area of a 3 cm by 4 cm card. What do you get?", "12"), right: "12 cm²", invalid: "12 cm"},
		{problem: sum("Tom saves £5 each month. How much is that in a year?", "60"), right: "£60 a year", invalid: "60 months"},
		{problem: sum("It is 5°C, and falls by 7°C. What is it now?", "-2"), right: "-2°C | -2 degrees"},
		{problem: sum("Find angle x.", "60"), right: "60° | x = 60 degrees | angle x = 60"},
		{
			problem: sum("Tom is 5. How old is he after two birthdays?", "7"),
			right:   "7 years old | he is seven years old",
			invalid: "7 months",
		},
		{problem: sum("Share £10 among 4.", "2.5"), right: "2 pounds 50 | two pounds fifty", wrong: "2 pounds 5"},
		{problem: sum(`Share \$10 among 4.`, "2.5"), right: "$2.50"},
		{problem: sum("What percentage of 20 is 5?", "25"), right: "25% | 25 | 25 per cent", wrong: "0.25 | 2500%"},
		{problem: sum("What percentage of 20 is 5?", "0.25"), right: "25%", wrong: "0.25%"},
		{problem: sum("What is 50 percent of 50?", "25"), wrong: "25%"},
	})
}

func TestWordsThatTheQuestionInvitesAreNotMistakes(t *testing.T) {
	expectMarks(t, []marks{
		{problem: sum("How many times does 3 go into 12?", "4"), right: "4 times | four times", invalid: "4 times 3"},
		{
			problem: sum("How many fewer apples has Jo than Sam?", "5"),
			right:   "5 fewer | 5 less | 5 fewer apples than Sam",
			invalid: "fewer than 5",
		},
		{problem: sum("How much pizza is left?", "3/4"), right: "3/4 of the pizza | three quarters of it", invalid: "3/4 of 12"},
		{
			problem: number("3.14159", problem{Places: 2}),
			right:   "3.14 (2dp) | 3.14 to 2 d.p. | 3.14 (3 s.f.) | 3.14 2dp",
			wrong:   "3.15 (2dp)",
		},
		{problem: algebra("x = 3.14", ""), right: "x = 3.14 (2 dp)"},
		{problem: algebra("x + 2dp", ""), right: "2dp + x", wrong: "x"},
		{problem: algebra("pi/3", ""), right: "π/3 rad | pi/3 radians"},
		{problem: algebra("60°", ""), invalid: "60 rad"},
		{problem: algebra("a + 2", ""), right: "The answer is a + 2 | =a+2"},
		{problem: algebra("2", ""), wrong: "The answer is a + 2"},
		{problem: algebra("2:3", ""), right: "2 to 3", wrong: "3 to 2"},
		{
			problem: expr("For which real numbers is it true?", "all real numbers"),
			right:   "All real numbers. | x∈ℝ | x ∈ R | ℝ | x = all real numbers | x can be any number | (-inf, inf)",
			wrong:   "no solutions",
		},
		{problem: expr("Find the solutions.", "{}"), right: "no solutions | ø | Ø", wrong: "{∅} | {{}}"},
		{problem: number("45", problem{Form: course.StandardForm, Figures: 2}), right: "4.5 x 10 | 4.5 × 10^1"},
		{problem: expr("Write 45 in standard form.", "4.5*10^1"), right: "4.5 x 10"},
		{problem: sum("Write 45 in standard form.", "4.5 x 10"), right: "4.5e1", badForm: "45"},
		{problem: sum("What is 4.5 × 10?", "45"), invalid: "4.5 x 10"},
	})
}

var workingMarks = []marks{
	{
		problem: algebra("x = 2, y = 3", ""),
		right:   "x=2 so y=3 | 2x=4, x=2, y=3 | 2x=4 → x=2 → 2+y=5 → y=3 | 2x=4 so x=2, y=x+1 so y=3 | x=4/2, x=2, y=3 | x=2, y=3 so (2,3)",
		wrong:   "x=1 so y=3", badForm: "2x=4, y=3",
	},
	{
		problem: expr("Find x, and then give y.", "y = 3"),
		right:   "x=2 so y=3 | I halved it, so y=3 | y=±3 so y=3 | y²=9 so y=3 or y=-3 so y=3",
		wrong:   "x=2, y=3 | y=3 so y=4",
	},
	{
		problem: algebra("x = 3 or x = 4", ""),
		right: "x-3=0 so x=3 or x-4=0 so x=4 | (x-3)(x-4)=0, x=3 or x=4 | x-3=0 or x-4=0, x=3 or x=4 | x-3=0, x=3, x-4=0, x=4 | " +
			"x-3=0 or x-4=0 so x=3 or 4 | x₁=3, x₂=4",
		badForm: "x-3=0 or x=4",
	},
	{
		problem: algebra("x = 4", ""),
		right:   "x = 3.6 = 4 | AB = 4",
		wrong:   "x-3=0 so x=3 or x-4=0 so x=4 | x-3=0 or x=4 | 3 = 4",
		invalid: "x=3=4",
	},
	{
		problem: algebra("x = 1, y = 2 or x = 3, y = 4", ""),
		right:   "x=1 so y=2 or x=3 so y=4 | x=1 → y=2, x=3 → y=4 | (1,2) (3,4) | A(1,2), B(3,4)",
	},
	{problem: algebra("x < 4", ""), right: "2x<8, x<4 | x<4, x∈ℝ", wrong: "2x>2, x<4"},
	{problem: algebra("2^3*3*5", course.PrimeFactors), right: "2x2x2x3x5=120 | 120=2x2x2x3x5", badForm: "8x15=120"},
	{
		problem: number("3", problem{}),
		right:   "2x=6 so x=3 | 2x=6 → x=3 | ? = 3 | f(2) = 3 | 2.6 = 3",
		invalid: "-x=3 | 2xy=3 | x+y=3 | √x=3 | |x|=3 | sin x = 3 | 2 = 3 | x=2=3",
	},
	{problem: sum("x is 1 and y is 2. Find x + y.", "3"), right: "x+y=3"},
	{problem: sum("Solve |x| = 3, if x is positive.", "3"), right: "x=3", invalid: "|x|=3"},
	{problem: sum("Round 278.", "300"), right: "278 ≈ 300"},
	{problem: sum("3 + ? = 7", "4"), right: "7 - 3 = 4", invalid: "3 + 4 = 7 | 3 + 5 = 7"},
	{problem: expr("3 + ? = 7", "4"), invalid: "3 + 4 = 7"},
	{problem: text("3 + ? = 6", "3"), right: "6 - 3 = 3", invalid: "3 + 3 = 6"},
	{problem: expr("Write the sum that adds 3 and makes 7.", "3 + 4 = 7"), right: "3+4=7"},
	{problem: sum("Share 40 sweets among 4.", "10"), right: "40/4 = 10 | 40 ÷ 4 = 10", invalid: "10 = 40/4 | 4 x 10 = 40"},
	{problem: sum("Work out 1/2 × 2/3.", "1/3"), right: "2/6 = 1/3"},
}

var notationMarks = []marks{
	{problem: algebra("3n + 1", ""), right: "T(n)=3n+1 | Tn=3n+1 | un = 3n+1 | uₙ = 3n+1"},
	{problem: algebra("u_n = 3n + 1", ""), right: "T(n)=3n+1 | un=3n+1", wrong: "y = 3n + 2"},
	{problem: algebra("f(x) = 2x + 1", ""), right: "y = 2x+1 | 2x+1", wrong: "g(x) = 2x+1"},
	{problem: algebra("y = 2x + 1", ""), right: "f(x) = 2x+1"},
	{problem: algebra("fg(x) = 2x + 1", ""), right: "f(g(x)) = 2x+1", wrong: "g(f(x)) = 2x+1"},
	{problem: algebra("b - a", ""), right: "AB = b - a"},
	{problem: algebra("xy = 6", ""), right: "XY = 6"},
	{problem: algebra("sqrt(x)", ""), right: "x^½ | 1/x^-½"},
	{problem: algebra("x < -1 or x > 3", ""), right: "x<-1 U x>3 | x<-1∪x>3 | x<-1 x>3"},
	{problem: algebra("25, 50, 100, 200", ""), right: "25, 50,100,200 | 25,50,100,200"},
	{problem: algebra("25, 50100", ""), right: "25, 50,100"},
	{problem: algebra("(3, -2)", ""), right: "A(3,-2) | A' (3, -2)"},
	{problem: algebra("1 - sqrt(2)", ""), right: "1+-√2", wrong: "1±√2"},
	{problem: algebra("ln + 2l", ""), right: "l(n+2) | 2l + ln | nl+2l", wrong: "ln(2l)"},
	{problem: algebra("3abc(a + 2b)", course.Factored), right: "3cba(2b+a)"},
	{problem: algebra("xyz(x+1)", ""), right: "x^2yz + xyz"},
	{problem: algebra("1/2absinC", ""), right: "ab sin(C)/2 | 0.5absinC"},
	{problem: algebra("5x/6", course.Fraction), right: "(5/6)x", badForm: "x/2 + x/3"},
	{problem: algebra("x = 1 ± sqrt(2)", course.LowestTerms), right: "x=1+√2 or x=1-√2"},
}

func TestWorkingCountsByItsResults(t *testing.T) { expectMarks(t, workingMarks) }

func TestLabelsAndOtherNotationsAreRead(t *testing.T) { expectMarks(t, notationMarks) }

func TestWhatIsGivenToBeRewrittenIsNoAnswer(t *testing.T) {
	expectMarks(t, []marks{
		{problem: expr("Write $x^2 + 6x + 4$ in the form $(x+a)^2 + b$.", "(x+3)^2 - 5"), badForm: "x^2+6x+4 | 4+6x+x²"},
		{problem: sum("Write 0.333… as a fraction.", "1/3"), right: "2/6", badForm: "0.333... | 0.(3) | 0.3 recurring"},
		{problem: sum(`Write $0.\dot{3}$ as a fraction.`, "1/3"), badForm: "0.333..."},
		{problem: sum(`Write $\frac{1}{3}$ as a recurring decimal.`, "0.(3)"), right: "0.333...", badForm: "1/3 | 2/6"},
		{problem: sum("Write 7/10 as a decimal.", "0.7"), right: ".70", badForm: "7 tenths | 7/10"},
		{problem: sum("Write seven tenths as a decimal.", "0.7"), invalid: "7 tenths"},
		{problem: sum("Write as a fraction: 0.75", "3/4"), badForm: "0.75"},
		{problem: sum("What number is 3 tens and 4 ones?", "34"), right: "thirty four", invalid: "3 tens 4 ones | three tens, four ones"},
		{problem: sum("What is six thousand?", "6000"), invalid: "6 thousand"},
		{problem: number("150", problem{Question: "Write 1 m 50 cm as centimetres.", Unit: "cm"}), badForm: "1m 50cm | 1 metre 50"},
		{problem: sum("Write 1 m 50 cm as centimetres.", "150"), right: "150 cm", invalid: "1 m 50 cm"},
		{problem: expr(`Write $2^3 \times 2^4$ as a single power.`, "2^7"), badForm: "2^3 x 2^4 | 128 | 2^(3+4) | 128^1"},
		{problem: expr("Write 64 as a power of 2.", "2^6"), badForm: "8^2 | 64"},
		{problem: expr("Write a × a × b in index form.", "a^2 b"), right: "ba²", badForm: "aab"},
		{problem: expr("Write 72 as a product of primes in index form.", "2^3*3^2"), right: "3²x2³", badForm: "2x2x2x3x3 | 8 x 3²"},
		{problem: expr("Write 4:10 in the form 1:n.", "1:2.5"), right: "1:5/2", badForm: "4:10 | 2:5"},
		{problem: expr("Add 1/(x+1) + 1/(x+2)", "(2x+3)/((x+1)(x+2))"), right: "(2x+3)/(x²+3x+2)", badForm: "1/(x+1) + 1/(x+2)"},
		{problem: expr(`Expand $2\left(x^{2} + 3\right)$.`, "2x^2 + 6"), badForm: "2(x²+3)"},

		{problem: sum("Which is greater, 2/4 or 1/3? Write it down.", "1/2"), right: "2/4"},
		{problem: sum("Jo eats 2/4 of a cake. Write the fraction that is left.", "1/2"), right: "2/4"},
		{problem: sum("Heads has chance 0.5. Work out the chance of tails.", "1/2"), right: "0.5"},
		{problem: expr("Factorise x^2 + 3x.", "x(x + 3)"), right: "x(x+3) = x^2+3x", badForm: "x^2+3x"},
		{problem: sum("Subtract 0.5 from 1.", "1/2"), right: "0.5"},
		{problem: expr("Work out the inverse of 1 - x.", "-x + 1"), right: "1 - x"},
		{problem: number("3/4", problem{Question: "Simplify 6/8.", Form: course.AnyForm}), right: "6/8"},
	})
}

func TestAFormThatIsOnlyMentionedIsNotAskedFor(t *testing.T) {
	expectMarks(t, []marks{
		{problem: sum("Here is a number in standard form: 3 × 10². Double it.", "6 x 10^2"), right: "600"},
		{problem: sum("Double 300. Write it as a number in standard form.", "6 x 10^2"), badForm: "600"},
		{problem: sum("Double 300, in standard form or as an ordinary number.", "6 x 10^2"), right: "600"},
		{problem: expr("Write an equation in terms of x and y.", "y = 2x + 3"), right: "y - 2x = 3"},
		{problem: expr("Write $y$ in terms of $x$.", "y = 2x + 3"), badForm: "y - 2x = 3"},
	})
}

func TestARoundedKeyIsShownInTheFormThatIsSetOrAskedFor(t *testing.T) {
	for _, p := range []*problem{
		number("4.4999e4", problem{Question: "Give it in standard form.", Figures: 2}),
		number("44999", problem{Question: "Give it in standard form.", Figures: 2}),
		number("44999", problem{Form: course.StandardForm, Figures: 2}),
	} {
		expectMarks(t, []marks{{problem: p, right: "4.5 x 10^4", badForm: "45000"}})
		typed, shown := answer.Key(p), answer.ShowKey(p, "")
		if typed != "4.5 × 10^4" || !slices.Equal(shown, []string{`$4.5\times 10^{4}$`}) {
			t.Errorf("%s is typed as %s and shown as %s", p.Accepted, typed, shown)
		}
	}
}

func TestTheQuestionSettlesTheHalfOfTheDayThatAKeyLeavesOut(t *testing.T) {
	expectMarks(t, []marks{
		{
			problem: text("A film starts at 2:15 and lasts 90 minutes. When does it end?", "3:45"),
			right:   "3:45 pm | 3:45 am | It ends at 3:45",
		},
		{problem: text("What time is 3 hours after 11 am?", "2:00"), right: "2 pm | 14:00", wrong: "2 am"},
		{problem: text("What time is 2 hours before 1pm?", "11:00"), right: "11 am", wrong: "11 pm"},
		{problem: text("What time is 8 hours after 9 am?", "5:00"), right: "5 pm"},
		{problem: text("What time does the clock show this evening?", "7:00"), right: "7 pm | 7:00 o'clock", wrong: "7 am"},
		{problem: text("Write the time on the 24-hour clock.", "10:30"), wrong: "22:30"},
		{problem: text("When is it?", "2 am"), right: "2 at night | two o'clock at night", wrong: "2 in the afternoon"},
		{problem: text("When is it?", "11 pm"), right: "11 at night"},
		{
			problem: text("When is it?", "3:45 pm"),
			right:   "345pm | 3 45 pm | 15:45 hrs | It finishes at 3.45pm | three forty-five pm",
			wrong:   "not at 3:45 pm",
		},
		{problem: text("When is it?", "3:05"), right: "three oh five", wrong: "three five | 305"},
		{problem: text("What is the mix when 5 ml goes in 100 ml?", "1:20"), wrong: "1.20 | twenty past one"},
	})
}

func TestAnAmountInTextKeepsTheWayThatItsNumberIsWritten(t *testing.T) {
	expectMarks(t, []marks{
		{problem: text("How wide is it?", "0.5 m"), right: "0.5m | .50 metres", badForm: "1/2 m"},
		{problem: text("How wide is it?", "1.50 m"), badForm: "1.5 m"},
		{problem: text("What does it cost?", "£2.50"), right: "2.50 pounds | 2 pounds 50", badForm: "£2.5 | 250p"},
		{problem: text("Simplify s + 3s.", "4s"), right: "4 s", wrong: "4 seconds"},
		{problem: text("How long does it take?", "4s"), right: "4 seconds"},
		{problem: text("How long is the film?", "1 h 30 min"), right: "one hour thirty minutes | one hour and thirty minutes"},
		{problem: text("How long is the film?", "1.5 hours"), right: "1½ hours"},
	})
}

func TestAPromptAsksWhichDigitsRecur(t *testing.T) {
	if got := answer.Mark(number("1/6", problem{}), "0.16 recurring", ""); !strings.Contains(got.Feedback, "0.1(6) or 0.(16)") {
		t.Errorf("got %+v", got)
	}
}

func TestATimeNeedsItsHalfOfTheDayOnlyWhereThatIsInDoubt(t *testing.T) {
	expectMarks(t, []marks{
		{
			problem: text("A film starts at 2:15 pm and lasts 90 minutes. What time does it end?", "3:45 pm"),
			right:   "quarter to four | 3.45 | it ends at 3:45 | 2:15 + 90 = 3:45 | 2:15 + 90 mins = 3:45 pm | 3:45 pm i think",
			wrong:   "3:45 am | 2:15 + 90 = 3:05",
		},
		{problem: text("What time is 3 hours after 11 am?", "2 pm"), badForm: "2:00"},
		{problem: text("What time is an hour after 1 pm? Say am or pm.", "2 pm"), badForm: "2:00"},
	})
}

func TestAPromptShowsAWayOfWritingThatWouldBeRight(t *testing.T) {
	standard := sum("Write 45000 in standard form.", "4.5 x 10^4")
	expectMarks(t, []marks{{problem: standard, right: "4.5 times 10 to the power of 4 | 4.5 x 10 to the 4"}})
	for _, c := range []struct {
		problem     *problem
		given, want string
	}{
		{standard, "4.5x104", "1.7 x 10^9"},
		{sum("What is 37 ÷ 5?", "7 r 2"), "seven remainder two", "14 r 9"},
		{sum("What is 37 ÷ 5?", "7 r 2"), "7 2", "14 r 9"},
		{sum("A card is 3 cm by 4 cm. What is its area?", "12"), "12 m2", "“m2”"},
	} {
		if got := answer.Mark(c.problem, c.given, ""); got.Verdict != answer.Invalid || !strings.Contains(got.Feedback, c.want) {
			t.Errorf("%s gives %+v, want a prompt with %s", c.given, got, c.want)
		}
	}
}
