package answer

import (
	"regexp"
	"strings"
)

// SplitUnit takes a unit that the marker knows off the end of a number, in
// either notation: "3½ cm" is "3 1/2" and "cm". Other text is only tidied.
func SplitUnit(text string) (rest, unit string) {
	text = tidy(text)
	for _, n := range []Notation{Point, Comma} {
		q, err := readQuantity(text, n)
		if number, last := strings.CutSuffix(text, q.unit); err == nil && last && findUnit(q.unit) != nil {
			return strings.TrimSpace(number), q.unit
		}
	}
	return text, ""
}

var doubtfulComma = regexp.MustCompile(`^[-−]?[1-9]\d{0,2},\d{3}$`)

// HasDoubtfulComma reports whether text is a number such as 1,500, whose comma could mark decimals or thousands.
func HasDoubtfulComma(text string) bool { return doubtfulComma.MatchString(text) }
