package importers_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"foothold/app/authoring/importers"
	"foothold/engine/base/test/must"
)

var tableCases = []struct {
	name, table string
	want, notes []string
}{
	{
		"the key decides the type",
		"Question,Answer\nA,12\nB,1 1/2\nC,£2.50\nD,\"1,5\"\nE,\"1,000,000\"\nF,TRUE\nG,007\nH,Paris\nI,\"1,500\"\nJ,1E-05\nK,１２\n",
		[]string{
			"number: A => 12", "number: B => 1 1/2", "number: C => 2.50 in £", "number: D => 1.5", "number: E => 1000000",
			"true_false: F [True; False] => True", "fill_blank: G => 007", "fill_blank: H => Paris", "fill_blank: I => 1,500", "number: J => 0.00001", "number: K => 12",
		},
		[]string{"row 10: The comma in 1,500"},
	},
	{
		"an option is named by its letter, number or text",
		"My quiz\nQuestion Text;Option A;Option B;Option C;Correct answer(s);Notes\nA;x;y;z;b;\nB;x;;z;3;\nC;x;y;z;X;\nD;A) x;B) y;;B) y;\nE;x;y;z;w;\n",
		[]string{"multiple_choice: A [x; y; z] => y", "multiple_choice: B [x; z] => z", "multiple_choice: C [x; y; z] => x", "multiple_choice: D [x; y] => y"},
		[]string{`not read: "Notes"`, `row 7: left out: The answer "w"`},
	},
	{
		"other rows show that a number is a text",
		"question,options,answer\nA,2|4|6|8,4\nB,2|4|6|8,8\n",
		[]string{"multiple_choice: A [2; 4; 6; 8] => 4", "multiple_choice: B [2; 4; 6; 8] => 8"},
		nil,
	},
	{
		"other rows show that a number is a place",
		"question,options,answer\nA,2|4|6|8,4\nB,2|4|6|8,1\n",
		[]string{"multiple_choice: A [2; 4; 6; 8] => 8", "multiple_choice: B [2; 4; 6; 8] => 2"},
		nil,
	},
	{
		"a table that gives places by letter does not give them by number",
		"Question,A,B,C,D,Answer\nA,w,x,y,z,B\nB,3,4,5,7,4\nC,b,c,a,d,A\n",
		[]string{"multiple_choice: A [w; x; y; z] => x", "multiple_choice: B [3; 4; 5; 7] => 4", "multiple_choice: C [b; c; a; d] => b"},
		nil,
	},
	{
		"nor the other way round",
		"Question,A,B,C,Answer\nA,x,y,z,2\nB,the,a,an,a\n",
		[]string{"multiple_choice: A [x; y; z] => y", "multiple_choice: B [the; a; an] => a"},
		nil,
	},
	{
		"a table that does both settles nothing",
		"Question,A,B,C,Answer\nA,x,y,z,2\nB,x,y,z,C\nC,2,3,4,3\n",
		[]string{"multiple_choice: A [x; y; z] => y", "multiple_choice: B [x; y; z] => z"},
		[]string{"row 4: left out"},
	},
	{
		"Quizizz's template",
		"Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds\n" +
			"\"Text of the question\n\n(required)\",Question Type (default),Text for option 1,Text for option 2,,The correct option,\n" +
			"A,Multiple Choice,2,3,4,3,20\nB,Checkbox,x,y,z,\"1,3\",\nC,Fill-in-the-Blank,\"Paris, France\",Paris,,,\nD,Open-Ended,,,,,\nE,Checkbox,x,y,,2,\n",
		[]string{
			"multiple_choice: A [2; 3; 4] => 4", "matching: B [Yes; No; Yes] => x → Yes; y → No; z → Yes",
			"fill_blank: C => Paris, France or Paris", "open: D => ", "multiple_choice: E [x; y] => y",
		},
		nil,
	},
	{
		"accounts put a negative amount in brackets",
		"Question\tAnswer\nA\t(12.50)\nB\t(£1,250.00)\nC\t2.5-\nD\t-1.250,75\nE\t1 250\n",
		[]string{"number: A => -12.50", "number: B => -1250.00 in £", "number: C => -2.5", "number: D => -1250.75", "number: E => 1250"},
		[]string{"row 2: The answer (12.50) was read as negative", "row 3", "row 4"},
	},
	{
		"Anki's notes, with named columns",
		"#separator:tab\n#html:true\n#columns:Front\tBack\nWhat is 3<sup>2</sup>?\t9\nCapital of Peru&nbsp;\t<b>Lima</b>\n",
		[]string{"number: What is 3²? => 9", "fill_blank: Capital of Peru => Lima"},
		nil,
	},
	{
		"Anki's notes, as it exports them",
		"#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n" +
			"\"#a1\"\tBasic\tScience::Water\tWater?[sound:w.mp3]\tH<sub>2</sub>O\ttag\n# a comment\n" +
			"b2\tCloze\tScience::Water\t{{c1::Ice}} melts at {{c2::0::a number}}\tSo\t\n" +
			"c3\tBasic\tScience\tWhy?\tIt is warm.<div>So it melts.</div>\t\nd4\tBasic\tScience\tHalf\t\\(\\frac{1}{2}\\)\t\n",
		[]string{
			"fill_blank: Water? => H₂O or H2O", "fill_blank: \\_\\_\\_\\__ melts at 0 => Ice because So",
			"number: Ice melts at \\_\\_\\_\\__ (a number) => 0 because So", "open: Why? => It is warm. So it melts.", "number: Half => 1/2",
		},
		[]string{"row 7: Its sound is missing"},
	},
	{"Anki's notes, from a spreadsheet", "#separator:comma,\n\"#columns:Back\",\"Front\"\n4,Q\n", []string{"number: Q => 4"}, nil},
	{"Anki's notes, under a header", "#html:true\nFront,Back\nQ,4\n", []string{"number: Q => 4"}, nil},
	{"Anki's notes, as plain text", "#separator:Semicolon\n#html:false\nIs <b> a tag?;yes\n", []string{"fill_blank: Is <b> a tag? => yes"}, nil},
	{
		"a number that could be either is not guessed",
		"question,options,answer\nA,2|4|6|8,4\nB,,1\n",
		[]string{"number: B => 1"},
		[]string{`Write "option B" or "option D"`},
	},
	{
		"options can count from nought",
		"question,options,answer\nA,x|y|z,1\nB,x|y|z,0\n",
		[]string{"multiple_choice: A [x; y; z] => y", "multiple_choice: B [x; y; z] => x"},
		[]string{"numbered from 0"},
	},
	{
		"wrong answers make a choice",
		"Question,Correct answer,Distractor 1,Distractor 2,Hint,Hint 2,Feedback\nA,B,A,C,Think,Harder,So\n",
		[]string{"multiple_choice: A [B; A; C] => B because So hints Think; Harder"},
		nil,
	},
	{
		"a type can be named",
		"type,question,options,answer,also accept,tolerance,units\nOrder,A,x|y|z,\"C, A, B\",,,\nsequence,B,,1; 2; 3,,,\nMatch,C,$|x|$ -> 1|b -> 2,,,,\n" +
			"Essay,D,,,,,\nT/F,E,,no,,,\nAlgebra,F,,2x+1,,,\nNumeric,G,,3.14,22/7,±0.01,cm\nShort answer,H,,12,twelve,,\npoll,I,,1,,,\nnumber,J,,lots,,,\n",
		[]string{
			"ordering: A [z; x; y] => z; x; y", "ordering: B [1; 2; 3] => 1; 2; 3", "matching: C [1; 2] => $|x|$ → 1; b → 2", "open: D => ",
			"true_false: E [True; False] => False", "expression: F => 2x+1", "number: G => 3.14 or 22/7 ±0.01 in cm", "fill_blank: H => 12 or twelve",
		},
		[]string{"row 10: left out: A poll has no right answer", "row 11: left out"},
	},
	{
		"a quiz program's template numbers its questions",
		"Import Template\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Correct Answer(s)\n(Only include Answer #)\"\n1,A,x,y,,2\n2,,,,,\n",
		[]string{"multiple_choice: A [x; y] => y"},
		nil,
	},
	{
		"a quiz program's template has limits in its header",
		"Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Correct answer(s) - choose at least one\nA,x,y,1\n",
		[]string{"multiple_choice: A [x; y] => x"},
		nil,
	},
	{
		"algebra keeps its unit",
		"Question,Answer,Units,Type,Tolerance\nA,2x+6,cm,,\nB,3x + 25 cm,,,\nC,£2h + 12,,,\nD,4m,cm,,\nE,5x cm^2,,algebra,1\nF,2x + km,,,\nG,Paris,cm,,\n",
		[]string{
			"expression: A => 2x+6 in cm", "expression: B => 3x + 25 in cm", "expression: C => 2h + 12 in £", "expression: D => 4m in cm",
			"expression: E => 5x in cm²", "expression: F => 2x + km", "fill_blank: G => Paris",
		},
		[]string{"row 6: Its tolerance is missing", "row 8: Its unit is missing"},
	},
	{
		"a column named Unit can hold units of measure",
		"Question,Answer,Unit\nA,5,cm\nB,3,£\nC,2,apples\n",
		[]string{"number: A => 5 in cm", "number: B => 3 in £", "number: C => 2 in apples"},
		[]string{"taken to hold the answers' units"},
	},
	{
		"what a spreadsheet has spoiled is left out",
		"Question,A,B,Answer,Type\nA,,,02-Jan,\nB,Mar-16,1,B,\n#NAME?,,,3,\nD,,,1.23457E+11,\nE,,,25-Dec,text\nF,,,14 May,\n",
		[]string{"fill_blank: E => 25-Dec", "fill_blank: F => 14 May"},
		[]string{"row 2: left out: The spreadsheet has made a date or time, 02-Jan", "row 3: left out", "row 4: left out: The spreadsheet shows #NAME?", "rounded a long number"},
	},
	{
		"answers are written in other ways",
		"No.,Question,Options,Answer\n1,A,\"x,y,z\",y\n2,B,x|y,B: y\n3,C,x|y,A – x\n4,D,x|y|z,\"A, B\"\n5,E,,colour/color\n",
		[]string{"multiple_choice: A [x; y; z] => y", "multiple_choice: B [x; y] => y", "multiple_choice: C [x; y] => x", "fill_blank: E => colour/color"},
		[]string{"names several options", "put the second under Also accept"},
	},
}

