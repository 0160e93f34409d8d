package answer

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"foothold/engine/content/course"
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
	digitalTime = regexp.MustCompile(`^(\d\d?)(?: ?[:.h] ?([0-5]\d))?$|^(\d\d) ?([0-5]\d)(?: ?h(?:ou)?rs)?$`)
	saidTime    = regexp.MustCompile(`^(?:(?:a )?(.+?)(?: min(?:ute)?s?)? (past|after|to|before) (\S+)|(\S+) ?o ?'? ?clock)$`)
	namedTimes  = map[string]string{"noon": "12 pm", "midday": "12 pm", "midnight": "12 am"}
)

func readClock(text string) (clock, bool) {
	rest := strings.TrimPrefix(strings.ToLower(withoutStop(text)), "at ")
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
	afternoon := half[1] != "a" && half[2] != "morning"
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
	if m == nil || m[2]+m[4] == "" && !hourWillDo {
		return clock{}, false
	}
	hour, _ := strconv.Atoi(m[1] + m[3])
	minute, _ := strconv.Atoi("0" + m[2] + m[4])
	if hour > 12 || text[0] == '0' {
		return clock{minutes: hour%24*60 + minute, style: twentyFour}, hour < 24 || hour == 24 && minute == 0
	}
	return clock{minutes: hour%12*60 + minute}, true
}

func readSaid(text string) (clock, bool) {
	m := saidTime.FindStringSubmatch(text)
	if m == nil {
		return clock{}, false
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

// smallWhole is -1 for what is not a whole number.
func smallWhole(text string) int {
	value := spoken{Point}.decimal(wordsOf(text))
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
	aboutTime := question.says("time ", "clock", "o clock", "when ", "am ", "pm ", "a m ", "p m ", "hour", "minute")
	return strings.Contains(c.text, ":") && aboutTime && !question.says("ratio ")
}

func (c clock) isSettled() bool { return c.style == twelveHour || c.style == twentyFour }

func (c clock) against(p *course.Problem, key clock) fit {
	question := wordingOf(p)
	// With no am or pm, a key is in the morning, unless its question is about the afternoon.
	afternoon := key.minutes < 60 || question.says("pm ", "p m ", "afternoon", "evening") || pmInQuestion.MatchString(string(question))
	switch {
	case c.minutes%halfDay != key.minutes%halfDay,
		c.isSettled() && key.isSettled() && c.minutes != key.minutes,
		!key.isSettled() && key.style != said && c.minutes >= halfDay && !afternoon:
		return fit{}
	case key.style == twentyFour && c.style != twentyFour && question.says("24 h") && (c.style != unsettled || key.minutes >= halfDay):
		return fit{same: true, flaw: rightTime + "on the 24-hour clock."}
	case key.style == twelveHour && c.style == twentyFour && question.says("12 h", "am or pm", "a m or p m"):
		return fit{same: true, flaw: rightTime + "on the 12-hour clock, with am or pm."}
	case key.isSettled() && !c.isSettled() && (key.style == twelveHour || key.minutes >= halfDay):
		return fit{same: true, flaw: "Say whether that is am or pm."}
	case key.style == said && c.style != said && question.says("words"):
		return fit{same: true, flaw: rightTime + "in words."}
	case c.style != key.style && (question.holds(c.text) || c.style == said && question.asksForDigits()):
		return fit{same: true, flaw: rightTime + "in the way that the question asks for."}
	}
	return fit{same: true}
}

var pmInQuestion = regexp.MustCompile(`\dpm `)

const rightTime = "That is the right time, but it needs to be written "
