package answer

import (
	"foothold/engine/content/course"
	"foothold/engine/content/schema"
)

var openType = Type{
	Name: course.Open, Input: WriteFreely, ByInstructor: true, Keys: []schema.Key{schema.May("correct", schema.Text)}, rules: openRules{},
}

type openRules struct{ fromTyping }

func (openRules) Load(p *course.Problem, from Source) {
	if model := from.Get("correct").OptionalMarkdown(); model != "" {
		p.Accepted = []string{model}
	}
}

func (openRules) read(p *task, given string, n Notation) (reading, error) {
	return readPhrase(p, given, n), nil
}

func (openRules) showKey(p *course.Problem, _ Notation) []string {
	return append([]string{}, p.Accepted...)
}
