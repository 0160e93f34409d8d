package deferral

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// Explained is the share of BALD's variance (R²) that follows from difficulty,
// ability, IRT ambiguity and earlier exposure. The rest is what dropout adds.
type Explained struct {
	Linear float64 `json:"linear"`
	Forest float64 `json:"forest"` // cross-validated over learners, so it can be negative
}

const (
	factors      = 4
	mostExamples = 20_000
	forestFolds  = 5
)

type example struct {
	factors [factors]float64
	target  float64
	fold    int
}

func explain(cases []Case, random *rand.Rand) *Explained {
	const fewest = 10 * factors
	if len(cases) < fewest {
		return nil
	}
	examples := make([]example, min(len(cases), mostExamples))
	targets := make([]float64, len(examples))
	for i, at := range random.Perm(len(cases))[:len(examples)] {
		c := cases[at]
		examples[i] = example{
			[factors]float64{c.Difficulty, c.Ability, c.Ambiguity, math.Log1p(c.Exposure)}, c.BALD, int(c.Learner) % forestFolds,
		}
		targets[i] = c.BALD
	}
	if floats.Min(targets) == floats.Max(targets) {
		return nil
	}
	if !slices.ContainsFunc(examples, func(e example) bool { return e.fold != examples[0].fold }) {
		for i := range examples { // one learner cannot be held out whole
			examples[i].fold = i % forestFolds
		}
	}
	return &Explained{
		Linear: stat.RSquaredFrom(linearEstimates(examples, targets), targets, nil),
		Forest: stat.RSquaredFrom(forestEstimates(examples, random), targets, nil),
	}
}

// linearEstimates is least squares by SVD, since a factor may well be constant.
func linearEstimates(examples []example, targets []float64) []float64 {
	design := mat.NewDense(len(examples), factors+1, nil)
	for i, e := range examples {
		design.SetRow(i, append(e.factors[:], 1))
	}
	var svd mat.SVD
	if !svd.Factorize(design, mat.SVDThin) {
		return slices.Repeat([]float64{stat.Mean(targets, nil)}, len(targets))
	}
	var weights, estimates mat.VecDense
	svd.SolveVecTo(&weights, mat.NewVecDense(len(targets), targets), svd.Rank(1e-10))
	estimates.MulVec(design, &weights)
	return estimates.RawVector().Data
}

// forestEstimates estimates each example by trees that never saw its fold.
func forestEstimates(examples []example, random *rand.Rand) []float64 {
	const trees = 30
	estimates := make([]float64, len(examples))
	for fold := range forestFolds {
		others := slices.DeleteFunc(slices.Clone(examples), func(e example) bool { return e.fold == fold })
		bag := make([]example, len(others))
		for range trees {
			for i := range bag {
				bag[i] = others[random.IntN(len(others))]
			}
			root := grow(bag, treeDepth, random)
			for i, e := range examples {
				if e.fold == fold {
					estimates[i] += root.estimate(e) / trees
				}
			}
		}
	}
	return estimates
}
