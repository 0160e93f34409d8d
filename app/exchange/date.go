package exchange

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"foothold/engine/fault"
	"foothold/engine/record"
)

// DateOrder says how to read a date such as 03/04/2026. The zero value leaves
// that to the other dates in the file.
type DateOrder string

const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

// DateOrders lists every DateOrder that can be chosen.
func DateOrders() []DateOrder { return []DateOrder{DayFirst, MonthFirst} }

// date is what a written date means in either order: zero where it is impossible.
type date struct{ dayFirst, monthFirst record.Day }

var (
	dateWords = regexp.MustCompile(`\d+|\pL+`)
	// Words that a date may have beside its day, month and year.
	dateFillers = strings.Fields(`st nd rd th er of at de um à 年 月 日 년 월 일
		mon tue tues wed thu thur thurs fri sat sun monday tuesday wednesday thursday friday saturday sunday`)
	monthNames = [][]string{
		strings.Fields("january february march april may june july august september october november december"),
		strings.Fields("januar februar märz april mai juni juli august september oktober november dezember"),
		strings.Fields("janvier février mars avril mai juin juillet août septembre octobre novembre décembre"),
		strings.Fields("enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"),
	}
	errNoDate = errors.New("not a date")
)

// monthOf returns the one month whose name starts with word, or 0.
func monthOf(word string) (month int) {
	for _, language := range monthNames {
		for i, name := range language {
			if len(word) < 3 || !strings.HasPrefix(name, word) {
				continue
			}
			if month != 0 && month != i+1 {
				return 0
			}
			month = i + 1
		}
	}
	return month
}

// dateParts returns the numbers in text and the month that it names, if any.
// It returns neither if text has any other word.
func dateParts(text string) (numbers []string, month int) {
	for _, word := range dateWords.FindAllString(Fold(text), -1) {
		switch {
		case word[0] <= '9':
			numbers = append(numbers, word)
		case slices.Contains(dateFillers, word):
		case month == 0 && monthOf(word) != 0:
			month = monthOf(word)
		default:
			return nil, 0
		}
	}
	return numbers, month
}

func parseDate(text string) (date, error) {
	n, month := dateParts(text)
	if month != 0 && len(n) == 2 {
		if len(n[0]) == 4 {
			slices.Reverse(n)
		}
		return either(dayOf(n[1], strconv.Itoa(month), n[0]))
	}
	switch {
	case month != 0 || len(n) != 3:
		return date{}, errNoDate
	case len(n[0]) == 4:
		return either(dayOf(n[0], n[1], n[2]))
	}
	d := date{dayFirst: dayOf(n[2], n[1], n[0]), monthFirst: dayOf(n[2], n[0], n[1])}
	if d == (date{}) {
		return d, errNoDate
	}
	return d, nil
}

func either(day record.Day) (date, error) {
	if day == 0 {
		return date{}, errNoDate
	}
	return date{day, day}, nil
}

// dayOf returns zero for a day that does not exist, or whose year is a slip.
func dayOf(year, month, day string) record.Day {
	layout := "2006-1-2"
	if len(year) == 2 {
		layout = "06-1-2"
	}
	t, err := time.Parse(layout, year+"-"+month+"-"+day)
	if err != nil || t.Year() < 1970 || t.Year() > 2199 {
		return 0
	}
	return record.DayOf(t)
}

// sighting is a value and the row that it was in.
type sighting struct {
	Where
	text string
}

func (s *sighting) seen() bool { return s.Sheet != nil }

func (s *sighting) note(where Where, text string) {
	if !s.seen() {
		*s = sighting{where, text}
	}
}

// calendar reads the dates of one file, which all have one order.
type calendar struct {
	order DateOrder
	dates memo[string, date]
	// The first dates that can be read only one way, and the first of either way.
	dayFirst, monthFirst, ambiguous sighting
	open                            []*record.Day // read day first, until settled
}

// read sets day to the date in text, by the time that settle returns.
func (c *calendar) read(where Where, text string, day *record.Day) error {
	d, err := c.dates.get(text, parseDate)
	if err != nil {
		return err
	}
	switch *day = d.dayFirst; {
	case d.dayFirst == 0:
		*day = d.monthFirst
		c.monthFirst.note(where, text)
	case d.monthFirst == 0:
		c.dayFirst.note(where, text)
	case d.dayFirst != d.monthFirst:
		c.ambiguous.note(where, text)
		c.open = append(c.open, day)
	}
	return nil
}

// settle decides the order, once every date has been read.
func (c *calendar) settle() error {
	switch dmy, mdy := c.dayFirst, c.monthFirst; {
	case dmy.seen() && mdy.seen():
		return mdy.Refuse("%q has the month first, but %q in row %d has the day first; write all dates one way", mdy.text, dmy.text, dmy.Row)
	case dmy.seen() && c.order == MonthFirst:
		return dmy.Refuse("%q cannot have the month first, as was asked", dmy.text)
	case mdy.seen() && c.order == DayFirst:
		return mdy.Refuse("%q cannot have the day first, as was asked", mdy.text)
	case mdy.seen() || c.order == MonthFirst:
		for _, day := range c.open {
			*day = *day/10000*10000 + *day%100*100 + *day/100%100
		}
	case !dmy.seen() && c.order != DayFirst && c.ambiguous.seen():
		const long = "2 January 2006"
		d := c.dates[c.ambiguous.text]
		return fault.New(fault.DateOrder,
			"%s: the date %q is ambiguous: it could be %s or %s, and no other date settles it; say whether the day or the month comes first (--dates dmy|mdy).",
			c.ambiguous.Where, c.ambiguous.text, d.dayFirst.Time().Format(long), d.monthFirst.Time().Format(long))
	}
	return nil
}
