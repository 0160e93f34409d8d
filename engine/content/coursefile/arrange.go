package coursefile

import (
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"foothold/engine/content/course"
)

// readOrdering reads a key that gives the options in order, by number or by text.
func readOrdering(p *course.Problem, f *fields) {
	p.Options = readPlainOptions(f)
	correct := f.need("correct")
	if correct.blank() || p.Options == nil || readKeyFormula(p, correct) {
		return
	}
	parts := correct.parts()
	byNumber := eachOnce(pick(parts, p.Options), p.Options)
	var byText []int
	if correct.is(yaml.SequenceNode) {
		byText = eachOnce(parts, p.Options)
	}
	switch {
	case byNumber == nil && byText == nil:
		correct.errorf(`"correct" must give each option's number once, in the right order and counting from 0, as in %s. Change %s.`, inTurn(len(p.Options)), correct.shown())
	case byText == nil:
		p.Correct = byNumber
	case byNumber == nil || slices.Equal(byNumber, byText) || correct.node.Content[0].Style != 0: // Graspful quotes texts
		p.Correct = byText
	default:
		correct.errorf(`This list could mean the options' numbers or their texts. For numbers, write %s; for texts, put each in quotes.`, quote(strings.Join(parts, ",")))
	}
}

// readMatching reads "left|right" options, and a key that gives each left side
// its right side, by number or by text.
func readMatching(p *course.Problem, f *fields) {
	options := readOptions(f)
	for _, option := range options {
		if left, right, ok := readPair(option, p.Lefts); ok {
			p.Lefts, p.Options = append(p.Lefts, left), append(p.Options, right)
		}
	}
	correct := f.need("correct")
	pairs := correct.pairs()
	if correct.blank() || options == nil || len(p.Options) < len(options) || readKeyFormula(p, correct) {
		return
	}
	rights := pick(correct.parts(), p.Options)
	if pairs != nil && len(pairs) == len(p.Lefts) {
		rights = nil
		for _, left := range p.Lefts {
			rights = append(rights, pairs[left])
		}
	}
	if p.Correct = eachOnce(rights, p.Options); p.Correct == nil {
		correct.errorf(`"correct" must give each left side in turn the number of the option that holds its right side, counting from 0 and using each once. If every option is a true pair, write %s.`, inTurn(len(p.Options)))
	}
}

func readPair(v value, lefts []string) (left, right string, ok bool) {
	typed := v.markdown()
	sides := strings.Split(typed, " | ")
	if len(sides) != 2 {
		sides = strings.Split(typed, "|")
	}
	if len(sides) == 2 {
		left, right = strings.TrimSpace(sides[0]), strings.TrimSpace(sides[1])
	}
	switch {
	case typed == "": // already reported
	case len(sides) > 2:
		v.errorf("%s has more than one |. Put a space on both sides of the one that divides it, and of no other.", quote(typed))
	case left == "" || right == "":
		v.errorf(`%s is not a pair. Write each option of a matching problem as "left|right".`, quote(typed))
	case slices.Contains(lefts, left):
		v.errorf("The left side %s is here twice, and a learner cannot tell the two apart. Change or remove one.", quote(left))
	default:
		return left, right, true
	}
	return "", "", false
}

// parts returns the items of a list, or of a text such as "2,0,1".
func (v value) parts() []string {
	if v.is(yaml.ScalarNode) {
		return strings.SplitN(v.node.Value, ",", maxOptions+1)
	}
	var parts []string
	for _, item := range v.list() {
		parts = append(parts, strings.TrimSpace(item.node.Value))
	}
	return parts
}

// pairs reads {left: right} or [[left, right]]. It is nil for anything else.
func (v value) pairs() map[string]string {
	pairs := map[string]string{}
	if v.is(yaml.MappingNode) {
		for _, entry := range v.fields("list of pairs").entries {
			pairs[entry.key] = entry.text()
		}
		return pairs
	}
	for _, item := range v.list() {
		sides := item.list()
		if len(sides) != 2 {
			return nil
		}
		pairs[sides[0].text()] = sides[1].text()
	}
	return pairs
}

// pick returns the options that have these numbers, or nil if one has none.
func pick(numbers, options []string) []string {
	var picked []string
	for _, number := range numbers {
		index, ok := parseIndex(number, len(options))
		if !ok {
			return nil
		}
		picked = append(picked, options[index])
	}
	return picked
}

// eachOnce returns the permutation that arranges options as texts, or nil if
// there is none. Equal options are taken in file order.
func eachOnce(texts, options []string) []int {
	if len(texts) != len(options) {
		return nil
	}
	unused := map[string][]int{}
	for i, option := range options {
		unused[option] = append(unused[option], i)
	}
	order := make([]int, len(texts))
	for i, text := range texts {
		if len(unused[text]) == 0 {
			return nil
		}
		order[i], unused[text] = unused[text][0], unused[text][1:]
	}
	return order
}

// inTurn writes the key of options that are already in place.
func inTurn(count int) string {
	numbers := make([]string, count)
	for i := range numbers {
		numbers[i] = strconv.Itoa(i)
	}
	return quote(strings.Join(numbers, ","))
}
