package exchange

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"foothold/engine/fault"
)

// book builds a workbook for a test.
type book struct {
	*excelize.File
	t *testing.T
}

func newBook(t *testing.T) book { return book{excelize.NewFile(), t} }

func (b book) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b book) row(sheet, cell string, values ...any) {
	_, err := b.NewSheet(sheet)
	b.must(errors.Join(err, b.SetSheetRow(sheet, cell, &values)))
}

func (b book) format(cell string, style excelize.Style) {
	id, err := b.NewStyle(&style)
	b.must(errors.Join(err, b.SetCellStyle("Sheet1", cell, cell, id)))
}

func (b book) save() string {
	path := filepath.Join(b.t.TempDir(), "pets.xlsx")
	b.must(b.SaveAs(path))
	return path
}

func TestAWorkbooksCellsAreReadAsStoredNotAsDisplayed(t *testing.T) {
	custom := func(code string) excelize.Style { return excelize.Style{CustomNumFmt: &code} }
	for name, c := range map[string]struct {
		value     any
		style     excelize.Style
		since1904 bool
		want      string
	}{
		"a date in the reader's own format": {46115, excelize.Style{NumFmt: 14}, false, "2026-04-03"},
		"a date counted from 1904":          {44653, excelize.Style{NumFmt: 14}, true, "2026-04-03"},
		"a date whose time is hidden":       {46115.3756944444, custom("dd/mm/yy"), false, "2026-04-03 09:01:00"},
		"a date whose year is hidden":       {46115, excelize.Style{NumFmt: 16}, false, "2026-04-03"},
		"a date with a locale":              {46115, custom(`[$-F800]dddd\,\ mmmm\ dd`), false, "2026-04-03"},
		"a time that is midnight":           {46115, excelize.Style{NumFmt: 22}, false, "2026-04-03 00:00:00"},
		"a time of day":                     {0.5625, excelize.Style{NumFmt: 18}, false, "13:30:00"},
		"a time of day from 1904":           {0.5625, excelize.Style{NumFmt: 20}, true, "13:30:00"},
		"text in a column of dates":         {"soon", excelize.Style{NumFmt: 14}, false, "soon"},
		"a rounded number":                  {1234.56, excelize.Style{NumFmt: 3}, false, "1234.56"},
		"a number with a unit":              {4.5, custom(`[Red]0.0 "days"`), false, "4.5"},
		"a long number":                     {1793610060001, excelize.Style{}, false, "1793610060001"},
		"a boolean":                         {true, excelize.Style{}, false, "TRUE"},
		"an apostrophe":                     {"'=1", excelize.Style{}, false, "'=1"},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBook(t)
			b.must(b.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &c.since1904}))
			b.row("Sheet1", "A1", "name", "note")
			b.row("Sheet1", "A2", "Al", c.value)
			b.format("B2", c.style)
			got, _, err := readPets(b.save())
			b.must(err)
			wantEqual(t, got, []string{"2 Al " + c.want})
		})
	}
}

func TestEveryVisibleSheetWithTheHeaderIsRead(t *testing.T) {
	b := newBook(t)
	b.row("Sheet1", "A1", "How to fill this in")
	b.row("May", "B2", "Pets")
	b.row("May", "B4", "Name", "Note")
	b.row("May", "B7", "Al", "dog", nil, "a remark in the margin")
	b.row("June", "A1", "note", "name")
	b.row("June", "A2", "cat", "Zoë")
	b.row("Old", "A1", "name", "note")
	b.row("Old", "A2", "Bo", "newt")
	b.must(b.SetSheetVisible("Old", false))

	got, notices, err := readPets(b.save())
	b.must(err)
	wantEqual(t, got, []string{"7 Al dog", "2 Zoë cat"})
	wantEqual(t, notices, []string{`Several sheets were read: "May", "June".`, `Sheets without the header were left out: "Sheet1".`})
}

func TestAFaultInAWorkbookNamesItsSheet(t *testing.T) {
	b := newBook(t)
	b.row("May", "A1", "learner", "concept", "outcome")
	b.row("May", "A2", "Al", "ball", 46213)
	_, err := ReadTrials(b.save(), "", carryOn)
	wantRefusal(t, err, fault.Invalid, `pets.xlsx, sheet "May", row 2`, "turned into a date")
}

func TestDatesThatLostTheirFormatAreNotTakenForAnOrder(t *testing.T) {
	b := newBook(t)
	b.row("Sheet1", "A1", "learner", "concept", "outcome", "date")
	b.row("Sheet1", "A2", "Al", "ball", 1, 46115)
	_, err := ReadTrials(b.save(), "", carryOn)
	wantRefusal(t, err, fault.Invalid, "row 2", "format the column as dates")
}

func zipped(t *testing.T, name, content string) string {
	var data bytes.Buffer
	archive := quickZip(&data)
	part, err := archive.Create(name)
	if err == nil {
		_, err = fmt.Fprint(part, content)
	}
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	return save(t, "pets.xlsx", data.String())
}

func TestAnUnusableWorkbookIsRefusedBeforeItIsParsed(t *testing.T) {
	const sheet = "xl/worksheets/sheet1.xml"
	for name, c := range map[string]struct{ part, content, want string }{
		"another kind of archive": {"content.xml", "<office/>", "is not an Excel workbook"},
		"a sheet cut short":       {sheet, "<worksheet><sheetData><row></row><row>", "a sheet breaks off"},
		"too many rows":           {sheet, strings.Repeat("</row>", MaxRows+maxTitleRows+1) + "</worksheet>", "more than 3 million rows"},
	} {
		t.Run(name, func(t *testing.T) {
			_, _, err := readPets(zipped(t, c.part, c.content))
			wantRefusal(t, err, fault.Invalid, c.want)
		})
	}
}

func TestAWorkbookThatUnpacksPastTheLimitIsRefused(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/sharedStrings.xml", UncompressedSize64: maxUnzippedBytes + 1})
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	_, _, err = readPets(save(t, "pets.xlsx", data.String()))
	wantRefusal(t, err, fault.Invalid, "more than 4 GB")
}
