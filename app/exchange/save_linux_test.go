package exchange_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"foothold/app/exchange"
	"foothold/engine/test/must"
	"foothold/engine/test/want"
)

func TestAKillDuringALargeWorkbookWouldLeaveNoFile(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	row := []exchange.Cell{exchange.Text(strings.Repeat("Wilhelmina", 1000))}
	table := exchange.Output{Title: "Trials", Headings: []exchange.Heading{{Name: "learner"}}, Rows: func(yield func([]exchange.Cell, error) bool) {
		for range 2000 { // past the 16 MB that excelize would hold in memory
			yield(row, nil)
		}
		want.Equal(t, "files meanwhile", len(must.Get(os.ReadDir(dir))), 0)
	}}
	must.Do(exchange.Save(filepath.Join(dir, "trials.xlsx"), exchange.XLSX, func(w io.Writer) error { return table.Write(w, exchange.XLSX) }))
	want.Equal(t, "files afterwards", len(must.Get(os.ReadDir(dir))), 1)
}
