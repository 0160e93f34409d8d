package practice_test

import (
	"encoding/csv"
	"os"
	"testing"

	"foothold/app/practice"
	"foothold/engine/coursefile"
)

func TestEveryMarkingCaseHasItsVerdict(t *testing.T) {
	read := coursefile.Read(os.DirFS("testdata"), "answers.yaml")
	if len(read.Findings) > 0 {
		t.Fatal(read.Findings)
	}
	file, err := os.Open("testdata/answers.csv")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil || len(rows) < 2 {
		t.Fatal(len(rows), "rows:", err)
	}
	for _, row := range rows[1:] {
		got, err := practice.Grade(read.Courses, practice.Submission{Problem: row[0], Locale: row[1], Answer: row[2]})
		if err != nil || string(got.Verdict) != row[3] || got.Misconception != row[4] {
			t.Errorf("%q: got %+v, %v", row, got, err)
		}
	}
}
