// Package fsrs schedules the reviews of mastered concepts with FSRS-6, a model
// of how a memory fades and of how recalling it makes it last.
package fsrs

import "math"

// Grade is how a review went.
type Grade int

const (
	Again Grade = iota + 1
	Hard
	Good
	Easy
)

// w holds the default weights of FSRS-6, numbered as in its formulas.
var w = [...]float64{
	0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
	1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
}

const (
	// DueAt is the chance of recall at which a review falls due.
	DueAt = 0.9

	leastStability, mostStability = 0.001, 36500
	easiest, hardest              = 1, 10
)

var fadeFactor = math.Pow(DueAt, -1/w[20]) - 1

// Memory is how well one thing is held.
type Memory struct {
	Stability  float64 `cbor:"1,keyasint"` // the days that recall takes to fall to DueAt
	Difficulty float64 `cbor:"2,keyasint"`
}

// First returns the memory of something just learned.
func First(g Grade) Memory {
	return Memory{w[g-1], firstDifficulty(g)}.bounded()
}

// Recall returns the chance of remembering, so many days after the last review.
func (m Memory) Recall(days float64) float64 {
	return math.Pow(1+fadeFactor*days/m.Stability, -w[20])
}

// After returns the memory once it is reviewed, so many days after the last time.
func (m Memory) After(days float64, g Grade) Memory {
	var stability float64
	switch {
	case days == 0:
		stability = m.sameDay(g)
	case g == Again:
		stability = m.forgotten(days)
	default:
		stability = m.recalled(days, g)
	}
	difficulty := m.Difficulty - w[6]*float64(g-Good)*(hardest-m.Difficulty)/9
	return Memory{stability, w[7]*firstDifficulty(Easy) + (1-w[7])*difficulty}.bounded()
}

func (m Memory) recalled(days float64, g Grade) float64 {
	growth := math.Exp(w[8]) * (11 - m.Difficulty) * math.Pow(m.Stability, -w[9]) * math.Expm1(w[10]*(1-m.Recall(days)))
	switch g {
	case Hard:
		growth *= w[15]
	case Easy:
		growth *= w[16]
	case Again, Good:
	}
	return m.Stability * (1 + growth)
}

func (m Memory) forgotten(days float64) float64 {
	relearned := w[11] * math.Pow(m.Difficulty, -w[12]) * (math.Pow(m.Stability+1, w[13]) - 1) * math.Exp(w[14]*(1-m.Recall(days)))
	return min(relearned, m.Stability/math.Exp(w[17]*w[18]))
}

func (m Memory) sameDay(g Grade) float64 {
	factor := math.Exp(w[17]*(float64(g-Good)+w[18])) * math.Pow(m.Stability, -w[19])
	if g > Again {
		factor = max(factor, 1)
	}
	return m.Stability * factor
}

func firstDifficulty(g Grade) float64 { return w[4] - math.Exp(w[5]*float64(g-1)) + 1 }

func (m Memory) bounded() Memory {
	return Memory{min(max(m.Stability, leastStability), mostStability), min(max(m.Difficulty, easiest), hardest)}
}
