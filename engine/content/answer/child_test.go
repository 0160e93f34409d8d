package answer_test

import (
	"strings"
	"testing"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

func TestNumbersInWordsAreReadUnlessDigitsAreTheTask(t *testing.T) {
	expectMarks(t, []marks{
		{
			problem: asked(course.Number, "What is the 6 worth in 6,178?", "6000"),
			right:   "6 thousand | six thousand | Six Thousands. | 6thousand | 60 hundreds | it is worth six thousand",
			wrong:   "six | six hundred | 6 tens", invalid: "6k | six six | 6 thosand | thousand six thousand",
		},
		{problem: number("2305041", problem{}), right: "two million, three hundred and five thousand and forty-one"},
		{problem: number("-2.05", problem{}), right: "minus two point nought five | negative 2.05"},
		{problem: number("1500000", problem{Unit: "£"}), right: "£1.5 million | one and a half million pounds"},
		{problem: number("1500000", problem{}), locale: "de", right: "1,5 million"},
		{problem: number("4", problem{Unit: "million"}), right: "4 million | four million"},
		{problem: number("34", problem{}), right: "3 tens and 4 ones | thirty four"},
		{
			problem: number("3/4", problem{}),
			right:   "3 over 4 | 3 out of 4 | three quarters | three-fourths | 75 hundredths | seventy five percent",
		},
		{problem: number("2 1/2", problem{Form: course.Mixed}), right: "two and a half", badForm: "five halves"},
		{problem: number("3/25", problem{}), right: "three twenty-fifths"},
		{problem: asked(course.Number, "How many quarters are in 3/4?", "3"), right: "3 quarters | three quarters | three"},
		{problem: asked(course.Number, "Write six thousand in digits.", "6000"), right: "6000", invalid: "six thousand | 6 thousand"},
		{problem: asked(course.Number, "Write 3 tenths as a decimal.", "0.3"), invalid: "3 tenths"},
		{problem: asked(course.Expression, "Solve 2x = 6.", "x = 3"), right: "x = three | three"},
		{problem: asked(course.FillBlank, "How many legs has an ant?", "6"), right: "six | 6 legs | 2 x 3 = 6"},
		{problem: asked(course.FillBlank, "Write six in digits.", "6"), wrong: "six"},
		{
			problem: asked(course.FillBlank, "Write 1325 in words.", "one thousand three hundred and twenty-five"),
			right:   "One thousand, three hundred twenty five", wrong: "1325 | thirteen hundred and twenty-five",
		},
	})
}

func TestTheQuestionsOwnNounAndSomeWorkingAreNotMistakes(t *testing.T) {
	expectMarks(t, []marks{
		{
			problem: asked(course.Number, "38 people go rowing, 4 to a boat. How many boats do they need?", "10"),
			right:   "10 boats | 10 rowing boats. | They need 10 boats | ten boats are needed | 38/4 = 9.5 = 10 | answer: 10",
			wrong:   "9 boats", invalid: "10 ships | 9 or 10 boats | not 10 | 9 r 2 | x = 9 or x = 10",
		},
		{
			problem: asked(course.Number, "Work out 1/4 + 1/3.", "7/12"),
			right:   "3/12 + 4/12 = 7/12 | = 7/12 | 7/12ths",
			wrong:   "1/4+1/3 = 2/7",
		},
		{problem: number("3", problem{}), right: "2x = 6, x = 3 | 1x3 = 3 | 1 m + 2 m = 3", invalid: "2x = 6 | 6 - □ = 3"},
		{problem: asked(course.Number, "A side is 3 cm. What is the perimeter?", "12"), right: "12 cm | 12 centimetres", invalid: "120 mm"},
		{problem: asked(course.Number, "Convert 120 mm to cm.", "12"), right: "12cm", invalid: "12 mm | 120 mm"},
		{problem: asked(course.Number, "Cut 30 cm from 1.2 m. What is left?", "90"), invalid: "0.9 m | 90 cm"},
		{problem: asked(course.Number, "Share £10 among 4.", "2.5"), right: "£2.50 | £2.50p | £2.50 each", invalid: "250p"},
		{problem: asked(course.Number, "It is 2 degrees, and falls by 7. How far below 0 is it?", "-5"), invalid: "5 below"},
		{problem: asked(course.Number, "Half of 50% is what?", "25%"), right: "it is 25%"},
		{problem: asked(course.Expression, "A pen costs n pence. What is the cost of 3 pens?", "3n"), right: "3n pence | cost = 3n"},
		{problem: asked(course.Expression, "Find the number of boats, b.", "b = 10"), right: "b = 10 boats"},
		{
			problem: number("9.8", problem{Unit: "m/s²"}),
			right:   "9.8 m s^-2 | 9.8 m/s2 | 9.8ms⁻² | 9.8 m/s/s | 9.8 metres per second squared | 9.8 m·s-2", badForm: "9.8 m/s | 9.8 ms",
		},
		{problem: number("2.7", problem{Unit: "g/cm³"}), right: "2.7 g cm^-3 | 2.7 grams per cubic centimetre", badForm: "2700 kg/m3"},
	})
}

func TestTimesDurationsAndRemaindersAreReadAsWhatTheyAre(t *testing.T) {
	blank := func(question, key string) *problem { return asked(course.FillBlank, question, key) }
	expectMarks(t, []marks{
		{
			problem: blank("What time is 45 minutes after 3 pm?", "3:45 pm"),
			right:   "3:45pm | 3:45 p.m. | 3.45 PM | 15:45 | 1545 | quarter to four in the afternoon | 03:45 pm | 3:45 | quarter to 4",
			wrong:   "3:45 am | 03:45 | 4:45 pm | 345",
		},
		{problem: blank("Write 3:45 pm on the 24-hour clock.", "15:45"), right: "15.45 | 1545", badForm: "3:45 pm | 3:45"},
		{problem: blank("Write 15:45 with am or pm.", "3:45 pm"), badForm: "15:45"},
		{problem: blank("What time does the clock show?", "7:00"), right: "7 o'clock | seven oclock | 07:00 | 7am | 7 pm", wrong: "7"},
		{problem: blank("Write half past six as a digital time.", "6:30"), badForm: "half past six | half past 6"},
		{problem: blank("When is lunch?", "12 noon"), right: "12:00 pm | midday", wrong: "12 am"},
		{problem: blank("Simplify the ratio 6:20.", "3:10"), wrong: "3.10 | ten past three"},
		{
			problem: blank("How long is the film?", "1 h 30 min"),
			right:   "1 hour 30 minutes | 1h30 | 1h 30m | 1:30 | 90 mins | 1.5 hours | an hour and a half | one and a half hours",
			wrong:   "1.30 hours | 130 min | 90",
		},
		{
			problem: blank("Write 90 minutes in hours and minutes.", "1 hour 30 minutes"),
			right:   "1 hr and 30 mins",
			badForm: "90 minutes | 1.5 h",
		},
		{problem: blank("How wide is it?", "12 cm"), right: "12cm | 12.0 centimetres", badForm: "120 mm", wrong: "12 m"},
		{problem: number("90", problem{Question: "How long is the film?", Unit: "min"}), right: "1 h 30 min | 1h30", wrong: "1 h 20 min"},
		{problem: number("90", problem{Question: "How many minutes is 1 h 30 min?", Unit: "min"}), badForm: "1 h 30 min"},
		{problem: number("2.5", problem{Unit: "£"}), right: "2 pounds 50 | £2 and 50p"},
		{
			problem: blank("What is 23 ÷ 3?", "7 r 2"),
			right:   "7r2 | 7 R2 | 7 remainder 2 | 7 rem. 2 | 23÷3 = 7 r 2 | 7 with 2 left over",
			wrong:   "7 r 1 | 7.2 | 7",
		},
		{problem: number("7 r 2", problem{}), right: "7r2", wrong: "7 | 7.2 | 7 2/3 | 6 r 5"},
		{problem: number("7", problem{}), right: "7 r 0"},
	})
}

// Told to leave out "thousand", a child types 6, and is then marked wrong for obeying.
func TestAPromptToRetypeNeverSaysToLeaveOutAWord(t *testing.T) {
	for _, p := range []*problem{
		number("6000", problem{}), number("6000", problem{Unit: "m"}),
		algebra("6000x", ""), typed(course.Expression, "6000x", problem{Unit: "m"}),
	} {
		for _, given := range []string{"6k", "6 grand", "6x km", "2 pi", "6 squared metres apiece"} {
			if got := answer.Mark(p, given, ""); got.Verdict == answer.Invalid && strings.Contains(got.Feedback, "without") {
				t.Errorf("%q is told: %s", given, got.Feedback)
			}
		}
	}
}
