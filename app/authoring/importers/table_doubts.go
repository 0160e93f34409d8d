package importers

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"foothold/app/formats/table"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
)

// settleUnits decides from its cells whether a column named Unit holds units of
// measure or parts of the course, and moves them to the column for that.
func (b *Bank) settleUnits(rows []row) {
	named, measures := map[string]bool{}, 0
	for _, r := range rows {
		if name := r.cells[eitherUnitColumn]; name != "" && !named[name] {
			named[name] = true
			if isUnit(name) {
				measures++
			}
		}
	}
	column := sectionColumn
	meaning := "sections"
	other := "Answer unit"
	if 2*measures > len(named) {
		column = unitColumn
		meaning = "the answers' units"
		other = "Section"
	}
	if 0 < measures && measures < len(named) {
		b.at("%s", b.source).note("The column Unit was taken to hold %s. If it does not, name it %s.", meaning, other)
	}
	for _, r := range rows {
		if name := cmp.Or(r.cells[column], r.cells[eitherUnitColumn]); name != "" {
			r.cells[column] = name
		}
		delete(r.cells, eitherUnitColumn)
	}
}

// checkQuestions refuses a table whose questions are only 1, 2, 3: an answer key,
// or one whose questions are in another column.
func (b *Bank) checkQuestions(rows []row) error {
	for i, r := range rows {
		if table.WithoutPoint(r.cells[questionColumn]) != strconv.Itoa(i+1) || r.cells[pictureColumn] != "" {
			return nil
		}
	}
	if len(rows) < 2 {
		return nil
	}
	return fault.New(fault.Invalid, "The questions in %s are only the numbers 1 to %d. "+
		"Name that column Number, and the one with the questions' text Question.", b.source, len(rows))
}

const month = `(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Mrz|Mai|Okt|Dez)`

// What a spreadsheet makes of a cell that was typed as something else.
var (
	workbookDate = regexp.MustCompile(`^(?:\d{4}-\d\d-\d\d(?: |$))?(?:\d\d:\d\d:\d\d)?$`)
	shownDate    = regexp.MustCompile(`^(?:\d\d?-` + month + `|\d\d\. ` + month + `|` + month + `-\d\d)$`)
	failedSum    = regexp.MustCompile(`^(?:#(?:NAME\?|DIV/0!|REF!|VALUE!|NUM!|ERROR!|N/A)|#{5,}|Err:\d+)$`)
	roundedOff   = regexp.MustCompile(`^-?\d[.,]\d{5}E\+\d\d$`)
)

// spoiled says so if a spreadsheet has changed the row's question, answer or
// options past recovery: 2 January could have been typed as 1/2 or as 2/1.
func (r row) spoiled() error {
	const retype = "Format the column as text, and type it again. If it is meant so, give the row the Type text."
	kind, _ := typeNamed(r.cells[typeColumn])
	for _, column := range slices.Sorted(maps.Keys(r.cells)) {
		isAnswer := column == answerColumn || column == alternativesColumn || optionColumn <= column && column < hintColumn
		switch cell := r.cells[column]; {
		case !isAnswer && column != questionColumn, r.sheet.Anki:
		case kind == course.FillBlank:
			if r.sheet.Workbook && (failedSum.MatchString(cell) || workbookDate.MatchString(cell)) {
				r.at.note("%s is kept as text. If something else was typed there, the spreadsheet has changed it.", cell)
			}
		case failedSum.MatchString(cell):
			return fmt.Errorf("The spreadsheet shows %s in place of one of its cells. %s", cell, retype)
		case r.sheet.Workbook && workbookDate.MatchString(cell), !r.sheet.Workbook && shownDate.MatchString(cell):
			return fmt.Errorf("The spreadsheet has made a date or time, %s, of one of its cells, as it does of 3/4 and 3:4. %s", cell, retype)
		case !r.sheet.Workbook && roundedOff.MatchString(cell):
			return fmt.Errorf("The spreadsheet has rounded a long number to %s. %s", cell, retype)
		}
	}
	return nil
}
