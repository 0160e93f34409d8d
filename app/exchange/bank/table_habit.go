package bank

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/app/exchange"
)

// habit is how one table names its right options. With the options 2, 4, 6 and
// 8, the answer 4 could be the second or the fourth: the other rows tell.
type habit struct {
	texts, labels bool // some row can be read only in this way
	firstNumber   int
}

func habitOf(rows []row) habit {
	h := habit{firstNumber: 1}
	for _, r := range rows {
		if options := r.options(); len(options) > 0 && r.cells[answerColumn] == "0" && byText(options, "0") < 0 && !isTruth(options) {
			h.firstNumber = 0
		}
	}
	for _, r := range rows {
		text, label := h.readings(r)
		h.texts, h.labels = h.texts || text >= 0 && label < 0, h.labels || label >= 0 && text < 0
		if options := r.options(); text < 0 && r.cells[answerColumn] == strconv.Itoa(len(options)) && len(options) > 0 {
			h.firstNumber = 1 // the last option cannot have this number if the first is 0
		}
	}
	return h
}

func isTruth(options []string) bool { return len(options) == 2 && byText(options, "true") >= 0 }

func (h habit) readings(r row) (text, label int) {
	options, answer := r.options(), r.cells[answerColumn]
	return byText(options, answer), byLabel(options, answer, h.firstNumber)
}

// pick returns the index of a row's right option.
func (h habit) pick(r row) (int, error) {
	switch text, label := h.readings(r); {
	case text < 0 && severalLabels.MatchString(exchange.Fold(r.cells[answerColumn])):
		return 0, fmt.Errorf("The answer %.60q names several options, and a choice can have one that is right. Make each a true or false question.", r.cells[answerColumn])
	case text < 0 && label < 0:
		return 0, fmt.Errorf("The answer %.60q is not the text, letter or number of one of its options.", r.cells[answerColumn])
	case text < 0 || label >= 0 && h.labels && !h.texts:
		if h.firstNumber == 0 {
			r.at.bank.at("%s", r.at.bank.source).note("An answer is 0, so options were taken to be numbered from 0.")
		}
		return label, nil
	case label >= 0 && label != text && h.labels == h.texts:
		return 0, fmt.Errorf(`The answer %q is the text of one option and the place of another. Write "option %c" or "option %c".`,
			r.cells[answerColumn], 'A'+text, 'A'+label)
	default:
		return text, nil
	}
}

func byText(options []string, answer string) int {
	if answer == "" {
		return -1
	}
	if i := slices.Index(options, answer); i >= 0 {
		return i
	}
	return slices.IndexFunc(options, func(text string) bool { return exchange.Fold(text) == exchange.Fold(answer) })
}

var severalLabels = regexp.MustCompile(`^[a-j\d](?:(?:[,;] ?| and | & )[a-j\d])+$`)

var optionLabel = regexp.MustCompile(`^(?:option|choice|answer)? ?\(?(?:([a-j])|(\d\d?))(?:[.)]|(?:[.):]| -) (.+))?$`)

// byLabel finds the option that "B", "(b)", "option 2" or "B) Paris" names.
func byLabel(options []string, answer string, firstNumber int) int {
	found := optionLabel.FindStringSubmatch(exchange.Fold(answer))
	if found == nil {
		return -1
	}
	i := strings.Index("abcdefghij", found[1])
	if number, err := strconv.Atoi(found[2]); err == nil {
		i = number - firstNumber
	}
	if i < 0 || i >= len(options) || options[i] == "" || found[3] != "" && found[3] != exchange.Fold(options[i]) {
		return -1
	}
	return i
}
