package table

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"foothold/engine/record"
)

// timeReader reads when the rows of one trial table happened.
type timeReader struct {
	calendar calendar
	clocks   *clockReader

	dated, undated, numbered observation
	undatedRows              int
	least, most              float64 // of the bare numbers
}

func newTimeReader(order DateOrder) *timeReader {
	return &timeReader{calendar: newCalendar(order), clocks: newClockReader()}
}

// thousandsOrNot could be 1200 or 1.2, which would put rows in another order.
var thousandsOrNot = regexp.MustCompile(`^[1-9]\d{0,2},\d{3}$`)

// read sets a trial's time but for its day, and returns the day's place in the calendar.
func (r *timeReader) read(row Row, trial *TrialRow) (int, error) {
	text := r.cells(row)
	if number, ok := parseNumber(text); ok {
		if thousandsOrNot.MatchString(text) {
			return 0, fmt.Errorf("the comma in the time %q could mark thousands or decimals; write it with no comma", text)
		}
		r.number(row.Where, text, number)
		trial.Order, trial.Numbered = number, true
		return undated, nil
	}
	if text == "" {
		r.undated.note(row.Where, "")
		r.undatedRows++
		return undated, nil
	}
	day, clock := splitStamp(text)
	if clock == "" && !r.calendar.isDate(day) {
		day, clock = splitStamp(withColon(text))
	}
	ok := true
	if clock != "" {
		trial.Time, ok = r.clocks.read(clock)
	}
	if ok && day == "" {
		return 0, fmt.Errorf("%q is a time of day with no date; put the date before it, or in a column named date", text)
	}
	place, err := r.calendar.read(row.Where, day)
	if !ok || err != nil {
		return 0, fmt.Errorf("%q is not a date or time that exists; write it like 2026-11-02 or 2026-11-02 14:30, with the year", brief(text))
	}
	r.dated.note(row.Where, text)
	return place, nil
}

// cells joins the columns that can share a date and a time between them.
func (r *timeReader) cells(row Row) string {
	day, moment := row.Sheet.spellDay(filled(row.Text(colDate))), filled(row.Text(colTime))
	if text := row.Sheet.spellDay(row.Text(colDay)); day == "" && text != "" {
		// Other people's tables have weekdays or day numbers under this name.
		if r.calendar.isDate(text) {
			day = text
		}
	}
	if day == "" || moment == "" {
		return cmp.Or(moment, day)
	}
	moment = spellClock(row.Sheet.spellDay(moment))
	ownDay, _ := splitStamp(withColon(moment))
	if _, isNumber := parseNumber(moment); ownDay != "" && !isNumber {
		return moment
	}
	day, _ = splitStamp(day)
	return day + " " + moment
}

// filled returns text unless it only says that there is no value.
func filled(text string) string {
	if text != "" && len(text) <= len("null") && !strings.ContainsAny(text, digits) && absent.has(text) {
		return ""
	}
	return text
}

func (r *timeReader) number(where Where, text string, number float64) {
	if !r.numbered.seen() {
		r.least, r.most = number, number
	}
	r.numbered.note(where, text)
	r.least, r.most = min(r.least, number), max(r.most, number)
}

// areDayNumbers reports whether all the bare numbers under "time" are a spreadsheet's dates.
// One alone cannot tell, since a count of seconds passes through the same range.
func (r *timeReader) areDayNumbers() bool {
	return r.numbered.seen() && isDayNumber(r.least) && isDayNumber(r.most)
}

// finish checks what only the whole file shows.
func (r *timeReader) finish() (notices []string, err error) {
	switch n := r.numbered; {
	case n.seen() && r.dated.seen() && !r.areDayNumbers():
		return nil, n.Refuse("the time %q is a bare number, but row %d has the date %q; give every row a date", n.text, r.dated.Row, r.dated.text)
	case r.areDayNumbers():
		first, _ := parseNumber(n.text)
		notices = append(notices, fmt.Sprintf("Times such as %q were read as a spreadsheet's day numbers: that one is %s.",
			n.text, n.Sheet.stampOfDay(first).Day))
	case n.seen():
		notices = append(notices, fmt.Sprintf("Times such as %q are bare numbers, so they only order the rows, which have no date.", n.text))
	case r.undated.seen() && r.dated.seen():
		notices = append(notices, fmt.Sprintf("Rows with no date count before all dated ones. "+
			"There are %d, the first at %s. If they have the date above them, fill it down first.", r.undatedRows, r.undated.Where))
	}
	return notices, r.calendar.settle()
}

// parseInstant reads a moment as Foothold writes it, or returns zero.
func parseInstant(text string) record.Instant {
	t, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return 0
	}
	return record.InstantOf(t)
}
