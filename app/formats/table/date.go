package table

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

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
		mon tue tues wed thu thur thurs fri sat sun monday tuesday wednesday thursday friday saturday sunday
		mo di mi do fr sa so montag dienstag mittwoch donnerstag freitag samstag sonntag den
		lundi mardi mercredi jeudi vendredi samedi dimanche le lunes martes miércoles jueves viernes sábado domingo del`)
	monthNames = [][]string{
		strings.Fields("january february march april may june july august september october november december"),
		strings.Fields("januar februar märz april mai juni juli august september oktober november dezember"),
		strings.Fields("janvier février mars avril mai juin juillet août septembre octobre novembre décembre"),
		strings.Fields("enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"),
		strings.Fields("gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre"),
		strings.Fields("janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"),
		strings.Fields("januari februari maart april mei juni juli augustus september oktober november december"),
		strings.Fields("jänner fevrier mrz avr mai juin juil aout sept oct nov decembre"), // other spellings
		strings.Fields("jan feb mrt"),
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
