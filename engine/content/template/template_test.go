package template_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
)

// vars reads "a: 2..9; b: a + 1".
func vars(text string) (all []course.Var) {
	for entry := range strings.SplitSeq(text, "; ") {
		name, formula, _ := strings.Cut(entry, ": ")
		all = append(all, course.Var{Names: []string{name}, Formula: formula})
	}
	return all
}

func open(values, question string) *course.Problem {
	return &course.Problem{Type: course.Open, Vars: vars(values), Question: question}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func draw(t *testing.T, p *course.Problem, seed int) (*course.Problem, map[string]string) {
	t.Helper()
	drawn, values, err := template.Draw(p, seeded(seed))
	if err != nil {
		t.Fatal(p.Question, err)
	}
	return drawn, values
}

var writings = map[string]string{
	"<<1/3 + 1/6>> <<0.1 + 0.2>> <<0.5/3>> <<-2^2>> <<2^-2>> <<2^3^2>> <<7 - 2 - 1>>":                      "1/2 0.3 1/6 -4 1/4 512 4",
	"<<gcd(12, -18)>> <<lcm(4, 6, 10)>> <<mod(-7, 3)>> <<floor(-1.5)>> <<ceil(1.2)>> <<sqrt(9/4)>>":        "6 60 2 -2 2 3/2",
	"<<round(-2.5)>> <<round(2/3, 2)>> <<round(1250, -2)>> <<min(3, n)>> <<max(3, n)>> <<sign(n)>>":        "-3 0.67 1300 -3 3 -1",
	"<<prime(1)>> <<prime(2)>> <<prime(49)>> <<prime(97)>>":                                                "false true false true",
	"<<numerator(6/8)>> <<denominator(0.75)>> <<abs(n)>>":                                                  "3 4 3",
	"<<1 < 2 < 2>> <<n != 0 and not whole(1/n)>> <<prime(91) or terminates(1/3)>> <<distinct(1, 2, 1.0)>>": "false true false false",
	"<<if(n = -3, 'so', 1/0)>> <<n > 0 and 1/0 > 1>>":                                                      "so false",
	"<<decimal(3/4)>> <<fraction(0.75)>> <<fixed(2.5, 3)>> <<money(1.005)>> <<money(-0.001)>>":             "0.75 3/4 2.500 1.01 0.00",
	"<<percent(3/8)>> <<percent(1/3)>> <<grouped(-1234567.5)>> <<mixed(-7/4)>> <<frac(6, 8)>>":             "37.5% 33 1/3% -1,234,567.5 -1 3/4 6/8",
	"<<term(1, 'x')>> <<signed(n, 'y')>> <<signed(-1, 'z')>> <<signed(0)>> <<signed(2)>> - <<bracket(n)>>": "x - 3y - z + 2 - (-3)",
	"<<poly('x', 0, -1, 0, 1/2, n)>>; <<frac(poly('x', 1, 2), term(3, 'y'))>>":                             "-x^3 + (1/2)x - 3; (x + 2)/(3y)",
	"<<count(1, 'apple')>>, <<count(0, 'box', 'boxes')>>, <<plural(1.5, 'hour')>>, <<order(5, 1, 3)>>":     "1 apple, 0 boxes, hours, 1,2,0",
	"$<<n/4>> + <<mixed(7/4)>>$ or <<n/4>>, $$<<1/2>>$$, $<<percent(0.1)>>$":                               `$-\frac{3}{4} + 1\frac{3}{4}$ or -3/4, $$\frac{1}{2}$$, $10\%$`,
	"$<<1/2>> and $<<1/4>>, \\$<<1/2>>":                                                                    `$1/2 and $1/4, \$1/2`,
	"$<<n>>^2 + <<n/4>>^2 + <<-n>>^2$, <<1/2>>^3, <<bracket(n)>>², $<<n>>^\\circ$":                         `$(-3)^2 + \left(-\frac{3}{4}\right)^2 + 3^2$, (1/2)^3, (-3)², $-3^\circ$`,
	"$x^<<n>> <<signed(0)>>$, $x<<<n>>$":                                                                   "$x^{-3}$, $x<-3$",
}

func TestFormulasAreExactAndAreWrittenToSuitTheirPlace(t *testing.T) {
	for question, want := range writings {
		if got, _ := draw(t, open("n: -3", question), 0); got.Question != want {
			t.Errorf("%s\n got %s\nwant %s", question, got.Question, want)
		}
	}
}

func TestQuestionsUseTheCoursesDecimalMarkButKeysDoNot(t *testing.T) {
	p := &course.Problem{Type: course.Number, Language: "de", Vars: vars("a: 1.5"), Question: "<<a>> $<<a>>$ <<grouped(1000*a)>>", Accepted: []string{"<<a>>"}}
	if got, _ := draw(t, p, 0); got.Question != "1,5 $1{,}5$ 1.500" || got.Accepted[0] != "1.5" {
		t.Error(got.Question, got.Accepted)
	}
}

func TestARangeGivesEachOfItsValuesAndNoOther(t *testing.T) {
	for source, want := range map[string]string{
		"-2..2 except 0, 1": "-1 -2 2", "0.5..1.6 step 0.5": "0.5 1 1.5", "n..2*n step n - 1": "3 5", "0..1 step 1/2": "0 1 1/2",
	} {
		seen := map[string]bool{}
		for seed := range 60 {
			p, _ := draw(t, open("n: 3; a: "+source, "<<a>>"), seed)
			seen[p.Question] = true
		}
		if got := strings.Join(slices.Sorted(maps.Keys(seen)), " "); got != want {
			t.Errorf("%s gives %s, want %s", source, got, want)
		}
	}
}

func TestASeedOrTheStoredValuesGiveTheSameProblemAgain(t *testing.T) {
	p := open("a: 1..3 step 0.5; b: a/4", "<<a>> <<b>> <<c>> <<one>> <<many>>")
	p.Vars = append(p.Vars,
		course.Var{Names: []string{"c"}, Rows: [][]string{{"010"}, {"2/4"}, {"<<a/3>>"}, {"<<a>> cm"}}},
		course.Var{Names: []string{"one", "many"}, Rows: [][]string{{"box", "boxes"}, {"loaf", "loaves"}}})
	for seed := range 50 {
		first, values := draw(t, p, seed)
		second, _ := draw(t, p, seed)
		filled, err := template.Fill(p, values)
		if diff := cmp.Diff(first, second) + cmp.Diff(first, filled); diff != "" || err != nil || first.IsTemplate() {
			t.Fatal(values, err, diff)
		}
		if !strings.HasSuffix(first.Question, "box boxes") && !strings.HasSuffix(first.Question, "loaf loaves") {
			t.Error("a row was split:", first.Question)
		}
	}
	if _, err := template.Fill(p, map[string]string{"a": "1"}); err == nil {
		t.Error("a problem was made without all of its values")
	}
}

func TestADrawThatWouldConfuseIsDrawnAgain(t *testing.T) {
	wrong := func(a, b string) []course.Wrong {
		return []course.Wrong{{Answer: a, Misconception: "one"}, {Answer: b, Misconception: "other"}}
	}
	for name, p := range map[string]course.Problem{
		"where":             {Type: course.Open, Where: []string{"a != 2"}},
		"no value":          {Type: course.Open, Hints: []string{"<<1/(a - 2)>>"}},
		"options coincide":  {Type: course.MultipleChoice, Options: []string{"<<a + a>>", "<<a * a>>"}, Correct: []int{0}},
		"wrong is right":    {Type: course.Number, Accepted: []string{"<<a^2>>"}, Wrong: wrong("<<2*a>>", "99")},
		"two wrongs agree":  {Type: course.Number, Accepted: []string{"99"}, Wrong: wrong("<<2*a>>", "<<a + 2>>")},
		"algebra coincides": {Type: course.Expression, Accepted: []string{"<<a>>(x + 1)"}, Wrong: wrong("<<a>>x + 2", "x")},
	} {
		p.Vars = vars("a: 2..3")
		for seed := range 10 {
			if _, values := draw(t, &p, seed); values["a"] != "3" {
				t.Errorf("%s: drew %v", name, values)
			}
		}
	}
}

func TestKeysFollowTheDrawAndTheForm(t *testing.T) {
	three := []string{"x", "y", "z"}
	for want, p := range map[string]course.Problem{
		"1 3/4":    {Type: course.Number, Form: course.Mixed, Accepted: []string{"<<a/4>>"}},
		"1.75":     {Type: course.Number, Form: course.Decimal, Accepted: []string{"<<a/4>>"}},
		"175%":     {Type: course.Number, Form: course.Percent, Accepted: []string{"<<a/4>>"}},
		"7/4":      {Type: course.Number, Form: course.LowestTerms, Accepted: []string{"<<a*0.25>>"}},
		"2.333333": {Type: course.Number, Tolerance: "0.01", Accepted: []string{"<<a/3>>"}},
		"x - 7":    {Type: course.Expression, Form: course.Expanded, Accepted: []string{"<<a - 6>>x + <<-a>>"}},
		"1":        {Type: course.TrueFalse, Options: three[:2], CorrectFormula: "<<a < 7>>"},
		"2":        {Type: course.MultipleChoice, Options: three, CorrectFormula: "<<a - 5>>"},
		"2,0,1":    {Type: course.Ordering, Options: three, CorrectFormula: "<<order(a, 8, 1)>>"},
	} {
		p.Vars = vars("a: 7")
		if drawn, _ := draw(t, &p, 0); answer.Key(drawn) != want {
			t.Errorf("the key is %s, want %s", answer.Key(drawn), want)
		}
	}
}

var faults = map[string]string{
	"<<2a>>":                   `needs a sign before "a"`,
	"<<a(a + 1)>>":             "needs a * between a and the bracket",
	"<<a +>>":                  "is not finished",
	"<<(a>>":                   "bracket that is not closed",
	"<<a":                      "has no >>",
	"<<b>>":                    `uses "b", which is not one of the vars`,
	"<<rond(a, 2)>>":           `Perhaps you meant "round"`,
	"<<open('/etc/passwd')>>":  "is not a function",
	"<<sqrt(a, a)>>":           "Write it as sqrt(x)",
	"<<a % 2>>":                "mod(a, b)",
	"<<money(a) + 1>>":         "not a number",
	"<<if(a, 1, 2)>>":          "needs a condition",
	"<<9^9^9^9>>":              "too large",
	"<<round(a, 999999999)>>":  "too large",
	"<<1/(a - a)>>":            "divides by zero",
	"<<" + tenThousand + "a>>": "limit of 500 characters",
}

var tenThousand = strings.Repeat("(", 10_000)

func TestAFaultyFormulaIsRefusedWithItsCause(t *testing.T) {
	for question, want := range faults {
		if _, _, err := template.Draw(open("a: 1..9", question), seeded(0)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: got %v, want %s", question, err, want)
		}
	}
}

func TestTextCannotBeDoubledWithoutEnd(t *testing.T) {
	values := "a: 'xx'"
	for name := 'b'; name <= 'z'; name++ {
		values += strings.NewReplacer("B", string(name), "A", string(name-1)).Replace("; B: frac(A, A)")
	}
	if _, _, err := template.Draw(open(values, "<<z>>"), seeded(0)); err == nil || !strings.Contains(err.Error(), "too long") {
		t.Error(err)
	}
}

// FuzzDraw checks that whatever can be drawn can be made again from its stored values.
func FuzzDraw(f *testing.F) {
	for _, questions := range []map[string]string{writings, faults} {
		for question := range questions {
			f.Add("-3..3 step 0.5 except 0", question)
		}
	}
	f.Fuzz(func(t *testing.T, values, question string) {
		p := open("n: 1..2", question)
		p.Vars = append(p.Vars, course.Var{Names: []string{"a"}, Formula: values}, course.Var{Names: []string{"c"}, Rows: [][]string{{values}}})
		drawn, stored, err := template.Draw(p, seeded(0))
		if err != nil {
			return
		}
		if filled, err := template.Fill(p, stored); err != nil || filled.Question != drawn.Question {
			t.Errorf("%v gave %q, and then %+v, %v", stored, drawn.Question, filled, err)
		}
	})
}
