package fsrs

import (
	"math"

	"foothold/engine/record"
)

// Schedule is a memory on the calendar. The zero value has not begun.
type Schedule struct {
	Memory
	On record.Day `cbor:"3,keyasint"` // when it began, or was last reviewed or credited
	// Age is how many days old the memory was on that day: 0 after a review.
	Age float64 `cbor:"4,keyasint,omitempty"`
	// Share is the part of a review that was earned on that day. It stays apart
	// until the day is over, so that a day's answers add up to one review at most.
	Share float64 `cbor:"5,keyasint,omitempty"`
	// Missed is set if the concept itself was got wrong on that day, which voids Share.
	Missed bool `cbor:"6,keyasint,omitempty"`
}

// Begin starts a schedule. One begun on no known day has not begun.
func Begin(day record.Day, g Grade) Schedule {
	if day == 0 {
		return Schedule{}
	}
	return Schedule{Memory: First(g), On: day}
}

// HasBegun reports whether s has dates to give.
func (s Schedule) HasBegun() bool { return s.On != 0 }

// Reviewed returns the schedule after a review.
func (s Schedule) Reviewed(day record.Day, g Grade) Schedule {
	if !s.HasBegun() {
		return Begin(day, g)
	}
	if day > s.On { // a review takes the place of its own day's credit
		s = s.settled()
	}
	return Schedule{Memory: s.After(s.age(day), g), On: max(day, s.On)}
}

// Credited returns the schedule after work that is worth a share of a passed review.
func (s Schedule) Credited(day record.Day, share float64) Schedule {
	if !s.HasBegun() {
		return s
	}
	if day > s.On {
		s = s.settled()
		s.On, s.Age = day, s.age(day)
	}
	s.Share = min(s.Share+share, 1)
	return s
}

// Faltered returns the schedule after a miss that was not a review. It is no lapse,
// but one right answer among wrong ones must not put the next review off.
func (s Schedule) Faltered(day record.Day) Schedule {
	s = s.Credited(day, 0)
	s.Missed = s.HasBegun()
	return s
}

// RecallOn returns the chance of remembering on a day.
func (s Schedule) RecallOn(day record.Day) float64 {
	s = s.settled()
	return s.Recall(s.age(day))
}

// Due returns the day nearest to when recall falls to DueAt. That is never the
// day of the last review.
func (s Schedule) Due() record.Day {
	s = s.settled()
	return s.On.Plus(max(int(math.Round(s.Stability-s.Age)), 1))
}

// age never goes back, whatever the clock does.
func (s Schedule) age(day record.Day) float64 { return s.Age + float64(max(day.Since(s.On), 0)) }

// settled moves the memory part of the way to where a passed review would leave it.
func (s Schedule) settled() Schedule {
	if s.Share > 0 && !s.Missed {
		s.Stability += s.Share * (min(s.recalled(s.Age, Good), mostStability) - s.Stability)
		s.Age *= 1 - s.Share
	}
	s.Share, s.Missed = 0, false
	return s
}
