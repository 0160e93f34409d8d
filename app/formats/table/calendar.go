package table

import (
	"cmp"
	"time"

	"foothold/engine/base/fault"
	"foothold/engine/record"
)

// calendar reads the dates of one file, which all have one order.
type calendar struct {
	order DateOrder
	dates pool[string, date]
	// The first dates that can be read only one way, and the first of either way.
	dayFirst, monthFirst, ambiguous observation
	// The first of a workbook's date cells whose day could be a month, and the first whose could not.
	earlyCell, lateCell observation
}

// undated is the place in every calendar of no date.
const undated = 0

func newCalendar(order DateOrder) calendar {
	return calendar{order: order, dates: pool[string, date]{values: []date{undated: {}}}}
}

func (c *calendar) isDate(text string) bool {
	_, err := c.dates.place(text, parseDate)
	return err == nil
}

// read returns the place among days of the date in text.
func (c *calendar) read(where Where, text string) (int, error) {
	place, err := c.dates.place(text, parseDate)
	switch d := c.dates.values[place]; {
	case err != nil:
	case d.dayFirst == 0:
		c.monthFirst.note(where, text)
	case d.monthFirst == 0:
		c.dayFirst.note(where, text)
	case d.dayFirst != d.monthFirst:
		c.ambiguous.note(where, text)
	case where.Sheet.Workbook && !c.lateCell.seen():
		c.noteCell(where, text)
	}
	return place, err
}

func (c *calendar) noteCell(where Where, text string) {
	switch t, err := time.Parse(time.DateOnly, text); {
	case err != nil, t.Day() == int(t.Month()):
	case t.Day() <= 12:
		c.earlyCell.note(where, text)
	default:
		c.lateCell.note(where, text)
	}
}

// settle decides the order, once every date has been read.
func (c *calendar) settle() error {
	switch dmy, mdy := c.dayFirst, c.monthFirst; {
	case dmy.seen() && mdy.seen():
		return mdy.Refuse("%q has the month first, but %q in row %d has the day first; write all dates one way", mdy.text, dmy.text, dmy.Row)
	case (dmy.seen() || mdy.seen()) && c.earlyCell.seen() && !c.lateCell.seen() && !c.ambiguous.seen():
		// A spreadsheet that expects the other order takes what it can for dates, wrongly, and leaves the rest as text.
		typed := cmp.Or(dmy, mdy)
		return typed.Refuse("the spreadsheet did not take %q for a date, so it may have swapped day and month in those that it did, "+
			"such as %s in row %d; save the sheet as CSV, which keeps them as typed",
			typed.text, c.earlyCell.text, c.earlyCell.Row)
	case dmy.seen() && c.order == MonthFirst:
		return dmy.Refuse("%q cannot have the month first, as was asked", dmy.text)
	case mdy.seen() && c.order == DayFirst:
		return mdy.Refuse("%q cannot have the day first, as was asked", mdy.text)
	case mdy.seen():
		c.order = MonthFirst
	case !dmy.seen() && c.order == "" && c.ambiguous.seen():
		const long = "2 January 2006"
		d, _ := parseDate(c.ambiguous.text)
		return fault.New(fault.DateOrder,
			"%s: the date %q is ambiguous: it could be %s or %s, and no other date settles it. Say whether the day or the month comes first.",
			c.ambiguous.Where, c.ambiguous.text, d.dayFirst.Time().Format(long), d.monthFirst.Time().Format(long))
	}
	return nil
}

// days returns the day at each place, once the order is settled.
func (c *calendar) days() []record.Day {
	days := make([]record.Day, len(c.dates.values))
	for i, d := range c.dates.values {
		days[i] = d.dayFirst
		if c.order == MonthFirst {
			days[i] = d.monthFirst
		}
	}
	return days
}

// orders returns the order at each place whose date could be read either way, and that of the file if any could.
func (c *calendar) orders() (orders []DateOrder, ofFile DateOrder) {
	orders = make([]DateOrder, len(c.dates.values))
	for i, d := range c.dates.values {
		if d.dayFirst != 0 && d.monthFirst != 0 && d.dayFirst != d.monthFirst {
			ofFile = cmp.Or(c.order, DayFirst)
			orders[i] = ofFile
		}
	}
	return orders, ofFile
}
