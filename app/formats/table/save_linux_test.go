package table_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"foothold/app/formats/table"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func TestAKillDuringALargeWorkbookWouldLeaveNoFile(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	row := []table.Cell{table.Text(strings.Repeat("Wilhelmina", 1000))}
	output := table.Output{Title: "Trials", Headings: []table.Heading{{Name: "learner"}}, Rows: func(yield func([]table.Cell, error) bool) {
		for range 2000 { // past the 16 MB that excelize would hold in memory
			yield(row, nil)
		}
		want.Equal(t, "files meanwhile", len(must.Get(os.ReadDir(dir))), 0)
	}}
	must.Do(table.Save(filepath.Join(dir, "trials.xlsx"), table.XLSX, func(w io.Writer) error { return output.Write(w, table.XLSX) }))
	want.Equal(t, "files afterwards", len(must.Get(os.ReadDir(dir))), 1)
}
