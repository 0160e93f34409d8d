package answer

import (
	"strings"

	"golang.org/x/text/cases"

	"foothold/engine/course"
)

// phrase is an answer in words, which may happen to be a number.
type phrase struct {
	text   string
	number *quantity
}

func readPhrase(p *course.Problem, typed string, n Notation) phrase {
	read := phrase{text: typed}
	if !p.CaseSensitive {
		read.text = cases.Fold().String(typed)
	}
	// In words, "a = 1", "(1)" and "1e3" are more than their values.
	if q, err := readQuantity(typed, n); err == nil && q.unit == "" && !strings.ContainsAny(typed, "=(eE") {
		read.number = &q
	}
	return read
}

func (a phrase) against(_ *course.Problem, other reading) fit {
	key, _ := other.(phrase)
	x, y := a.number, key.number
	return fit{same: a.text == key.text || x != nil && y != nil && x.value.Cmp(y.value) == 0 && x.perHundred == y.perHundred}
}

func (a phrase) typeset(Notation) string { return "" }
