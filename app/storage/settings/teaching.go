package settings

import "foothold/engine/base/fault"

// Paper is a size of page.
type Paper string

const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// Teaching is how the instructor likes to work.
type Teaching struct {
	// DeferShare is the share of predictions that count as too unsure to act on.
	DeferShare float64 `json:"defer_share"`
	// UnsureShare is the share of explanations that are left to the instructor.
	UnsureShare float64 `json:"unsure_share"`
	// ZoneLow and ZoneHigh bound the chance of solving at which a learner gains most.
	ZoneLow  float64 `json:"zone_low"`
	ZoneHigh float64 `json:"zone_high"`

	LessonMinutes int   `json:"lesson_minutes"`
	Paper         Paper `json:"paper"`
}

// DefaultTeaching returns the preferences of an instructor who has chosen none.
func DefaultTeaching() Teaching {
	return Teaching{DeferShare: 0.2, UnsureShare: 0.2, ZoneLow: 0.6, ZoneHigh: 0.8, LessonMinutes: 45, Paper: A4}
}

// Validate says what is wrong with t, if anything.
func (t Teaching) Validate() error {
	const mostDeferred, shortestLesson, longestLesson = 0.5, 5, 240
	switch {
	case min(t.DeferShare, t.UnsureShare) < 0 || max(t.DeferShare, t.UnsureShare) > mostDeferred:
		return fault.New(fault.Invalid, "The share that is left to you must be from 0 to 50%%")
	case t.ZoneLow <= 0 || t.ZoneLow >= t.ZoneHigh || t.ZoneHigh >= 1:
		return fault.New(fault.Invalid, "A fair chance must run from a lower figure to a higher one, between 1 and 99%%")
	case t.LessonMinutes < shortestLesson || t.LessonMinutes > longestLesson:
		return fault.New(fault.Invalid, "A lesson must last from %d to %d minutes", shortestLesson, longestLesson)
	case t.Paper != A4 && t.Paper != Letter:
		return fault.New(fault.Invalid, "The paper must be %q or %q", A4, Letter)
	}
	return nil
}
