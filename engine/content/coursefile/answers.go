package coursefile

import (
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

// readAccepted reads the right answers to a problem whose answer is typed, and returns their key.
func readAccepted(p *course.Problem, f *fields) value {
	if options := f.get("options"); len(options.list()) > 0 {
		options.warnf("The answer to a %s problem is typed, so these options are ignored. Remove them, or make it multiple_choice.", p.Type)
	}
	correct := f.need("correct")
	switch {
	case correct.blank():
	case correct.has("answer"):
		key := correct.fields("answer")
		p.Accepted = append([]string{key.need("answer").text()}, key.get("alternatives").texts()...)
		key.done()
	case correct.is(yaml.SequenceNode):
		correct.checkCommas()
		if p.Accepted = correct.texts(); p.Accepted == nil {
			correct.errorf("This list of right answers is empty. Add at least one or, if the brackets are the answer, %s.", quoteIt)
		}
	default:
		p.Accepted = []string{correct.text()}
	}
	if len(p.Accepted) > maxOptions {
		f.errorf("This problem has %d right answers, which is past the limit of %d.", len(p.Accepted), maxOptions)
	}
	return correct
}

func readFillBlank(p *course.Problem, f *fields) {
	p.CaseSensitive = f.get("caseSensitive").flag(false)
	readAccepted(p, f)
}

const mostFigures = 15

func readNumber(p *course.Problem, f *fields) {
	correct := readAccepted(p, f)
	p.Unit = f.get("unit").optional()
	correct.checkNumberKeys(p)
	p.Form = oneOf(f.get("form"), "form of number", p.Type.Forms()...)
	p.Figures = f.get("figures").whole(1, mostFigures, 0)
	p.Places = f.get("places").whole(1, mostFigures, 0)
	if p.Figures > 0 && p.Places > 0 {
		f.errorf(`This problem has both "figures" and "places". Keep one of them.`)
	}
	tolerance := f.get("tolerance")
	if p.Tolerance = tolerance.optional(); p.Tolerance != "" && !answer.ValidTolerance(p.Tolerance) {
		tolerance.errorf(`"tolerance" must be a number such as 0.01, or a percentage such as 1%%. Change %s.`, tolerance.shown())
	}
}

// checkNumberKeys speaks to the author where the marker would speak to a learner, or say nothing.
func (v value) checkNumberKeys(p *course.Problem) {
	for _, key := range p.Accepted {
		if v.trusted || strings.Contains(key, "<<") {
			continue
		}
		number, unit := answer.SplitUnit(key)
		if sign := firstRune(key); unicode.Is(unicode.Sc, sign) {
			number, unit = strings.TrimLeft(key, string(sign)+" "), string(sign)
		}
		if unit != "" && p.Unit == "" {
			v.errorf(`The right answer %s has a unit. Write "correct: %s", and "unit: %s" on the next line.`, quote(key), number, unit)
		}
		if answer.NotationOf(p.Language) == answer.Comma && answer.HasDoubtfulComma(key) {
			v.errorf("The comma in %s could mark decimals or thousands. Write a key with a decimal point and no comma, whatever the course's language.", quote(key))
		}
	}
}

func readExpression(p *course.Problem, f *fields) {
	readFillBlank(p, f)
	p.Unit = f.get("unit").optional()
	p.Form = oneOf(f.get("form"), "form of expression", p.Type.Forms()...)
}

func readOpen(p *course.Problem, f *fields) {
	if model := f.get("correct").optionalMarkdown(); model != "" {
		p.Accepted = []string{model}
	}
}

func (d *draft) readWrongs(p *course.Problem, v value) {
	items := v.filled()
	if len(items) > maxOptions {
		v.errorf("This problem has %d wrong answers, which is past the limit of %d.", len(items), maxOptions)
		return
	}
	for _, item := range items {
		f := item.fields("wrong answer")
		wrong := course.Wrong{
			Misconception: f.get("misconception").among(d.misconceptionIDs, "misconception"),
			Feedback:      f.get("feedback").optionalMarkdown(),
		}
		switch when := f.get("when"); {
		case p.IsTemplate():
			wrong.When = when.optional()
		case when.optional() != "":
			when.warnf(`"when" is ignored, because this problem has no "vars". Add them, or remove it.`)
		}
		if given := f.need("answer"); given.is(yaml.SequenceNode) && !p.Type.Typed() {
			wrong.Answer = strings.Join(given.texts(), ",")
		} else {
			wrong.Answer = given.text()
			given.checkOptionNumber(p, wrong.Answer)
		}
		f.done()
		p.Wrong = append(p.Wrong, wrong)
	}
}

// checkOptionNumber reports a choice's option that is given by its text.
func (v value) checkOptionNumber(p *course.Problem, typed string) {
	index := slices.Index(p.Options, typed)
	if index < 0 || strings.Contains(typed, "<<") {
		return
	}
	if _, err := answer.Picks(p, typed); err != nil {
		v.errorf("An option is given by its number, from 0. For the option %s, write %d.", quote(typed), index)
	}
}

func (d *draft) readMisconception(v value) course.Misconception {
	f := v.fields("misconception")
	defer f.done()
	return course.Misconception{
		ID:          d.misconceptionIDs.claim(f.need("id"), "misconception"),
		Name:        f.need("name").text(),
		Description: f.get("description").optionalMarkdown(),
		Reteach:     f.get("reteach").optionalMarkdown(),
		Examples:    f.get("examples").texts(),
		Sound:       f.get("sound").texts(),
	}
}
