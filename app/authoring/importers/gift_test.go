package importers_test

import (
	"fmt"
	"slices"
	"testing"

	"foothold/app/authoring/importers"
)

const verdictNote = "Verdicts such as"

var giftCases = []struct{ gift, want, note string }{
	{"::Title::Which?{~a#Not a =b#Yes ~c ####Always}", "multiple_choice: Which? [a; b; c] => b because Always not 0 (Not a)", verdictNote},
	{"// a comment\nWhich?{\n// another\n~%100%a\n~%-50%b\n}", "multiple_choice: Which? [a; b] => a", ""},
	{"Which?{=a ~%50%b}", "multiple_choice: Which? [a; b] => a", "earned 50% of the mark"},
	{"Cats {~bark =purr} loudly.", "multiple_choice: Cats _____ loudly. [bark; purr] => purr", ""},
	{`Is 1 \= 1\: \{a\} \~ \#1 \\n?\nSay{=a\=b ~c}`, "multiple_choice: Is 1 = 1: {a} ~ #1 \\n?\n\nSay [a=b; c] => a=b", ""},
	{"Sky is blue.{TRUE#Look up#Good}", "true_false: Sky is blue. [True; False] => True not false (Look up)", verdictNote},
	{"::Snow is hot::{F}", "true_false: Snow is hot [True; False] => False", ""},
	{"Two and two?{=four =%100%4#Yes =%0%five#Too many =%0%*#Count}", "fill_blank: Two and two? => four or 4 because Count not five (Too many)", verdictNote},
	{"Sum?{\n=4 # Yes, 2+2 = 4\n~x=5\n}", "multiple_choice: Sum? [4; x=5] => 4 because 2+2 = 4", verdictNote},
	{"Grid?{\n~a =b\n~c ~d\n}", "multiple_choice: Grid? [a; b; c; d] => b", ""},
	{"Spaced{= four = 4}", "fill_blank: Spaced => four or 4", ""},
	{"Note?{=C# ~D}", "multiple_choice: Note? [C; D] => C", `Write \#`},
	{"Cold?{#–2,5:0,5}", "number: Cold? => -2.5 ±0.5", ""},
	{`[HTML]Is \(1 \neq 2\)?{T}`, `true_false: Is $1 \neq 2$? [True; False] => True`, ""},
	{`[html]Two twos\nequal four{T}`, `true_false: Two twos equal four [True; False] => True`, ""},
	{"Match.{=less -> x &lt; y =more -> x &gt; y}", "matching: Match. [x < y; x > y] => less → x < y; more → x > y", ""},
	{
		`[html]<img src\="@@PLUGINFILE@@/d%6Ft.png?time\=16" alt\="a"><img src\="data\:image/png;base64,cG5nIQ\=\=" alt\="b">{T}`,
		"true_false: ![a](pictures/quiz/dot.png)![b](pictures/quiz/pasted.png) [True; False] => True", "",
	},
	{"Tick{~%50%a ~%50%b ~%-100%c}", "matching: Tick [Yes; Yes; No] => a → Yes; b → Yes; c → No", ""},
	{"React{=C + O2 -> CO2}", "fill_blank: React => C + O2 -> CO2", ""},
	{"Double 2{=4#2 -> 4 =four}", "fill_blank: Double 2 => 4 or four because 2 -> 4", ""},
	{`Is \(a \ne b\) if \(x \notin A\)?\nnot so{T}`, "true_false: Is $a \\ne b$ if $x \\notin A$?\n\nnot so [True; False] => True", ""},
	{`Is \\(a \\ne \\nu\\)?\ne) yes{T}`, "true_false: Is $a \\ne \\nu$?\n\ne) yes [True; False] => True", ""},
	{"Purrs?{=cat#That's right, well done! Cats purr. Good job! ~dog}", "multiple_choice: Purrs? [cat; dog] => cat because Cats purr.", verdictNote},
	{"Angle?{=90#A right angle is square. ~80}", "multiple_choice: Angle? [90; 80] => 90 because A right angle is square.", ""},
	{"Sum?{#=4 ~#No, try again.}", "number: Sum? => 4", verdictNote},
	{"Alone{Paris}", "fill_blank: Alone => Paris", ""},
	{`Wild{=a*b =a\*c}`, "fill_blank: Wild => a*c", "its * stands for any text"},
	{"Pi?{#3.14:0.005}", "number: Pi? => 3.14 ±0.005", ""},
	{"Pi?{#3.141..3.142}", "number: Pi? => 3.1415 ±0.0005", ""},
	{"Cold?{#-5..-1}", "number: Cold? => -3 ±2", ""},
	{"Big?{#1.5e3}", "number: Big? => 1500", ""},
	{"Year?{#\n=%100%1822:0#Yes\n=%0%1922:0#A century out\n~#Look it up\n}", "number: Year? => 1822 because Look it up not 1922 (A century out)", verdictNote},
	{"Blank?{=a =%0%#Say something}", "fill_blank: Blank? => a", "feedback on its wrong answers is missing"},
	{"Year?{# =1822:0 =%50%1822:2}", "number: Year? => 1822", "earned 50%"},
	{"Match.{=cat -> purr =dog->bark = -> moo}", "matching: Match. [purr; bark] => cat → purr; dog → bark", `spare answer "moo"`},
	{"Discuss.{####Any view}", "open: Discuss. =>  because Any view", ""},
	{
		`[html]<p>Is <b>x</b><sup>2</sup> \(a_1 &lt; b_2\)?</p><p><img src\="@@PLUGINFILE@@/dot.png" alt\="A dot"></p>{=<i>yes</i> ~[plain]<no>}`,
		"multiple_choice: Is $\\textbf{x}{}^{2}$ $a_1 < b_2$?\n\n![A dot](pictures/quiz/dot.png) [*yes*; <no>] => *yes*", "",
	},
	{"[html]Hear<script>alert(1)</script>{T}", "true_false: Hear [True; False] => True", "<script>"},
	{"[markdown]**Bold** $$x^2$$ for $5{T}", `true_false: **Bold** $x^2$ for \$5 [True; False] => True`, ""},
	{"Is 2*3*4 < 30 and <b>odd</b>?{F}", `true_false: Is 2\*3\*4 &lt; 30 and **odd**? [True; False] => False`, ""},
}

