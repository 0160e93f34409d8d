package forecast

import (
	"maps"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

const (
	// Memory is the number of days for which a lesson still says something of the learner's pace.
	Memory = 26 * 7
	// LongestGap is the most days between two lessons that is a habit and not a break.
	LongestGap = 5 * 7
)

// A forecast needs this many lessons, and this many concepts learned in them.
const (
	FewestLessons = 3
	FewestLearned = 2
)

// Pace is how a learner's recent lessons have gone, in the courses of one goal.
// A lesson is a day with answers that were given in order to learn.
type Pace struct {
	Lessons int
	Learned int // concepts that the learner moved on from in them, and is not stuck on
	// LastLesson can be older than Memory. It is zero if there never was one.
	LastLesson record.Day

	sizes    []float64 // the answers in each lesson
	gaps     []float64 // the days from each to the next
	costs    []float64 // the answers that each learned concept took
	answers  float64
	progress float64 // in concepts, whole and part

	// Since the goal was set, the answers that went toward it and those that did not.
	toward, elsewhere float64
	// Of the lessons that came while a concept waited to be confirmed, those that did and did not confirm it.
	confirming, unconfirming float64
}

// History is a learner's record as it stands today.
type History struct {
	Timeline []learner.Event
	State    *learner.State
	Courses  course.Set
	Today    record.Day
}

// Pace measures the work toward a goal that was set on some day.
func (h History) Pace(path Path, setOn record.Day) Pace {
	var p Pace
	byDay, byConcept := map[record.Day]float64{}, map[course.Key]float64{}
	for _, e := range h.Timeline {
		key, ok := h.taught(e)
		if !ok || !path.courses[key.Course] {
			continue
		}
		p.LastLesson = e.Day
		if e.Day < h.Today.Plus(-Memory) {
			continue
		}
		answers := float64(e.AsTally().Total)
		p.answers += answers
		byDay[e.Day] += answers
		byConcept[key] += answers
		if e.Day > setOn && path.serves[key] {
			p.toward += answers
		} else if e.Day > setOn {
			p.elsewhere += answers
		}
	}
	days := slices.Sorted(maps.Keys(byDay))
	p.addLessons(days, byDay)
	p.addConcepts(byConcept, days, h)
	return p
}

// taught returns the concept of a trial or tally that was part of learning it. One that
// is undated, or dated by a clock that ran ahead, belongs to no lesson.
func (h History) taught(e learner.Event) (course.Key, bool) {
	if !e.IsObservation() || !e.Stands() || e.Day == 0 || e.Day > h.Today {
		return course.Key{}, false
	}
	t := e.AsTally()
	return h.State.Present(t.Key), t.Kind == record.Teaching || t.Kind == record.Guided || t.Kind == record.Correction
}

func (p *Pace) addLessons(days []record.Day, answers map[record.Day]float64) {
	p.Lessons = len(days)
	for i, day := range days {
		p.sizes = append(p.sizes, answers[day])
		if i > 0 && day.Since(days[i-1]) <= LongestGap {
			p.gaps = append(p.gaps, float64(day.Since(days[i-1])))
		}
	}
	if len(p.gaps) == 0 {
		p.gaps = []float64{LongestGap}
	}
}

// addConcepts gives no credit for what was known already, or found by a placement.
func (p *Pace) addConcepts(answers map[course.Key]float64, days []record.Day, h History) {
	for _, key := range slices.SortedFunc(maps.Keys(answers), learner.CompareKeys) {
		concept := h.Courses.Concept(key)
		if concept == nil {
			continue
		}
		switch standing := h.State.Standing(h.Courses.Course(key.Course), concept); {
		case standing.Level() == learner.Stuck:
		case !standing.MayMoveOn():
			p.progress += partDone(concept, standing)
		case standing.MovedOn >= h.Today.Plus(-Memory) && standing.Basis != learner.ByPlacement:
			p.Learned++
			p.progress++
			p.costs = append(p.costs, answers[key])
			p.addWait(standing, days)
		}
	}
}

// addWait counts the lessons from moving on to mastery, or to now.
func (p *Pace) addWait(standing learner.Standing, days []record.Day) {
	for _, day := range days {
		if day > standing.MovedOn && (standing.Status != record.Mastered || day < standing.MasteredOn) {
			p.unconfirming++
		}
	}
	if standing.Basis == learner.ByEvidence {
		p.confirming++
	}
}

// IsKnown reports whether there is enough history to forecast from.
func (p Pace) IsKnown() bool { return p.Lessons >= FewestLessons && p.Learned >= FewestLearned }
