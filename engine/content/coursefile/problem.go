package coursefile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"foothold/engine/content/course"
)

func (d *draft) readProblem(v value) *course.Problem {
	errorsBefore := v.errors
	f := v.fields("problem")
	id := d.problemIDs.claim(f.need("id"), "problem")
	p := &course.Problem{
		ID: id,
		Type: oneOf(f.need("type"), "type of problem",
			course.MultipleChoice, course.Scenario, course.TrueFalse, course.FillBlank, course.Ordering, course.Matching,
			course.Number, course.Expression, course.Open),
		Question:    f.need("question").markdown(),
		Explanation: f.get("explanation").optionalMarkdown(),
		Difficulty:  f.get("difficulty").whole(1, 5, 0),
		AskWhy:      f.get("askWhy").flag(false),
		Language:    d.Language,
		Line:        v.line,
	}
	for _, hint := range f.get("hints").filled() {
		p.Hints = append(p.Hints, hint.markdown())
	}
	readTemplate(p, f)
	switch p.Type {
	case course.MultipleChoice, course.Scenario:
		readChoice(p, f)
	case course.TrueFalse:
		readTrueFalse(p, f)
	case course.FillBlank:
		readFillBlank(p, f)
	case course.Ordering:
		readOrdering(p, f)
	case course.Matching:
		readMatching(p, f)
	case course.Number:
		readNumber(p, f)
	case course.Expression:
		readExpression(p, f)
	case course.Open:
		readOpen(p, f)
	default:
		return p // which other keys it may have depends on its type
	}
	if p.Type != course.Open {
		d.readWrongs(p, f.get("wrong"))
	}
	f.done()
	if v.errors == errorsBefore && !v.trusted {
		if v.tryOut(p); v.errors == errorsBefore {
			v.checkSlots(p)
		}
	}
	return p
}

// readOptions returns a problem's options, or nil if they cannot be used.
func readOptions(f *fields) []value {
	v := f.get("options")
	items := v.list()
	switch {
	case len(items) < 2:
		v.errorf(`This problem needs at least two options. List them as in "options: [first, second]".`)
		return nil
	case len(items) > maxOptions:
		v.errorf("This problem has %d options, which is past the limit of %d. Split it into several problems.", len(items), maxOptions)
		return nil
	}
	v.checkCommas()
	for _, item := range items {
		if item.blank() {
			item.errorf("This option is empty. Remove it or, if it starts with a sign such as # or >, %s.", quoteIt)
		}
	}
	return items
}

func readPlainOptions(f *fields) []string {
	var options []string
	for _, item := range readOptions(f) {
		option := item.markdown()
		if option != "" && slices.Contains(options, option) {
			item.warnf("The option %s is here twice, and a learner cannot tell the two apart. Change or remove one.", quote(option))
		}
		options = append(options, option)
	}
	return options
}

func readChoice(p *course.Problem, f *fields) {
	p.Options = readPlainOptions(f)
	correct := f.need("correct")
	if correct.blank() || p.Options == nil || readKeyFormula(p, correct) {
		return
	}
	typed := strings.TrimSpace(correct.node.Value)
	if index, ok := parseIndex(typed, len(p.Options)); ok {
		p.Correct = []int{index}
		return
	}
	advice := "Change it."
	if index := slices.Index(p.Options, typed); index >= 0 {
		advice = "For the option " + quote(typed) + ", write " + strconv.Itoa(index) + "."
	} else if index := int(unicode.ToLower(firstRune(typed)) - 'a'); len(typed) == 1 && 0 <= index && index < len(p.Options) {
		advice = "For option " + typed + ", write " + strconv.Itoa(index) + "."
	}
	correct.errorf(`"correct" is %s, but must be the right option's number, from 0 for the first to %d for the last. %s`, correct.shown(), len(p.Options)-1, advice)
}

func parseIndex(typed string, count int) (int, bool) {
	index, err := strconv.Atoi(strings.TrimSpace(typed))
	return index, err == nil && index >= 0 && index < count
}

func readTrueFalse(p *course.Problem, f *fields) {
	p.Options = []string{"True", "False"}
	if options := f.get("options"); len(options.list()) > 0 && !slices.EqualFunc(options.texts(), p.Options, strings.EqualFold) {
		options.warnf("A true_false problem always offers True and False, so these options are ignored. Remove them, or make it multiple_choice.")
	}
	correct := f.need("correct")
	if correct.blank() || readKeyFormula(p, correct) {
		return
	}
	typed := strings.TrimSpace(correct.node.Value)
	switch truth, ok := truths[strings.ToLower(typed)]; {
	case !ok:
		correct.errorf(`"correct" must be true or false in a true_false problem. Change %s.`, correct.shown())
	case truth:
		p.Correct = []int{0}
	default:
		p.Correct = []int{1}
	}
}
