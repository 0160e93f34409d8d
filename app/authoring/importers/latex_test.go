package importers

import (
	"strings"
	"testing"
)

var latexKeys = map[string]string{
	`\frac{-27}{5}`:                         "-27/5",
	`x=\frac{11}{8}`:                        "x=11/8",
	`\frac{x+2}{3}`:                         "(x+2)/3",
	`\frac{-15}{8q}`:                        "-15/(8q)",
	`\frac{24+5x}{40}`:                      "(24+5x)/40",
	`-2\frac{1}{3}`:                         "-2 1/3",
	`\frac{1}{2} x`:                         "(1/2)x",
	`6\div\frac12`:                          "6/(1/2)",
	`\frac{\frac{1}{2}}{3}`:                 "(1/2)/3",
	`{\left(x+1\right)}^{n-1}\times 2`:      "((x+1))^(n-1)*2",
	`2\sqrt{x}\geq\pi`:                      "2 sqrt(x)>= pi",
	`\$1.79`:                                "$1.79",
	`\frac{1}`:                              "",
	`\sqrt[3]{8}`:                           "root(3, 8)",
	`2\sin\left(x\right)\cos^2 x`:           "2 sin(x) cos^2 x",
	`\tan^{-1}{\theta}`:                     "tan^-1(θ)",
	`\frac{\ln{5}}{\log_{2}\left(x\right)}`: "(ln(5))/(log_2(x))",
	`\left(-\infty,3\right]\cup[4,5)`:       "(- inf ,3] ∪ [4,5)",
	`x=\pm 3\text{ or }x=30^{\circ}`:        "x=±3 or x=30°",
	`\{1,2\}`:                               "{1,2}",
	`\begin{bmatrix}1\end{bmatrix}`:         "",
	strings.Repeat("{", maxKeyLength+1):     "",
}

func TestLaTeXKeysBecomeWhatTheMarkerReadsOrAreRefused(t *testing.T) {
	for latex, want := range latexKeys {
		if got, err := fromLaTeX(latex); (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%s: got %q, %v; want %q", latex, got, err, want)
		}
	}
}

func FuzzNoLaTeXIsLeftInAKey(f *testing.F) {
	for latex := range latexKeys {
		f.Add(latex)
	}
	f.Fuzz(func(t *testing.T, latex string) {
		if got, err := fromLaTeX(latex); err == nil && strings.Contains(got, `\`) {
			t.Errorf("%q gave %q", latex, got)
		}
	})
}
