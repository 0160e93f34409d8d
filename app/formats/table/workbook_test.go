package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"foothold/app/formats/xlsx"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/want"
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
		"a score from Google Forms":         {1, custom(`0" / 10"`), false, "1 / 10"},
		"a long number":                     {1793610060001, excelize.Style{}, false, "1793610060001"},
		"a percentage":                      {0.07, excelize.Style{NumFmt: 9}, false, "7%"},
		"a sum that floats cannot hold":     {0.30000000000000004, excelize.Style{}, false, "0.3"},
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

func TestNumbersCanBeReadAsTheyAreShown(t *testing.T) {
	schema := pets
	schema.AsShown = true
	for _, c := range []struct {
		value float64
		style excelize.Style
		want  string
	}{
		{0.5, excelize.Style{NumFmt: 9}, "50%"},
		{1.0 / 3, excelize.Style{NumFmt: 12}, "1/3"},
		{2, excelize.Style{NumFmt: 12}, "2"},
		{-0.25, excelize.Style{NumFmt: 12}, "-1/4"},
		{1.5, excelize.Style{NumFmt: 13}, "1 1/2"},
		{0.7, excelize.Style{CustomNumFmt: new(`# ?/10`)}, "7/10"},
		{2.5, excelize.Style{CustomNumFmt: new(`"£"#,##0.00`)}, "£2.50"},
		{2.5, excelize.Style{CustomNumFmt: new(`[$£-809]#,##0.00;[RED]\-[$£-809]#,##0.00`)}, "£2.50"},
		{2.5, excelize.Style{CustomNumFmt: new(`_-"£"* #,##0.00_-;\-"£"* #,##0.00_-;_-"£"* "-"??_-;_-@_-`)}, "£2.50"},
		{-12.5, excelize.Style{NumFmt: 39}, "-12.50"},
		{-12.5, excelize.Style{CustomNumFmt: new(`0.0;[Red]0.0`)}, "-12.5"},
		{-12.5, excelize.Style{CustomNumFmt: new(`0.0;0.0-`)}, "-12.5"},
		{-1500, excelize.Style{NumFmt: 37}, "-1500"},
		{-0.05, excelize.Style{CustomNumFmt: new(`0%;(0%)`)}, "-5%"},
		{-2.5, excelize.Style{NumFmt: 44}, "-$2.50"},
		{0, excelize.Style{NumFmt: 43}, "0.00"},
		{3.14159265358979, excelize.Style{CustomNumFmt: new("General")}, "3.14159265358979"},
		{46115, excelize.Style{NumFmt: 14}, "2026-04-03"},
	} {
		b := newBook(t)
		b.row("Sheet1", "A1", "name", "note")
		b.row("Sheet1", "A2", "Al", c.value)
		b.format("B2", c.style)
		var got string
		_, err := ReadTable(b.save(), schema, carryOn, func(row Row) error {
			got = row.Text(1)
			return nil
		})
		b.must(err)
		wantEqual(t, got, c.want)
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
	wantEqual(t, notices, []string{
		`Several sheets were read: "May", "June".`, `Sheets without the header were left out: "Sheet1".`, `Hidden sheets were left out: "Old".`,
	})
	wantEqual(t, SheetsOf(b.save()), []string{"Sheet1", "May", "June"})
}

func TestAFaultInAWorkbookNamesItsSheet(t *testing.T) {
	b := newBook(t)
	b.row("May", "A1", "learner", "concept", "outcome")
	b.row("May", "A2", "Al", "ball", 46213)
	_, err := ReadTrials(b.save(), Answers{}, carryOn)
	want.Refusal(t, err, fault.Invalid, `pets.xlsx, sheet "May", row 2`, "turned into a date")
}

func TestDatesThatLostTheirFormatAreCountedAsTheirWorkbookCounts(t *testing.T) {
	for since1904, day := range map[bool]int{false: 46115, true: 44653} {
		b := newBook(t)
		b.must(b.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &since1904}))
		b.row("Sheet1", "A1", "learner", "concept", "outcome", "date")
		b.row("Sheet1", "A2", "Al", "ball", 1, day)
		table, err := ReadTrials(b.save(), Answers{}, carryOn)
		b.must(err)
		wantEqual(t, rowsIn(table)[0].Time.Day.String(), "2026-04-03")
	}
}

func TestMergedCellsGiveTheirValueToEachRow(t *testing.T) {
	b := newBook(t)
	b.row("Sheet1", "A1", "name", "All about them")
	b.row("Sheet1", "B2", "note")
	b.row("Sheet1", "A3", "Al", "dog")
	b.row("Sheet1", "B4", "cat")
	b.row("Sheet1", "B7", "newt")
	b.must(errors.Join(b.MergeCell("Sheet1", "A1", "A2"), b.MergeCell("Sheet1", "B1", "C1"), b.MergeCell("Sheet1", "A3", "A6")))
	got, _, err := readPets(b.save())
	b.must(err)
	wantEqual(t, got, []string{"3 Al dog", "4 Al cat", "7  newt"})
}

