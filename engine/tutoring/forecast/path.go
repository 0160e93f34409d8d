// Package forecast says when a learner may reach a goal, by simulating further
// lessons like the ones that they have had.
package forecast

import (
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
)

// Path is what lies between a learner and a goal.
type Path struct {
	Left   int          // of the goal's own concepts, those not mastered
	Before []course.Key // what they build on that has yet to be learned, each after its prerequisites
	// Work counts those of both that need teaching, less the part that is done of those in hand.
	Work float64
	// Of those Left, so many need only confirming, and so many will once they are taught.
	toConfirm, toTeach int
	// Stuck are those of both on which more lessons like the last would get nowhere.
	Stuck []course.Key

	serves  map[course.Key]bool // the goal, and all that it builds on
	courses map[string]bool     // of those
}

// PathTo follows a goal's concepts, which must be among courses, back to what is
// learned. Like the frontier, it passes through a prerequisite that cannot be taught.
func PathTo(goal []course.Key, state *learner.State, courses course.Set) Path {
	p := Path{serves: map[course.Key]bool{}, courses: map[string]bool{}}
	for _, key := range ancestry(goal, courses, func(course.Key) bool { return false }) {
		p.serves[key], p.courses[key.Course] = true, true
	}
	own := map[course.Key]bool{}
	for _, key := range goal {
		own[key] = true
	}
	unconfirmed := slices.DeleteFunc(slices.Clone(goal), func(key course.Key) bool { return !state.MayMoveOn(key) || state.HasMastered(key) })
	for _, key := range append(unconfirmed, ancestry(goal, courses, state.MayMoveOn)...) {
		if concept := courses.Concept(key); own[key] || concept.CanBeTaught() {
			p.add(key, own[key], concept, state.Standing(courses.Course(key.Course), concept))
		}
	}
	return p
}

func (p *Path) add(key course.Key, isOwn bool, concept *course.Concept, standing learner.Standing) {
	p.Work += 1 - partDone(concept, standing)
	if trouble := standing.Trouble(); trouble != "" && trouble != learner.Missing { // which may be one bad day
		p.Stuck = append(p.Stuck, key)
	}
	if !isOwn {
		p.Before = append(p.Before, key)
		return
	}
	p.Left++
	if standing.MayMoveOn() {
		p.toConfirm++
	} else if concept.Program == nil {
		p.toTeach++
	}
}

// Behind returns the path with some other work queued before it.
func (p Path) Behind(queue Path) Path {
	p.Work = queue.Work
	return p
}

// ancestry lists concepts, each after its prerequisites, going no further back than any at which it stops.
func ancestry(keys []course.Key, courses course.Set, stops func(course.Key) bool) (list []course.Key) {
	seen := map[course.Key]bool{}
	var visit func([]course.Key)
	visit = func(keys []course.Key) {
		for _, key := range keys {
			if concept := courses.Concept(key); concept != nil && !seen[key] && !stops(key) {
				seen[key] = true
				visit(concept.Prerequisites)
				list = append(list, key)
			}
		}
	}
	visit(keys)
	return list
}

// partDone is the share of a concept's run of right answers that the learner has behind them.
func partDone(concept *course.Concept, standing learner.Standing) float64 {
	if standing.MayMoveOn() {
		return 1
	}
	left := explain.ToMoveOn(standing, concept).Most
	if left == 0 || concept.Program != nil { // no run is enough
		return 0
	}
	return float64(standing.Run) / float64(standing.Run+left)
}
