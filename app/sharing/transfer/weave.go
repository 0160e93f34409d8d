package transfer

import (
	"cmp"
	"slices"
)

// spot is a session's start among those of its day, or a trial's place in its
// session. What is stored can never be renumbered, so new spots are fitted
// between the settled ones and leave room for later arrivals.
type spot struct {
	at      int64 // the moment, or 0 if there is none
	value   int64 // until settled, the least that it would like
	settled bool
	listed  bool // the file has it
}

// gaps are the room left before a spot that has no later moment of its own.
type gaps struct{ timed, untimed int64 }

// weave settles the spots of a file, which are in order, among those that were
// settled before. The file may list some of those again.
func weave(file, before []*spot, room gaps) {
	for _, s := range file {
		s.listed = true
		if s.settled {
			before = append(before, s)
		}
	}
	slices.SortStableFunc(before, func(a, b *spot) int { return cmp.Compare(a.value, b.value) })

	var last *spot
	var run []*spot // new since last
	passWhile := func(precedes func(*spot) bool) {
		for ; len(before) > 0 && precedes(before[0]); before = before[1:] {
			fit(run, last, before[0], room)
			last, run = before[0], run[:0]
		}
	}
	for _, s := range file {
		if s.settled {
			passWhile(func(next *spot) bool { return next.value <= s.value })
		} else {
			passWhile(s.follows)
			run = append(run, s)
		}
	}
	var next *spot
	if len(before) > 0 {
		next = before[0]
	}
	fit(run, last, next, room)
}

// follows goes by the clock, and otherwise by the file: what the file does not
// list came first.
func (s *spot) follows(other *spot) bool {
	if s.at != 0 && other.at != 0 && s.at != other.at {
		return s.at > other.at
	}
	return !other.listed
}

// fit settles a run of spots between two others, either of which may be nil.
func fit(run []*spot, after, before *spot, room gaps) {
	if len(run) == 0 {
		return
	}
	previous := after
	for _, s := range run {
		gap := room.timed
		if s.at == 0 {
			gap = room.untimed
		}
		if previous != nil {
			s.value = max(s.value, previous.value+gap)
		}
		s.settled, previous = true, s
	}
	if before == nil || previous.value < before.value {
		return
	}
	count := int64(len(run))
	low, step := before.value-(count+1)*room.untimed, room.untimed
	if after != nil {
		// Files grow at the same spot again and again, so most of the room is kept.
		low, step = after.value, max(1, (before.value-after.value)/max(count+1, 32)/2)
	}
	for i, s := range run {
		s.value = low + int64(i+1)*step
	}
}
