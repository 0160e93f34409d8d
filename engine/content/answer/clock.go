package answer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// clock is a time of day.
type clock struct {
	minutes int // after midnight, or after noon too if the half of the day is not settled
	style   clockStyle
	text    string
}

type clockStyle int

const (
	unsettled  clockStyle = iota // 3:45
	twelveHour                   // 3:45 pm
	twentyFour                   // 15:45, or 03:45
	said                         // quarter to four
)

const halfDay = 12 * 60

var (
	halfOfDay   = regexp.MustCompile(` ?(?:([ap])\.? ?m|in the (morning|afternoon|evening)|at (night))$`)
	digitalTime = regexp.MustCompile(`^(\d\d?)(?:( ?[:.h] ?| |)([0-5]\d))?(?: ?h(?:ou)?rs| ?o ?'? ?clock)?$`)
	happensAt   = regexp.MustCompile(`^(?:(?:it|they|he|she|we|the \pL+) (?:will )?\pL+ |\pL+s )?at `)
	saidTime    = regexp.MustCompile(`^(?:(?:a )?(.+?)(?: min(?:ute)?s?)? (past|after|to|before) (\S+)|(\S+) ?o ?'? ?clock)$`)
	namedTimes  = map[string]string{"noon": "12 pm", "midday": "12 pm", "midnight": "12 am"}
)

func readClock(text string) (clock, bool) {
	rest := happensAt.ReplaceAllString(strings.ToLower(withoutStop(text)), "")
	rest = cmp.Or(namedTimes[strings.TrimPrefix(rest, "12 ")], rest)
	half := halfOfDay.FindStringSubmatch(rest)
	if half != nil {
		rest = strings.TrimSuffix(rest, half[0])
	}
	c, ok := readDigital(rest, half != nil)
	if !ok {
		c, ok = readSaid(rest)
	}
	c.text = text
	if half == nil {
		return c, ok
	}
	isSmallHours := half[3] != "" && c.minutes < halfDay/2 // as in "2 at night"
	afternoon := half[1] != "a" && half[2] != "morning" && !isSmallHours
	if c.minutes >= halfDay { // as in "15:45 pm"
		return c, ok && afternoon
	}
	if afternoon {
		c.minutes += halfDay
	}
	c.style = twelveHour
	return c, ok
}

func readDigital(text string, hourWillDo bool) (clock, bool) {
	m := digitalTime.FindStringSubmatch(text)
	// With no am or pm after them, 7 and 345 are only numbers.
	if len(m) == 0 || !hourWillDo && (m[3] == "" || m[2] == "" && len(m[1]) == 1) {
		return clock{}, false
	}
	hour, _ := strconv.Atoi(m[1])
	minute, _ := strconv.Atoi("0" + m[3])
	if hour > 12 || text[0] == '0' {
		return clock{minutes: hour%24*60 + minute, style: twentyFour}, hour < 24 || hour == 24 && minute == 0
	}
	return clock{minutes: hour%12*60 + minute}, true
}

func readSaid(text string) (clock, bool) {
	m := saidTime.FindStringSubmatch(text)
	if m == nil {
		return readDigitsAloud(text)
	}
	hour, minute := smallWhole(m[3]+m[4]), 0
	switch m[1] {
	case "":
	case "quarter":
		minute = 15
	case "half":
		minute = 30
	default:
		minute = smallWhole(m[1])
	}
	ok := hour >= 1 && hour <= 12 && minute >= 0 && minute < 60
	if m[2] == "to" || m[2] == "before" {
		minute = -minute
	}
	return clock{minutes: (hour*60 + minute) % halfDay, style: said}, ok
}

var digitsAloud = regexp.MustCompile(`^(\pL+)[ -](o |oh )?([\pL -]+)$`)

// readDigitsAloud reads "three thirty" and "three oh five".
func readDigitsAloud(text string) (clock, bool) {
	m := digitsAloud.FindStringSubmatch(text)
	if m == nil {
		return clock{}, false
	}
	hour, minute := smallWhole(m[1]), smallWhole(m[3])
	ok := hour >= 1 && hour <= 12 && minute > 0 && minute < 60 && (minute < 10) == (m[2] != "")
	return clock{minutes: hour%12*60 + minute, style: said}, ok
}