func TestACopiedSheetIsNotCountedTwice(t *testing.T) {
	b := newBook(t)
	for _, sheet := range []string{"May", "May (2)"} {
		b.row(sheet, "A1", "learner", "concept", "outcome", "date")
		for row := range 6 {
			b.row(sheet, fmt.Sprint("A", row+2), "Al", "ball", row%2, "2026-05-20")
		}
	}
	_, err := ReadTrials(b.save(), Answers{}, carryOn)
	want.Refusal(t, err, fault.Sheet, `sheet "May (2)" starts with the same trials as "May"`)
	_, err = ReadTrials(b.save(), Answers{Sheet: "June"}, carryOn)
	want.Refusal(t, err, fault.Invalid, `has no sheet "June"; its sheets are "Sheet1", "May", "May (2)"`)
	table, err := ReadTrials(b.save(), Answers{Sheet: "may"}, carryOn)
	b.must(err)
	wantEqual(t, table.Len, 6)
}

func TestDatesThatASpreadsheetHalfUnderstoodAreNotTrusted(t *testing.T) {
	b := newBook(t)
	b.row("Sheet1", "A1", "learner", "concept", "outcome", "date")
	b.row("Sheet1", "A2", "Al", "ball", 1, time.Date(2026, 12, 4, 0, 0, 0, 0, time.UTC)) // typed as 12/04/2026
	b.row("Sheet1", "A3", "Al", "ball", 1, "13/04/2026")
	_, err := ReadTrials(b.save(), Answers{}, carryOn)
	want.Refusal(t, err, fault.Invalid, "row 3", "may have swapped day and month", "2026-12-04 in row 2")

	b.row("Sheet1", "A4", "Al", "ball", 1, time.Date(2026, 4, 14, 0, 0, 0, 0, time.UTC))
	_, err = ReadTrials(b.save(), Answers{}, carryOn)
	b.must(err)
}

// zipped saves an archive of names and contents, in turn.
func zipped(t *testing.T, parts ...string) string {
	var data bytes.Buffer
	archive := quickZip(&data)
	for pair := range slices.Chunk(parts, 2) {
		part, err := archive.Create(pair[0])
		if err == nil {
			_, err = fmt.Fprint(part, pair[1])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return save(t, "pets.xlsx", data.String())
}

// withRows saves a workbook as other programs write them, with prefixes and without cell references.
func withRows(t *testing.T, rows string) string {
	return zipped(t,
		"_rels/.rels", `<Relationships><Relationship Id="a" Type="x/officeDocument" Target="/xl/Book.xml"/></Relationships>`,
		"xl/Book.xml", `<x:workbook><x:sheets><x:sheet name="Pets" r:id="a"/></x:sheets></x:workbook>`,
		"xl/_rels/Book.xml.rels", `<Relationships><Relationship Id="a" Type="x/worksheet" Target="pets.xml"/>
			<Relationship Id="b" Type="x/sharedStrings" Target="../texts.xml"/></Relationships>`,
		"texts.xml", `<sst><si><t>name</t></si><si><t/></si><si><r><t>no</t></r> <r><rPr><b/></rPr><t>te</t></r><rPh><t>ノート</t></rPh></si></sst>`,
		"xl/pets.xml", `<x:worksheet><x:sheetData><x:row><x:c t="s"><x:v>0</x:v></x:c><x:c t="s"><x:v>2</x:v></x:c></x:row>`+rows)
}

func TestCellsAreReadHoweverTheyAreStored(t *testing.T) {
	for cell, want := range map[string]string{
		`<c t='inlineStr'><is><t>a &amp; b_x000A_<![CDATA[<c>]]></t></is></c>`: "a & b\n<c>",
		`<c t="str"><f>A1&amp;"s"</f><v>names</v></c>`:                         "names",
		`<c t="str"><f>""</f><v></v></c>`:                                      "",
		`<c><f t="shared" si="0"/><v>1.5E-3</v></c>`:                           "0.0015",
		`<c t="d"><v>2026-04-03T00:00:00</v></c>`:                              "2026-04-03",
		`<c t="e"><v>#N/A</v></c>`:                                             "#N/A",
		`<c/><c><f>A1</f></c>`:                                                 "",
	} {
		got, _, err := readPets(withRows(t, `<row r="4"/><row><c><v>7</v></c>`+cell+`</row></x:sheetData></x:worksheet>`))
		if err != nil {
			t.Fatal(cell, err)
		}
		wantEqual(t, got, []string{"5 7 " + want})
	}
}

func TestAnUnusableWorkbookSaysWhy(t *testing.T) {
	for message, path := range map[string]string{
		"is not an Excel workbook": zipped(t, "content.xml", "<office/>"),
		"more than 3 million rows": withRows(t, strings.Repeat("</row>", MaxRows+maxTitleRows)),
		`lacks text number "3"`:    withRows(t, `<row><c t="s"><v>3</v></c>`),
		`row 2: "note" holds a formula that was saved without its result`: withRows(t, `<row><c><v>7</v></c><c><f>A2</f><v/></c></row>`),
	} {
		_, _, err := readPets(path)
		want.Refusal(t, err, fault.Invalid, message)
	}
}

func TestASheetThatBreaksOffAnywhereIsRefused(t *testing.T) {
	const rows = `<row r="2"><!-- a --><c r="A2" t="inlineStr"><is><t>a &amp; <![CDATA[b]]></t></is></c></row></x:sheetData>`
	for end := range len(rows) {
		_, _, err := readPets(withRows(t, rows[:end]))
		want.Refusal(t, err, fault.Invalid, "damaged or incomplete workbook")
	}
}

func TestAWorkbookThatUnpacksPastTheLimitIsRefused(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/sharedStrings.xml", UncompressedSize64: xlsx.MaxBytes + 1})
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	_, _, err = readPets(save(t, "pets.xlsx", data.String()))
	want.Refusal(t, err, fault.Invalid, "more than 4 GB")
}
