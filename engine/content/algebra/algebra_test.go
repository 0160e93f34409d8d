package algebra_test

import (
	"testing"

	"foothold/engine/content/algebra"
)

var neat = map[string]string{
	"(1)x + (-3)":           "x - 3",
	"(-1)x^(1) - (-3)":      "-x + 3",
	"(0)x^2 + (2)x + (0)":   "2x",
	"(1)(x + (0))(x - (2))": "x(x - 2)",
	"(-1)(x + (2))":         "-(x + 2)",
	"(-3/4)x":               "-(3/4)x",
	"x/(1) + (-2)/y":        "x - 2/y",
	"(-3)^2":                "(-3)^2",
	"(2)*(3)":               "2*3",
	"x = (-0.5)":            "x = -0.5",
	"((3), (-2))":           "(3, -2)",
	"p*i*a*b*c*d":           "p*iab*cd",
	"1/((2)x)":              "1/(2x)",
}

func TestNeatAlgebraIsWrittenAsAPersonWould(t *testing.T) {
	for text, want := range neat {
		e, err := algebra.Parse(text)
		if err != nil {
			t.Fatal(text, err)
		}
		if got := e.Neat().Text(algebra.Style{}); got != want {
			t.Errorf("%s becomes %s, want %s", text, got, want)
		}
	}
}

// FuzzParse checks that writing algebra out keeps its meaning.
func FuzzParse(f *testing.F) {
	for text := range neat {
		f.Add(text)
	}
	for _, text := range []string{"-1 < x <= 3 or x = 5", "2:3x", "|x-|y||√2π", "1 1/2x^-2^y", "5%/a/b"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := algebra.Parse(text)
		if err != nil || len(text) > 40 { // brackets are added, and a long text might then be too deep
			return
		}
		written := e.Text(algebra.Style{})
		if again, err := algebra.Parse(written); err != nil || !algebra.Equivalent(again, e) {
			t.Errorf("%q is written as %q, which differs: %v", text, written, err)
		}
	})
}
