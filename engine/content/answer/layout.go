package answer

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
)

// namesOthers matches an option such as "Both A and B" or "1 and 3 only", which is
// true only in file order. A bare "1 and 3" is taken for two numbers.
var namesOthers = regexp.MustCompile(`\b[A-F]\)?(?:,| and| or| nor| ?[&+]) ?\(?[A-F]\b|\b[a-f]\)(?:,| and| or| nor| &) \(?[a-f]\)|` +
	`(?i:\b(?:options?|answers?|choices?) \(?[b-f1-9]\b|` +
	`\b(?:both|either|neither|only) \(?[a-f1-9]\)?(?:,| and| or| nor| &) \(?[a-f1-9]\b|` +
	`\b[a-f1-9]\)? (?:and|or|&) \(?[a-f1-9]\)? (?:only|are)\b)|\b(?:[Oo]ption|[Oo]nly|as) A\b|^[A-F] only\b`)

// Shuffle returns the order in which to show p's options, as indexes. Authors
// favour one position for the key, and write lists in their right order.
func Shuffle(p *course.Problem, rng *rand.Rand) []int { return TypeOf(p.Type).shuffle(p, rng) }

// Labels returns what stands before each option on screen: a number, or a letter
// if a later option names others by letter, as "Both A and B" does.
func Labels(p *course.Problem) []string {
	first := slices.IndexFunc(p.Options, namesOthers.MatchString)
	lettered := first > 0 && len(p.Options) <= 26 && !strings.ContainsAny(namesOthers.FindString(p.Options[first]), "123456789")
	labels := make([]string, len(p.Options))
	for i := range labels {
		labels[i] = strconv.Itoa(i + 1)
		if lettered {
			labels[i] = string(rune('A' + i))
		}
	}
	return labels
}

// KeyHasTwin reports whether a wrong choice has the value of the right one, as 2/4 has of 1/2.
func KeyHasTwin(p *course.Problem) bool { return TypeOf(p.Type).keyHasTwin(p) }

// FormOf says how easily p is guessed.
func FormOf(p *course.Problem) bkt.Form { return TypeOf(p.Type).formOf(p) }

// KeyPositions returns the right answer as positions among the options shown in order.
func KeyPositions(p *course.Problem, order []int) []int {
	positions := make([]int, len(p.Correct))
	for i, key := range p.Correct {
		positions[i] = slices.Index(order, key)
		if positions[i] < 0 {
			positions[i] = slices.IndexFunc(order, func(shown int) bool { return p.Options[shown] == p.Options[key] })
		}
	}
	return positions
}
