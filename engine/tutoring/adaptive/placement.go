// Package adaptive is the adaptive test that finds what a learner already
// knows. Two ways to infer share one selector and one set of stopping rules. The
// same answers always lead to the same questions, so a test can be taken up
// again from its answers alone.
package adaptive

import (
	"cmp"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Method is a way to infer from answers what is known.
type Method string

const (
	Joint     Method = "joint"     // weighs whole states of knowledge
	Propagate Method = "propagate" // passes BKT updates along the graph
)

// Answer is one response in a test. NoResponse is "I haven't learned this yet".
type Answer struct {
	course.Key
	Problem string
	Outcome record.Outcome
	Seconds float64 // 0 if not timed
	Slip    bool    // the instructor has set it aside
}

// belief is what a Method makes of the answers so far. Its slices have a
// probability for each topic.
type belief interface {
	learned() []float64
	// foresee fills in what learned would be after each answer to item, and
	// returns the chance of a right one.
	foresee(item Item, ifRight, ifWrong []float64) float64
	observe(item Item, outcome record.Outcome)
	// reaches reports whether answers say anything of a topic, given whether one
	// was about the topic itself or something above or beneath it.
	reaches(topic int, linked bool) bool
}

// Model starts tests on one syllabus. It is safe for concurrent use.
type Model struct {
	*Syllabus
	method   Method
	profiles []profile
	pace     pace
	seed     uint64
}

// NewModel learns what it can from the answers that earlier learners gave,
// oldest first. There need be none.
func NewModel(s *Syllabus, method Method, earlier [][]Answer, seed uint64) *Model {
	earlier = earlier[max(0, len(earlier)-mostEarlier):]
	m := &Model{Syllabus: s, method: method, pace: paceOf(earlier), seed: seed}
	if method == Joint {
		m.profiles = profilesFor(s, earlier)
	}
	return m
}

// Learner is what a test knows of its learner beforehand. The zero value is a newcomer.
type Learner struct {
	// Odds holds, for each concept that they have worked on, how many times
	// likelier that work is from someone who knows it.
	Odds map[course.Key]float64
	// CanAnswer, if not nil, limits the test to some problems, each asked once.
	CanAnswer func(Item) bool
}

// Test is one learner's test in progress.
type Test struct {
	model   *Model
	belief  belief
	answers []Answer
	trace   [][]float64 // learned before any answer, and after each
	pools   [][]Item    // what each topic has left to ask, best first
	scope   []int       // the topics under test that any question could bear on
	linked  []bool      // there is evidence on the topic, or above or beneath it
	counted []counted
}

// counted is an answer that is evidence.
type counted struct {
	Answer
	item   Item
	number int // its index among all the answers
}

// Start begins a test.
func (m *Model) Start(l Learner) *Test {
	t := &Test{model: m, pools: make([][]Item, len(m.topics)), linked: make([]bool, len(m.topics))}
	odds := slices.Repeat([]float64{1}, len(m.topics))
	for key, ratio := range l.Odds {
		if at, ok := m.index[key]; ok {
			odds[at] = ratio
			t.link(at)
		}
	}
	if m.method == Propagate {
		t.belief = newPropagation(m.Syllabus, odds)
	} else {
		t.belief = newCrowd(m, odds)
	}
	t.trace = [][]float64{slices.Clone(t.belief.learned())}

	for _, at := range m.placed {
		t.pools[at] = poolOf(m.topics[at].items, l.CanAnswer)
	}
	for _, at := range m.placed {
		if slices.ContainsFunc(m.placed, func(other int) bool { return len(t.pools[other]) > 0 && m.related(at, other) }) {
			t.scope = append(t.scope, at)
		}
	}
	return t
}

// poolOf puts first the problems that are hardest to guess and of middling
// difficulty, which say most about their concept. A template can come round again.
func poolOf(items []Item, canAnswer func(Item) bool) []Item {
	const drawsOfATemplate = 3
	pool := slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return canAnswer != nil && !canAnswer(item) })
	oddness := func(item Item) float64 { return item.hardness() * item.hardness() }
	slices.SortStableFunc(pool, func(a, b Item) int {
		return cmp.Or(cmp.Compare(a.guess(), b.guess()), cmp.Compare(oddness(a), oddness(b)))
	})
	if canAnswer != nil {
		return pool
	}
	templates := slices.DeleteFunc(slices.Clone(pool), func(item Item) bool { return !item.Problem.IsTemplate() })
	return append(pool, slices.Repeat(templates, drawsOfATemplate-1)...)
}

// Record takes an answer. One to a problem outside the syllabus is no evidence.
func (t *Test) Record(a Answer) {
	if item, ok := t.model.item(a); ok {
		pool := t.pools[item.topic]
		if at := slices.IndexFunc(pool, func(left Item) bool { return left.Problem == item.Problem }); at >= 0 {
			t.pools[item.topic] = slices.Delete(pool, at, at+1)
		}
		if !a.Slip {
			t.belief.observe(item, a.Outcome)
			t.counted = append(t.counted, counted{a, item, len(t.answers)})
			t.link(item.topic)
		}
	}
	t.answers = append(t.answers, a)
	t.trace = append(t.trace, slices.Clone(t.belief.learned()))
}

func (t *Test) link(topic int) {
	for other := range t.linked {
		t.linked[other] = t.linked[other] || t.model.related(topic, other)
	}
}

// Answers returns the answers recorded so far. They must not be changed.
func (t *Test) Answers() []Answer { return t.answers }

// guess is the chance of a right answer without knowing.
func (i Item) guess() float64 {
	if i.rule.OwnGuess {
		return i.rule.For(i.form).Guess
	}
	return min(i.rule.Luck(i.form), 1-i.rule.Slip)
}

// hardness is the author's rating of the problem, from -2 to 2.
func (i Item) hardness() float64 { return float64(cmp.Or(i.Problem.Difficulty, 3) - 3) }
