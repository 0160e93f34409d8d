package answer

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"unicode"

	"foothold/engine/base/words"
	"foothold/engine/bkt"
	"foothold/engine/content/algebra"
	"foothold/engine/content/course"
	"foothold/engine/content/schema"
)

// A scenario differs from a multiple choice only in name.
var (
	multipleChoiceType = Type{Name: course.MultipleChoice, Input: PickOne, Keys: choiceKeys, rules: choiceRules{}}
	scenarioType       = Type{Name: course.Scenario, Input: PickOne, Keys: choiceKeys, rules: choiceRules{}}

	choiceKeys = []schema.Key{optionsKey, picksKey}
)

type choiceRules struct{ fromOptions }

func (choiceRules) Load(p *course.Problem, from Source) {
	p.Options = loadOptions(from)
	correct := from.Get("correct")
	if correct.Blank() || p.Options == nil || loadKeyFormula(p, correct) {
		return
	}
	typed := correct.Raw()
	if index, ok := parseIndex(typed, len(p.Options)); ok {
		p.Correct = []int{index}
		return
	}
	correct.Errorf(`"correct" is %s, but must be the right option's number, from 0 for the first to %d for the last. %s`,
		correct.Shown(), len(p.Options)-1, adviseNumber(typed, p.Options))
}

// adviseNumber is for an author who gave an option by its text or its letter.
func adviseNumber(typed string, options []string) string {
	if index := slices.Index(options, typed); index >= 0 {
		return "For the option " + words.Quote(typed) + ", write " + strconv.Itoa(index) + "."
	}
	if len(typed) == 1 {
		if index := int(unicode.ToLower(rune(typed[0])) - 'a'); 0 <= index && index < len(options) {
			return "For option " + typed + ", write " + strconv.Itoa(index) + "."
		}
	}
	return "Change it."
}

func (choiceRules) picks(p *course.Problem, given string) ([]int, error) {
	return readPicks(p, given, 1, pickByNumber)
}

func (choiceRules) formOf(p *course.Problem) bkt.Form {
	return bkt.Form{Choices: len(slices.Compact(slices.Sorted(slices.Values(p.Options))))}
}

// aboutTheOthers matches an option that makes sense only below the rest.
var aboutTheOthers = regexp.MustCompile(`(?i)^\W*(all|none|both|neither|any|either)( of)? (the above|these|them|those)\b`)

func (choiceRules) shuffle(p *course.Problem, rng *rand.Rand) []int {
	var free, last []int
	fixed := slices.ContainsFunc(p.Options, namesOthers.MatchString)
	for i, option := range p.Options {
		if fixed || aboutTheOthers.MatchString(option) {
			last = append(last, i)
		} else {
			free = append(free, i)
		}
	}
	rng.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	return append(free, last...)
}

func (choiceRules) keyHasTwin(p *course.Problem) bool {
	key := valueOf(p, p.Options[p.Correct[0]])
	for i := 0; key != nil && i < len(p.Options); i++ {
		if other := valueOf(p, p.Options[i]); i != p.Correct[0] && other != nil && algebra.Equivalent(other, key) {
			return true
		}
	}
	return false
}

// valueOf is nil for an option that is not maths.
func valueOf(p *course.Problem, option string) *algebra.Expr {
	if len(option) > MaxLength || !numerals.MatchString(option) {
		return nil
	}
	value, _ := algebra.Parse(currency.ReplaceAllString(plainMaths(p, option), ""))
	return value
}