func TestATableIsReadAsTeachersMakeIt(t *testing.T) {
	for _, c := range tableCases {
		t.Run(c.name, func(t *testing.T) { from(t, importers.Table, c.table).expect(t, c.want, c.notes...) })
	}
}

const topics = "Unit,Topic,Prerequisites,Instruction,Question,Answer\nNumber,Counting,Adding,Count on.,,\n,,,,A,1\n,Adding,\"counting, Flying\",,B,2\nShape,Angles,Counting,,C,3\nshape,Angles.,,,D,4\n"

func TestTopicsCarryDownAndPrerequisitesCannotLoop(t *testing.T) {
	got := from(t, importers.Table, topics)
	var concepts []string
	for _, c := range got.Concepts {
		concepts = append(concepts, fmt.Sprint(c.Section, " ", c.ID, c.Prerequisites, c.ProblemCount(), c.Points[0].Instruction.Markdown))
	}
	if want := []string{"number counting[quiz:adding] 1Count on.", "number adding[] 1", "shape angles[quiz:counting] 2"}; !slices.Equal(concepts, want) {
		t.Errorf("got %q", concepts)
	}
	got.expect(t, []string{"number: A => 1", "number: B => 2", "number: C => 3", "number: D => 4"}, "come before itself", "no concept has that name")
}

