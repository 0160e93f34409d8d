package importers

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/app/formats/styled"
	"foothold/app/formats/table"
	"foothold/engine/content/answer"
)

// habit is how one table names its right options. With the options 2, 4, 6 and
// 8, the answer 4 could be the second or the fourth: the other rows tell.
type habit struct {
	shown       map[naming]bool // some row can be read only in this way
	firstNumber int
	// byProgram is set for a quiz program's template, which asks for places.
	byProgram bool
}

// naming is a way to say which option is right.
type naming int

const (
	inWords naming = iota
	byLetter
	byNumber
)

func habitOf(rows []row, byProgram bool) habit {
	h := habit{shown: map[naming]bool{}, firstNumber: 1, byProgram: byProgram}
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool {
		kind, _ := typeNamed(r.cells[typeColumn])
		return len(r.options()) == 0 || answer.TypeOf(kind).Typed()
	})
	for _, r := range rows {
		if options := r.options(); r.cells[answerColumn] == "0" && byText(options, "0") < 0 && !isTruth(options) && !byProgram {
			h.firstNumber = 0
		}
	}
	for _, r := range rows {
		text, label := h.readings(r)
		switch {
		case text >= 0 && label < 0:
			h.shown[inWords] = true
		case label >= 0 && text < 0:
			h.shown[labelKind(r)] = true
		}
		if text < 0 && r.cells[answerColumn] == strconv.Itoa(len(r.options())) {
			h.firstNumber = 1 // the last option cannot have this number if the first is 0
		}
	}
	return h
}

func labelKind(r row) naming {
	if found := optionLabel.FindStringSubmatch(folded(r.cells[answerColumn])); len(found) > 0 && found[1] != "" {
		return byLetter
	}
	return byNumber
}

// takesForPlace settles an answer that is the text of one option and the place of another.
// A table that gives places by letter does not give them by number, nor the other way round.
func (h habit) takesForPlace(kind naming) (place, sure bool) {
	switch len(h.shown) {
	case 0:
		return kind == byNumber, h.byProgram
	case 1:
		return h.shown[kind], true
	}
	return false, !h.shown[kind]
}

func isTruth(options []string) bool { return len(options) == 2 && byText(options, "true") >= 0 }

func (h habit) readings(r row) (text, label int) {
	options, answer := r.options(), r.cells[answerColumn]
	return byText(options, answer), byLabel(options, answer, h.firstNumber)
}

// picks returns the indexes of a row's right options.
func (h habit) picks(r row) ([]int, error) {
	options, answer := r.options(), r.cells[answerColumn]
	if !isAmong(r.cells[typeColumn], tickNames) || byText(options, answer) >= 0 && !severalLabels.MatchString(folded(answer)) {
		picked, err := h.pick(r)
		return []int{picked}, err
	}
	var picked []int
	for _, name := range items(answer, "\n", "|", ";", ",", " and ", " & ", " ") {
		one := r
		one.cells = maps.Clone(r.cells)
		one.cells[answerColumn] = name
		i, err := h.pick(one)
		if err != nil {
			return nil, err
		}
		picked = append(picked, i)
	}
	if picked == nil {
		return nil, errors.New("Its answer names none of its options.")
	}
	return picked, nil
}

// pick returns the index of a row's right option.
func (h habit) pick(r row) (int, error) {
	answer := styled.Linear(r.cells[answerColumn])
	text, label := h.readings(r)
	isPlace, sure := h.takesForPlace(labelKind(r))
	switch {
	case text < 0 && severalLabels.MatchString(folded(answer)):
		return 0, fmt.Errorf("The answer %.60q names several options. If all must be ticked, give the row the Type checkbox.", answer)
	case text < 0 && label < 0:
		return 0, fmt.Errorf("The answer %.60q is not the text, letter or number of one of its options.", answer)
	case label < 0 || label == text:
		return text, nil
	case text >= 0 && !sure:
		return 0, fmt.Errorf(`The answer %q is the text of one option and the place of another. Write "option %c" or "option %c".`,
			answer, 'A'+text, 'A'+label)
	case text >= 0 && !isPlace:
		return text, nil
	}
	if h.firstNumber == 0 {
		r.at.bank.at("%s", r.at.bank.source).note("An answer is 0, so options were taken to be numbered from 0.")
	}
	return label, nil
}

var raisedDigits = regexp.MustCompile(`[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+`)

// folded is the same for two ways of writing an option. It keeps 2³ apart from 23.
func folded(text string) string {
	return table.Fold(raisedDigits.ReplaceAllString(styled.Linear(text), "^$0"))
}

func byText(options []string, answer string) int {
	if answer == "" {
		return -1
	}
	if i := slices.Index(options, answer); i >= 0 {
		return i
	}
	return slices.IndexFunc(options, func(text string) bool { return folded(text) == folded(answer) })
}

var severalLabels = regexp.MustCompile(`^[a-j\d](?:(?:[,;] ?| and | & )[a-j\d])+$`)

var optionLabel = regexp.MustCompile(`^(?:option|choice|answer)? ?\(?(?:([a-j])|(\d\d?))(?:[.)]|(?:[.):]| -) (.+))?$`)

// byLabel finds the option that "B", "(b)", "option 2" or "B) Paris" names.
func byLabel(options []string, answer string, firstNumber int) int {
	found := optionLabel.FindStringSubmatch(folded(answer))
	if found == nil {
		return -1
	}
	i := strings.Index("abcdefghij", found[1])
	if number, err := strconv.Atoi(found[2]); err == nil {
		i = number - firstNumber
	}
	if i < 0 || i >= len(options) || options[i] == "" || found[3] != "" && found[3] != folded(options[i]) {
		return -1
	}
	return i
}
