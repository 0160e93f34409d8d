package xlsx

import (
	"errors"
	"math"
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
var noWholes = regexp.MustCompile(`^0 (\d+/\d+)$`)

// oneComma could be taken for a decimal comma, as in 1,500.
var oneComma = regexp.MustCompile(`^(\d{1,3}),(\d{3}(?:$|[^\d,.]))`)

// show writes a negative number with a minus sign, where a format may use brackets or only a colour.
func (d *display) show(value float64, f numberFormat) (string, error) {
	text, err := d.format(math.Abs(value), f)
	switch {
	case err != nil:
		return "", err
	case !strings.ContainsAny(text, "0123456789"): // accounts show zero as a dash
		return decimal(value), nil
	}
	text = oneComma.ReplaceAllString(spacedMoney.ReplaceAllString(text, "$1"), "$1$2")
	if value < 0 {
		return "-" + text, nil
	}
	return text, nil
}

var spacedMoney = regexp.MustCompile(`^([$£€]) `)

func (d *display) format(value float64, f numberFormat) (text string, err error) {
	const sheet, cell = "Sheet1", "A1"
	if d.scratch == nil {
		d.scratch, d.styles = excelize.NewFile(), map[numberFormat]int{}
	}
	if _, made := d.styles[f]; !made {
		style := &excelize.Style{NumFmt: f.ID}
		if f.Code != "" {
			style = &excelize.Style{CustomNumFmt: &f.Code}
		}
		d.styles[f], err = d.scratch.NewStyle(style)
		if err != nil {
			return "", err
		}
	}
	if err := errors.Join(d.scratch.SetCellFloat(sheet, cell, value, -1, 64),
		d.scratch.SetCellStyle(sheet, cell, cell, d.styles[f])); err != nil {
		return "", err
	}
	text, err = d.scratch.GetCellValue(sheet, cell)
	text = strings.Join(strings.Fields(text), " ") // formats pad to align a column
	return noWholes.ReplaceAllString(text, "$1"), err
}
