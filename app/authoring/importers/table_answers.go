package importers

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/content/course"
)

// typeNames are what teachers and quiz programs call each type, as slugs without hyphens.
var typeNames = map[course.ProblemType]string{
	course.MultipleChoice: "multiplechoice multichoice choice singlechoice mc mcq scenario dropdown " + tickNames,
	course.TrueFalse:      "truefalse trueorfalse tf boolean",
	course.FillBlank:      "fillblank fillintheblank fillintheblanks fillin fib shortanswer short sa text",
	course.Number:         "number numeric numerical num",
	course.Expression:     "expression algebra equation",
	course.Ordering:       "ordering order sequence",
	course.Matching:       "matching match",
	course.Open:           "open openended essay longanswer paragraph draw",
}

// tickNames are for a choice in which several options may be right.
const tickNames = "checkbox checkboxes multiselect multipleselect multipleresponse multipleanswers"

func isAmong(name, known string) bool {
	return slices.Contains(strings.Fields(known), strings.ReplaceAll(Slug(name), "-", ""))
}

func typeNamed(name string) (course.ProblemType, error) {
	if name == "" {
		return "", nil
	}
	for kind, known := range typeNames {
		if isAmong(name, known) {
			return kind, nil
		}
	}
	if isAmong(name, "poll survey") {
		return "", errors.New("A poll has no right answer.")
	}
	return "", fmt.Errorf("%.60q is not a type of question. "+
		"Use multiple choice, true/false, text, number, expression, ordering, matching or open.", name)
}

var truths = map[string]bool{
	"true": true, "t": true, "yes": true, "y": true, "1": true,
	"false": false, "f": false, "no": false, "n": false, "0": false,
}

// answer gives p its type, options and key.
func (t *tableReader) answer(r row, p *problem) (err error) {
	p.Type, err = typeNamed(r.cells[typeColumn])
	if err != nil {
		return err
	}
	if p.Type == course.FillBlank {
		r.acceptOptions()
	}
	answer, options := r.cells[answerColumn], r.options()
	p.Type = cmp.Or(p.Type, r.impliedType())
	switch {
	case p.Type == course.Ordering || p.Type == course.Matching:
		return r.arrangement(p)
	case answer == "" && p.Type == course.Open:
	case answer == "":
		return fmt.Errorf(`%.60q has no answer. Add one, or give it the type "open" to mark it yourself.`, r.cells[questionColumn])
	case p.Type == course.MultipleChoice:
		return t.choice(r, p)
	case p.Type == course.TrueFalse:
		if picked, err := t.habit.pick(r); err == nil {
			answer = options[picked]
		}
		truth, ok := truths[folded(answer)]
		if !ok {
			return fmt.Errorf("The answer %.60q is neither true nor false.", answer)
		}
		p.Correct = key{strconv.FormatBool(truth)}
	default:
		return r.typed(p)
	}
	return nil
}

// acceptOptions reads a blank as Quizizz has it: each option is a right answer.
func (r row) acceptOptions() {
	options, answer := r.options(), r.cells[answerColumn]
	if len(options) == 0 || answer != "" && (answer != "1" || byText(options, answer) >= 0) {
		return
	}
	options = slices.DeleteFunc(options, func(text string) bool { return text == "" })
	r.cells[answerColumn] = options[0]
	r.cells[alternativesColumn] = strings.Join(options[1:], "\n") + "\n" + r.cells[alternativesColumn]
	delete(r.cells, optionsColumn)
	for i := range run {
		delete(r.cells, optionColumn+i)
	}
}

// impliedType is empty for an answer that is typed, whose key decides.
func (r row) impliedType() course.ProblemType {
	switch answer := folded(r.cells[answerColumn]); {
	case len(r.options()) > 0 || len(r.wrongs()) > 0:
		return course.MultipleChoice
	case answer == "true" || answer == "false":
		return course.TrueFalse
	}
	return ""
}

var label = regexp.MustCompile(`^\(?([A-Ja-j])[.)]\s+`)

// options returns the options, with a gap for an empty column so that letters still find theirs.
func (r row) options() []string {
	options := r.listed(optionsColumn, optionColumn)
	bare := make([]string, len(options))
	for i, text := range options {
		found := label.FindStringSubmatch(text)
		if len(found) == 0 || !strings.EqualFold(found[1], string(rune('A'+i))) {
			return options
		}
		bare[i] = text[len(found[0]):] // "B) Paris" would be shuffled away from its letter
	}
	return bare
}

func (r row) wrongs() []string { return r.listed(wrongsColumn, wrongColumn) }

// listed returns a list that is in one cell, or in a run of columns.
func (r row) listed(together, first int) []string {
	list := items(r.cells[together], "\n", "|", ";", ", ")
	if together == optionsColumn && len(list) == 1 { // one option is no choice
		list = items(list[0], ",")
	}
	for i := range run {
		list = append(list, r.cells[first+i])
	}
	for len(list) > 0 && list[len(list)-1] == "" {
		list = list[:len(list)-1]
	}
	return list
}

func (t *tableReader) choice(r row, p *problem) error {
	options, picked := slices.Concat(r.options(), r.wrongs()), []int{0}
	if len(r.options()) == 0 {
		options = slices.Insert(options, 0, r.cells[answerColumn])
	} else {
		var err error
		picked, err = t.habit.picks(r)
		if err != nil {
			return err
		}
	}
	var right []int
	for i, text := range options {
		if slices.Contains(picked, i) {
			right = append(right, len(p.Options))
		}
		if text != "" {
			p.Options = append(p.Options, fromPlain(text, sheetMaths))
		}
	}
	if len(p.Options) < 2 {
		return errors.New("A choice needs at least two options, in columns named A, B, C and so on.")
	}
	return p.tick(right)
}

var arrow = regexp.MustCompile(`->|→|=>`)

// arrangement reads a list that is in its right order, or in its right pairs.
func (r row) arrangement(p *problem) error {
	list, answer := slices.DeleteFunc(r.options(), func(text string) bool { return text == "" }), r.cells[answerColumn]
	switch {
	case len(list) == 0:
		list = items(answer, "\n", "|", ";", ", ")
	case answer != "" && p.Type == course.Matching:
		return errors.New(`Write a matching question's pairs as "left -> right", in its options or in its answer but not in both.`)
	case answer != "":
		order := items(answer, "\n", "|", ";", ", ", ",", " ")
		list = reordered(list, order)
		if list == nil {
			return fmt.Errorf("The answer %.60q does not name each option once, by its text, letter or number.", answer)
		}
	}
	for _, text := range list {
		switch sides := arrow.Split(text, 2); {
		case p.Type == course.Ordering:
			p.Options = append(p.Options, fromPlain(text, sheetMaths))
		case len(sides) == 2:
			p.Options = append(p.Options, pair(fromPlain(sides[0], sheetMaths), fromPlain(sides[1], sheetMaths)))
		default:
			return fmt.Errorf("The pair %.60q has no -> between its sides.", text)
		}
	}
	p.Correct = inOrder(len(p.Options))
	return nil
}

// reordered returns the options in the order given, or nil unless that names each once.
func reordered(options, order []string) []string {
	for _, find := range []func([]string, string) int{byText, func(o []string, s string) int { return byLabel(o, s, 1) }} {
		var list []string
		seen := map[int]bool{-1: true}
		for _, name := range order {
			if i := find(options, name); !seen[i] {
				seen[i], list = true, append(list, options[i])
			}
		}
		if len(list) == len(options) && len(order) == len(options) {
			return list
		}
	}
	return nil
}
