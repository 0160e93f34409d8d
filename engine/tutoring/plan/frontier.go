package plan

import (
	"cmp"
	"math"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

const (
	usualMinutes  = 12 // for a concept whose author gives no estimate
	fewestMinutes = 5  // that are worth giving to one more concept
)

// candidate is a topic on the frontier.
type candidate struct {
	*topic
	stake
}

// Frontier returns the concepts on the frontier, best first.
func (s Situation) Frontier() []course.Key {
	var keys []course.Key
	for _, c := range s.frontier() {
		keys = append(keys, c.key)
	}
	return keys
}

// ready returns the frontier without the concepts that have run out of problems for the day.
func (s Situation) ready() []candidate {
	return slices.DeleteFunc(s.frontier(), func(c candidate) bool { return c.isSpent(s.Day) })
}

func (s Situation) frontier() []candidate {
	frontier, stakes := s.State.Frontier(s.Known), s.stakes()
	var ready []candidate
	var latest *topic
	most := 0
	for _, t := range s.topics() {
		if latest == nil || t.LastDay > latest.LastDay {
			latest = t
		}
		if frontier.Holds(t.course, t.concept) {
			ready, most = append(ready, candidate{t, stakes[t.key]}), max(most, stakes[t.key].unlocks)
		}
	}
	return sortedBy(ready, func(c candidate) float64 { return -s.merit(c, most, latest.course) })
}

// merit weighs a candidate. Between equals, the author's order decides.
func (s Situation) merit(c candidate, mostUnlocked int, inHand *course.Course) float64 {
	merit := 0.0
	add := func(applies bool, weight float64) {
		if applies {
			merit += weight
		}
	}
	add(c.isSpent(s.Day), -100)
	add(s.State.Verdict(c.key) == record.NeedsTeaching, 10)
	// Any step toward a goal beats any other, and the zone beats how far the step goes.
	add(c.unlocks > 0, 3+0.5*float64(c.unlocks)/float64(max(mostUnlocked, 1)))
	add(c.isMeasured(), s.Zone.fit(c.chance()))
	add(c.isBegun(), 0.25)
	add(c.Level() == learner.Stuck, -0.5)
	add(c.course == inHand, 0.1)
	// A school topic was added to be worked on. Anything else without problems may be only a heading.
	add(c.key.Course == record.SchoolCourse, 0.5)
	add(c.key.Course != record.SchoolCourse && !c.concept.CanBeTaught() && !c.isBegun(), -1)
	return merit
}

// fit is 1 within the zone, and falls to 0 far from it. It falls more slowly
// above, where a concept is soon finished.
func (z Zone) fit(chance float64) float64 {
	const reach = 0.3
	switch {
	case chance < z.Low:
		return 0.7 * max(1-(z.Low-chance)/reach, 0)
	case chance > z.High:
		return 0.8
	}
	return 1
}

func (t *topic) chance() float64 { return t.concept.Rule.Solve(t.Learned) }

// isMeasured reports whether the estimate is the learner's own, and not only the course's prior.
func (t *topic) isMeasured() bool { return t.Traced > 0 || t.Placed }

// isBegun leaves out a concept that has only been asked about in a placement.
func (t *topic) isBegun() bool {
	return t.Status == record.InProgress && (!t.Placed || t.Traced > 0 || t.Doubted)
}

// minutes is the author's estimate, less for what is already known.
func (t *topic) minutes() int {
	minutes := float64(cmp.Or(t.concept.EstimatedMinutes, usualMinutes))
	if t.isMeasured() {
		minutes *= min(1.2-t.Learned*0.8, 1)
	}
	return min(max(int(math.Round(minutes)), fewestMinutes), record.LongestLesson)
}

// fill shares all of the minutes among the best candidates. Time to spare goes
// to those too: what they open cannot be planned until the learner moves on from them.
func (s Situation) fill(ready []candidate, minutes int) []Step {
	count, needed := 0, 0
	for _, c := range ready {
		if left := minutes - needed; left < 1 || count > 0 && left < max(fewestMinutes, c.minutes()*2/3) {
			break
		}
		count, needed = count+1, needed+c.minutes()
	}
	steps := s.learnSteps(ready[:count])
	for i := range steps {
		own := steps[i].Minutes
		steps[i].Minutes = max(minutes*own/needed, 1)
		minutes, needed = minutes-steps[i].Minutes, needed-own
	}
	return steps
}

func (s Situation) learnSteps(ready []candidate) []Step {
	steps, dependants := make([]Step, len(ready)), s.dependants()
	for i, c := range ready {
		steps[i] = Step{Key: c.key, Kind: record.ToLearn, Minutes: c.minutes(), Why: s.whyLearn(c, dependants[c.key])}
	}
	return steps
}

// dependants returns, for each concept, the topics still to be learned that build directly on it.
func (s Situation) dependants() map[course.Key][]*topic {
	dependants := map[course.Key][]*topic{}
	for _, t := range s.topics() {
		for _, prerequisite := range t.concept.Prerequisites {
			if !t.MayMoveOn() {
				dependants[prerequisite] = append(dependants[prerequisite], t)
			}
		}
	}
	return dependants
}

// Ahead returns the frontier, and then what joins it once that is learned.
func (s Situation) Ahead() []course.Key {
	return append(s.Frontier(), s.Opens(s.learnSteps(s.frontier()))...)
}

// Opens returns the concepts that join the frontier if all that steps teach is learned.
func (s Situation) Opens(steps []Step) []course.Key {
	frontier, taught := s.State.Frontier(s.Known), map[course.Key]bool{}
	for _, step := range steps {
		taught[step.Key] = taught[step.Key] || step.Kind == record.ToLearn
	}
	blocks := func(key course.Key) bool { return !taught[key] && !frontier.Passed(key) }
	var opened []course.Key
	for _, t := range s.topics() {
		if !t.MayMoveOn() && !taught[t.key] && !frontier.Holds(t.course, t.concept) && !slices.ContainsFunc(t.concept.Prerequisites, blocks) {
			opened = append(opened, t.key)
		}
	}
	return opened
}
