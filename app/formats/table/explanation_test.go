package table_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/app/formats/table"
	"foothold/engine/modelling/misconception"
)

func TestExamplesReadBackAsTheyWereWritten(t *testing.T) {
	want := misconception.Material{
		Examples: []misconception.Example{
			{Case: misconception.Case{
				Question: "-3 + 5,\nthen \"halve\"", Answer: "-4", Explanation: "=SUM(3,5) 足した", Correct: "1", Topic: "signs",
			}, Label: "Sign"},
			{Case: misconception.Case{Answer: "1/2"}, Label: "sign"},
		},
		Descriptions: map[string]string{"Sign": "+ and - are confused"},
	}
	examples := func(yield func(misconception.Example, error) bool) {
		_ = yield(want.Examples[0], nil) && yield(want.Examples[1], nil)
	}
	for _, format := range []table.Format{table.CSV, table.XLSX} {
		var file bytes.Buffer
		path := filepath.Join(t.TempDir(), "labels."+string(format))
		if table.ExampleOutput(examples, want.Descriptions).Write(&file, format) != nil || os.WriteFile(path, file.Bytes(), 0o600) != nil {
			t.Fatal("cannot write ", path)
		}
		got, _, err := table.ReadExamples(path, func(float64) error { return nil })
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Error(format, err, diff)
		}
		if notices := table.Lookalikes(got.Labels()); len(notices) != 1 ||
			!strings.Contains(notices[0], `"Sign" and "sign" count as two labels`) {
			t.Error(format, notices)
		}
	}
}
