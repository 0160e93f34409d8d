package coursefile

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"gopkg.in/yaml.v3"
)

// otherNames are what other programs call the format's keys.
var otherNames = map[string]string{
	"answer": "correct", "answers": "correct", "choices": "options", "solution": "explanation", "feedback": "explanation",
	"title": "name", "requires": "prerequisites", "questions": "problems", "lesson": "instruction", "topics": "concepts",
}

// contentKeys fill a course, a section or a concept, which without one is quietly empty.
var contentKeys = []string{"concepts", "sections", "section", "program", "knowledgePoints", "problems"}

// reportUnknownKey is an error if to ignore the key would drop what is to be taught.
// A version that has been in use stays readable, as it was then understood.
func (f *fields) reportUnknownKey(entry value) {
	known := f.known()
	advice := didYouMean(entry.key, known, "Remove it, or check its indentation. The keys here are "+strings.Join(known, ", ")+".")
	meant := f.meantBy(entry.key)
	if meant != "" {
		advice = "Did you mean " + quote(meant) + "?"
	}
	misspelt := slices.Contains(contentKeys, meant) && !f.gives(meant)
	if !f.trusted && (misspelt || f.strands(entry)) {
		entry.errorf("%s is not a key of this %s, so what it holds would be left out. %s", quote(entry.key), f.what, advice)
		return
	}
	entry.warnf("%s is not a key of this %s, so it is ignored. %s", quote(entry.key), f.what, advice)
}

// meantBy returns the key that was almost certainly meant, if there is one.
func (f *fields) meantBy(typed string) string {
	const mostSlips = 2
	typed = strings.ToLower(typed)
	if meant := otherNames[typed]; slices.Contains(f.known(), meant) {
		return meant
	}
	for _, key := range contentKeys {
		isNear := len(typed) <= 2*len(key) && levenshtein.ComputeDistance(typed, strings.ToLower(key)) <= mostSlips
		if isNear && slices.Contains(f.known(), key) {
			return key
		}
	}
	return ""
}

func (f *fields) gives(key string) bool {
	return slices.ContainsFunc(f.entries, func(entry value) bool { return sameName(entry.key, key) && !entry.blank() })
}

// strands reports whether entry lists concepts or problems that nothing will read: under
// a key at the wrong depth, or under any name at all where they are otherwise lacking.
func (f *fields) strands(entry value) bool {
	if !entry.is(yaml.SequenceNode) {
		return false
	}
	lists := func(key string) bool {
		return slices.ContainsFunc(entry.list(), func(item value) bool { return item.has(key) })
	}
	lacks := func(key string) bool { return slices.Contains(f.known(), key) && !f.gives(key) }
	switch {
	case slices.ContainsFunc(contentKeys, func(key string) bool { return sameName(entry.key, key) }):
		return lists("id") || lists("question") || lists("problems")
	case lacks("concepts"):
		return lists("id")
	}
	return lacks("problems") && !f.gives("knowledgePoints") && (lists("question") || lists("problems"))
}
