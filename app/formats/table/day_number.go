package table

import (
	"time"

	"github.com/xuri/excelize/v2"
)

// isDayNumber reports whether a spreadsheet would mean a day of this century by number.
func isDayNumber(number float64) bool { return number >= 36_526 && number < 73_051 }

// stampOfDay returns the date, and any time of day, that a spreadsheet keeps as a day number.
func (s *Sheet) stampOfDay(number float64) Stamp {
	t, _ := excelize.ExcelDateToTime(number, s.since1904) // it fails only below zero
	stamp := stampAt(t.Round(time.Second), false)
	stamp.HasClock = stamp.Clock != 0
	return stamp
}

// spellDay writes a cell of a column of dates as a date, if it is a day number.
func (s *Sheet) spellDay(cell string) string {
	number, ok := parseNumber(cell)
	if !ok || !isDayNumber(number) {
		return cell
	}
	stamp := s.stampOfDay(number)
	if !stamp.HasClock {
		return stamp.Day.String()
	}
	return stamp.In(time.UTC).Local().Format(time.DateTime)
}

// spellClock writes a cell beside a date as a time of day, if it is a part of a day.
func spellClock(cell string) string {
	part, ok := parseNumber(cell)
	if !ok || part <= 0 || part >= 1 {
		return cell
	}
	return time.Time{}.Add(time.Duration(part * float64(24*time.Hour))).Round(time.Second).Format(time.TimeOnly)
}
