package adaptive_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/record"
	"foothold/engine/tutoring/adaptive"
	"foothold/engine/tutoring/sim"
)

var methods = []adaptive.Method{adaptive.Joint, adaptive.Propagate}

func dice(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 2027)) }

// written reads a course whose concepts are given as "id: more keys". Each has
// three typed problems, unless its id is in capitals.
func written(t testing.TB, concepts ...string) *course.Course {
	t.Helper()
	text := "course: {id: k, name: K}\nconcepts:\n"
	for _, concept := range concepts {
		id, more, _ := strings.Cut(concept, ":")
		text += fmt.Sprintf("- id: %s\n  name: %[1]s\n  %s\n", strings.ToLower(id), strings.TrimSpace(more))
		if id == strings.ToLower(id) {
			text += "  problems:\n"
			for n := range 3 {
				text += fmt.Sprintf("  - {id: %s%d, type: fill_blank, question: Q, correct: x}\n", id, n)
			}
		}
	}
	result := coursefile.Read(fstest.MapFS{"k.yaml": {Data: []byte(text)}}, "k.yaml")
	if result.Failed() {
		t.Fatal(result.Findings)
	}
	return result.Courses[0]
}

func chain(t testing.TB) *course.Course {
	return written(t, "a", "b: prerequisites: [a]", "c: prerequisites: [b]", "d: prerequisites: [c]", "e: prerequisites: [d]")
}

func modelOf(c *course.Course, method adaptive.Method, earlier ...[]adaptive.Answer) *adaptive.Model {
	return adaptive.NewModel(adaptive.NewSyllabus([]*course.Course{c}, ""), method, earlier, 0)
}

var outcomes = map[byte]record.Outcome{'+': record.Correct, '-': record.Incorrect, '?': record.NoResponse}

// answers reads a script such as "a0+ b1- c0?".
func answers(script string, seconds float64) (all []adaptive.Answer) {
	for move := range strings.FieldsSeq(script) {
		all = append(all, adaptive.Answer{Key: key(move[:1]), Problem: move[:2], Outcome: outcomes[move[2]], Seconds: seconds})
	}
	return all
}

func key(concept string) course.Key { return course.Key{Course: "k", Concept: concept} }

func after(m *adaptive.Model, l adaptive.Learner, given []adaptive.Answer) map[string]adaptive.Finding {
	test, found := m.Start(l), map[string]adaptive.Finding{}
	for _, a := range given {
		test.Record(a)
	}
	for _, f := range test.Findings() {
		found[f.Concept] = f
	}
	return found
}

func play(m *adaptive.Model, script string) map[string]adaptive.Finding {
	return after(m, adaptive.Learner{}, answers(script, 0))
}

// sit runs a test to its end.
func sit(m *adaptive.Model, rules course.Diagnostic, isRight func(adaptive.Item) bool) *adaptive.Test {
	test := m.Start(adaptive.Learner{})
	for test.Ending(rules) == "" {
		item, _ := test.Next()
		a := adaptive.Answer{Key: item.Key, Problem: item.Problem.ID, Outcome: record.Incorrect}
		if isRight(item) {
			a.Outcome = record.Correct
		}
		test.Record(a)
	}
	return test
}

func near(t *testing.T, what string, got, expected float64) {
	t.Helper()
	want.Near(t, what, got, expected, 0.0005)
}

func ascending(t *testing.T, what string, values ...float64) {
	t.Helper()
	if !slices.IsSorted(values) || len(slices.Compact(slices.Clone(values))) < len(values) {
		t.Errorf("%s: %.3f should rise", what, values)
	}
}

func TestPropagatePassesARightAnswerDownTheStrongestPathOnce(t *testing.T) {
	c := written(t, "a", "b: prerequisites: [a]", "c: encompassing: [{concept: a, weight: 0.8}]",
		"d: prerequisites: [b, c]", "e: prerequisites: [d]", "f: prerequisites: [a]")
	found := play(modelOf(c, adaptive.Propagate), "d0+")
	const rise = 0.3182 // before the learning step
	near(t, "the concept asked", found["d"].Learned, 0.8364)
	near(t, "a prerequisite", found["b"].Learned, 0.5+0.3*rise)
	near(t, "the foundation of both", found["a"].Learned, 0.5+0.3*0.8*rise)
	near(t, "a dependant", found["e"].Learned, 0.5)
	near(t, "another branch, on which there is no evidence,", found["f"].Learned, 0.2)
}

func TestPropagatePassesLessOfAWrongAnswerUp(t *testing.T) {
	found := play(modelOf(chain(t), adaptive.Propagate), "b0-")
	near(t, "the concept asked", found["b"].Learned, 0.2)
	const fall = 0.3889 // before the learning step
	ascending(t, "dependants", 0.5-0.29*fall, found["c"].Learned, found["d"].Learned, 0.5)
}

