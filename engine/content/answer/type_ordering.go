package answer

import (
	"math/rand/v2"
	"slices"
	"strings"

	"foothold/engine/base/words"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/schema"
)

var orderingType = Type{Name: course.Ordering, Input: PutInOrder, Keys: []schema.Key{optionsKey, picksKey}, rules: orderingRules{}}

type orderingRules struct{ fromOptions }

// Load reads a key that gives the options in order, by number or by text.
func (orderingRules) Load(p *course.Problem, from Source) {
	p.Options = loadOptions(from)
	correct := from.Get("correct")
	if correct.Blank() || p.Options == nil || loadKeyFormula(p, correct) {
		return
	}
	parts := correct.Parts()
	byNumber := eachOnce(textsAt(parts, p.Options), p.Options)
	var byText []int
	if correct.IsList() {
		byText = eachOnce(parts, p.Options)
	}
	switch {
	case byNumber == nil && byText == nil:
		correct.Errorf(`"correct" must give each option's number once, in the right order and counting from 0, as in %s. Change %s.`,
			inTurn(len(p.Options)), correct.Shown())
	case byText == nil:
		p.Correct = byNumber
	case byNumber == nil || slices.Equal(byNumber, byText) || correct.StartsQuoted(): // Graspful quotes texts
		p.Correct = byText
	default:
		correct.Errorf(`This list could mean the options' numbers or their texts. For numbers, write %s; for texts, put each in quotes.`,
			words.Quote(strings.Join(parts, ",")))
	}
}

func (orderingRules) shuffle(p *course.Problem, rng *rand.Rand) []int {
	return rng.Perm(len(p.Options))
}

func (orderingRules) formOf(p *course.Problem) bkt.Form { return formOfArrangement(p) }

func (orderingRules) picks(p *course.Problem, given string) ([]int, error) {
	return readPicks(p, given, len(p.Options), func(p *course.Problem, field string, earlier []int) (int, error) {
		option, err := pickByNumber(p, field, nil)
		if err == nil && slices.Contains(earlier, option) {
			err = unreadable("Each item can have only one place.")
		}
		return option, err
	})
}
