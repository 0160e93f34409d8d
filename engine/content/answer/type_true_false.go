package answer

import (
	"math/rand/v2"
	"slices"
	"strings"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/schema"
)

var trueFalseType = Type{Name: course.TrueFalse, Input: PickOne, Keys: []schema.Key{optionsKey, picksKey}, rules: trueFalseRules{}}

type trueFalseRules struct{ fromOptions }

func (trueFalseRules) Load(p *course.Problem, from Source) {
	p.Options = []string{"True", "False"}
	if options := from.Get("options"); options.Len() > 0 && !slices.EqualFunc(options.Texts(), p.Options, strings.EqualFold) {
		options.Warnf("A true_false problem always offers True and False, so these options are ignored. " +
			"Remove them, or make it multiple_choice.")
	}
	correct := from.Get("correct")
	if correct.Blank() || loadKeyFormula(p, correct) {
		return
	}
	switch truth, ok := schema.Truths[strings.ToLower(correct.Raw())]; {
	case !ok:
		correct.Errorf(`"correct" must be true or false in a true_false problem. Change %s.`, correct.Shown())
	case truth:
		p.Correct = []int{0}
	default:
		p.Correct = []int{1}
	}
}

func (trueFalseRules) shuffle(*course.Problem, *rand.Rand) []int { return []int{0, 1} }

func (trueFalseRules) formOf(*course.Problem) bkt.Form { return bkt.Form{Choices: 2} }

func (trueFalseRules) picks(p *course.Problem, given string) ([]int, error) {
	return readPicks(p, given, 1, func(p *course.Problem, field string, _ []int) (int, error) {
		if option := slices.Index([]string{"true", "false"}, strings.ToLower(field)); option >= 0 {
			return option, nil
		}
		return pickByNumber(p, field, nil)
	})
}
