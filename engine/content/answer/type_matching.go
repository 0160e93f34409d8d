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

var matchingType = Type{
	Name: course.Matching, Input: PairUp, rules: matchingRules{},
	Keys: []schema.Key{
		optionsKey,
		schema.Must("correct", &schema.Shape{Text: true, Mapping: &schema.Mapping{Name: "list of pairs"}, Item: picksKey.Shape}),
	},
}

type matchingRules struct{ fromOptions }

// Load reads "left|right" options, and a key that gives each left side its right
// side, by number or by text.
func (matchingRules) Load(p *course.Problem, from Source) {
	options := from.Options()
	for _, option := range options {
		if left, right, ok := loadPair(option, p.Lefts); ok {
			p.Lefts, p.Options = append(p.Lefts, left), append(p.Options, right)
		}
	}
	correct := from.Get("correct")
	pairs := correct.Pairs()
	if correct.Blank() || options == nil || len(p.Options) < len(options) || loadKeyFormula(p, correct) {
		return
	}
	rights := textsAt(correct.Parts(), p.Options)
	if pairs != nil && len(pairs) == len(p.Lefts) {
		rights = nil
		for _, left := range p.Lefts {
			rights = append(rights, pairs[left])
		}
	}
	p.Correct = eachOnce(rights, p.Options)
	if p.Correct == nil {
		correct.Errorf(`"correct" must give each left side in turn the number of the option that holds its right side, `+
			`counting from 0 and using each once. If every option is a true pair, write %s.`, inTurn(len(p.Options)))
	}
}

func loadPair(v Value, lefts []string) (left, right string, ok bool) {
	typed := v.Markdown()
	sides := strings.Split(typed, " | ")
	if len(sides) != 2 {
		sides = strings.Split(typed, "|")
	}
	if len(sides) == 2 {
		left, right = strings.TrimSpace(sides[0]), strings.TrimSpace(sides[1])
	}
	switch {
	case typed == "": // already reported
	case len(sides) > 2:
		v.Errorf("%s has more than one |. Put a space on both sides of the one that divides it, and of no other.", words.Quote(typed))
	case left == "" || right == "":
		v.Errorf(`%s is not a pair. Write each option of a matching problem as "left|right".`, words.Quote(typed))
	case slices.Contains(lefts, left):
		v.Errorf("The left side %s is here twice, and a learner cannot tell the two apart. Change or remove one.", words.Quote(left))
	default:
		return left, right, true
	}
	return "", "", false
}

// MustDiffer leaves out the right sides, which several left sides may share.
func (matchingRules) MustDiffer(p *course.Problem) []string { return p.Lefts }

// shuffle keeps the first of each set of right sides that read the same.
func (matchingRules) shuffle(p *course.Problem, rng *rand.Rand) []int {
	seen := map[string]bool{}
	return slices.DeleteFunc(rng.Perm(len(p.Options)), func(i int) bool {
		repeat := seen[p.Options[i]]
		seen[p.Options[i]] = true
		return repeat
	})
}

func (matchingRules) formOf(p *course.Problem) bkt.Form { return formOfArrangement(p) }

func (matchingRules) picks(p *course.Problem, given string) ([]int, error) {
	return readPicks(p, given, len(p.Options), pickByNumber)
}

func (matchingRules) spell(p *course.Problem, picks []int) []string {
	lines := make([]string, len(picks))
	for i, pick := range picks {
		lines[i] = p.Lefts[i] + " → " + p.Options[pick]
	}
	return lines
}
