package teaching

import (
	"fmt"
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/learner"
)

// The estimates between these change nothing, so that pacing does not flap.
const (
	growFrom    = 0.8
	shrinkBelow = 0.4

	growAfterRight   = 3
	regrowAfterRight = 6 // at a size that has already proved too much
	shrinkEvidence   = 6 // trials at a size before it can be given up
)

// Pacing grows and shrinks the array of a matching program.
type Pacing struct {
	settings *program.Settings
	targets  Targets
}

// Comparisons returns the size of the array for the next block of teaching, and
// why. All targets in a block share it.
func (p Pacing) Comparisons() (int, string) {
	targets := p.targets.inPhase(program.Teaching)
	size, latest := p.settings.Comparisons, 0
	for _, t := range targets {
		if t.ArrayOverride != nil {
			return p.targets.fitting(t.ArrayOverride.Support.Comparisons), overridden(t.ArrayOverride)
		}
		for _, b := range t.Recent {
			if b.Number > latest && b.Planned.Comparisons >= 2 {
				size, latest = b.Planned.Comparisons, b.Number
			}
		}
	}
	size = p.targets.fitting(min(size, p.settings.MaxComparisons))
	switch {
	case latest == 0:
		return size, fmt.Sprintf("Teaching starts with %d comparisons.", size)
	case size < p.widest() && !slices.ContainsFunc(targets, func(t *Target) bool { return !t.isReadyToGrow(size) }):
		return size + 1, "One more comparison: the estimates are high, and the latest answers were right without help."
	case size > 2 && isTooMuch(targets, size):
		return size - 1, "One comparison fewer: errors keep coming at this size."
	case size >= p.widest():
		return size, "This is the most comparisons that the program has."
	}
	return size, "Another comparison is added once every target has been right several times in a row without help."
}

func (p Pacing) widest() int { return p.targets.fitting(p.settings.MaxComparisons) }

// at returns a target's latest trials since its array last changed to this size.
func (t *Target) at(size int) []learner.Brief {
	first := len(t.Recent)
	for first > 0 && t.Recent[first-1].Planned.Comparisons == size {
		first--
	}
	return t.Recent[first:]
}

func (t *Target) isReadyToGrow(size int) bool {
	needed, trials := growAfterRight, t.at(size)
	if slices.ContainsFunc(t.Recent, func(b learner.Brief) bool { return b.Planned.Comparisons > size }) {
		needed = regrowAfterRight
	}
	return t.Standing.Learned >= growFrom && len(trials) >= needed &&
		!slices.ContainsFunc(trials[len(trials)-needed:], func(b learner.Brief) bool { return !b.Right || b.Prompt != "" })
}

func isTooMuch(targets []*Target, size int) bool {
	var trials, errors int
	var learned float64
	for _, t := range targets {
		recent := t.at(size)
		for _, b := range recent[max(len(recent)-shrinkEvidence, 0):] {
			trials++
			errors += one(!b.Right)
			learned += t.Standing.Learned
		}
	}
	low := learned < shrinkBelow*float64(trials)
	return trials >= shrinkEvidence && (2*errors >= trials || low && 3*errors >= trials)
}
