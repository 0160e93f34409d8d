package typeset

import (
	"slices"
	"strings"
	"testing"

	"foothold/app/formats/pdftest"
	"foothold/engine/content/tex"
)

func TestSchoolMathsIsPrintedAsItsSigns(t *testing.T) {
	for source, want := range map[string]string{
		`x=\pm3\text{ or }x\in\left[1,\infty\right)\cup\varnothing`: "x=±3orx∈[1,∞)∪∅",
		`\left\{1,2\right\}\not\subset\mathbb{R}`:                   "{1,2}⊄ℝ",
		`\sin^{-1}\theta=30^\circ`:                                  "sin−1θ=30°",
		`\log_{2}\sqrt[3]{8}`:                                       "log238",
		`17\bmod5\equiv2\pmod{5}`:                                   "17mod5≡2(mod5)",
		`\begin{pmatrix}1\\[4pt]3\end{pmatrix}`:                     "13",
		`12\enclose{longdiv}{48}\phantom{9}`:                        "1248",
		`\vec{a}\overrightarrow{AB}\widehat{C}0.\dot{3}`:            "aABC0.3",
	} {
		var s Setter
		got := pdftest.Text(t, printed(t, &s, s.Markdown("$"+source+"$", plain, 500, nil)))
		if strings.ReplaceAll(got, " ", "") != want || len(s.Warnings()) > 0 {
			t.Errorf("%s is printed as %q, with %q", source, got, s.Warnings())
		}
	}
}

func TestEverySignIsInAFontThatFootholdCarries(t *testing.T) {
	var s Setter
	for _, command := range append(slices.Clone(tex.Commands()), `\mathbb{CINPQRUWZ}\mathcal{E}`) {
		if list, err := tex.Parse(command, false); err == nil {
			s.maths(list, level{Style: plain})
		}
		if s.fonts.system != nil {
			t.Fatalf("the computer's fonts were searched for %s", command)
		}
	}
}

// drawn returns a picture of a formula, with its top left at the margins.
func drawn(t *testing.T, source string) (pdftest.Page, Box) {
	t.Helper()
	var s Setter
	box := Row(s.formula(source, Style{Size: 40}, false)...)
	return pdftest.Pages(t, printed(t, &s, Column{box}))[0], box
}

func TestEachDecorationLooksLikeNoOther(t *testing.T) {
	seen := map[string]string{}
	for command := range strings.FieldsSeq(`\mathit \overline \underline \dot \hat \tilde \utilde \overgroup \vec \overleftrightarrow
		\overbrace \underbrace \enclose{longdiv} \boxed \cancel \bcancel \xcancel \phantom`) {
		page, _ := drawn(t, command+"{88}")
		var ink strings.Builder
		for i := range 120 * 120 {
			if page.IsDark(i%120, i/120) {
				ink.WriteRune(rune(i))
			}
		}
		if other, ok := seen[ink.String()]; ok {
			t.Errorf("%s looks like %s", command, other)
		}
		seen[ink.String()] = command
	}
}

func TestAnArrayHasItsRulesAndGaps(t *testing.T) {
	// rules counts the unbroken lines of ink down and across an array.
	rules := func(columns, rows string) (down, across int) {
		page, box := drawn(t, `\begin{array}{`+columns+`}`+rows+`\end{array}`)
		count := func(lines, length float64, isDark func(line, along int) bool) (found int) {
			previous := false
			for line := margin - 2; line < margin+int(lines)+3; line++ {
				whole := true
				for along := margin + 1; along < margin+int(length)-1; along++ {
					whole = whole && isDark(line, along)
				}
				if whole && !previous {
					found++
				}
				previous = whole
			}
			return found
		}
		return count(box.Width, box.Height(), page.IsDark), count(box.Height(), box.Width, func(y, x int) bool { return page.IsDark(x, y) })
	}
	if down, across := rules("r|ll", `1&2&5\\3&1`); down != 1 || across != 0 {
		t.Errorf("a stem-and-leaf plot has %d rules down and %d across", down, across)
	}
	if down, across := rules("|c||c|", `\hline 1&2\\\hline\hline 3&4\\\hline`); down != 4 || across != 4 {
		t.Errorf("a table has %d rules down and %d across", down, across)
	}
	_, near := drawn(t, `1\\2`)
	if _, apart := drawn(t, `1\\[1em]2`); int(apart.Height()-near.Height()+0.5) != 40 {
		t.Errorf("a gap of one em makes %v into %v", near.Height(), apart.Height())
	}
}
