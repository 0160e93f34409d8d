package importers_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"foothold/app/authoring/importers"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func giftOf(html string) string {
	return "[html]" + strings.NewReplacer("=", `\=`, ":", `\:`, "#", `\#`).Replace(html) + "{T}"
}

func TestFormattingThatCarriesMeaningIsKept(t *testing.T) {
	for html, markdown := range map[string]string{
		`0.<span style="text-decoration: overline;">3</span>`:     `$0.\overline{3}$`,
		`in 4<span style="text-decoration: underline">7</span>2?`: `in $4\underline{7}2$?`,
		`1,<u>2</u>34.5.`:                                                           `$1{,}\underline{2}34.5$.`,
		`4<b>7</b>2, or 3<b>.5</b>1`:                                                `$4\mathbf{7}2$, or $3\mathbf{.5}1$`,
		`<u>un</u>happy <u>old dog</u>`:                                             `$\underline{\text{un}}\text{happy}$ $\underline{\text{old}}$ $\underline{\text{dog}}$`,
		`Is <b>not <i>at</i> all</b> <s>so</s>.`:                                    `Is **not** ***at*** **all** ~~so~~.`,
		`<b>Read this:</b> now`:                                                     `**Read this:** now`,
		`10<sup>-3</sup> H<sub>2</sub>O 1<sup>st</sup> 9<sup>o</sup>`:               `10⁻³ H₂O 1st 9°`,
		`2<sup>(n + 1)</sup> a<sub>n</sub> 4<sup>1/2</sup>`:                         `$2^{(n+1)}$ $a_{n}$ $4^{1/2}$`,
		`x<sup>2<i>n</i></sup> 2<sup>3<sup>2</sup></sup> 2<sup>a<sub>n</sub></sup>`: `$x^{2n}$ $2^{3{}^{2}}$ $2^{a_{n}}$`,
		`x<span style="vertical-align: super">2</span>`:                             `x²`,
		`<span style="color: #333">A</span> red ball`:                               `A red ball`,
		`It <u>&nbsp; &nbsp; </u> wet`:                                              `It \_\_\_\__ wet`,
		`A<span style="display: none"> 7</span>`:                                    `A`,
		`<ol type="a"><li>p</li><li><p>q</p></li></ol>`:                             "a. p\n\nb. q",
		`<ol style="list-style-type: upper-roman" start="4"><li>p</li></ol>`:        "IV. p",
		`<table><tr><td><p>1</p><p>2</p></td><td>3</td></tr></table>`:               "| 1 2 | 3 |\n|-----|---|",
		`<code>2^3</code> or 2^3`:                                                   "`2^3` or $2^{3}$",
	} {
		want.Equal(t, html, from(t, importers.GIFT, giftOf(html)).problems()[0].Question, markdown)
	}
}

func TestAQuestionThatNeedsWhatCannotBeShownIsLeftOut(t *testing.T) {
	for html, cause := range map[string]string{
		`The red digit in 4<span style="color: red">7</span>2`: "left out: It asks about coloured text",
		`<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>`:     "left out: A course cannot show its <math>",
		`Listen <audio src="a.mp3"></audio>`:                   "left out: A course cannot show its <audio>",
	} {
		from(t, importers.GIFT, giftOf(html)+"\n\nA{T}").expect(t, []string{"true_false: A [True; False] => True"}, cause)
	}
}

func TestTypedPowersAndRootsAreShownAsMaths(t *testing.T) {
	for typed, markdown := range map[string]string{
		"Solve x^2 + x - 6 = 0.":         "Solve $x^{2} + x - 6 = 0$.",
		"Is 2*10^-12 < (x+1)^(n-1)?":     `Is $2\times 10^{-12} < (x+1)^{n-1}$?`,
		"Find sqrt(x^2 + 1) if x = 2":    `Find $\sqrt{x^{2} + 1}$ if x = 2`,
		"It is 12 cm^2 (or so)":          `It is 12 $\text{cm}^{2}$ (or so)`,
		"Find y (if y is x^2)":           "Find y (if y is $x^{2}$)",
		"Is 2^3^2 odd?":                  "Is $2^{{3}^{2}}$ odd?",
		"In Python, what is 2^3?":        "In Python, what is 2^3?",
		"Press ^ to go up, or 1/2 of it": "Press ^ to go up, or 1/2 of it",
	} {
		want.Equal(t, typed, fromRow(t, typed, "x").problems()[0].Question, markdown)
	}
}

func TestAWorkbooksRichTextKeepsItsMeaning(t *testing.T) {
	raised, lowered := &excelize.Font{VertAlign: "superscript"}, &excelize.Font{VertAlign: "subscript"}
	// Every other part is in the font.
	parts := func(font *excelize.Font, texts ...string) (runs []excelize.RichTextRun) {
		for i, text := range texts {
			runs = append(runs, excelize.RichTextRun{Text: text, Font: []*excelize.Font{nil, font}[i%2]})
		}
		return runs
	}
	book, path := excelize.NewFile(), filepath.Join(t.TempDir(), "book.xlsx")
	for i, cells := range [][][]excelize.RichTextRun{
		{parts(&excelize.Font{Bold: true}, "Ques", "tion"), parts(nil, "Answer"), parts(nil, "A"), parts(nil, "B")},
		{parts(raised, "What is 5", "2", "?"), parts(nil, "25")},
		{parts(raised, "Halve 2", "n"), parts(raised, "2", "n-1")},
		{parts(nil, "Water?"), parts(lowered, "H", "2", "O")},
		{parts(&excelize.Font{Underline: "single"}, "Value in 4", "7", "2?"), parts(nil, "70")},
		{parts(nil, "Eight?"), parts(raised, "2", "3"), parts(nil, "23"), parts(raised, "2", "3")},
		{parts(&excelize.Font{Color: "FF0000"}, "The digit in red: 4", "7", "2"), parts(nil, "70")},
	} {
		for j, runs := range cells {
			must.Do(book.SetCellRichText("Sheet1", must.Get(excelize.CoordinatesToCellName(j+1, i+1)), runs))
		}
	}
	must.Do(book.SaveAs(path))
	must.Get(convert(t, path, importers.Table)).expect(t, []string{
		"number: What is 5²? => 25", "expression: Halve $2^{n}$ => 2^(n-1)", "fill_blank: Water? => H₂O or H2O",
		`number: Value in $4\underline{7}2$? => 70`, "multiple_choice: Eight? [23; 2³] => 2³",
	}, "row 7: left out: It asks about coloured text")
}