func TestJointInfersBothWaysAndSaysFromWhichAnswers(t *testing.T) {
	found := play(modelOf(chain(t), adaptive.Joint), "c0+ d0- c1+ d1-")
	ascending(t, "e, 30%, 80%, a", found["e"].Learned, 0.3, 0.8, found["a"].Learned)
	if a, c := found["a"], found["c"]; a.Asked != nil || !slices.Contains(a.Because, 0) || !slices.Equal(c.Asked, []int{0, 2}) {
		t.Errorf("a is %#v and c is %#v", a, c)
	}
}

func TestJointBelievesAnswersOverTheGraph(t *testing.T) {
	found := play(modelOf(chain(t), adaptive.Joint), "a0- a1- a2- e0+ e1+ e2+")
	ascending(t, "a, 10%, 90%, e", found["a"].Learned, 0.1, 0.9, found["e"].Learned)
}

func TestNotHavingLearnedItSaysMoreThanAnErrorAndASlipSaysNothing(t *testing.T) {
	for _, method := range methods {
		m := modelOf(chain(t), method)
		ascending(t, string(method), play(m, "c0?")["c"].Learned, play(m, "c0-")["c"].Learned)
		slipped := answers("c0+ c1-", 0)
		slipped[1].Slip = true
		near(t, "after a slip", after(m, adaptive.Learner{}, slipped)["c"].Learned, play(m, "c0+")["c"].Learned)
	}
}

func TestAConceptWithoutProblemsIsInferredOnlyAlongTheGraph(t *testing.T) {
	found := play(modelOf(written(t, "A", "b: prerequisites: [a]", "Z"), adaptive.Joint), "b0+ b1+ b2+")
	if found["a"].Status != record.Mastered {
		t.Errorf("the prerequisite is at %.2f", found["a"].Learned)
	}
	if z := found["z"]; z.Informed || z.Status != record.Unstarted || z.Learned != 0.2 || z.Velocity != 1 {
		t.Errorf("the concept that stands apart is %#v", z)
	}
}

func TestTheFirstQuestionSplitsAChain(t *testing.T) {
	if item, _ := modelOf(chain(t), adaptive.Joint).Start(adaptive.Learner{}).Next(); item.Concept == "a" || item.Concept == "e" {
		t.Errorf("it starts at an end, with %s", item.Concept)
	}
}

func TestEachStoppingRule(t *testing.T) {
	c := sim.Course(40, dice(1))
	half := sim.Grown.Knowledge([]*course.Course{c}, dice(3))
	for _, rule := range []struct {
		c      *course.Course
		rules  course.Diagnostic
		knows  func(adaptive.Item) bool
		ending adaptive.Ending
		asked  func(int) bool
	}{
		{c, course.Diagnostic{MaxQuestions: 3}, func(i adaptive.Item) bool {
			return half[i.Key]
		}, adaptive.AtLimit, func(n int) bool { return n == 3 }},
		{c, course.Diagnostic{MinQuestions: 6, MaxQuestions: 60, ConvergenceThreshold: 41}, func(i adaptive.Item) bool {
			return half[i.Key]
		}, adaptive.Converged, func(n int) bool { return n == 6 }},
		{c, c.Diagnostic, func(adaptive.Item) bool { return true }, adaptive.Settled, func(n int) bool { return n < 20 }},
		{written(t, "A", "B"), c.Diagnostic, nil, adaptive.Exhausted, func(n int) bool { return n == 0 }},
	} {
		test := sit(modelOf(rule.c, adaptive.Joint), rule.rules, rule.knows)
		if got, asked := test.Ending(rule.rules), len(test.Answers()); got != rule.ending || !rule.asked(asked) {
			t.Errorf("it ended %q after %d questions, want %q", got, asked, rule.ending)
		}
	}
}

func TestTheSameAnswersLeadToTheSameFindings(t *testing.T) {
	c, coin := sim.Course(30, dice(1)), dice(2)
	first := sit(modelOf(c, adaptive.Joint), course.Diagnostic{MaxQuestions: 8}, func(adaptive.Item) bool { return coin.IntN(2) == 0 })
	again := modelOf(c, adaptive.Joint).Start(adaptive.Learner{})
	for _, a := range first.Answers() {
		again.Record(a)
	}
	if !reflect.DeepEqual(first.Findings(), again.Findings()) {
		t.Error("replaying the answers, without choosing the questions, gave other findings")
	}
}

