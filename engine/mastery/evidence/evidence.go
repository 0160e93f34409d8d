// Package evidence weighs a learner's whole history on one concept, to say what
// may be claimed of them.
//
// BKT knows two learners, one who guesses and one who knows, so any three right
// answers carry a learner who stays at half right past 95%. That is good enough
// to pace a lesson, and not good enough to tell a parent. Here the learner may
// also be at any steady rate, learning slowly or not at all.
package evidence

import (
	"slices"

	"foothold/engine/record"
)

const (
	// Undated answers cannot show a later day. In its place there must be some
	// number of them, and a share of the latest must be right.
	fewestUndated                = 9
	undatedShare, undatedAnswers = 0.8, 20
	// doubtBelow is the chance of knowing under which the evidence is against the learner.
	doubtBelow = 0.5
	// recentAnswers is how many the latest count reaches back for.
	recentAnswers = 10
)

// Bar returns the chance of knowing at which mastery is called. A course's threshold
// can raise it, and cannot lower it.
func Bar(threshold float64) float64 { return max(threshold, 0.98) }

// Evidence follows one concept's observations in the order of the timeline. The
// zero value has seen none.
type Evidence struct {
	Belief belief `cbor:"1,keyasint,omitzero"`
	Trend  trend  `cbor:"2,keyasint,omitzero"`

	All    Count   `cbor:"3,keyasint,omitzero"`
	Latest []Count `cbor:"4,keyasint,omitempty"` // of each observation, oldest first

	LastDay record.Day `cbor:"5,keyasint,omitempty"`
	// Shown is set by the first right answer, which came on ShownOn.
	Shown   bool       `cbor:"6,keyasint,omitempty"`
	ShownOn record.Day `cbor:"7,keyasint,omitempty"`
	// HasLasted is set by a right answer on a later day than that.
	HasLasted bool `cbor:"8,keyasint,omitempty"`
}

// Add takes the next observation.
func (e *Evidence) Add(o Observation) {
	e.Belief = e.ahead(o.Day != e.LastDay).given(o.Count, o.Choices)
	e.Trend.add(o)
	e.All = e.All.Plus(o.Count)
	e.remember(o.Count)
	e.LastDay = o.Day
	switch {
	case o.Right == 0:
	case !e.Shown:
		e.Shown, e.ShownOn = true, o.Day
	case o.Day > e.ShownOn:
		e.HasLasted = true
	}
}

// ahead returns the belief before the next answer.
func (e *Evidence) ahead(overnight bool) belief {
	if len(e.Latest) == 0 {
		return e.Belief.orPrior()
	}
	next := e.Belief.afterLearning(e.last().Total)
	if overnight {
		return next.unsettled(overnightDrift)
	}
	return next
}

func (e *Evidence) last() Count {
	if len(e.Latest) == 0 {
		return Count{}
	}
	return e.Latest[len(e.Latest)-1]
}

func (e *Evidence) remember(c Count) {
	e.Latest = append(e.Latest[max(len(e.Latest)+1-undatedAnswers, 0):], c)
}

// Recent counts the last ten answers, or more where that would split a tally.
func (e *Evidence) Recent() Count { return e.latest(recentAnswers) }

// Streak counts the latest answers that were all right, as far back as they are kept.
func (e *Evidence) Streak() (answers int) {
	for _, c := range slices.Backward(e.Latest) {
		if c.Misses() > 0 {
			break
		}
		answers += c.Total
	}
	return answers
}

// Slump counts the latest answers that were all missed, as far back as they are kept.
func (e *Evidence) Slump() (answers int) {
	for _, c := range slices.Backward(e.Latest) {
		if c.Right > 0 {
			break
		}
		answers += c.Total
	}
	return answers
}

func (e *Evidence) latest(answers int) (sum Count) {
	for _, c := range slices.Backward(e.Latest) {
		if sum.Total >= answers {
			break
		}
		sum = sum.Plus(c)
	}
	return sum
}

// Knows returns the chance that the learner knew the concept at their last answer.
func (e *Evidence) Knows() float64 { return float64(e.Belief.orPrior()[knowing]) }

// Confirms reports whether the latest observation shows mastery: it was right, on
// a later day than the first that was, and leaves little doubt.
func (e *Evidence) Confirms(threshold float64) bool {
	return e.last().Right > 0 && (e.HasLasted || e.LastDay == 0) && e.IsSure(threshold)
}

// IsSure reports whether the chance of knowing is at the Bar. Undated answers must
// also have kept it up for longer.
func (e *Evidence) IsSure(threshold float64) bool {
	if e.Knows() < Bar(threshold) {
		return false
	}
	lately := e.latest(undatedAnswers)
	isKeptUp := lately.Total >= fewestUndated && float64(lately.Right) >= undatedShare*float64(lately.Total)
	return e.LastDay != 0 || isKeptUp
}

// Refutes reports whether the latest observation holds a miss, and leaves it more
// likely than not that the learner does not know.
func (e *Evidence) Refutes() bool {
	return e.last().Misses() > 0 && e.IsAgainst()
}

// IsAgainst reports whether the learner more likely than not does not know.
func (e *Evidence) IsAgainst() bool { return e.Knows() < doubtBelow }

// IsLaterDay reports whether answers on a day would come late enough to show mastery.
func (e *Evidence) IsLaterDay(day record.Day) bool { return e.Shown && day > e.ShownOn }

// StillNeeded returns how many right answers in a row, on a later day than the first, would
// confirm mastery. Each has so many choices, or none if it is typed.
func (e *Evidence) StillNeeded(day record.Day, choices int, threshold float64) int {
	const most = 99 // far more than any belief needs
	right := Count{Right: 1, Total: 1}
	answers, b := 1, e.ahead(day != e.LastDay).given(right, choices)
	for float64(b[knowing]) < Bar(threshold) && answers < most {
		answers++
		b = b.afterLearning(1).given(right, choices)
	}
	return answers
}

// Suppose starts from a placement's chance of knowing. Once there are answers,
// they speak for themselves.
func (e *Evidence) Suppose(knows float64) {
	const surest = 0.9 // most of a placement's findings are inferred from other concepts
	if e.All.Total == 0 {
		e.Belief = withKnowing(min(knows, surest))
	}
}

// Restart sets aside the case for mastery, when a concept is to be taught again.
// The counts are what happened, and stay. So does the trend of a learner who was struggling.
func (e *Evidence) Restart() {
	if !e.IsAgainst() {
		e.Belief = withKnowing(knownAtStart)
		e.NewTrend()
	}
	e.Shown, e.HasLasted = false, false
	e.ShownOn = 0
}
