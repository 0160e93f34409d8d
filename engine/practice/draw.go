package practice

import (
	"maps"
	"math/rand/v2"
	"slices"

	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/template"
)

const (
	// drawsForNovelty is how often a template is drawn in search of values that
	// this sitting has not had.
	drawsForNovelty = 12
	// justShown is how many problems back a learner is taken to remember an answer.
	justShown = 5
)

// draw fixes a template's values, preferring those shown longest ago. They are
// a repeat if their answer has only just been shown.
func (s Situation) draw(p *course.Problem, rng *rand.Rand) (drawn *course.Problem, vars map[string]string, repeat bool) {
	attempts := s.Sitting.Attempts
	lastShown := len(attempts)
	for range drawsForNovelty {
		candidate, values, err := template.Draw(p, rng)
		if err != nil {
			if candidate, values, err = template.Draw(p, template.Proven()); err != nil {
				break
			}
		}
		if at := s.lastShown(p, values); at < lastShown {
			drawn, vars, lastShown = candidate, values, at
		}
		if lastShown < 0 {
			break
		}
	}
	return drawn, vars, lastShown >= max(0, len(attempts)-justShown)
}

// lastShown returns the latest attempt at p with these values, or -1.
func (s Situation) lastShown(p *course.Problem, values map[string]string) int {
	same := func(a learner.Attempt) bool {
		return a.Key == s.Sitting.Focus.Key && a.Problem == p.ID && maps.Equal(a.Vars, values)
	}
	for i, attempt := range slices.Backward(s.Sitting.Attempts) {
		if same(attempt) {
			return i
		}
	}
	return -1
}
