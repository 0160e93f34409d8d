package adaptive

import (
	"math"
	"slices"

	"foothold/engine/base/prob"
	"foothold/engine/bkt"
	"foothold/engine/record"
)

// How often a learner says "I haven't learned this yet".
const (
	disownedIfKnown   = 0.01
	disownedIfUnknown = 0.4
)

// manner is how faithfully a learner's answers show what they know.
type manner uint8

const (
	steady  manner = iota
	erratic        // little better than a toss of a coin
	manners
)

// likelihood is the chance of an answer from one who does not know a concept,
// and from one who does.
type likelihood [2]float64

func (m manner) likelihood(item Item, outcome record.Outcome) likelihood {
	const leastProbability = 0.01 // no one answer can rule a state out
	guess, slip := max(item.guess(), leastProbability), max(item.rule.Slip, leastProbability)
	if m == erratic {
		guess, slip = max(guess, 0.4), max(slip, 0.4)
	}
	switch outcome {
	case record.Correct:
		return likelihood{guess, max(1-slip, guess)}
	case record.NoResponse:
		return likelihood{disownedIfUnknown, min(disownedIfKnown, slip/10)}
	default:
		return likelihood{max(1-guess, leastProbability), min(slip, max(1-guess, leastProbability))}
	}
}

// gapsTold is how many unknown prerequisites a profile tells apart: none, one, or more.
const gapsTold = 3

// profile is one kind of learner that a test may meet. The prior is a mixture of
// them, and the answers show which fits: so it can doubt the graph.
type profile struct {
	weight float64
	manner manner
	// chances holds the chance of knowing each topic, by its gaps.
	chances [][gapsTold]float64
}

// outlook is one opinion of what makes a concept hard, and how far the graph holds.
type outlook struct {
	weight float64
	by     ranking
	// The logit of knowing a concept is ease + spread·ability − slope·difficulty.
	ease, spread, slope float64
	leak                float64 // what an unknown prerequisite leaves of the chance of knowing; 1 ignores the graph
}

// outlooks were tuned on simulations and on real answer sheets. Their weights add up to 1.
var outlooks = []outlook{
	// The graph holds, and the learner has come about as far along every path.
	{weight: 0.18, by: byDepth, ease: 0.8, spread: 4.4, slope: 3.5, leak: 0.02},
	// The graph holds, and some paths have been followed much further than others.
	{weight: 0.2, by: byDepth, ease: 0.8, spread: 2, slope: 0.6, leak: 0.03},
	// They were taught in the course's own order.
	{weight: 0.1, by: byOrder, ease: 0.5, spread: 6.5, slope: 6, leak: 0.1},
	// The graph is a loose guide, a guide only to difficulty, or no guide.
	{weight: 0.13, by: byRating, ease: 0.8, spread: 3.2, slope: 1.8, leak: 0.35},
	{weight: 0.22, by: byRating, ease: 1.2, spread: 1.8, slope: 1, leak: 1},
	{weight: 0.115, ease: 1.2, spread: 1.8, leak: 1},
	// It is upside down. This has a test try both easy and hard concepts before it ends.
	{weight: 0.055, by: byDepth, ease: 0.8, spread: 4.4, slope: -3.5, leak: 1},
}

const (
	erraticShare = 0.02
	extremeShare = 0.03 // know next to nothing, and as many next to everything
	// makeUp is how much of what gaps take from a topic's chance is given back to
	// those with none, who are thereby brought at most to mostMadeUp.
	makeUp, mostMadeUp = 0.3, 0.98
	trustedLeak        = 0.05
)

// abilities are the levels of general ability that are told apart, in standard deviations.
var abilities = [...]float64{-2.4, -2, -1.6, -1.2, -0.9, -0.6, -0.3, 0, 0.3, 0.6, 0.9, 1.2, 1.6, 2, 2.4}

// byAbility holds a number for each of abilities.
type byAbility [len(abilities)]float64

// bellCurve returns the share of learners at each ability.
func bellCurve() (shares byAbility) {
	for level, ability := range abilities {
		width := abilities[min(level+1, len(abilities)-1)] - abilities[max(level-1, 0)]
		shares[level] = width * math.Exp(-ability*ability/2)
	}
	normalise(shares[:])
	return shares
}

// defaultProfiles is the prior that the course alone gives.
func defaultProfiles(s *Syllabus) []profile {
	everywhere := func(chance float64) []float64 { return slices.Repeat([]float64{chance}, len(s.topics)) }
	guesser := newProfile(s, erraticShare, everywhere(0.3), 1)
	guesser.manner = erratic
	profiles := []profile{guesser, newProfile(s, extremeShare, everywhere(0.005), 1), newProfile(s, extremeShare, everywhere(0.995), 1)}
	for _, o := range outlooks {
		for level, share := range bellCurve() {
			known := make([]float64, len(s.topics))
			for at := range known {
				known[at] = prob.Sigmoid(o.ease + o.spread*abilities[level] - o.slope*s.topics[at].difficulty[o.by])
			}
			profiles = append(profiles, newProfile(s, o.weight*share, known, o.leak))
		}
	}
	return profiles
}

// newProfile describes learners who know each topic about as often as given,
// with their gaps gathered along the graph as far as leak says.
func newProfile(s *Syllabus, weight float64, known []float64, leak float64) profile {
	p := profile{weight: weight, chances: make([][gapsTold]float64, len(known))}
	reached := make([]float64, len(known))
	for at, chance := range known {
		// Prerequisites tend to be known together, so the truth lies between
		// their all being independent and the rarest deciding.
		all, rarest := 1.0, 1.0
		for _, need := range s.topics[at].needs {
			all, rarest = all*reached[need], min(rarest, reached[need])
		}
		open, leak := math.Sqrt(all*rarest), leak
		if s.isOnTrust(at) {
			leak = min(leak, trustedLeak)
		}
		through := open + (1-open)*leak
		ready := bkt.Clamp(min(chance/math.Pow(through, makeUp), max(chance, mostMadeUp)))
		p.chances[at], reached[at] = [gapsTold]float64{ready, ready * leak, ready * leak * leak}, ready*through
	}
	return p
}

// isOnTrust reports whether a topic, or one that it needs, cannot be asked. No
// answer could then show the edge between them to be wrong, so it is not doubted.
func (s *Syllabus) isOnTrust(topic int) bool {
	isUnasked := func(at int) bool { return len(s.topics[at].items) == 0 }
	return isUnasked(topic) || slices.ContainsFunc(s.topics[topic].needs, isUnasked)
}
