package adaptive

import (
	"cmp"
	"math"
	"slices"

	"foothold/engine/base/prob"
	"foothold/engine/content/course"
)

const (
	uncertainAbove = 0.5 // nats: between about 20% and 80%
	settledBelow   = 0.3 // nats: beyond about 9% and 91%
	// shortlist is how many of the most uncertain concepts are weighed as the
	// next question, which keeps the work linear in a very large course.
	shortlist = 160
)

// Ending says why a test is over. It is empty while it is not.
type Ending string

const (
	AtLimit   Ending = "limit"     // it has asked as many as it may
	Exhausted Ending = "exhausted" // nothing is left to ask
	Converged Ending = "converged" // few concepts are uncertain
	Settled   Ending = "settled"   // none is in any doubt
)

// Ending applies a course's stopping rules.
func (t *Test) Ending(rules course.Diagnostic) Ending {
	switch asked := len(t.answers); {
	case len(t.counted) > 0 && t.above(settledBelow) == 0:
		return Settled
	case asked >= max(1, rules.MinQuestions) && t.above(uncertainAbove) < rules.ConvergenceThreshold:
		return Converged
	case asked >= rules.MaxQuestions:
		return AtLimit
	case t.left() == 0:
		return Exhausted
	}
	return ""
}

// Progress is how far a test has come.
type Progress struct {
	Asked    int `json:"asked"`
	AtMost   int `json:"atMost"` // questions in all
	Clear    int `json:"clear"`  // concepts that are not uncertain
	Concepts int `json:"concepts"`
}

// Progress promises only what is sure: a test can end at any answer.
func (t *Test) Progress(rules course.Diagnostic) Progress {
	p := Progress{Asked: len(t.answers), AtMost: min(rules.MaxQuestions, len(t.answers)+t.left()), Concepts: len(t.scope)}
	learned := t.estimates()
	for _, at := range t.scope {
		if t.informed(at) && prob.Entropy(learned[at]) <= uncertainAbove {
			p.Clear++
		}
	}
	return p
}

func (t *Test) above(nats float64) int {
	count, learned := 0, t.estimates()
	for _, at := range t.scope {
		if prob.Entropy(learned[at]) > nats {
			count++
		}
	}
	return count
}

func (t *Test) left() int {
	count := 0
	for _, pool := range t.pools {
		count += len(pool)
	}
	return count
}

// Next returns the question with the minimum expected posterior entropy (MEPE),
// or false if nothing is left to ask. It ignores the stopping rules.
func (t *Test) Next() (best Item, ok bool) {
	learned := t.belief.learned()
	now := make([]float64, len(learned))
	ifRight := make([]float64, len(learned))
	ifWrong := make([]float64, len(learned))
	for at, p := range learned {
		now[at] = prob.Entropy(p)
	}
	change := func(after []float64) (nats float64) {
		for _, at := range t.scope {
			if after[at] != learned[at] {
				nats += prob.Entropy(after[at]) - now[at]
			}
		}
		return nats
	}

	candidates := slices.DeleteFunc(slices.Clone(t.scope), func(at int) bool { return len(t.pools[at]) == 0 })
	slices.SortStableFunc(candidates, func(a, b int) int { return cmp.Compare(now[b], now[a]) })
	lowest := math.Inf(1)
	for _, at := range candidates[:min(len(candidates), shortlist)] {
		item := t.pools[at][0]
		right := t.belief.foresee(item, ifRight, ifWrong)
		if expected := right*change(ifRight) + (1-right)*change(ifWrong); expected < lowest {
			best = item
			ok = true
			lowest = expected
		}
	}
	return best, ok
}
