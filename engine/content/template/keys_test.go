package template_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
)

func TestAKeyWithAToleranceIsExactAndIsRoundedOnlyToBeShown(t *testing.T) {
	for bottom, shown := range map[string]string{"3": "0.333333", "30000": "0.0000333333", "30000000": "0.0000000333333"} {
		for _, form := range []course.Form{course.AnyForm, course.Decimal} {
			p, _ := draw(t, &course.Problem{Type: course.Number, Vars: vars("a: " + bottom), Accepted: []string{"<<1/a>>"}, Tolerance: "0.5%", Form: form}, 0)
			if got := answer.ShowKey(p, "")[0]; got != "$"+shown+"$" || answer.Key(p) != shown {
				t.Errorf("1/%s is shown as %s and typed as %s", bottom, got, answer.Key(p))
			}
			for given, right := range map[string]bool{shown: true, "1/" + bottom: form == course.AnyForm, "0": false} {
				if got := answer.Mark(p, given, ""); (got.Verdict == answer.Correct) != right {
					t.Errorf("%s for 1/%s is %+v", given, bottom, got)
				}
			}
		}
	}
}

func TestAnOptionOfTheKeysValueIsDrawnAgainUnlessThatIsThePoint(t *testing.T) {
	choice := func(other string) *course.Problem {
		return &course.Problem{Type: course.MultipleChoice, Vars: vars("a: 2..3"), Options: []string{"$<<1/a>>$", other}, Correct: []int{0}}
	}
	for seed := range 10 {
		if _, values := draw(t, choice(`$\frac{2}{4}$`), seed); values["a"] != "3" {
			t.Error("1/2 is offered beside 2/4")
		}
	}
	if p, values := draw(t, choice("<<frac(2, 2*a)>>"), 0); !answer.KeyHasTwin(p) || values["a"] == "" {
		t.Error(p.Options, values)
	}
}

func TestAWrongAnswerCanBelongToSomeDrawsOnly(t *testing.T) {
	p := &course.Problem{Type: course.Number, Vars: vars("a: 0..3"), Accepted: []string{"<<2*a>>"}, Wrong: []course.Wrong{
		{Answer: "<<a^2>>", Misconception: "squares", When: "a != 0 and a != 2"},
		{Answer: "<<1/a>>", Misconception: "inverts", When: "a > 1"},
	}}
	got := map[string]string{}
	for seed := range 40 {
		drawn, values := draw(t, p, seed)
		got[values["a"]] = strings.Join(drawn.Misconceptions(), " ")
		if again, err := template.Fill(p, values); err != nil || !cmp.Equal(again, drawn) {
			t.Error(again, err)
		}
	}
	if diff := cmp.Diff(map[string]string{"0": "", "1": "squares", "2": "inverts", "3": "squares inverts"}, got); diff != "" {
		t.Error(diff)
	}
}