// smallWhole is -1 for what is not a whole number.
func smallWhole(text string) int {
	words := wordsOf(text)
	if len(words) == 0 {
		return -1
	}
	value := spoken{Point}.decimal(words)
	if value == nil || !value.IsInt() || !value.Num().IsInt64() {
		return -1
	}
	return int(value.Num().Int64())
}

// isTimeIn reports whether a key is a time, since 3:10 could as well be a ratio and 3.10 a price.
func (c clock) isTimeIn(question wording) bool {
	if c.style == twelveHour || c.style == said {
		return true
	}
	aboutTime := question.says("time ", "clock", "am ", "pm ", "a m ", "p m ", "hour", "minute") ||
		asksWhen.MatchString(question.spaced) || timesIn(question) != nil
	return strings.Contains(c.text, ":") && aboutTime && !question.says("ratio", "scale")
}

func (c clock) isSettled() bool { return c.style == twelveHour || c.style == twentyFour }

func (c clock) against(p *task, key clock) fit {
	question := p.question()
	switch {
	case c.minutes%halfDay != key.minutes%halfDay,
		c.isSettled() && key.isSettled() && c.minutes != key.minutes,
		c.isSettled() && !key.isSettled() && !c.isInHalfOfDayOf(question):
		return fit{}
	case key.style == twentyFour && c.style != twentyFour && question.says("24 h") && (c.style != unsettled || key.minutes >= halfDay):
		return fit{same: true, flaw: rightTime + "on the 24-hour clock."}
	case key.style == twelveHour && c.style == twentyFour && question.says("12 h", "am or pm", "a m or p m"):
		return fit{same: true, flaw: rightTime + "on the 12-hour clock, with am or pm."}
	case key.isSettled() && !c.isSettled() && (key.style == twelveHour || key.minutes >= halfDay) && !key.goesWithoutSaying(question):
		return fit{same: true, flaw: "That is the right time, but it needs its am or pm."}
	case key.style == said && c.style != said && question.says("words"):
		return fit{same: true, flaw: rightTime + "in words."}
	case c.style != key.style && (question.holds(c.text) || c.style == said && question.asksForDigits()):
		return fit{same: true, flaw: rightTime + "in the way that the question asks for."}
	}
	return fit{same: true}
}

var (
	asksWhen    = regexp.MustCompile(` when (?:do|does|did|is|was|will|would|should|must|can) `)
	timeInProse = regexp.MustCompile(`\b\d\d?(?:[:.]\d\d)?(?: o'clock)? ?(?:[ap]\.?m\b|in the (?:morning|afternoon|evening)|at night)|` +
		`\b\d\d:\d\d\b|\b(?:noon|midday|midnight)\b`)
	manyHours = regexp.MustCompile(`\b(?:[6-9]|\d\d|six|seven|eight|nine|ten|eleven|twelve)(?:\.\d+)? ?(?:hours|hrs|h)\b`)
)

// timesIn returns the times in a question whose half of the day is settled.
func timesIn(question wording) []clock {
	var times []clock
	for _, text := range timeInProse.FindAllString(question.plain, -1) {
		if c, ok := readClock(text); ok && c.isSettled() {
			times = append(times, c)
		}
	}
	return times
}

// goesWithoutSaying reports whether a key's half of the day is that of every time in a question, which does not ask for it.
func (c clock) goesWithoutSaying(question wording) bool {
	times := timesIn(question)
	inOtherHalf := func(given clock) bool { return given.minutes/halfDay != c.minutes/halfDay }
	return times != nil && !slices.ContainsFunc(times, inOtherHalf) && !question.says("am or pm", "a m or p m", "12 h", "24 h")
}

// isInHalfOfDayOf judges an am or pm that the key leaves out. Where the question does not settle it, either will do.
func (c clock) isInHalfOfDayOf(question wording) bool {
	isNear := func(given clock) bool {
		gap := (c.minutes - given.minutes + 2*halfDay) % (2 * halfDay)
		return min(gap, 2*halfDay-gap) <= halfDay/2
	}
	morning, later := question.says("morning"), question.says("afternoon", "evening")
	switch times := timesIn(question); {
	case times != nil:
		return slices.ContainsFunc(times, isNear) || manyHours.MatchString(question.plain)
	case question.says("24 h"):
		return c.minutes >= 60 && c.minutes < halfDay+60
	case morning != later:
		return later == (c.minutes >= halfDay) || c.minutes/60 == 12 // a morning may run on past noon
	}
	return true
}

const rightTime = "That is the right time, but it needs to be written "
