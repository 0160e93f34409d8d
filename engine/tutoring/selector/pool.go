package selector

import (
	"cmp"
	"math"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// candidate is a problem with how it has been used.
type candidate struct {
	problem *course.Problem
	point   int
	shown   record.Day // when its answer was last shown, if ever
	fresh   bool       // not today

	// In this session:
	attempts, rights int
	taught           bool // it has been attempted after its instruction
	missedCold       bool // or without it, and not solved alone
	latest           bool // it was asked last
	missed           bool // its only attempt was not right

	retracted *learner.Attempt // its answer, if that has just been undone
}

// pool is some of a concept's problems, in file order.
type pool []*candidate

func (s Situation) pool() pool {
	var all pool
	byID := map[string]*candidate{}
	for i, point := range s.Concept.Points {
		for _, problem := range point.Problems {
			shown := s.Standing.Shown[problem.ID]
			c := &candidate{problem: problem, point: i, shown: shown, fresh: shown != s.Today}
			all, byID[problem.ID] = append(all, c), c
		}
	}

	var latest *candidate
	var retracted *learner.Attempt
	for _, attempt := range s.Session.Attempts {
		c := byID[attempt.Problem]
		switch {
		case attempt.Key != s.Session.Focus.Key || c == nil:
			retracted = nil
		case attempt.Undone:
			c.fresh, retracted = false, cmp.Or(retracted, &attempt)
		default:
			c.attempt(attempt.Mark.Outcome == record.Correct)
			c.taught = c.taught || !attempt.Cold
			c.missedCold = c.missedCold || attempt.Cold && !isUnaided(attempt.Mark)
			latest, retracted = c, nil
		}
	}
	if latest != nil {
		latest.latest = true
	}
	if retracted != nil {
		byID[retracted.Problem].retracted = retracted
	}
	return all
}

func (c *candidate) attempt(right bool) {
	c.attempts++
	c.fresh = false // even if midnight has passed since
	c.missed = !right && c.attempts == 1
	if right {
		c.rights++
	}
}

func (p pool) where(keep func(*candidate) bool) pool {
	return slices.DeleteFunc(slices.Clone(p), func(c *candidate) bool { return !keep(c) })
}

// least keeps the problems whose cost is within a margin of the lowest.
func (p pool) least(margin float64, cost func(*candidate) float64) pool {
	lowest := math.Inf(1)
	for _, c := range p {
		lowest = min(lowest, cost(c))
	}
	return p.where(func(c *candidate) bool { return cost(c) <= lowest+margin })
}

func (p pool) first(match func(*candidate) bool) *candidate {
	if i := slices.IndexFunc(p, match); i >= 0 {
		return p[i]
	}
	return nil
}

// fresh returns the problems that can still count today. A template always can.
func (p pool) fresh() pool {
	return p.where(func(c *candidate) bool { return c.fresh || c.problem.IsTemplate() })
}

func (p pool) missed() pool { return p.where(func(c *candidate) bool { return c.missed }) }

func (p pool) retracted() *candidate {
	return p.first(func(c *candidate) bool { return c.retracted != nil })
}

func (p pool) inPoint(point int) pool {
	return p.where(func(c *candidate) bool { return c.point == point })
}

// needsLesson reports whether a point's instruction has neither been shown in
// this session nor proved needless.
func (p pool) needsLesson() bool {
	some := func(match func(*candidate) bool) bool { return p.first(match) != nil }
	return !some(func(c *candidate) bool { return c.taught }) &&
		(some(func(c *candidate) bool { return c.missedCold }) || !some(func(c *candidate) bool { return c.attempts > 0 }))
}

// unfinishedPoint returns the fresh problems of the point in hand, until it has
// had its quota of right answers.
func (p pool) unfinishedPoint(quota int) pool {
	latest := p.first(func(c *candidate) bool { return c.latest })
	if latest == nil {
		return nil
	}
	point := p.inPoint(latest.point)
	for _, c := range point {
		quota -= c.rights
	}
	if quota <= 0 {
		return nil
	}
	return point.fresh()
}

// firstUncoveredPoint returns the problems of the first point that the learner
// has never met.
func (p pool) firstUncoveredPoint() pool {
	covered := map[int]bool{}
	for _, c := range p {
		covered[c.point] = covered[c.point] || c.shown != 0
	}
	if c := p.first(func(c *candidate) bool { return !covered[c.point] }); c != nil {
		return p.inPoint(c.point)
	}
	return nil
}

// leastUsed picks from among, spreading the work over the points, and going
// from easy to hard within one.
func (p pool) leastUsed(among pool) *candidate {
	pointUse := map[int]int{}
	for _, c := range p {
		pointUse[c.point] += c.attempts
	}
	return slices.MinFunc(among, func(a, b *candidate) int {
		return cmp.Or(
			cmp.Compare(a.attempts, b.attempts),
			cmp.Compare(a.shown, b.shown),
			cmp.Compare(pointUse[a.point], pointUse[b.point]),
			cmp.Compare(a.point, b.point),
			cmp.Compare(a.problem.Difficulty, b.problem.Difficulty),
		)
	})
}
