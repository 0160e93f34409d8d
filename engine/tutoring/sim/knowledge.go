package sim

import (
	"math/rand/v2"
	"slices"

	"foothold/engine/content/course"
)

// Knowledge is the concepts that a simulated learner knows.
type Knowledge map[course.Key]bool

// Background is a way to have come by some knowledge. Placement draws its own
// states quite differently, so these are a fair test of it.
type Background string

const (
	Grown      Background = "grown"      // one concept at a time, anywhere on the frontier
	Schooled   Background = "schooled"   // in the course's order up to some point, missing a lesson now and then
	Patchy     Background = "patchy"     // grown, with a tenth forgotten and a few picked up out of turn
	Misgraphed Background = "misgraphed" // grown, where a quarter of the course's edges are wrong
	AllKnowing Background = "all-knowing"
	Beginner   Background = "beginner"
)

// Intake returns ten backgrounds, mixed as new learners might be.
func Intake() []Background {
	return []Background{Grown, Schooled, Patchy, Misgraphed, AllKnowing, Grown, Schooled, Patchy, Misgraphed, Beginner}
}

// Knowledge draws what a learner of this background knows of some courses.
func (b Background) Knowledge(courses []*course.Course, dice *rand.Rand) Knowledge {
	keys, needs := graphOf(courses)
	count := int((0.1 + 0.8*dice.Float64()) * float64(len(keys)+1))
	knows := make([]bool, len(keys))
	switch b {
	case Beginner:
	case AllKnowing:
		knows = slices.Repeat([]bool{true}, len(keys))
	case Grown:
		knows = grow(needs, count, dice.IntN)
	case Misgraphed:
		knows = grow(rewire(needs, dice), count, dice.IntN)
	case Schooled:
		knows = grow(needs, count, func(ready int) int { return min(ready-1, int(dice.ExpFloat64())) })
		forget(knows, 0.03, 0, dice)
	case Patchy:
		knows = grow(needs, count, dice.IntN)
		forget(knows, 0.1, 0.04, dice)
	}
	knowledge := Knowledge{}
	for i, key := range keys {
		knowledge[key] = knows[i]
	}
	return knowledge
}

func graphOf(courses []*course.Course) (keys []course.Key, needs [][]int) {
	index := map[course.Key]int{}
	for _, c := range courses {
		for _, concept := range c.Concepts {
			index[c.Key(concept.ID)], keys = len(keys), append(keys, c.Key(concept.ID))
		}
	}
	all := course.NewSet(courses)
	needs = make([][]int, len(keys))
	for i, key := range keys {
		for _, prerequisite := range all.Concept(key).Prerequisites {
			if at, ok := index[prerequisite]; ok {
				needs[i] = append(needs[i], at)
			}
		}
	}
	return keys, needs
}

// grow learns count concepts, each picked from those that are ready, in file order.
func grow(needs [][]int, count int, pick func(ready int) int) []bool {
	knows := make([]bool, len(needs))
	for range count {
		var ready []int
		for i := range needs {
			if !knows[i] && !slices.ContainsFunc(needs[i], func(need int) bool { return !knows[need] }) {
				ready = append(ready, i)
			}
		}
		if len(ready) == 0 {
			break
		}
		knows[ready[pick(len(ready))]] = true
	}
	return knows
}

// rewire points a quarter of the edges at some other, earlier concept.
func rewire(needs [][]int, dice *rand.Rand) [][]int {
	for i := range needs {
		for j := range needs[i] {
			if i > 0 && dice.IntN(4) == 0 {
				needs[i][j] = dice.IntN(i)
			}
		}
	}
	return needs
}

func forget(knows []bool, lost, gained float64, dice *rand.Rand) {
	for i, known := range knows {
		roll := dice.Float64()
		knows[i] = known && roll >= lost || !known && roll < gained
	}
}
