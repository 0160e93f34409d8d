package answer

import (
	"regexp"
	"strings"
)

// remainder is the result of a division, as in "7 r 2".
type remainder struct{ quotient, left string }

var withRemainder = regexp.MustCompile(`(?i)^0*(\d[\d,]*),? ?(?:(?:with )?(?:a )?(?:remainder|rem|r)\.?(?: of)? ?0*(\d+)|` +
	`(?:and|with) 0*(\d+) left(?: over)?)\.?$`)

func readRemainder(text string) (remainder, bool) {
	if !strings.ContainsAny(text, "rRl") {
		return remainder{}, false
	}
	m := withRemainder.FindStringSubmatch(text)
	if m == nil {
		return remainder{}, false
	}
	return remainder{quotient: ungroup.Replace(m[1]), left: m[2] + m[3]}, true
}

func isRemainder(text string) bool {
	_, ok := readRemainder(tidy(text))
	return ok
}

func (r remainder) against(_ *task, key reading) fit { return fit{same: key == r} }

func (r remainder) typeset(Notation) string { return "$" + r.quotient + `\text{ r }` + r.left + "$" }
