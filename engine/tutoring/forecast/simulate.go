package forecast

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"foothold/engine/record"
)

const (
	// Horizon is the most days ahead that a future is followed.
	Horizon = 3 * 365

	futures = 1000
	// Concepts are taken to differ in cost by usualSpread of their mean, with the
	// weight of usualWeight concepts, until the learner's own say otherwise.
	usualSpread, usualWeight = 0.6, 3
	// drift is how far, on a log scale, the work ahead may differ from the work behind.
	drift = 0.2
	// Until lessons show otherwise, a goal is taken to have had these concepts' worth
	// of work, and other things these: it probably gets most, but may well not.
	assumedToward, assumedElsewhere = 3, 0.6
	// Likewise the next lesson probably confirms a concept, but may well not.
	assumedConfirming, assumedUnconfirming = 2, 1
)

// Forecast is the day on which each simulated future reaches the goal, soonest
// first. One that never does has the day after the Horizon.
type Forecast []record.Day

// Range returns the days between which the middle eight futures in ten fall.
func (f Forecast) Range() (earliest, latest record.Day) { return f[len(f)/10], f[len(f)-1-len(f)/10] }

// Probability returns the share of futures that reach the goal by the end of a day.
func (f Forecast) Probability(by record.Day) float64 {
	inTime, _ := slices.BinarySearch(f, by+1)
	return float64(inTime) / float64(len(f))
}

// Simulate runs lessons from today until a path is mastered, many times over.
// The pace must be known.
func (p Pace) Simulate(path Path, today record.Day, dice *rand.Rand) Forecast {
	f, spread := make(Forecast, futures), p.spread()
	for i := range f {
		lessons := p.calendar(today, dice)
		teaching := lessons.toHold(p.answersFor(path.Work, spread, dice))
		f[i] = today.Plus(lessons.dayOf(p.lessonsToConfirm(path, teaching, dice)))
	}
	slices.Sort(f)
	return f
}

// spread is the coefficient of variation of a concept's cost.
func (p Pace) spread() float64 {
	mean, variance := stat.MeanVariance(p.costs, nil)
	own := float64(len(p.costs) - 1)
	return math.Sqrt((own*variance/(mean*mean) + usualWeight*usualSpread*usualSpread) / (own + usualWeight))
}

// answersFor draws the answers that some work will take. Costs are gamma
// distributed, so the first draw is the doubt about the learner's mean cost, and
// the second is their luck with the concepts ahead.
func (p Pace) answersFor(work, spread float64, dice *rand.Rand) float64 {
	if work == 0 {
		return 0
	}
	concepts := func(count float64) float64 {
		shape := 1 / (spread * spread)
		return distuv.Gamma{Alpha: count * shape, Beta: shape, Src: dice}.Rand()
	}
	cost := p.answers / concepts(p.progress) * math.Exp(drift*dice.NormFloat64())
	return cost * concepts(work) / p.share(dice).Rand()
}

// Share returns the part of the work ahead that is expected to go to the goal.
// The pace must be known.
func (p Pace) Share() float64 { return p.share(nil).Mean() }

// share counts in concepts, since it is a concept that is chosen and not each answer.
func (p Pace) share(dice rand.Source) distuv.Beta {
	cost := p.answers / p.progress
	return distuv.Beta{Alpha: assumedToward + p.toward/cost, Beta: assumedElsewhere + p.elsewhere/cost, Src: dice}
}

// lessonsToConfirm draws the lesson at which the last of a goal's concepts is
// mastered, given the one at which the last is taught.
func (p Pace) lessonsToConfirm(path Path, teaching int, dice *rand.Rand) int {
	chance := distuv.Beta{Alpha: assumedConfirming + p.confirming, Beta: assumedUnconfirming + p.unconfirming, Src: dice}.Rand()
	wait := func() int { return 1 + int(min(dice.ExpFloat64()/-math.Log1p(-chance), Horizon)) } // geometric
	last := teaching
	for range path.toConfirm {
		last = max(last, wait())
	}
	for i := range path.toTeach {
		last = max(last, teaching*(i+1)/path.toTeach+wait())
	}
	return last
}
