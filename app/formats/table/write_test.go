package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func petsOutput(rows ...[]Cell) Output {
	return Output{Title: "Pets", Headings: []Heading{{"name", 20}, {"note", 0}}, Rows: func(yield func([]Cell, error) bool) {
		for _, row := range rows {
			if !yield(row, nil) {
				return
			}
		}
	}}
}

func written(t *testing.T, output Output, format Format) string {
	t.Helper()
	var data strings.Builder
	if err := output.Write(&data, format); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestAnyTextSurvivesBeingWrittenAndRead(t *testing.T) {
	var rows [][]Cell
	var want []string
	for i, text := range []string{
		"=1+1", "+", "-5", "@home", "＝1", "'", "'t Hooft", "'=1+1", "''-", "' =1", "<b>Al</b> &amp;", "../x",
		`a "b", c; d`, "a\nb", "007", "_x0041_", "李明 👩\u200d💻", "sep=;", "a;=1;'=2\n@b()", "2;-3",
	} {
		rows, want = append(rows, []Cell{Text(text), Number(-1.5)}), append(want, fmt.Sprintf("%d %s -1.5", i+2, text))
	}
	for _, format := range []Format{CSV, XLSX} {
		got, _, err := readPets(save(t, "pets", written(t, petsOutput(rows...), format)))
		if err != nil {
			t.Fatal(err)
		}
		wantEqual(t, got, want)
	}
}

func TestCSVKeepsASpreadsheetFromRunningText(t *testing.T) {
	output := petsOutput([]Cell{Text("=1+1"), Number(-2)}, []Cell{Text("\t@x"), Text("+")}, []Cell{Text("'t Hooft"), {}})
	wantEqual(t, written(t, output, CSV), "name,note\n'=1+1,-2\n'\t@x,'+\n't Hooft,\n")
	wantEqual(t, written(t, petsOutput([]Cell{Text("a;=1;+f(x)"), Text("2;-3")}), CSV), "name,note\na;'=1;'+f(x),2;-3\n")
}

func TestJSONHasAnObjectForEachRow(t *testing.T) {
	wantEqual(t, written(t, petsOutput([]Cell{Text("=\"a\""), Number(0.5)}, []Cell{Text("b"), {}}), JSON),
		"[\n"+`{"name":"=\"a\"","note":0.5},`+"\n"+`{"name":"b","note":null}`+"\n]\n")
	wantEqual(t, written(t, petsOutput(), JSON), "[\n]\n")
}

func TestAWorkbookHasTextNumbersAndABoldFrozenHeader(t *testing.T) {
	file, err := excelize.OpenReader(strings.NewReader(written(t, petsOutput([]Cell{Text("=1+1"), Number(2)}), XLSX)))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := file.GetCellType("Pets", "A2")
	number, _ := file.GetCellType("Pets", "B2")
	formula, _ := file.GetCellFormula("Pets", "A2")
	styleID, _ := file.GetCellStyle("Pets", "B1")
	style, _ := file.GetStyle(styleID)
	panes, _ := file.GetPanes("Pets")
	width, _ := file.GetColWidth("Pets", "A")
	claimed, _ := file.GetSheetDimension("Pets")
	wantEqual(t, claimed, "")
	wantEqual(t, []any{text, number, formula, style.Font.Bold, panes.Freeze, panes.YSplit, width},
		[]any{excelize.CellTypeInlineString, excelize.CellTypeUnset, "", true, true, 1, 20.0})
}

func TestRowsPastASheetsLimitGoOnFurtherSheetsAndAreReadBack(t *testing.T) {
	var rows [][]Cell
	for i := range 5 {
		rows = append(rows, []Cell{Text("Al"), Number(float64(i))})
	}
	var data bytes.Buffer
	if err := petsOutput(rows...).writeWorkbook(&data, 3); err != nil {
		t.Fatal(err)
	}
	got, notices, _ := readPets(save(t, "pets.xlsx", data.String()))
	wantEqual(t, got, []string{"2 Al 0", "3 Al 1", "2 Al 2", "3 Al 3", "2 Al 4"})
	wantEqual(t, notices, []string{`Several sheets were read: "Pets", "Pets 2", "Pets 3".`})
}

func TestAFailureToWriteIsReported(t *testing.T) {
	reader, closed := io.Pipe()
	_ = reader.Close()
	for _, format := range Formats() {
		if err := petsOutput([]Cell{Text("Al"), {}}).Write(closed, format); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestAFailureAmongTheRowsFailsTheWriting(t *testing.T) {
	broken, output := errors.New("broken"), petsOutput()
	output.Rows = func(yield func([]Cell, error) bool) { yield(nil, broken) }
	for _, format := range Formats() {
		if err := output.Write(io.Discard, format); !errors.Is(err, broken) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestAWorkbookKeepsAwkwardText(t *testing.T) {
	long := strings.Repeat("é", excelize.TotalCellChars)
	for _, text := range []string{" a<b>&\"c\"\n", "_x0041_x0042_", long + "more"} {
		file, err := excelize.OpenReader(strings.NewReader(written(t, petsOutput([]Cell{{}, Text(text)}), XLSX)))
		if err != nil {
			t.Fatal(err)
		}
		got, _ := file.GetCellValue("Pets", "B2")
		wantEqual(t, got, strings.TrimSuffix(text, "more"))
	}
}
