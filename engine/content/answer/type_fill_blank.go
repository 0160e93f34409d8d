package answer

import (
	"foothold/engine/content/course"
	"foothold/engine/content/schema"
)

var fillBlankType = Type{
	Name: course.FillBlank, Input: TypeWords, Keys: []schema.Key{caseSensitiveKey, optionsKey, acceptedKey}, rules: fillBlankRules{},
}

type fillBlankRules struct{ fromTyping }

func (fillBlankRules) Load(p *course.Problem, from Source) {
	p.CaseSensitive = from.Get("caseSensitive").Flag()
	loadAccepted(p, from)
}

func (fillBlankRules) read(p *task, given string, n Notation) (reading, error) {
	return readPhrase(p, given, n), nil
}

func (fillBlankRules) showKey(p *course.Problem, _ Notation) []string {
	return []string{escaped(p.Accepted[0])}
}