func TestEachSheetIsAConceptAndAFractionTurnedDateIsNoticed(t *testing.T) {
	book, path := excelize.NewFile(), filepath.Join(t.TempDir(), "book.xlsx")
	for name, answer := range map[string]any{"Sheet1": 0.1 + 0.2, "Halves": time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC)} {
		_, _ = book.NewSheet(name)
		_ = book.SetSheetRow(name, "A1", &[]any{"Question", "Answer"})
		_ = book.SetSheetRow(name, "A2", &[]any{name, answer})
	}
	_ = book.SetSheetRow("Halves", "A3", &[]any{"Again", 1})
	_ = book.SetCellValue("Halves", "C1", "Type")
	_ = book.SetSheetRow("Halves", "A4", &[]any{"Clock", "14:30:00", "text"})
	if err := book.SaveAs(path); err != nil {
		t.Fatal(err)
	}
	got, err := convert(t, path, importers.Table)
	if err != nil {
		t.Fatal(err)
	}
	got.expect(t, []string{"number: Sheet1 => 0.3", "number: Again => 1", "fill_blank: Clock => 14:30:00"},
		"Several sheets", `sheet "Halves", row 2: left out: The spreadsheet has made a date or time, 2026-01-02`, "14:30:00 is kept as text")
	if got.Concept("halves") == nil {
		t.Error("no concept is named after the sheet")
	}
}

