package table

import (
	"testing"

	"foothold/engine/base/fault"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

func readSheets(t *testing.T, file string) ([]AnswerSheet, error) {
	sheets, _, err := ReadAnswerSheets(save(t, "sheets.csv", file), [][]string{{"q1"}, {"q2"}}, carryOn)
	return sheets, err
}

func TestAnswerSheetsAreReadAsTeachersKeepThem(t *testing.T) {
	want := []AnswerSheet{{"Al", []SheetMark{{0, record.Correct}, {1, record.Incorrect}}}, {"Bo Li", nil}}
	for _, file := range []string{
		"learner,q1,q2\nAl,1,0\nBo Li,,\n",
		"Student,class 5\nName,Q1,Q2\nAl,✓,x\nBo  Li,n/a,\nTotal,1,0\n",
		"Pupil;q1;q2;Score\nAl;1,0;0E+00;1\nBo Li\nAverage;0,5;0\nMarked by: Ms K\n",
	} {
		got, err := readSheets(t, file)
		if err != nil {
			t.Fatal(file, err)
		}
		wantEqual(t, got, want)
	}
}

func TestAnUnclearAnswerSheetIsRefused(t *testing.T) {
	for file, message := range map[string]string{
		"learner,q1,q2\nAl,x,\n":    `row 2: "x" could mean right or wrong`,
		"learner,q1,q2\nAl,0,-\n":   "a dash could mean wrong or not asked",
		"learner,q1,q2\nAl,2,1\n":   `row 2: q1 is "2"`,
		"learner,q1,q2\n,1,\n":      "row 2: it names no learner",
		"learner,one,two\nAl,1,0\n": `has no q1 column`,
	} {
		_, err := readSheets(t, file)
		want.Refusal(t, err, fault.Invalid, message)
	}
}
