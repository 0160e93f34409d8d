package tex

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/engine/base/test/must"
)

func TestWaysOfWritingTheSameMathsAreReadAlike(t *testing.T) {
	for one, other := range map[string]string{
		`a \not= b`:              `a \ne b`,
		`x \not\in A`:            `x \notin A`,
		`x² + a₁`:                `x^2 + a_1`,
		`30^\circ`:               `30^{\circ}`,
		`\overset\frown{AB}`:     `\overgroup{AB}`,
		`50%`:                    `50\%`,
		`{1}\mathbb R`:           `1ℝ`,
		`\color{Red}1`:           `\color{#f00}1`,
		`\hspace{10pt}`:          `\quad`,
		`\hspace{99in}`:          `\hspace{20em}`,
		`\overline{\smash{)}84}`: `\overline{)84}`,
		`\text{\pounds 5}`:       `\text{\pounds5}`,
	} {
		if diff := cmp.Diff(must.Get(Parse(one, false)), must.Get(Parse(other, false))); diff != "" {
			t.Errorf("%s and %s differ: %s", one, other, diff)
		}
	}
}

func TestABracketAfterALineBreakIsAGapUnlessASpaceComesFirst(t *testing.T) {
	rows := func(source string) []Row {
		array, _ := must.Get(Parse(source, false))[0].Node.(Array)
		return array.Rows
	}
	if got := rows(`a \\[5pt] b`); got[0].Gap != 0.5 || len(got[1].Cells[0]) != 1 {
		t.Errorf("got %+v", got)
	}
	if got := rows(`a \\ [1]`); got[0].Gap != 0 || len(got[1].Cells[0]) != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestWhatCannotBeSetIsRefusedWithItsCause(t *testing.T) {
	for source, want := range map[string]string{
		`\oint x`:                          `\oint is not one of the commands`,
		`x^\oint`:                          `\oint is not one of the commands`,
		`\begin{tabular}{c}1\end{tabular}`: `\begin{tabular} is not one of the commands`,
		`\enclose{circle}{1}`:              `\enclose{circle} is not one of the commands`,
		`\frac{1}`:                         `\frac lacks a part`,
		`{1`:                               "braces do not pair up",
		`1}`:                               "braces do not pair up",
		`\text{a`:                          "braces do not pair up",
		`x^2^3`:                            "two powers",
		`x^2'`:                             "two powers",
		`___`:                              `write \_`,
		`a & b`:                            `write \&`,
		`#1`:                               `write \#`,
		`\hline`:                           `\hline is out of place`,
		`\sqrt[\oint]2`:                    `\oint is not one of the commands`,
		`\left(x`:                          `lacks a \right`,
		`\left x \right)`:                  `\left needs a bracket`,
		`x^\sqrt2`:                         `\sqrt needs braces round it after ^`,
		`\text{cm^2}`:                      `^ cannot stand within \text`,
		`\text{2 \times 3}`:                `\times cannot stand within \text`,
		`a\\[1,2]`:                         "[1,2] is not a length",
		`\color{bleu}1`:                    "{bleu} is not a colour",
		`\begin{align}1\end{align}`:        "needs $$",
		`\begin{cases}1\end{array}`:        `lacks its \end{cases}`,
		`\begin{array}{p{1cm}}1`:           "columns of an array",
		"3\u0305":                          "U+0305",
		strings.Repeat("{", 5000):          "nested more than 24 deep",
		strings.Repeat(`\not`, 5000):       "nested more than 24 deep",
	} {
		if _, err := Parse(source, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, not %s", source, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`\left(\frac{x'^2}{\text{a $b$}}\right)\begin{array}{r|l}\hline 1&\not=\\[4pt]\end{array}`)
	f.Fuzz(func(t *testing.T, source string) {
		if list, err := Parse(source, true); err != nil && list != nil {
			t.Errorf("%q is both read and refused", source)
		}
	})
}
