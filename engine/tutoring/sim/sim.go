// Package sim is simulated learners, for the sample practice and for tests.
// They know or do not know each concept, which is what an estimate tries to
// find out.
package sim

import (
	"math/rand/v2"

	"foothold/engine/content/course"
)

// Pupil is one simulated learner.
type Pupil struct {
	Prior float64 // the chance of knowing a concept before any teaching
	Learn float64 // the chance of getting it at each opportunity
	Slip  float64
	Rand  *rand.Rand

	knows map[course.Key]bool
}

// Answer reports whether the pupil gets a question right, given the chance of
// guessing it. They may then learn from the feedback.
func (p *Pupil) Answer(key course.Key, luck float64) bool {
	if p.knows == nil {
		p.knows = map[course.Key]bool{}
	}
	knows, met := p.knows[key]
	if !met {
		knows = p.Rand.Float64() < p.Prior
	}
	p.knows[key] = knows || p.Rand.Float64() < p.Learn
	if knows {
		return p.Rand.Float64() >= p.Slip
	}
	return p.Rand.Float64() < luck
}
