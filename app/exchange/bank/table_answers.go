package bank

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"foothold/app/exchange"
	"foothold/engine/answer"
	"foothold/engine/course"
	"foothold/engine/names"
)

// typeNames are what teachers and quiz programs call each type, as slugs without hyphens.
var typeNames = map[course.ProblemType]string{
	course.MultipleChoice: "multiplechoice multichoice choice singlechoice mc mcq scenario",
	course.TrueFalse:      "truefalse trueorfalse tf boolean",
	course.FillBlank:      "fillblank fillintheblank fillin fib shortanswer short sa text",
	course.Number:         "number numeric numerical num",
	course.Expression:     "expression algebra equation",
	course.Ordering:       "ordering order sequence",
	course.Matching:       "matching match",
	course.Open:           "open openended essay longanswer paragraph",
}

func typeNamed(name string) (course.ProblemType, error) {
	if name == "" {
		return "", nil
	}
	for kind, known := range typeNames {
		if slices.Contains(strings.Fields(known), strings.ReplaceAll(Slug(name), "-", "")) {
			return kind, nil
		}
	}
	return "", fmt.Errorf("%.60q is not a type of question. Use multiple choice, true/false, text, number, expression, ordering, matching or open.", name)
}

var truths = map[string]bool{"true": true, "t": true, "yes": true, "y": true, "1": true, "false": false, "f": false, "no": false, "n": false, "0": false}

// answer gives p its type, options and key.
func (t *tableReader) answer(r row, p *problem) (err error) {
	if p.Type, err = typeNamed(r.cells[typeColumn]); err != nil {
		return err
	}
	answer, options := r.cells[answerColumn], r.options()
	switch p.Type = cmp.Or(p.Type, r.impliedType()); {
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
		truth, ok := truths[exchange.Fold(answer)]
		if !ok {
			return fmt.Errorf("The answer %.60q is neither true nor false.", answer)
		}
		p.Correct = key{strconv.FormatBool(truth)}
	default:
		r.typed(p)
	}
	return nil
}

// impliedType is empty for an answer that is typed, whose key decides.
func (r row) impliedType() course.ProblemType {
	switch answer := exchange.Fold(r.cells[answerColumn]); {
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

func (t *tableReader) choice(r row, p *problem) (err error) {
	options, picked := slices.Concat(r.options(), r.wrongs()), 0
	if len(r.options()) == 0 {
		options = slices.Insert(options, 0, r.cells[answerColumn])
	} else if picked, err = t.habit.pick(r); err != nil {
		return err
	}
	for i, text := range options {
		if i == picked {
			p.Correct = option(len(p.Options))
		}
		if text != "" {
			p.Options = append(p.Options, fromPlain(text, sheetMaths))
		}
	}
	if len(p.Options) < 2 {
		return errors.New("A choice needs at least two options, in columns named A, B, C and so on.")
	}
	return nil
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
		if list = reordered(list, order); list == nil {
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

var (
	// A number as a learner could give it. 007 is a name.
	plainNumber  = regexp.MustCompile(`^([-−]?)([$£€]?)((?:0|[1-9]\d*)(?:\.\d+)?|\.\d+|(?:\d+ )?\d+/[1-9]\d*)(%?)$`)
	decimalComma = regexp.MustCompile(`^[-−]?(?:0,\d+|\d+,(?:\d{1,2}|\d{4,}))%?$`)
	thousands    = regexp.MustCompile(`^[-−]?[$£€]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$`)
	scientific   = regexp.MustCompile(`^-?\d(?:\.\d{1,20})?E[-+]\d\d$`)
)

// withPoint writes 1,5 and 1,000,000 and 1E-05 as a key does. It leaves 1,500, which could be either.
func withPoint(text string) string {
	switch text = width.Fold.String(text); {
	case scientific.MatchString(text):
		number, _ := new(big.Rat).SetString(text)
		return decimal(number)
	case decimalComma.MatchString(text):
		return strings.Replace(text, ",", ".", 1)
	case thousands.MatchString(text) && !answer.HasDoubtfulComma(text):
		return strings.ReplaceAll(text, ",", "")
	}
	return text
}

// asNumbers makes p a number problem if each of its keys is a number, perhaps of money.
func asNumbers(p *problem) bool {
	var numbers key
	unit := p.Unit
	for _, text := range p.Correct {
		parts := plainNumber.FindStringSubmatch(withPoint(text))
		if parts == nil {
			return false
		}
		numbers, unit = append(numbers, strings.ReplaceAll(parts[1], "−", "-")+parts[3]+parts[4]), cmp.Or(unit, parts[2])
	}
	p.Type, p.Correct, p.Unit = course.Number, numbers, unit
	return true
}

var eitherAnswer = regexp.MustCompile(`^\S+ (?:or|OR) \S+$|^\pL{3,} ?/ ?\pL{3,}$`)

func (r row) typed(p *problem) {
	for _, text := range append([]string{r.cells[answerColumn]}, items(r.cells[alternativesColumn], "\n", "|", ";", ", ")...) {
		p.Correct = append(p.Correct, names.Tidy(text))
	}
	p.Unit = names.Tidy(r.cells[unitColumn])
	if p.Form = r.form(); p.Form == course.Expanded || p.Form == course.Factored {
		p.Type = cmp.Or(p.Type, course.Expression)
	}
	if (p.Type == "" || p.Type == course.Number) && !asAmounts(p) && slices.ContainsFunc(p.Correct, answer.HasDoubtfulComma) {
		r.at.note("The comma in %s could mark decimals or thousands, so the answer must be typed just so. Write it without a comma.", p.Correct[0])
		p.Type = course.FillBlank
	}
	if (p.Type == "" || p.Type == course.Expression) && !asAlgebra(p) {
		p.Type = cmp.Or(p.Type, course.FillBlank)
	}
	if p.Type == course.FillBlank && len(p.Correct) == 1 && eitherAnswer.MatchString(p.Correct[0]) {
		r.at.note("The whole of %.60q must be typed. If either part will do, put the second under Also accept.", p.Correct[0])
	}
	if p.Form != "" && formsOf[p.Type] == nil {
		r.at.note("Its form is missing, because its answer is not a number or algebra.")
		p.Form = ""
	}
	if p.Unit != "" && formsOf[p.Type] == nil {
		r.at.note("Its unit is missing, because its answer is not a number or algebra.")
		p.Unit = ""
	}
	switch tolerance := strings.TrimLeft(r.cells[toleranceColumn], "±+/- "); {
	case tolerance == "" || exchange.WithoutPoint(tolerance) == "0":
	case p.Type == course.Number:
		p.Tolerance = key{withPoint(tolerance)}
	default:
		r.at.note("Its tolerance is missing, because its answer is not a number.")
	}
	if len(r.options())+len(r.wrongs()) > 0 {
		r.at.note("Its options are missing, because its type is one whose answer is typed.")
	}
}