func TestOddCoursesAndLearnersEndWithSoundFindings(t *testing.T) {
	coin, exact := dice(1), chain(t)
	for _, concept := range exact.Concepts {
		concept.Rule.Slip = 0
		concept.Rule.Guess = 0
		concept.Rule.OwnGuess = true
	}
	for name, c := range map[string]*course.Course{
		"no edges": written(t, "a", "b", "c"), "one concept": written(t, "a"), "no problems": written(t, "A", "B: prerequisites: [a]"),
		"no slips or guesses": exact,
		"a loop":              written(t, "a: encompassing: [{concept: b, weight: 1}]", "b: prerequisites: [a]"),
	} {
		for _, method := range methods {
			for _, chance := range []float64{0, 0.5, 1} {
				test := sit(modelOf(c, method), c.Diagnostic, func(adaptive.Item) bool { return coin.Float64() < chance })
				for _, f := range test.Findings() {
					sound := f.Learned > 0 && f.Learned < 1 && f.Velocity >= 0.7 && f.Velocity <= 1.3
					if !sound || chance == 0 && f.Status != record.Unstarted {
						t.Errorf("%s, %s, right %.0f%% of the time: %#v", name, method, 100*chance, f)
					}
				}
			}
		}
	}
}

func TestAGuesserIsCalledAMasterOfAlmostNothing(t *testing.T) {
	c, mastered := sim.Course(40, dice(1)), 0
	m := modelOf(c, adaptive.Joint)
	const guessers = 10
	for seed := range guessers {
		coin := dice(seed)
		for _, f := range sit(m, c.Diagnostic, func(adaptive.Item) bool { return coin.IntN(4) == 0 }).Findings() {
			if f.Status == record.Mastered {
				mastered++
			}
		}
	}
	if mastered > guessers {
		t.Errorf("%d guessers were placed past %d concepts", guessers, mastered)
	}
}

func TestGettingOnlyTheHardOnesRightDoesNotVouchForTheEasyOnes(t *testing.T) {
	for seed := range 6 {
		c, wrongly := sim.Course(20+12*seed, dice(seed)), 0
		isHard := func(concept string) bool { return slices.Index(c.Concepts, c.Concept(concept)) >= len(c.Concepts)/2 }
		for _, f := range sit(modelOf(c, adaptive.Joint), c.Diagnostic, func(item adaptive.Item) bool {
			return isHard(item.Concept)
		}).Findings() {
			if f.Status == record.Mastered && !isHard(f.Concept) {
				wrongly++
			}
		}
		if wrongly > len(c.Concepts)/10 {
			t.Errorf("%d of %d easy concepts are called mastered", wrongly, len(c.Concepts)/2)
		}
	}
}

func TestEarlierLearnersTeachWhatTheGraphLeavesOut(t *testing.T) {
	c := written(t, "a", "b", "c", "d")
	earlier := slices.Repeat([][]adaptive.Answer{answers("a0+ b0+ c0- d0-", 0), answers("a0- b0- c0+ d0+", 0)}, 40)
	found := play(modelOf(c, adaptive.Joint, earlier...), "a0+ a1+")
	ascending(t, "c, 25%, 75%, b", found["c"].Learned, 0.25, 0.75, found["b"].Learned)
	ascending(t, "c with them, and without", found["c"].Learned, play(modelOf(c, adaptive.Joint), "a0+ a1+")["c"].Learned)
}

func TestALearnersOwnHistoryIsThePrior(t *testing.T) {
	for _, method := range methods {
		m, returning := modelOf(chain(t), method), adaptive.Learner{Odds: map[course.Key]float64{key("a"): 100, key("b"): 100}}
		if item, _ := m.Start(returning).Next(); item.Concept < "c" {
			t.Errorf("%s asks about %s, which is mastered", method, item.Concept)
		}
		ascending(t, "90%, b", 0.9, after(m, returning, answers("c0-", 0))["b"].Learned)
	}
}

func TestVelocity(t *testing.T) {
	m := modelOf(chain(t), adaptive.Joint)
	of := func(concept, script string, seconds float64) float64 {
		return after(m, adaptive.Learner{}, answers(script, seconds))[concept].Velocity
	}
	const right, wrong = "a0+ b0+ c0+", "a0- b0- c0-"
	ascending(t, "wrong, usual, slow, untimed, quick", 0.7, of("d", wrong, 0),
		1, of("d", right, 40), of("d", right, 0), of("d", right, 5), 1.3)
	near(t, "with no answers", of("d", "", 0), 1)
	near(t, "after pauses", of("d", right, 500), of("d", right, 0))
	near(t, "after very fast errors", of("d", wrong, 1), of("d", wrong, 0))
	ascending(t, "beneath the quick answers, and above them", of("a", "c0+ c1+", 5), of("d", "c0+ c1+", 5))

	m = modelOf(chain(t), adaptive.Joint, slices.Repeat([][]adaptive.Answer{answers(right, 3)}, 20)...)
	ascending(t, "slower than earlier learners", of("d", right, 8), of("d", right, 0))
}

func TestJointBeatsPropagateWithHalfTheQuestions(t *testing.T) {
	c := sim.Course(80, dice(1))
	joint := errorCurve(fixed(c), adaptive.Joint, 20, 10)
	if propagate := errorCurve(fixed(c), adaptive.Propagate, 20, 20); joint[9] > propagate[19] {
		t.Errorf("joint misjudges %.1f%% after 10 questions, and propagate %.1f%% after 20", joint[9], propagate[19])
	}
}
