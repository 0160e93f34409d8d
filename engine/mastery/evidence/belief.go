package evidence

import (
	"math"
	"slices"
)

// Until they learn, a learner has one of these steady rates of being right, and
// one of these chances of learning at each answer.
var (
	rates       = [...]float64{0.05, 0.2, 0.35, 0.5, 0.65}
	rateWeights = [...]float64{0.25, 0.3, 0.2, 0.15, 0.1}
	paces       = [...]float64{0.002, 0.03, 0.15}
	paceWeights = [...]float64{0.25, 0.3, 0.45}
)

const (
	knownRate    = 0.92 // of being right, once they have learned
	knownAtStart = 0.25

	// The chance that a learner has changed to some other steady rate, since their
	// last answer and since their last day. Without it a long good history could
	// never be outweighed, and a later day would be no better evidence than the first.
	drift          = 0.0005
	overnightDrift = 0.01
)

// knowing is the last state of a belief. Before it comes each rate at each pace.
const knowing = len(rates) * len(paces)

// belief is the posterior of a hidden Markov model: the chance of each state. It
// is stored for every concept at every answer, hence float32.
type belief [knowing + 1]float32

var prior = func() (b belief) {
	for state := range knowing {
		b[state] = float32((1 - knownAtStart) * rateWeights[state/len(paces)] * paceWeights[state%len(paces)])
	}
	b[knowing] = knownAtStart
	return b
}()

func (b belief) orPrior() belief {
	if b == (belief{}) {
		return prior
	}
	return b
}

// given weighs each state by how well it explains some answers.
func (b belief) given(c Count, choices int) belief {
	likelihoods := likelihoodsOf(c, choices)
	var weights [len(b)]float64
	sum := 0.0
	for state, chance := range b {
		weights[state] = float64(chance) * likelihoods[state/len(paces)]
		sum += weights[state]
	}
	for state, weight := range weights {
		b[state] = float32(weight / sum)
	}
	return b
}

// likelihoodsOf returns one for each rate and then for knownRate, up to a common factor.
func likelihoodsOf(c Count, choices int) (likelihoods [len(rates) + 1]float64) {
	luck := 0.0
	if choices >= 2 {
		luck = 1 / float64(choices)
	}
	for i, rate := range rates {
		likelihoods[i] = max(rate, luck)
	}
	likelihoods[len(rates)] = knownRate

	if c.Total == 1 { // nearly always, and ten times as quick
		for i, rate := range likelihoods {
			likelihoods[i] = float64(c.Right)*rate + float64(c.Misses())*(1-rate)
		}
		return likelihoods
	}
	for i, rate := range likelihoods { // in logs, since a large tally would underflow
		likelihoods[i] = float64(c.Right)*math.Log(rate) + float64(c.Misses())*math.Log(1-rate)
	}
	best := slices.Max(likelihoods[:])
	for i, log := range likelihoods {
		likelihoods[i] = math.Exp(log - best)
	}
	return likelihoods
}

// afterLearning moves on by the chances to learn, and to change, that some answers gave.
func (b belief) afterLearning(answers int) belief {
	var learns [len(paces)]float32
	for i, pace := range paces {
		learns[i] = float32(atLeastOnce(pace, answers))
	}
	for state := range knowing {
		learned := b[state] * learns[state%len(paces)]
		b[state] -= learned
		b[knowing] += learned
	}
	return b.unsettled(atLeastOnce(drift, answers))
}

func atLeastOnce(chance float64, tries int) float64 {
	if tries == 1 {
		return chance
	}
	return 1 - math.Pow(1-chance, float64(tries))
}

// unsettled hands a share of the belief to the steady rates, at the slowest pace.
func (b belief) unsettled(share float64) belief {
	for state := range b {
		b[state] *= float32(1 - share)
	}
	for i, weight := range rateWeights {
		b[i*len(paces)] += float32(share * weight)
	}
	return b
}

// withKnowing returns the prior's mix of those who have yet to learn, beside some chance of knowing.
func withKnowing(knows float64) belief {
	b := prior
	for state := range knowing {
		b[state] *= float32((1 - knows) / (1 - knownAtStart))
	}
	b[knowing] = float32(knows)
	return b
}
