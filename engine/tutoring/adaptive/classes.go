package adaptive

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"foothold/engine/bkt"
)

// folds is how many times the classes are fitted, each time without a different
// share of the learners, by whom that fit is then judged.
const folds = 4

// fitClasses finds kinds of learner that ability alone does not explain. It
// tries a few numbers of them, and gives each try the share that it earns on
// learners it has not seen. What the shares leave of 1 belongs to the curves.
func fitClasses(sheets []sheet, c curves) (classes []group) {
	if len(sheets) < 2*folds {
		return nil
	}
	sizes, dice := []int{3, 6, 12}, rand.New(rand.NewPCG(0, 0))
	tries := make([][]group, len(sizes))
	fits := make([][]float64, len(sheets)) // of each try to each sheet, and then of the curves
	for try, size := range sizes {
		for fold := range folds {
			groups := fitGroups(without(sheets, fold), without(c.belonging, fold), c, size, dice)
			for i := fold; i < len(sheets); i += folds {
				fits[i] = append(fits[i], logChanceAmong(groups, sheets[i]))
			}
			tries[try] = append(tries[try], groups...)
		}
	}
	for i, shown := range sheets {
		fits[i] = append(fits[i], logChanceAmong(c.groups(), shown))
		exponentiate(fits[i])
	}
	for try, share := range stack(fits)[:len(tries)] {
		for _, g := range tries[try] {
			classes = append(classes, group{g.share * share / folds, g.known})
		}
	}
	return classes
}

func without[T any](all []T, fold int) (rest []T) {
	for i, one := range all {
		if i%folds != fold {
			rest = append(rest, one)
		}
	}
	return rest
}

func logChanceAmong(groups []group, shown sheet) float64 {
	logs := make([]float64, len(groups))
	for i, g := range groups {
		logs[i] = g.logChance(shown)
	}
	return floats.LogSumExp(logs)
}

// stack returns the mixture of models that fits best, by EM. The last model has
// the benefit of the doubt.
func stack(fits [][]float64) []float64 {
	const rounds, headStart = 40, 5
	shares := slices.Repeat([]float64{1}, len(fits[0]))
	for range rounds {
		earned := make([]float64, len(shares))
		earned[len(earned)-1] = headStart
		for _, fit := range fits {
			total := floats.Dot(shares, fit)
			for model, share := range shares {
				earned[model] += share * fit[model] / total
			}
		}
		normalise(earned)
		shares = earned
	}
	return shares
}

// misfit returns whichever of a few random sheets the groups so far explain worst.
func misfit(sheets []sheet, groups []group, dice *rand.Rand) int {
	const candidates = 4
	if len(groups) == 0 {
		return dice.IntN(len(sheets))
	}
	fit := func(at int) float64 { return logChanceAmong(groups, sheets[at]) / float64(len(sheets[at])) }
	return slices.MinFunc(dice.Perm(len(sheets))[:candidates], func(a, b int) int { return cmp.Compare(fit(a), fit(b)) })
}

// fitGroups finds latent classes by EM, from learners unlike each other. Each is
// pulled toward what its members' abilities alone would predict, so a small one
// adds nothing rash.
func fitGroups(sheets []sheet, levelsOf [][]float64, c curves, size int, dice *rand.Rand) []group {
	const rounds, pull = 12, 3 // answers
	groups := make([]group, min(size, int(math.Ceil(math.Sqrt(float64(len(sheets)))))))
	for i := range groups {
		founder := misfit(sheets, groups[:i], dice)
		groups[i] = group{1, c.expected(levelsOf[founder])}
		for _, s := range sheets[founder] {
			groups[i].known[s.topic] = (groups[i].known[s.topic] + s.posterior(0.5)) / 2
		}
	}
	for range rounds {
		belonging, tallies := assign(sheets, groups)
		for i, t := range tallies {
			const stray = 0.01 // of a member, so that no class is ever empty
			levels := floats.ScaleTo(make([]float64, len(abilities)), stray, c.shares[:])
			for learner, weights := range belonging {
				floats.AddScaled(levels, weights[i], levelsOf[learner])
			}
			normalise(levels)
			groups[i] = group{(t.members + stray) / float64(len(sheets)), c.expected(levels)}
			for at, expected := range groups[i].known {
				groups[i].known[at] = bkt.Clamp((t.known[at] + pull*expected) / (t.seen[at] + pull))
			}
		}
	}
	return groups
}
