package forecast_test

import (
	"cmp"
	"encoding/binary"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/forecast"
	"foothold/engine/tutoring/selector"
	"foothold/engine/tutoring/sim"
)

// habits are how a pupil's weeks go. The forecast is told none of it.
type habits struct {
	absence  float64 // the chance of missing a week, with lessons of uneven length
	harder   float64 // how much less is learned from each answer at the end of the course
	distract float64 // the chance that a concept taken up is not for the goal
	holidays bool    // two weeks off in every eight
}

// pupil knows or does not know each concept, and is taught until the real fold
// lets them move on. Each lesson opens by confirming what is waiting for that.
type pupil struct {
	habits
	course *course.Course
	dice   *rand.Rand
	log    []record.Entry
	state  *learner.State
	today  record.Day
	week   int
	goal   []course.Key

	learn, slip float64
	answers     int // in a usual lesson
	inHand      *course.Concept
	minds       map[course.Key]*sim.Pupil
}

func newPupil(seed uint64, h habits) *pupil {
	dice := rand.New(rand.NewPCG(seed, 1))
	return &pupil{
		habits: h, course: sim.Course(80, dice), dice: dice, state: learner.New(),
		minds: map[course.Key]*sim.Pupil{}, today: 20260105, week: dice.IntN(8),
		learn: 0.08 + 0.32*dice.Float64(), slip: 0.03 + 0.12*dice.Float64(), answers: 16 + dice.IntN(20),
	}
}

func (p *pupil) courses() course.Set { return course.NewSet([]*course.Course{p.course}) }

func (p *pupil) path() forecast.Path { return forecast.PathTo(p.goal, p.state, p.courses()) }

func (p *pupil) pace(setOn record.Day) forecast.Pace {
	history := forecast.History{Timeline: learner.Timeline(p.log), State: p.state, Courses: p.courses(), Today: p.today}
	return history.Pace(p.path(), setOn)
}

// aim makes a goal of three concepts from a little further on in the course.
func (p *pupil) aim() {
	ahead := slices.DeleteFunc(slices.Clone(p.course.Concepts), func(c *course.Concept) bool { return p.state.MayMoveOn(p.course.Key(c.ID)) })
	for _, at := range p.dice.Perm(min(30, len(ahead)))[:3] {
		p.goal = append(p.goal, p.course.Key(ahead[at].ID))
	}
}

func (p *pupil) passWeeks(weeks int) {
	for range weeks {
		p.today, p.week = p.today.Plus(7), p.week+1
		if p.dice.Float64() < p.absence || p.holidays && p.week%8 >= 6 {
			continue
		}
		p.confirm()
		for range int(float64(p.answers) * (1 + 2*p.absence*(2*p.dice.Float64()-1))) {
			p.answer()
		}
	}
}

func (p *pupil) confirm() {
	for _, key := range slices.SortedFunc(maps.Keys(p.minds), learner.CompareKeys) {
		waits := func() bool { return p.state.MayMoveOn(key) && !p.state.HasMastered(key) }
		for asked, missed := 0, 0; waits() && (asked == 0 || selector.CanConfirm(*p.state.Concepts[key],
			p.course.Concept(key.Concept), p.today, asked)) && missed < learner.ReopenAfterLapses; asked++ {
			if !p.ask(key, record.Maintenance) {
				missed++
			}
		}
	}
}

func (p *pupil) answer() {
	if p.inHand == nil || p.state.MayMoveOn(p.course.Key(p.inHand.ID)) {
		if !p.takeUp() {
			return
		}
	}
	p.ask(p.course.Key(p.inHand.ID), record.Teaching)
}

func (p *pupil) ask(key course.Key, kind record.Kind) (right bool) {
	trial := &record.Trial{Key: key, Mark: record.Mark{Kind: kind, Outcome: record.Incorrect}, Form: bkt.Form{Choices: 4}}
	right = p.minds[key].Answer(key, 0.25)
	if right {
		trial.Outcome = record.Correct
	}
	n := int64(len(p.log) + 1)
	e := record.Entry{When: record.When{Day: p.today}, Recorded: record.Instant(n), Place: n, Body: record.Body{Trial: trial}}
	binary.BigEndian.PutUint64(e.ID[:], uint64(n))
	p.log = append(p.log, e)
	p.state.Extend(p.log[n-1:], nil)
	return right
}

// takeUp turns to the first concept of the frontier that serves the goal or, if distracted, that does not.
func (p *pupil) takeUp() bool {
	frontier := p.state.Frontier(p.courses())
	needed := slices.Concat(p.path().Before, p.goal)
	distracted := p.dice.Float64() < p.distract
	ready := func(c *course.Concept) bool { return frontier.Holds(p.course, c) }
	at := slices.IndexFunc(p.course.Concepts, func(c *course.Concept) bool {
		return ready(c) && slices.Contains(needed, p.course.Key(c.ID)) != distracted
	})
	if at < 0 {
		at = slices.IndexFunc(p.course.Concepts, ready)
		if at < 0 {
			return false
		}
	}
	ease := math.Exp(0.5*p.dice.NormFloat64()) * (1 - p.harder*float64(at)/float64(len(p.course.Concepts)))
	p.inHand = p.course.Concepts[at]
	key := p.course.Key(p.inHand.ID)
	p.minds[key] = cmp.Or(p.minds[key], &sim.Pupil{Prior: 0.2, Learn: p.learn * ease, Slip: p.slip, Rand: p.dice})
	return true
}

// outcome sets a goal after some weeks, forecasts some weeks after that, and
// teaches until it is reached. It is false if no forecast was given.
func outcome(seed uint64, h habits, before, after int) (f forecast.Forecast, from, reached record.Day, ok bool) {
	p := newPupil(seed, h)
	p.passWeeks(before)
	p.aim()
	setOn := p.today
	p.passWeeks(after)
	pace := p.pace(setOn)
	if !pace.IsKnown() || p.path().Left == 0 || len(p.path().Stuck) > 0 {
		return nil, 0, 0, false
	}
	f, from = pace.Simulate(p.path(), p.today, rand.New(rand.NewPCG(seed, 2))), p.today
	for p.path().Left > 0 {
		p.passWeeks(1)
	}
	return f, from, p.today, true
}
