package teaching

import (
	"math/rand/v2"
	"slices"

	"foothold/engine/learner"
)

// longestRun is how often running one position may be right.
const longestRun = 2

// slot is a target with the position in which it is right.
type slot struct {
	target   *Target
	position int
}

func positionOf(a learner.Attempt) int { return slices.Index(a.Array.Comparisons, a.Key.Concept) }

// blockLeft returns the slots that the block in hand has not had, and whether it
// has had any. A block has each target once in each position.
func blockLeft(targets []*Target, size int, done []learner.Attempt) (left []slot, begun bool) {
	had := map[slot]int{}
	for _, a := range slices.Backward(done) {
		if len(a.Array.Comparisons) != size {
			break
		}
		if i := slices.IndexFunc(targets, func(t *Target) bool { return t.Key == a.Key }); i >= 0 {
			had[slot{targets[i], positionOf(a)}]++
		}
	}
	for _, t := range targets {
		for position := range size {
			switch s := (slot{t, position}); {
			case len(left) == 0 || had[s] < had[left[0]]:
				left = append(left[:0], s)
			case had[s] == had[left[0]]:
				left = append(left, s)
			}
		}
	}
	return left, len(left) < len(targets)*size
}

// draw picks a slot at random among those after which the block can be finished
// with no position right too often running. It prefers a change of target.
func draw(left []slot, before []learner.Attempt, rng *rand.Rand) slot {
	last, run := -1, 0
	for _, a := range slices.Backward(before) {
		if run > 0 && positionOf(a) != last {
			break
		}
		last, run = positionOf(a), run+1
	}
	counts := map[int]int{}
	for _, s := range left {
		counts[s.position]++
	}
	cost := func(s slot) int {
		running := 1 + run*one(s.position == last)
		third := len(before) >= 2 && before[len(before)-1].Key == s.target.Key && before[len(before)-2].Key == s.target.Key
		return 4*one(running > longestRun) + 2*one(!canFinish(counts, len(left), s.position, running)) + one(third)
	}
	rng.Shuffle(len(left), func(i, j int) { left[i], left[j] = left[j], left[i] })
	return slices.MinFunc(left, func(a, b slot) int { return cost(a) - cost(b) })
}

// canFinish reports whether, with one more trial at a position, every position
// still has enough others left to break up its runs.
func canFinish(counts map[int]int, total, taken, running int) bool {
	for position, count := range counts {
		used := 0
		if position == taken {
			count, used = count-1, running
		}
		if others := total - 1 - count; count > longestRun*(others+1)-used {
			return false
		}
	}
	return true
}
