package coursefile

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

func (d *draft) readWrongs(p *course.Problem, v value) {
	items := v.filled()
	if len(items) > course.MaxOptions {
		v.errorf("This problem has %d wrong answers, which is past the limit of %d.", len(items), course.MaxOptions)
		return
	}
	for _, item := range items {
		f := item.fields()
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
		if given := f.get("answer"); given.is(yaml.SequenceNode) && !answer.TypeOf(p.Type).Typed() {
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
	f := v.fields()
	defer f.done()
	return course.Misconception{
		ID:          d.misconceptionIDs.claim(f.get("id"), "misconception"),
		Name:        f.get("name").text(),
		Description: f.get("description").optionalMarkdown(),
		Reteach:     f.get("reteach").optionalMarkdown(),
		Examples:    f.get("examples").texts(),
		Sound:       f.get("sound").texts(),
	}
}