func TestGIFTIsReadAsMoodleReadsIt(t *testing.T) {
	for _, c := range giftCases {
		t.Run(c.gift, func(t *testing.T) {
			from(t, importers.GIFT, c.gift).expect(t, []string{c.want}, slices.DeleteFunc([]string{c.note}, func(n string) bool { return n == "" })...)
		})
	}
}

func TestABadGIFTQuestionCostsOnlyItselfAndIsListedAtItsLine(t *testing.T) {
	from(t, importers.GIFT, "\ufeffTick{~%50%a ~%50%b}\r\n\r\n// why\r\nNone{~a ~b}\r\n \r\nGood{T}\r\n\r\nTwo{T}\r\nRun on{F}\r\n\r\nHow many{#lots}\r\n\r\nSum{=1+1=2 ~3}\r\n\r\nPairs{=a->1 =a->2}\r\n\r\nSolve{=x=2}\r\n\r\nCity{=Paris#capital = seat}").expect(t,
		[]string{"true_false: Good [True; False] => True"},
		"line 1: left out: All of its options are right", "line 4: left out: None of its answers", "line 8: left out: It has more than one pair",
		`line 11: left out: "lots" is not a number`, "line 13: left out: Several options", "line 15: left out",
		"line 17: left out: An = in it", "line 19: left out: An = in it")
}

func TestGIFTCategoriesAreConceptsInSections(t *testing.T) {
	got := from(t, importers.GIFT, "A{T}\n\n$CATEGORY: $course$/top/Default for Maths/Number/Odd//even\n\nRead this first.\n\n::One::B{T}\n\n::One::C{T}\n\n$CATEGORY: Shape\nD{T}")
	var concepts []string
	for _, c := range got.Concepts {
		concepts = append(concepts, fmt.Sprint(c.Section, "|", c.Name, "|", c.Points[0].Instruction.Markdown))
	}
	if want := []string{"|Quiz|", "number|Odd/even|Read this first.", "|Shape|"}; !slices.Equal(concepts, want) {
		t.Errorf("got %q", concepts)
	}
	if list := got.problems(); list[1].ID != "one" || list[2].ID != "one-2" {
		t.Errorf("ids %s and %s", list[1].ID, list[2].ID)
	}
}

func FuzzGIFTGivesACourseWithoutErrorsOrARefusal(f *testing.F) {
	seeds := []string{"$CATEGORY: a/b\n\nLesson\n\nA{T}"}
	for _, c := range giftCases {
		seeds = append(seeds, c.gift)
	}
	fuzz(f, importers.GIFT, seeds...)
}
