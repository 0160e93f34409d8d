package question_test

import (
	"bytes"
	"encoding/csv"
	"os"
	"testing"

	"foothold/app/records/question"
	"foothold/engine/base/test/must"
	"foothold/engine/content/coursefile"
)

func TestEveryMarkingCaseHasItsVerdict(t *testing.T) {
	for _, name := range []string{"answers", "marking"} {
		read := coursefile.Read(os.DirFS("testdata"), name+".yaml")
		if len(read.Findings) > 0 {
			t.Fatal(read.Findings)
		}
		for _, row := range rowsOf(t, "testdata/"+name+".csv") {
			got, err := question.Grade(read.Courses, question.Submission{Problem: row["problem"], Locale: row["locale"], Answer: row["answer"]})
			if err != nil || string(got.Verdict) != row["verdict"] || got.Misconception != row["misconception"] {
				t.Errorf("%q: got %+v, %v", row, got, err)
			}
		}
	}
}

func TestAKeyThatHasAValueOnlyFarFromZeroIsSound(t *testing.T) {
	if read := coursefile.Read(os.DirFS("testdata"), "domain.yaml"); len(read.Findings) > 0 {
		t.Error(read.Findings)
	}
}

func rowsOf(t *testing.T, path string) (rows []map[string]string) {
	t.Helper()
	lines, err := csv.NewReader(bytes.NewReader(must.Get(os.ReadFile(path)))).ReadAll()
	if err != nil || len(lines) < 2 {
		t.Fatal(len(lines), "rows:", err)
	}
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range line {
			row[lines[0][i]] = cell
		}
		rows = append(rows, row)
	}
	return rows
}
