package placement

import (
	"maps"
	"math"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/adaptive"
)

// run is a logged test, worked through to its latest answer.
type run struct {
	state   *learner.State
	logged  *learner.Placement
	courses []*course.Course // in the version that the test began with

	model *adaptive.Model
	odds  map[course.Key]float64
	test  *adaptive.Test
}

func (p *Placements) pending(id record.ID, state *learner.State) (r *run, err error) {
	logged := state.PendingPlacement()
	if logged == nil {
		return nil, errNoTest(state)
	}
	if p.latest == nil || p.latest.logged.Test != logged.Test {
		p.latest, err = p.prepare(id, logged)
		if err != nil {
			return nil, err
		}
	}
	p.latest.catchUp(state, logged)
	return p.latest, nil
}

func (p *Placements) prepare(id record.ID, logged *learner.Placement) (*run, error) {
	courses, err := p.versions(logged)
	if err != nil {
		return nil, err
	}
	earlier, err := p.earlier(course.NewSet(courses), id, logged.Begun)
	if err != nil {
		return nil, err
	}
	syllabus := adaptive.NewSyllabus(courses, logged.Section)
	return &run{courses: courses, model: adaptive.NewModel(syllabus, adaptive.Joint, earlier, logged.Test.Rand().Uint64())}, nil
}

func (p *Placements) versions(logged *learner.Placement) (courses []*course.Course, err error) {
	courses = make([]*course.Course, len(logged.Courses))
	for i, id := range logged.Courses {
		courses[i], err = p.Catalog.Version(logged.Version, id)
		if err != nil {
			return nil, err
		}
	}
	return courses, nil
}

// earlier returns the answers of each placement on these courses that another
// learner had finished by some moment. Later ones are left out so that a paused
// test goes on as it would have.
func (p *Placements) earlier(courses course.Set, except record.ID, before record.Instant) (earlier [][]adaptive.Answer, err error) {
	isOurs := func(id string) bool { return courses.Course(id) != nil }
	var ids []record.ID
	for _, row := range p.Ledger.Rows() {
		if row.ID != except && slices.ContainsFunc(row.Courses, isOurs) {
			ids = append(ids, row.ID)
		}
	}
	for some := range slices.Chunk(ids, 100) { // bounds the states in memory
		states, err := p.Ledger.States(some)
		if err != nil {
			return nil, err
		}
		for _, state := range states {
			for _, test := range state.Placements {
				if !test.Accepted.IsZero() && test.AcceptedAt <= before && slices.ContainsFunc(test.Courses, isOurs) {
					earlier = append(earlier, answersOf(test, courses, state.Untimed))
				}
			}
		}
	}
	return earlier, nil
}

func answersOf(test *learner.Placement, courses course.Set, untimed bool) []adaptive.Answer {
	var answers []adaptive.Answer
	for _, a := range standing(test) {
		a.Key, _ = courses.Resolve(a.Key)
		if untimed {
			a.Seconds = 0
		}
		answers = append(answers, adaptive.Answer{
			Key: a.Key, Problem: a.Problem, Outcome: a.Mark.Outcome, Seconds: a.Seconds, Slip: a.Mark.Slip || a.Mark.Prompt != "",
		})
	}
	return answers
}

// catchUp records the answers that are new, or all again if the past has changed.
func (r *run) catchUp(state *learner.State, logged *learner.Placement) {
	r.state, r.logged = state, logged
	answers, odds := answersOf(logged, course.Set{}, state.Untimed), oddsOf(state, r.courses)
	if r.test == nil || !maps.Equal(odds, r.odds) || !slices.Equal(r.test.Answers(), answers[:min(len(answers), len(r.test.Answers()))]) {
		r.test, r.odds = r.model.Start(adaptive.Learner{Odds: odds}), odds
	}
	for _, a := range answers[len(r.test.Answers()):] {
		r.test.Record(a)
	}
}

// oddsOf weighs a returning learner's history. It is bounded, since they may
// have learned or forgotten since.
func oddsOf(state *learner.State, courses []*course.Course) map[course.Key]float64 {
	const ofMastery, most, least = 100, 20, 0.1
	odds := map[course.Key]float64{}
	for _, c := range courses {
		for _, concept := range c.Concepts {
			s := state.Standing(c, concept)
			switch key, ratio := c.Key(concept.ID), s.Learned/(1-s.Learned); {
			case s.Level() == learner.Stuck:
				odds[key] = least
			case s.MayMoveOn() && s.Clearance != learner.OnPlacement:
				odds[key] = ofMastery
			case s.Doubted && s.Run == 0:
				odds[key] = least
			case s.Traced > 0:
				odds[key] = min(max(ratio, least), most)
			case s.Placed: // most of these were inferred from the same few answers
				odds[key] = math.Pow(ratio, 0.1)
			}
		}
	}
	return odds
}

// rulesOf returns the stopping rules of some courses: of an academy, the most demanding.
func rulesOf(courses []*course.Course) course.Diagnostic {
	rules := courses[0].Diagnostic
	for _, c := range courses {
		rules.MinQuestions = max(rules.MinQuestions, c.Diagnostic.MinQuestions)
		rules.MaxQuestions = max(rules.MaxQuestions, c.Diagnostic.MaxQuestions)
		rules.ConvergenceThreshold = min(rules.ConvergenceThreshold, c.Diagnostic.ConvergenceThreshold)
	}
	return rules
}
