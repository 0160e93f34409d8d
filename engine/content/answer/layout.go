package answer

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/bkt"
	"foothold/engine/content/algebra"
	"foothold/engine/content/course"
)

// aboutTheOthers matches an option that makes sense only below the rest.
var aboutTheOthers = regexp.MustCompile(`(?i)^\W*(all|none|both|neither|any|either)( of)? (the above|these|them|those)\b`)

// namesOthers matches an option such as "Both A and B" or "1 and 3 only", which is
// true only in file order. A bare "1 and 3" is taken for two numbers.
var namesOthers = regexp.MustCompile(`\b[A-F]\)?(?:,| and| or| nor| ?[&+]) ?\(?[A-F]\b|\b[a-f]\)(?:,| and| or| nor| &) \(?[a-f]\)|` +
	`(?i:\b(?:options?|answers?|choices?) \(?[b-f1-9]\b|\b(?:both|either|neither|only) \(?[a-f1-9]\)?(?:,| and| or| nor| &) \(?[a-f1-9]\b|` +
	`\b[a-f1-9]\)? (?:and|or|&) \(?[a-f1-9]\)? (?:only|are)\b)|\b(?:[Oo]ption|[Oo]nly|as) A\b|^[A-F] only\b`)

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

// Labels returns what stands before each option on screen: a number, or a letter
// if a later option names others by letter, as "Both A and B" does.
func Labels(p *course.Problem) []string {
	first := slices.IndexFunc(p.Options, namesOthers.MatchString)
	lettered := first > 0 && len(p.Options) <= 26 && !strings.ContainsAny(namesOthers.FindString(p.Options[first]), "123456789")
	labels := make([]string, len(p.Options))
	for i := range labels {
		if labels[i] = strconv.Itoa(i + 1); lettered {
			labels[i] = string(rune('A' + i))
		}
	}
	return labels
}

// KeyHasTwin reports whether a wrong choice has the value of the right one, as 2/4 has of 1/2.
func KeyHasTwin(p *course.Problem) bool {
	if p.Type != course.MultipleChoice && p.Type != course.Scenario {
		return false
	}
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
