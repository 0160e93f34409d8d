package answer

import (
	"math/rand/v2"
	"regexp"
	"slices"

	"foothold/engine/bkt"
	"foothold/engine/course"
)

// aboutTheOthers matches an option that makes sense only below the rest.
var aboutTheOthers = regexp.MustCompile(`(?i)^\W*(all|none|both|neither|any|either)( of)? (the above|these|them|those)\b`)

// Shuffle returns the order in which to show p's options, as indexes. Authors
// favour one position for the key, and write lists in their right order.
func Shuffle(p *course.Problem, rng *rand.Rand) []int {
	switch p.Type {
	case course.FillBlank, course.Number, course.Expression, course.Open:
		return nil
	case course.TrueFalse:
		return []int{0, 1}
	case course.MultipleChoice, course.Scenario:
		return shuffleChoices(p, rng)
	case course.Matching:
		return distinct(p, rng.Perm(len(p.Options)))
	case course.Ordering:
	}
	return rng.Perm(len(p.Options))
}

func shuffleChoices(p *course.Problem, rng *rand.Rand) []int {
	var free, last []int
	for i, option := range p.Options {
		if aboutTheOthers.MatchString(option) {
			last = append(last, i)
		} else {
			free = append(free, i)
		}
	}
	rng.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	return append(free, last...)
}

// distinct keeps the first of each set of options that read the same.
func distinct(p *course.Problem, order []int) []int {
	seen := map[string]bool{}
	return slices.DeleteFunc(order, func(i int) bool {
		repeat := seen[p.Options[i]]
		seen[p.Options[i]] = true
		return repeat
	})
}

// FormOf says how easily p is guessed.
func FormOf(p *course.Problem) bkt.Form {
	switch p.Type {
	case course.FillBlank, course.Number, course.Expression, course.Open:
		return bkt.Form{Typed: true}
	case course.Ordering, course.Matching:
		// A partly informed guess does far better than one in n!, so a long list
		// is worth no more than a typed answer.
		if count := arrangements(p); count < bkt.TypedOdds {
			return bkt.Form{Choices: count}
		}
		return bkt.Form{Typed: true}
	case course.MultipleChoice, course.Scenario, course.TrueFalse:
	}
	return bkt.Form{Choices: len(slices.Compact(slices.Sorted(slices.Values(p.Options))))}
}

// arrangements counts the different ways to order the key's texts, until there
// are too many to matter.
func arrangements(p *course.Problem) int {
	count, copies := 1, map[string]int{}
	for i := 0; i < len(p.Correct) && count < bkt.TypedOdds; i++ {
		text := p.Options[p.Correct[i]]
		copies[text]++
		count = count * (i + 1) / copies[text]
	}
	return count
}

// KeyPositions returns the right answer as positions among the options shown in order.
func KeyPositions(p *course.Problem, order []int) []int {
	positions := make([]int, len(p.Correct))
	for i, key := range p.Correct {
		if positions[i] = slices.Index(order, key); positions[i] < 0 {
			positions[i] = slices.IndexFunc(order, func(shown int) bool { return p.Options[shown] == p.Options[key] })
		}
	}
	return positions
}