func TestAWorkbooksNumbersAreReadAsTheyWereTyped(t *testing.T) {
	book, path := excelize.NewFile(), filepath.Join(t.TempDir(), "book.xlsx")
	must.Do(book.SetSheetRow("Sheet1", "A1", &[]any{"Question", "Answer"}))
	for i, cell := range []struct {
		value  float64
		format string
	}{{0.5, "0%"}, {1.0 / 3, "# ?/?"}, {1.5, "# ?/?"}, {1250.5, `"£"#,##0.00`}, {1500, "#,##0"}} {
		row := strconv.Itoa(i + 2)
		must.Do(book.SetSheetRow("Sheet1", "A"+row, &[]any{"Q", cell.value}))
		must.Do(book.SetCellStyle("Sheet1", "B"+row, "B"+row, must.Get(book.NewStyle(&excelize.Style{CustomNumFmt: &cell.format}))))
	}
	must.Do(book.SaveAs(path))
	must.Get(convert(t, path, importers.Table)).expect(t,
		[]string{"number: Q => 50%", "number: Q => 1/3", "number: Q => 1 1/2", "number: Q => 1250.50 in £", "number: Q => 1500"})
}

func TestQuestionNumbersAreNotTakenForQuestions(t *testing.T) {
	dir := save(t, map[string]string{"quiz.csv": "Question,Problem,Answer\n1,What is 2 + 3?,5\n2,What is 2 + 4?,6\n"})
	if _, err := convert(t, filepath.Join(dir, "quiz.csv"), importers.Table); !strings.Contains(fmt.Sprint(err), "only the numbers 1 to 2") {
		t.Error(err)
	}
}

func TestPicturesPastedIntoAWorkbookAreListed(t *testing.T) {
	var dot bytes.Buffer
	book, path := excelize.NewFile(), filepath.Join(t.TempDir(), "book.xlsx")
	if err := errors.Join(
		png.Encode(&dot, image.NewGray(image.Rect(0, 0, 1, 1))),
		book.SetSheetRow("Sheet1", "A1", &[]any{"Question", "Answer"}),
		book.SetSheetRow("Sheet1", "A2", &[]any{"How many?", 1}),
		book.AddPictureFromBytes("Sheet1", "C2", &excelize.Picture{Extension: ".png", File: dot.Bytes()}),
		book.SaveAs(path),
	); err != nil {
		t.Fatal(err)
	}
	got, err := convert(t, path, importers.Table)
	if err != nil {
		t.Fatal(err)
	}
	got.expect(t, []string{"number: How many? => 1"}, `book.xlsx: The pictures pasted into sheet "Sheet1", at "C2", are missing`)
}

func FuzzATableGivesACourseWithoutErrorsOrARefusal(f *testing.F) {
	seeds := []string{topics}
	for _, c := range tableCases {
		seeds = append(seeds, c.table)
	}
	fuzz(f, importers.Table, seeds...)
}

func BenchmarkImportingATable(b *testing.B) {
	const questions = 3000
	table := []string{"Topic,Question,A,B,Answer,Hint"}
	for i := range questions / 3 {
		table = append(table, fmt.Sprintf(
			"T%d,What is %d + 7?,,,%d,Count on.\n,Which is twice %[2]d?,%[4]d,%[3]d0,A,\n,Expand 2(x + %[2]d),,,2x + %[4]d,", i/7, i+1, i+8, 2*i+2))
	}
	path := filepath.Join(save(b, map[string]string{"quiz.csv": strings.Join(table, "\n")}), "quiz.csv")
	for b.Loop() {
		read := must.Get(importers.Read(b.Context(), importers.Source{Path: path, Format: importers.Table}))
		must.Get(read.Files())
		if read.Courses[0].ProblemCount() != questions {
			b.Fatal(read.Notes)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*questions), "ms/question")
}
