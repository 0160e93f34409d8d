package bkt

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// Response is one independent answer.
type Response struct {
	Correct bool
	Choices int // on screen, or 0
}

// Fitted are parameters found from answers.
type Fitted struct {
	Params
	Forget float64 `json:"forget"` // lost again at each opportunity
}

// Update returns P(learned) after one independent answer, allowing for forgetting.
func (f Fitted) Update(learned float64, correct bool) float64 {
	posterior := Params{Guess: f.Guess, Slip: f.Slip}.Update(learned, correct)
	return Clamp(posterior*(1-f.Forget) + (1-posterior)*f.Learn)
}

const (
	// priorWeight is the number of answers that each default is worth.
	priorWeight   = 4
	defaultForget = 0.02

	leastProbability = 0.001
	mostSlip         = 0.45
	mostLearn        = 0.95
	mostForget       = 0.45
	// leastGap is how much likelier a right answer must be with the skill than without.
	leastGap = 0.05

	// Each start is followed a short way, and only the best of them to the end.
	trialCycles = 2
	mostCycles  = 100
	leastGain   = 0.02 // of a cycle, in nats
)

// Fit finds the parameters of one skill by expectation-maximisation, from each
// learner's answers in order. Little data leaves them near the defaults.
func Fit(learners [][]Response, defaults Params, forgetting bool) Fitted {
	e := newEstimation(learners, defaults, forgetting)
	best, bestFit := e.usual, math.Inf(-1)
	for _, start := range e.starts() {
		if reached, fit := e.climb(start, trialCycles); fit > bestFit {
			best, bestFit = reached, fit
		}
	}
	best, _ = e.climb(best, mostCycles)
	return best.fitted()
}

// Refit is Fit with f as its only start, for when f was fitted to most of the same answers.
func (f Fitted) Refit(learners [][]Response, defaults Params) Fitted {
	best, _ := newEstimation(learners, defaults, f.Forget > 0).climb(f.point(), mostCycles)
	return best.fitted()
}

// point is the parameters as a vector.
type point [5]float64

const (
	prior = iota
	learn
	guess
	slip
	forget
)

func (f Fitted) point() point { return point{f.Prior, f.Learn, f.Guess, f.Slip, f.Forget} }

func (p point) fitted() Fitted {
	return Fitted{Params{p[prior], p[learn], p[guess], p[slip]}, p[forget]}
}

type estimation struct {
	tree  *tree
	usual point
}

func newEstimation(learners [][]Response, defaults Params, forgetting bool) *estimation {
	e := &estimation{tree: newTree(learners), usual: Fitted{Params: defaults}.point()}
	if forgetting {
		e.usual[forget] = defaultForget
	}
	e.usual = e.bound(e.usual)
	return e
}

func (e *estimation) starts() []point {
	f := e.usual[forget]
	return []point{e.usual, {0.7, 0.2, 0.2, 0.15, f}, {0.5, 0.03, 0.55, 0.08, f}, {0.1, 0.02, 0.4, 0.25, f}, {0.4, 0.4, 0.1, 0.3, f}}
}

// climb is EM with SQUAREM: each cycle takes two steps and then leaps along
// the curve that they trace, unless the leap loses ground.
func (e *estimation) climb(at point, cycles int) (point, float64) {
	reached := math.Inf(-1)
	for range cycles {
		first, _ := e.step(at)
		second, fit := e.step(first)
		next, leapFit := e.step(e.bound(leap(at, first, second)))
		at = second
		if leapFit > fit {
			at, fit = next, leapFit
		}
		if fit-reached < leastGain {
			return at, fit
		}
		reached = fit
	}
	return at, reached
}

func leap(from, first, second point) (to point) {
	var change, bend point
	for i := range from {
		change[i], bend[i] = first[i]-from[i], second[i]-2*first[i]+from[i]
	}
	const longest = 50
	length := min(max(floats.Norm(change[:], 2)/(floats.Norm(bend[:], 2)+1e-12), 1), longest)
	for i := range to {
		to[i] = from[i] + 2*length*change[i] + length*length*bend[i]
	}
	return to
}

// step returns the next point of EM, and the log posterior of this one.
func (e *estimation) step(at point) (next point, fit float64) {
	seen := e.tree.expect(at)
	fit = seen.logLikelihood
	for i, usual := range e.usual {
		if usual == 0 { // forgetting is off
			continue
		}
		belief := tally{priorWeight * usual, priorWeight * (1 - usual)}
		fit += belief.logLikelihood(at[i])
		seen.tallies[i].add(belief)
		next[i] = seen.tallies[i].share()
	}
	next[guess] = e.bestGuess(seen)
	return e.bound(next), fit
}

// bestGuess allows for questions with so few choices that luck alone does
// better than the guess. Their answers say nothing of it until it passes them.
func (e *estimation) bestGuess(seen expectation) float64 {
	pooled := seen.tallies[guess]
	fitOf := func(g float64) float64 {
		fit := seen.tallies[guess].logLikelihood(g)
		for form, luck := range e.tree.lucks {
			fit += seen.guesses[form].logLikelihood(max(g, luck))
		}
		return fit
	}
	best := pooled.share()
	for form, luck := range e.tree.lucks {
		pooled.add(seen.guesses[form])
		if g := max(pooled.share(), luck); fitOf(g) > fitOf(best) {
			best = g
		}
	}
	return best
}

func (e *estimation) bound(p point) point {
	within := func(i int, most float64) { p[i] = min(max(p[i], leastProbability), most) }
	within(prior, Ceiling)
	within(learn, mostLearn)
	within(slip, mostSlip)
	within(guess, 1-leastGap-p[slip])
	if e.usual[forget] > 0 {
		within(forget, mostForget)
	}
	return p
}

// tally is how often something is expected to have happened, and not to.
type tally struct{ yes, no float64 }

func (t *tally) add(other tally) { t.yes, t.no = t.yes+other.yes, t.no+other.no }

func (t tally) share() float64 { return t.yes / (t.yes + t.no) }

func (t tally) logLikelihood(probability float64) float64 {
	return t.yes*math.Log(probability) + t.no*math.Log(1-probability)
}
