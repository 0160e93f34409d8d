package models

import (
	"fmt"

	"foothold/engine/base/words"
	"foothold/engine/bkt"
)

// Zone says how a chance of solving stands to the zone of proximal development.
type Zone string

const (
	BelowZone Zone = "below"
	InZone    Zone = "within"
	AboveZone Zone = "above"
)

// Simulation is what BKT makes of a run of answers.
type Simulation struct {
	// Refusal says why the parameters cannot be used. There are then no moments.
	Refusal string   `json:"refusal"`
	Moments []Moment `json:"moments"` // before any answer, and after each

	Threshold float64 `json:"threshold"`
	ZoneLow   float64 `json:"zoneLow"`
	ZoneHigh  float64 `json:"zoneHigh"`
	Zone      Zone    `json:"zone"`   // at the end
	Advice    string  `json:"advice"` // what that means for teaching
	Change    string  `json:"change"` // what the last answer did
}

// Moment is one point of a Simulation.
type Moment struct {
	Learned float64 `json:"learned"`
	Solve   float64 `json:"solve"`
	// The same two, in whole percents as every other screen rounds them.
	LearnedPercent int `json:"learnedPercent"`
	SolvePercent   int `json:"solvePercent"`
}

// Simulate traces an imaginary learner. It reads and writes no record.
func (m *Models) Simulate(params bkt.Params, answers []bool) Simulation {
	prefs := m.config.Prefs()
	s := Simulation{Moments: []Moment{}, Threshold: bkt.DefaultRule().Threshold, ZoneLow: prefs.ZoneLow, ZoneHigh: prefs.ZoneHigh}
	if err := params.Validate(); err != nil {
		s.Refusal = fmt.Sprintf("These values cannot be used: %v.", err)
		return s
	}
	now := momentAt(params, params.Start())
	s.Moments, s.Change = append(s.Moments, now), "No answers yet, so the estimate is the prior."
	for _, right := range answers {
		before := now
		now = momentAt(params, params.Update(before.Learned, right))
		s.Moments, s.Change = append(s.Moments, now), describeChange(before.LearnedPercent, now.LearnedPercent, right)
	}
	switch {
	case now.Solve < s.ZoneLow:
		s.Zone, s.Advice = BelowZone, "Too hard to do alone. Teach, or give help."
	case now.Solve > s.ZoneHigh:
		s.Zone, s.Advice = AboveZone, "Easy by now. Confirm it, and move on."
	default:
		s.Zone, s.Advice = InZone, "Hard enough to learn from. Practise here."
	}
	return s
}

func momentAt(params bkt.Params, learned float64) Moment {
	solve := params.Solve(learned)
	return Moment{learned, solve, words.Percent(learned), words.Percent(solve)}
}

func describeChange(before, after int, right bool) string {
	switch {
	case after == before:
		return fmt.Sprintf("That answer left the estimate at %d%%.", after)
	case right:
		return fmt.Sprintf("A right answer took the estimate from %d%% to %d%%.", before, after)
	case after > before:
		return fmt.Sprintf("The estimate rose from %d%% to %d%% despite a wrong answer, since every try is a chance to learn.", before, after)
	}
	return fmt.Sprintf("A wrong answer took the estimate from %d%% to %d%%.", before, after)
}
