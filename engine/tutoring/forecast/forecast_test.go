package forecast_test

import (
	"fmt"
	"math"
	"testing"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/forecast"
)

func TestThePathStopsAtWhatIsMasteredAndPassesThroughWhatCannotBeTaught(t *testing.T) {
	c, taught := &course.Course{ID: "chain"}, []course.Point{{Problems: []*course.Problem{{ID: "p"}}}}
	var concepts []*course.Concept
	for i, points := range [][]course.Point{taught, taught, taught, nil, taught, nil} {
		concepts = append(concepts, &course.Concept{ID: fmt.Sprint(i), Points: points, Prerequisites: []course.Key{c.Key(fmt.Sprint(i - 1))}})
	}
	c.SetConcepts(concepts)
	state := learner.New()
	state.Concepts[c.Key("1")] = &learner.Standing{Status: record.Mastered}

	path := forecast.PathTo([]course.Key{c.Key("5"), c.Key("1")}, state, course.NewSet([]*course.Course{c}))
	if got := fmt.Sprint(path.Left, path.Before, path.Work); got != "1 [chain:2 chain:4] 3" {
		t.Errorf("got %s", got)
	}
}

func TestMostSteadyPupilsArriveWithinANarrowRange(t *testing.T) {
	c := cover(25, habits{}, 8, 0)
	if c.within() < 0.7 || c.width > 1.5*c.wait {
		t.Errorf("%.0f%% arrived within ranges of %.0f days, after %.0f", 100*c.within(), c.width/c.given, c.wait/c.given)
	}
}

func TestMoreWorkTakesLonger(t *testing.T) {
	p := newPupil(1, habits{})
	p.passWeeks(8)
	p.aim()
	pace := p.pace(p.today)
	_, latest := pace.Simulate(forecast.Path{Work: 2}, p.today, p.dice).Range()
	if earliest, _ := pace.Simulate(forecast.Path{Work: 20}, p.today, p.dice).Range(); earliest <= latest {
		t.Errorf("20 concepts from %s, but 2 until %s", earliest, latest)
	}
	if chance := pace.Simulate(forecast.Path{Work: 5000}, p.today, p.dice).Probability(p.today.Plus(forecast.Horizon)); chance != 0 {
		t.Errorf("5,000 concepts have a chance of %g", chance)
	}
}

func TestOnlyLessonsOfTheLastHalfYearShowAPace(t *testing.T) {
	p := newPupil(1, habits{})
	p.passWeeks(8)
	p.aim()
	last := p.today
	for days, lessons := range map[int]int{0: 8, -14: 6, forecast.Memory: 1, 365: 0} {
		p.today = last.Plus(days)
		if pace := p.pace(p.today); pace.Lessons != lessons || pace.IsKnown() != (lessons > 1) {
			t.Errorf("%d days on: %d lessons, known %t", days, pace.Lessons, pace.IsKnown())
		}
	}
}

func TestWorkThatGoesElsewhereLowersTheGoalsShare(t *testing.T) {
	p := newPupil(1, habits{})
	p.passWeeks(3)
	p.goal = []course.Key{p.course.Key("c0")}
	setOn := p.today
	if share := p.pace(setOn).Share(); math.Abs(share-0.83) > 0.01 {
		t.Errorf("a new goal has a share of %g", share)
	}
	p.passWeeks(3)
	if share := p.pace(setOn).Share(); share > 0.4 {
		t.Errorf("after three lessons elsewhere it has %g", share)
	}
}
