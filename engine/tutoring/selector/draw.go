package selector

import (
	"maps"
	"math/rand/v2"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/content/template"
	"foothold/engine/learner"
	"foothold/engine/record"
)

const (
	// drawsForNovelty is how often a template is drawn in search of values that
	// this session has not had.
	drawsForNovelty = 12
	// justShown is how many problems back a learner is taken to remember an answer.
	justShown = 5
)

// values fixes a template's values. Neither an undo nor a break can take back what
// the learner has seen, so a question whose answer or hint was shown returns as it was.
func (s Situation) values(c *candidate, rng *rand.Rand) (filled *course.Problem, vars map[string]string, repeat bool) {
	if aid := s.aid(); aid != nil && aid.Problem == c.problem.ID {
		vars = aid.Vars
	}
	if c.retracted != nil {
		vars = c.retracted.Vars
	}
	if filled, err := template.Fill(c.problem, vars); err == nil && vars != nil {
		return filled, vars, c.retracted != nil || s.wasJustShown(s.lastShown(c.problem, vars))
	}
	return s.draw(c.problem, rng)
}

// aid returns the help given in this day's work on a problem still to be answered, or nil.
func (s Situation) aid() *record.Aid {
	if s.Standing.AidedOn < s.Session.Day {
		return nil
	}
	return s.Standing.Aid
}

func (s Situation) wasJustShown(attempt int) bool {
	return attempt >= max(0, len(s.Session.Attempts)-justShown)
}

// draw fixes a template's values, preferring those shown longest ago. They are
// a repeat if their answer has only just been shown.
func (s Situation) draw(p *course.Problem, rng *rand.Rand) (drawn *course.Problem, vars map[string]string, repeat bool) {
	lastShown := len(s.Session.Attempts)
	for range drawsForNovelty {
		candidate, values, err := template.Draw(p, rng)
		if err != nil {
			candidate, values, err = template.Draw(p, template.Proven())
			if err != nil {
				break
			}
		}
		if at := s.lastShown(p, values); at < lastShown {
			drawn = candidate
			vars = values
			lastShown = at
		}
		if lastShown < 0 {
			break
		}
	}
	return drawn, vars, s.wasJustShown(lastShown)
}

// lastShown returns the latest attempt at p with these values, or -1.
func (s Situation) lastShown(p *course.Problem, values map[string]string) int {
	same := func(a learner.Attempt) bool {
		return a.Key == s.Session.Focus.Key && a.Problem == p.ID && maps.Equal(a.Vars, values)
	}
	for i, attempt := range slices.Backward(s.Session.Attempts) {
		if same(attempt) {
			return i
		}
	}
	return -1
}
