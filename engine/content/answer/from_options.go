package answer

import (
	"slices"
	"strconv"
	"strings"

	"foothold/engine/base/words"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/schema"
)

// fromOptions is the rules that types share whose answers are made from options.
type fromOptions struct{}

var (
	optionsKey = schema.May("options", schema.Texts)
	// A key is a text such as "2,0,1", or a list of its parts.
	picksKey = schema.Must("correct", &schema.Shape{Text: true, Item: schema.Text})
)

func (fromOptions) Advice(*course.Problem) string { return "" }

func (fromOptions) MustDiffer(p *course.Problem) []string { return p.Options }

func (fromOptions) keyHasTwin(*course.Problem) bool { return false }

func (fromOptions) read(p *task, given string, _ Notation) (reading, error) {
	picks, err := Picks(p.Problem, given)
	return picked(picks), err
}

func (fromOptions) spell(p *course.Problem, picks []int) []string {
	lines := make([]string, len(picks))
	for i, pick := range picks {
		lines[i] = p.Options[pick]
	}
	return lines
}

func (fromOptions) key(_ *course.Problem, written string, _ Notation) string { return written }

func (fromOptions) showKey(p *course.Problem, _ Notation) []string { return Spell(p, Key(p)) }

// readPicks reads an answer of so many parts. Each is read by pick, which is told those before it.
func readPicks(p *course.Problem, given string, parts int, pick func(*course.Problem, string, []int) (int, error)) ([]int, error) {
	var picks []int
	for field := range strings.SplitSeq(given, ",") {
		option, err := pick(p, strings.TrimSpace(field), picks)
		if err != nil {
			return nil, err
		}
		picks = append(picks, option)
	}
	if len(picks) != parts {
		return nil, unreadable("This question needs %d answers, not %d.", parts, len(picks))
	}
	return picks, nil
}

func pickByNumber(p *course.Problem, field string, _ []int) (int, error) {
	option, ok := parseIndex(field, len(p.Options))
	if !ok {
		return 0, unreadable("%.30q is not one of the options.", field)
	}
	return option, nil
}

func parseIndex(typed string, count int) (int, bool) {
	index, err := strconv.Atoi(strings.TrimSpace(typed))
	return index, err == nil && index >= 0 && index < count
}

func loadOptions(from Source) []string {
	var options []string
	for _, item := range from.Options() {
		option := item.Markdown()
		if option != "" && slices.Contains(options, option) {
			item.Warnf("The option %s is here twice, and a learner cannot tell the two apart. Change or remove one.", words.Quote(option))
		}
		options = append(options, option)
	}
	return options
}

// loadKeyFormula takes a key that depends on the draw, and reports whether it was one.
func loadKeyFormula(p *course.Problem, correct Value) bool {
	if typed := strings.Join(correct.Parts(), ","); p.IsTemplate() && strings.Contains(typed, "<<") {
		p.CorrectFormula = typed
	}
	return p.CorrectFormula != ""
}

// formOfArrangement counts the different ways to order the key's texts. A partly informed
// guess does far better than one in n!, so a long list is worth no more than a typed answer.
func formOfArrangement(p *course.Problem) bkt.Form {
	count, copies := 1, map[string]int{}
	for i, option := range p.Correct {
		copies[p.Options[option]]++
		count = count * (i + 1) / copies[p.Options[option]]
		if count >= bkt.TypedOdds {
			return bkt.Form{Typed: true}
		}
	}
	return bkt.Form{Choices: count}
}

// textsAt returns the options that have these numbers, or nil if one has none.
func textsAt(numbers, options []string) []string {
	var texts []string
	for _, number := range numbers {
		index, ok := parseIndex(number, len(options))
		if !ok {
			return nil
		}
		texts = append(texts, options[index])
	}
	return texts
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
	return words.Quote(strings.Join(numbers, ","))
}
