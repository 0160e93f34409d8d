package xlsx

import (
	"errors"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"
)

// display writes numbers as a spreadsheet shows them. Excelize offers its
// formatting only for a cell, so each number is put in one of a scratch workbook.
type display struct {
	scratch *excelize.File
	styles  map[numberFormat]int
}

// noWholes is how excelize, unlike Excel, writes a fraction below one.
var noWholes = regexp.MustCompile(`^(-?)0 (\d+/\d+)$`)

func (d *display) show(value float64, f numberFormat) (text string, err error) {
	const sheet, cell = "Sheet1", "A1"
	if d.scratch == nil {
		d.scratch, d.styles = excelize.NewFile(), map[numberFormat]int{}
	}
	if _, made := d.styles[f]; !made {
		style := &excelize.Style{NumFmt: f.ID}
		if f.Code != "" {
			style = &excelize.Style{CustomNumFmt: &f.Code}
		}
		if d.styles[f], err = d.scratch.NewStyle(style); err != nil {
			return "", err
		}
	}
	if err := errors.Join(d.scratch.SetCellFloat(sheet, cell, value, -1, 64), d.scratch.SetCellStyle(sheet, cell, cell, d.styles[f])); err != nil {
		return "", err
	}
	text, err = d.scratch.GetCellValue(sheet, cell)
	text = strings.Join(strings.Fields(text), " ") // formats pad to align a column
	return noWholes.ReplaceAllString(text, "$1$2"), err
}
