package importers_test

import (
	"fmt"
	"strings"
	"testing"

	"foothold/app/authoring/importers"
	"foothold/engine/base/test/must"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

// marks checks answers, divided by semicolons, to the only problem, and the note if one is wanted.
func (i imported) marks(t *testing.T, right, wrong, note string) {
	t.Helper()
	p := i.problems()[0]
	for want, answers := range map[bool]string{true: right, false: wrong} {
		for typed := range strings.SplitSeq(answers, ";") {
			if got := answer.Mark(p, typed, ""); (got.Verdict == answer.Correct) != want {
				t.Errorf("%s, in form %q: %q is %s", describe(p), p.Form, typed, got.Verdict)
			}
		}
	}
	if notes := fmt.Sprint(i.notes); !strings.Contains(notes, note) || note == "" && len(i.notes) > 0 {
		t.Errorf("%s: got notes %s, want %q", describe(p), notes, note)
	}
}

func fromRow(t *testing.T, cells ...string) imported {
	t.Helper()
	return from(t, importers.Table, "Question\tAnswer\tForm\tAlso accept\n"+strings.Join(cells, "\t")+"\n")
}

func TestKeysWithUnitsOrAlgebraNeedNoType(t *testing.T) {
	for _, c := range [][3]string{
		{"12 cm", "12cm;12;12 centimetres", "12 m;13"},
		{"1,5 kg", "1.5;1.5kg", "15"},
		{"60°", "60;60 degrees", "61"},
		{"9 cm²", "9;9cm^2;9 sq cm", "9 cm"},
		{"50p", "50;50 pence", "£50"},
		{"4m", "4;4 metres", "4 cm"},
		{"3½", "3.5;3 1/2;7/2", "3"},
		{"x=3", "x = 3;3", "x = 4"},
		{"2x+6", "2x + 6;6+2x", "2x"},
		{"3n", "3*n", "3"},
		{"3xy", "3yx", "3x"},
		{"ab + c", "c+ba", "ab"},
		{"x² − 1", "x^2-1", "x^2"},
		{"y=mx+c", "y = c + mx", "y = mx"},
		{"2√3", "2 sqrt(3)", "6"},
		{"[1, 4)", "[1,4)", "(1,4);[1,4]"},
		{"(-inf, 0) U (2, inf)", "(2,∞) ∪ (-∞,0)", "(0,2)"},
		{"{1, 2}", "{2,1}", "{1}"},
		{"±3", "-3, 3", "3"},
		{"2sin(x)cos(x)", "sin(2x)", "sin(x)"},
		{"ln 2", "ln(4)/2", "2"},
		{"vector(3, -2)", "(3,-2)", "(-2,3)"},
		{`$\frac{x}{2}$`, "0.5x", "2x"},
		{"(3, -2)", "(3,-2)", "(-2,3)"},
	} {
		fromRow(t, "Work it out.", c[0]).marks(t, c[1], c[2], "")
	}
	fromRow(t, "Simplify m + 3m", "4m").marks(t, "4m;4*m", "4;m + 3m", "")
	fromRow(t, "How long?", "12 cm", "", "12 centimetres").marks(t, "12", "120", "")
	fromRow(t, "How long?", "12 cm", "", "120 mm").marks(t, "12 cm;120 mm", "120 cm", "")
}

func TestWordsCodesAndDatesStayText(t *testing.T) {
	const keys = "H2O;CO2;B12;b12;2H2O;well-known;x-ray;yo-yo;he/she;and/or;km/h;N/A;C++;A+;3D;3:4;12:30;2nd;1st;3pm;10 am;1990s;" +
		"1914-1918;2026-01-02;1/2/2026;4 May;3 men;Act 2;3 or 4;cat;sin;cost;tank;log in;a tan;pi;x;007;٣ قطط"
	for key := range strings.SplitSeq(keys, ";") {
		if p := fromRow(t, "Say it.", key).problems()[0]; p.Type != course.FillBlank || p.Accepted[0] != key {
			t.Errorf("%s became %s", key, describe(p))
		}
	}
}

func TestCopyingOutTheQuestionIsNotARightAnswer(t *testing.T) {
	for _, c := range []struct{ question, key, form, right, wrong, note string }{
		{"Simplify 6/8", "3/4", "", "3/4", "6/8", ""},
		{"Simplify 6/3.", "2", "", "2", "6/3", ""},
		{"Write 0.75 as a fraction", "3/4", "", "3/4;6/8", "0.75", ""},
		{"Write 3/4 as a decimal", "0.75", "", ".75", "3/4", ""},
		{"Write 0.75 as a percentage", "75%", "", "75%;75", "0.75", ""},
		{"Write 7/2 as a mixed number", "3½", "", "3 1/2", "7/2", ""},
		{"Expand 2(x + 3)", "2x+6", "", "6 + 2x", "2(x+3)", ""},
		{"Simplify 2(x + 3)", "2x+6", "", "6 + 2x", "2(x+3)", ""},
		{"Factorise 2x + 6", "2(x+3)", "", "2(3+x)", "2x+6", ""},
		{"Kürze 6/8.", "3/4", "", "3/4;6/8", "1/2", `row 2: Copying "6/8"`},
		{"Make x the subject of y = 2x + 3", "x = (y-3)/2", "", "x=y/2-3/2", "y = 2x + 3", ""},
		{"Add 1/(x+1) + 1/(x+2)", "(2x+3)/((x+1)(x+2))", "", "(2x+3)/(x^2+3x+2)", "2/(2x+3);1/(x+1) + 1/(x+2)", ""},
		{"Write 1/x + 1/y as a single fraction", "(x+y)/(xy)", "", "(y+x)/(yx)", "1/x + 1/y", ""},
		{"Write 45000 in standard form", "4.5 × 10^4", "", "4.5x10^4", "45000;45 x 10^3", ""},
		{"Write 0.002 in scientific notation", "2 × 10⁻³", "", "2*10^-3", "0.002", ""},
		{"Write 12 as a product of primes", "2 x 2 x 3", "", "2^2 × 3", "12;4 × 3", ""},
		{"Simplify √12", "2√3", "", "2sqrt(3)", "√12", ""},
		{"Write 8 as a power of 2", "2³", "", "2^3;2³;2^(3)", "8;23", ""},
		{"Add 1/4 and 1/4. Do not simplify.", "1/2", "", "2/4", "2/8", ""},
		{"Give 2 ÷ 3 to two decimal places", "0.67", "", "0.67", "0.670;0.667", ""},
		{"Halve 7, to 2 d.p. if need be", "3.5", "", "3.5;3.50", "3", ""},
		{"Round 3.096 to 3 s.f.", "3.10", "", "3.10", "3.1;3.096", ""},
		{"Solve x^2 = 9", "x = ±3", "", "3, -3;x = 3 or x = -3", "3", ""},
		{"Solve x^2 + x - 6 = 0", "2, -3", "", "-3, 2;x = 2 or x = -3", "2;2, 3", ""},
		{"Which two come next: 1, 3, 5?", "7, 9", "", "7,9", "9, 7", ""},
		{"Write 1/2 in eighths", "4/8", "", "4/8", "3/8;1/2", ""},
		{"Which is larger, 3 or 5?", "5", "", "5;5.0", "3", ""},
		{"Share £5 between 2. Each gets £2.50 or £3?", "£2.5", "", "2.50", "3", ""},
		{"Halve 1, as a fraction or a decimal", "1/2", "", "1/2;0.5", "2", ""},
		{"Halve 1", "1/2", "Lowest terms", "1/2", "2/4;0.5", ""},
		{"Simplify 6/8", "3/4", "any", "6/8", "1", ""},
		{"Simplify 6/8", "3/4", "fraction", "3/4", "0.75", `Copying "6/8"`},
		{"Halve 1", "1/2", "7B", "0.5", "1", `The form "7B" is missing`},
		{"Capital?", "Paris", "decimal", "paris", "Rome", "Its form is missing"},
	} {
		fromRow(t, c.question, c.key, c.form).marks(t, c.right, c.wrong, c.note)
	}
}

func TestAGIFTQuestionCannotBeCopiedOut(t *testing.T) {
	from(t, importers.GIFT, "Simplify 2/4 {=1/2}").marks(t, "1/2", "2/4", "")
	from(t, importers.GIFT, "Simplify 2/4 {=1/2 =%0%2/4#Cancel it}").marks(t, "1/2", "2/4", "")
	from(t, importers.GIFT, `Write \(\frac\{3\}\{4\}\) as a decimal {#0.75}`).marks(t, "0.75", "3/4", "")
	from(t, importers.GIFT, "Simplify 2/4 {=1/2 =a half}").marks(t, "1/2;a half", "1/4;2/4", "")
}

func TestAnOATutorExpressionCannotBeCopiedOut(t *testing.T) {
	for _, c := range [][4]string{
		{`\frac{5x}{5y}`, `\frac{x}{y}`, "x/y", "5x/(5y)"},
		{`-\frac{10}{x}-\frac{4}{x}`, `\frac{-14}{x}`, "-14/x", "-10/x - 4/x"},
	} {
		step := fmt.Sprintf(`{"problemType": "TextBox", "answerType": "arithmetic", "stepTitle": %q, "stepAnswer": [%q]}`, "$$"+c[0]+"$$", "$$"+c[1]+"$$")
		got, err := convert(t, save(t, pool(step)), importers.OATutor)
		if err != nil {
			t.Fatal(err)
		}
		got.marks(t, c[2], c[3], "scaffolds")
	}
}

func TestOATutorsTrigonometryAndLogarithmsAreMarked(t *testing.T) {
	for _, c := range [][3]string{
		{`2\sin\left(\theta\right) \cos\left(\theta\right)`, "sin(2θ)", "sin(θ)"},
		{`sin^2\left(x\right)`, "1 - cos(x)^2", "sin(x^2)"},
		{`\tan^{-1}\left(x\right)`, "arctan(x)", "1/tan(x)"},
		{`\frac{\ln\left(5\right)}{\ln{2}}`, "log_2(5)", "ln(5/2)"},
		{`\log_{3}\left(x\right)+\log_{b}\left(y\right)`, "ln(x)/ln(3) + ln(y)/ln(b)", "log(x)"},
		{`\operatorname{sec}\left(x\right) e^{2x}`, "e^(2x)/cos(x)", "e^x"},
		{`\sqrt[3]{x}`, "x^(1/3)", "sqrt(x)"},
		{`\left(-\infty,2\right]`, "(-inf, 2]", "(-inf, 2)"},
	} {
		step := fmt.Sprintf(`{"problemType": "TextBox", "answerType": "arithmetic", "stepAnswer": [%q]}`, "$$"+c[0]+"$$")
		files := pool(step)
		files["content-pool/p1/p1.json"] = `{"title": "Find it."}`
		must.Get(convert(t, save(t, files), importers.OATutor)).marks(t, c[1], c[2], "scaffolds")
	}
}
