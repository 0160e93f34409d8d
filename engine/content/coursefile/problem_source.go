package coursefile

import (
	"strings"

	"gopkg.in/yaml.v3"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

// problemSource and problemValue are what a problem's type sees of the reader.
type (
	problemSource struct{ *fields }
	problemValue  struct{ value }
)

func (s problemSource) Get(key string) answer.Value       { return problemValue{s.get(key)} }
func (s problemSource) Trusted() bool                     { return s.trusted }
func (s problemSource) Errorf(format string, args ...any) { s.errorf(format, args...) }

func (v problemValue) Blank() bool                       { return v.blank() }
func (v problemValue) Len() int                          { return len(v.list()) }
func (v problemValue) IsList() bool                      { return v.is(yaml.SequenceNode) }
func (v problemValue) StartsQuoted() bool                { return v.node.Content[0].Style != 0 }
func (v problemValue) Raw() string                       { return strings.TrimSpace(v.node.Value) }
func (v problemValue) Shown() string                     { return v.shown() }
func (v problemValue) Optional() string                  { return v.optional() }
func (v problemValue) Texts() []string                   { return v.texts() }
func (v problemValue) Markdown() string                  { return v.markdown() }
func (v problemValue) OptionalMarkdown() string          { return v.optionalMarkdown() }
func (v problemValue) Flag() bool                        { return v.flag(false) }
func (v problemValue) Whole() int                        { return v.whole(0) }
func (v problemValue) Word() string                      { return oneOf[string](v.value) }
func (v problemValue) Errorf(format string, args ...any) { v.errorf(format, args...) }
func (v problemValue) Warnf(format string, args ...any)  { v.warnf(format, args...) }

func (s problemSource) Options() (options []answer.Value) {
	v := s.get("options")
	items := v.list()
	switch {
	case len(items) < 2:
		v.errorf(`This problem needs at least two options. List them as in "options: [first, second]".`)
		return nil
	case len(items) > course.MaxOptions:
		v.errorf("This problem has %d options, which is past the limit of %d. Split it into several problems.",
			len(items), course.MaxOptions)
		return nil
	}
	v.checkCommas()
	for _, item := range items {
		if item.blank() {
			item.errorf("This option is empty. Remove it or, if it starts with a sign such as # or >, %s.", quoteIt)
		}
		options = append(options, problemValue{item})
	}
	return options
}

func (v problemValue) Answers() []string {
	switch {
	case v.blank():
		return nil
	case v.has("answer"):
		f := v.fields()
		defer f.done()
		return append([]string{f.get("answer").text()}, f.get("alternatives").texts()...)
	case v.is(yaml.SequenceNode):
		v.checkCommas()
		answers := v.texts()
		if answers == nil {
			v.errorf("This list of right answers is empty. Add at least one or, if the brackets are the answer, %s.", quoteIt)
		}
		return answers
	}
	return []string{v.text()}
}

func (v problemValue) Parts() []string {
	if v.is(yaml.ScalarNode) {
		return strings.SplitN(v.node.Value, ",", course.MaxOptions+1)
	}
	var parts []string
	for _, item := range v.list() {
		parts = append(parts, strings.TrimSpace(item.node.Value))
	}
	return parts
}

func (v problemValue) Pairs() map[string]string {
	pairs := map[string]string{}
	if v.is(yaml.MappingNode) {
		for _, entry := range v.fields().entries {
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
