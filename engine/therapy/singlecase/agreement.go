// Package singlecase is the figures of single-case research: agreement between
// two observers, and non-overlap between two phases.
package singlecase

import "math"

// Share is a part of a whole. With no whole it is undefined, and not zero.
type Share struct{ Part, Whole float64 }

// ShareOf returns the share that one count is of another.
func ShareOf(part, whole int) Share { return Share{float64(part), float64(whole)} }

// Percent returns the share to one decimal place, if it is defined.
func (s Share) Percent() (float64, bool) {
	if s.Whole == 0 {
		return 0, false
	}
	return math.Round(1000*s.Part/s.Whole) / 10, true
}

func (s *Share) count(agreed bool, weight float64) {
	s.Whole += weight
	if agreed {
		s.Part += weight
	}
}

// Agreement is how closely two observers' counts of the same intervals match.
type Agreement struct {
	TotalCount         Share // the smaller total of the larger
	Exact              Share // intervals with the same count
	MeanPerInterval    Share // the smaller count of the larger, averaged
	IntervalByInterval Share // intervals in which both or neither saw it
	Scored             Share // the same, of those in which either saw it
	Unscored           Share // the same, of those in which either did not
}

// Agree compares two observers over the intervals that both have. Each counts by
// its length, so one that the end of the session cut short counts for less.
func Agree(first, second []int, lengths []float64) Agreement {
	var a Agreement
	var firstTotal, secondTotal int
	for i := range min(len(first), len(second)) {
		x, y := first[i], second[i]
		length := lengths[i]
		firstTotal, secondTotal = firstTotal+x, secondTotal+y
		a.Exact.count(x == y, length)
		a.MeanPerInterval.Part += length * closeness(x, y)
		a.MeanPerInterval.Whole += length

		alike := (x > 0) == (y > 0)
		a.IntervalByInterval.count(alike, length)
		if x > 0 || y > 0 {
			a.Scored.count(alike, length)
		}
		if x == 0 || y == 0 {
			a.Unscored.count(alike, length)
		}
	}
	if min(len(first), len(second)) > 0 {
		a.TotalCount = Share{closeness(firstTotal, secondTotal), 1}
	}
	return a
}

// closeness is 1 for equal counts, also when neither observer saw anything.
func closeness(x, y int) float64 {
	if x == y {
		return 1
	}
	return float64(min(x, y)) / float64(max(x, y))
}

// TrialByTrial returns the share of trials that two observers scored alike.
func TrialByTrial[Score comparable](first, second []Score) Share {
	var s Share
	for i := range min(len(first), len(second)) {
		s.count(first[i] == second[i], 1)
	}
	return s
}
