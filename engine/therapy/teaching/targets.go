package teaching

import (
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
)

// Target is one of a run's targets.
type Target struct {
	Concept  *course.Concept
	Key      course.Key
	Standing learner.Standing
	learner.Target
	Halted bool // for the rest of the day, unless the instructor chooses it

	ready bool // its prerequisites let it through
}

func isHalted(t *Target) bool { return t.Halted }

// Targets are a run's, in the program's order.
type Targets []*Target

func (all Targets) find(key course.Key) *Target {
	if i := slices.IndexFunc(all, func(t *Target) bool { return t.Key == key }); i >= 0 {
		return all[i]
	}
	return nil
}

func (all Targets) where(keep func(*Target) bool) []*Target {
	return slices.DeleteFunc(slices.Clone(all), func(t *Target) bool { return !keep(t) })
}

func (all Targets) inPhase(phase program.Phase) []*Target {
	return all.where(func(t *Target) bool { return t.Phase == phase })
}

func (all Targets) isBegun() bool { return len(all.inPhase(program.Waiting)) < len(all) }

// fitting caps a size at the number of different things there are to show.
func (all Targets) fitting(size int) int { return min(size, len(all)) }
