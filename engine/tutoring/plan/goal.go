package plan

import (
	"math/big"
	"math/bits"
	"slices"

	"foothold/engine/content/course"
)

// stake is what the learner's goals have riding on one concept.
type stake struct {
	isGoal  bool
	unlocks int // concepts of the goals that wait for it, itself included
}

// stakes returns the stake in each concept that a goal needs taught. A set of
// the goals' concepts is handed down to each prerequisite, so that one reached by
// two ways counts once.
func (s Situation) stakes() map[course.Key]stake {
	leadsTo, stakes := map[course.Key]*big.Int{}, map[course.Key]stake{}
	var needed []course.Key // prerequisites first
	var need func(course.Key)
	need = func(key course.Key) {
		if leadsTo[key] != nil || s.State.MayMoveOn(key) {
			return
		}
		leadsTo[key] = new(big.Int)
		for _, prerequisite := range s.prerequisites(key) {
			need(prerequisite)
		}
		needed = append(needed, key)
	}
	for i, key := range s.State.GoalConcepts() {
		key, _ = s.Known.Resolve(key)
		need(key)
		if leadsTo[key] != nil {
			leadsTo[key].SetBit(leadsTo[key], i, 1)
			stakes[key] = stake{isGoal: true}
		}
	}
	for _, key := range slices.Backward(needed) {
		stakes[key] = stake{stakes[key].isGoal, size(leadsTo[key])}
		for _, prerequisite := range s.prerequisites(key) {
			if set := leadsTo[prerequisite]; set != nil {
				set.Or(set, leadsTo[key])
			}
		}
	}
	return stakes
}

func (s Situation) prerequisites(key course.Key) []course.Key {
	if concept := s.Known.Concept(key); concept != nil {
		return concept.Prerequisites
	}
	return nil
}

func size(set *big.Int) (members int) {
	for _, word := range set.Bits() {
		members += bits.OnesCount(uint(word))
	}
	return members
}
