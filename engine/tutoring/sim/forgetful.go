package sim

import (
	"math"
	"math/rand/v2"

	"foothold/engine/content/course"
)

// Forgetful is a learner who gains skill by degrees and loses it between lessons.
// It is unlike the app's own models on purpose: a concept is not simply known or
// unknown as in BKT, and it fades exponentially, not by the power law of FSRS.
type Forgetful struct {
	Course *course.Course
	// Pace is the share of what is left to learn that one question teaches.
	Pace float64
	// HalfLife is the days in which a new skill halves. It may be infinite.
	HalfLife float64
	Rand     *rand.Rand
	// Day is the present, counted from any day. It only goes forward.
	Day int

	skills map[course.Key]*skill
}

const (
	slip = 0.05
	// unready is the share of the usual gain that is left with none of the prerequisites.
	unready = 0.2
	// savings is the share of what has faded that one question brings back.
	savings = 0.4
	// spacing lengthens a half-life at each return: it doubles if half had faded.
	spacing = 2
)

type skill struct {
	level, peak    float64
	day            int // on which level held
	ease, halfLife float64
}

func (s *skill) kept(day int) float64 { return math.Exp2(-float64(day-s.day) / s.halfLife) }

// skill draws every concept's traits at once, so that they do not depend on the order of teaching.
func (f *Forgetful) skill(key course.Key) *skill {
	if f.skills == nil {
		f.skills = map[course.Key]*skill{}
		for _, concept := range f.Course.Concepts {
			f.skills[f.Course.Key(concept.ID)] = &skill{ease: Spread(0.3, f.Rand), halfLife: f.HalfLife * Spread(0.5, f.Rand)}
		}
	}
	return f.skills[key]
}

// Spread returns a factor around 1 whose logarithm has the given deviation.
func Spread(deviation float64, dice *rand.Rand) float64 {
	return math.Exp(deviation * dice.NormFloat64())
}

// Skill returns the chance of solving a concept's problems today, without luck or slips.
func (f *Forgetful) Skill(key course.Key) float64 {
	s := f.skill(key)
	return s.level * s.kept(f.Day)
}

// Answer reports whether a question is answered right, and learns from its feedback.
func (f *Forgetful) Answer(key course.Key, luck float64) bool {
	solved := f.Skill(key) > f.Rand.Float64()
	f.Study(key)
	if !solved {
		return f.Rand.Float64() < luck
	}
	for _, part := range f.Course.Concept(key.Concept).Encompassing {
		if f.Rand.Float64() < part.Weight {
			f.Study(part.Key)
		}
	}
	return f.Rand.Float64() >= slip
}

// Study is one chance to learn: a question's feedback, or a piece of instruction.
func (f *Forgetful) Study(key course.Key) {
	s := f.skill(key)
	kept := s.kept(f.Day)
	if s.level > 0 {
		s.halfLife *= 1 + spacing*(1-kept)
	}
	s.level, s.day = s.level*kept, f.Day
	s.level += savings * (s.peak - s.level)
	s.level += min(f.Pace*s.ease*f.readiness(key), 1) * (1 - s.level)
	s.peak = max(s.peak, s.level)
}

func (f *Forgetful) readiness(key course.Key) float64 {
	prerequisites := f.Course.Concept(key.Concept).Prerequisites
	if len(prerequisites) == 0 {
		return 1
	}
	sum := 0.0
	for _, prerequisite := range prerequisites {
		sum += f.Skill(prerequisite)
	}
	return unready + (1-unready)*sum/float64(len(prerequisites))
}
