package plan_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"foothold/engine/base/test/want"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/plan"
	"foothold/engine/tutoring/sim"
)

// pupil is a log being written, on one course.
type pupil struct {
	course *course.Course
	log    []record.Entry
	day    record.Day
}

// newPupil takes concepts written as "id" or "id<prerequisite".
func newPupil(concepts ...string) *pupil {
	c := &course.Course{ID: "c", Rule: bkt.DefaultRule(), Misconceptions: []course.Misconception{{ID: "m", Name: "Adds the tops"}}}
	var all []*course.Concept
	for _, text := range concepts {
		id, needs, hasOne := strings.Cut(text, "<")
		concept := &course.Concept{ID: id, Name: id, Rule: c.Rule, Points: []course.Point{{Problems: []*course.Problem{{ID: id}}}}}
		if hasOne {
			concept.Prerequisites = []course.Key{c.Key(needs)}
		}
		all = append(all, concept)
	}
	c.SetConcepts(all)
	return &pupil{course: c, day: 20261102}
}

func (p *pupil) add(body record.Body) {
	n := len(p.log) + 1
	p.log = append(p.log, record.Entry{When: record.When{Day: p.day}, Recorded: record.Instant(n), Place: int64(n), Body: body})
}

// answer plays + for right, - for wrong and m for the misconception.
func (p *pupil) answer(concept, script string) {
	marks := map[rune]record.Mark{
		'+': {Outcome: record.Correct}, '-': {Outcome: record.Incorrect}, 'm': {Outcome: record.Incorrect, Misconception: "m"},
	}
	for _, move := range script {
		trial := &record.Trial{Key: p.course.Key(concept), Mark: marks[move], Form: bkt.Form{Typed: true}}
		trial.Kind = record.Teaching
		p.add(record.Body{Trial: trial})
	}
}

// rule masters a concept today, on the instructor's word.
func (p *pupil) rule(concept string) {
	p.add(record.Body{Override: &record.Override{Key: p.course.Key(concept), Ruling: record.RuledMastered}})
}

func (p *pupil) situation() plan.Situation {
	courses := []*course.Course{p.course}
	return plan.Situation{
		State: learner.Fold(p.log, nil), Courses: courses, Known: course.NewSet(courses), Day: p.day, Zone: plan.Zone{Low: 0.6, High: 0.8},
	}
}

func (p *pupil) want(t *testing.T, minutes int, want string) {
	t.Helper()
	var got []string
	for _, step := range p.situation().Plan(minutes).Steps {
		got = append(got, fmt.Sprintf("%s %s %d", step.Kind, step.Concept, step.Minutes))
	}
	if got := strings.Join(got, ", "); got != want {
		t.Errorf("in %d minutes:\n got %s\nwant %s", minutes, got, want)
	}
}

func TestWithNoHistoryThePlanFollowsTheAuthor(t *testing.T) {
	p := newPupil("a", "b<a", "c", "d")
	p.want(t, 24, "learn a 12, learn c 12")
	p.want(t, 5, "learn a 5")
}

func TestReviewsComeFirstThenChecksRepairsAndTheFrontier(t *testing.T) {
	p := newPupil("a", "b", "c", "d")
	p.rule("a")
	p.answer("b", "m")
	p.add(record.Body{Call: &record.Call{Key: p.course.Key("d"), Verdict: record.AskOne}})
	p.day = p.day.Plus(7)
	p.want(t, 34, "review a 2, check d 2, repair b 6, learn b 12, learn c 12")
	p.want(t, 5, "review a 1, check d 1, repair b 3")
}

func TestTheMostForgottenIsReviewedFirst(t *testing.T) {
	p := newPupil("a", "b", "c", "d")
	for _, concept := range []string{"b", "a", "c"} {
		p.rule(concept)
		p.day = p.day.Plus(3)
	}
	p.want(t, 16, "review b 2, review a 2, learn d 12")
}

func TestTheLeastCertainPlacementIsReviewedFirst(t *testing.T) {
	p := newPupil("a", "b", "c")
	p.add(record.Body{Placed: &record.Placed{Concepts: []record.PlacedConcept{
		{Key: p.course.Key("a"), Learned: 0.99, Status: record.Mastered}, {Key: p.course.Key("b"), Learned: 0.85, Status: record.Mastered},
	}}})
	p.day = p.day.Plus(1)
	p.want(t, 16, "review b 2, review a 2, learn c 12")
}

func TestTheFrontierGoesByTheInstructorThenTheGoalThenTheZone(t *testing.T) {
	p := newPupil("far", "near", "zone", "one", "two", "x<one", "y<two", "z<y", "told")
	p.answer("far", "-")
	p.answer("near", "++")
	p.answer("zone", "+")
	p.add(record.Body{Goal: &record.Goal{Concepts: []course.Key{p.course.Key("x"), p.course.Key("y"), p.course.Key("z")}}})
	p.add(record.Body{Call: &record.Call{Key: p.course.Key("told"), Verdict: record.NeedsTeaching}})
	if got, want := fmt.Sprint(p.situation().Frontier()), "[c:told c:two c:one c:zone c:near c:far]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWithEverythingMasteredThePlanIsShortAndSaysWhy(t *testing.T) {
	p := newPupil("a", "b")
	p.rule("a")
	p.rule("b")
	p.want(t, 45, "")
	p.day = p.day.Plus(1)
	p.want(t, 45, "review a 2, review b 2")
	if why := p.situation().WhyNothingNew(); !strings.HasPrefix(why, "Everything is mastered") {
		t.Error(why)
	}
}

func TestAConceptWhoseAnswersWereAllShownTodayWaits(t *testing.T) {
	p := newPupil("a", "b")
	p.answer("a", "+")
	p.log[0].Trial.Problem = "a"
	p.want(t, 10, "learn b 10")
	p.day = p.day.Plus(1)
	p.want(t, 10, "learn a 10")
}

func TestAnyPlanFitsItsMinutesAndIsNeverAWallOfReviews(t *testing.T) {
	for seed := range uint64(30) {
		dice := rand.New(rand.NewPCG(seed, 0))
		p := &pupil{course: sim.Course(60, dice), day: 20261102}
		for _, concept := range p.course.Concepts[:dice.IntN(61)] {
			p.answer(concept.ID, []string{"+++", "+++", "+++", "+-", "---m", "+"}[dice.IntN(6)])
			p.day = p.day.Plus(dice.IntN(3))
		}
		p.day = p.day.Plus([]int{-30, 0, 7, 42, 365}[seed%5])
		s := p.situation()
		for _, minutes := range []int{5, 6, 7, 11, 30, 45, 240} {
			checkPlan(t, s, minutes)
		}
	}
}

func checkPlan(t *testing.T, s plan.Situation, minutes int) {
	t.Helper()
	steps := s.Plan(minutes).Steps
	spent := map[record.Activity]int{}
	c := s.Courses[0]
	for _, step := range steps {
		spent[step.Kind] += step.Minutes
		if step.Minutes < 1 || step.Why == "" || step.Kind == record.ToLearn && !s.State.Frontier(s.Known).Holds(c, c.Concept(step.Concept)) {
			t.Errorf("in %d minutes: %+v", minutes, step)
		}
	}
	total := plan.Minutes(steps)
	if total > minutes || total < minutes && len(s.Frontier()) > 0 || spent[record.ToReview] > min(minutes/3, 8*7) {
		t.Errorf("%d minutes are spent as %v", minutes, spent)
	}
}

func TestALearnerWhoPassesTheirReviewsGetsFewer(t *testing.T) {
	for last, want := range map[record.Outcome]string{
		record.Correct: "review e 2, learn h 43", record.Incorrect: "review d 2, review e 2, review f 2, review g 2, learn h 37",
	} {
		p := newPupil("a", "b", "c", "d", "e", "f", "g", "h")
		for _, concept := range "abcdefg" {
			p.rule(string(concept))
		}
		p.day = p.day.Plus(7)
		for i, outcome := range []record.Outcome{record.Correct, record.Correct, record.Correct, last} {
			p.add(record.Body{
				Trial: &record.Trial{Key: p.course.Key("abcd"[i : i+1]), Mark: record.Mark{Kind: record.Maintenance, Outcome: outcome}},
			})
		}
		p.day = p.day.Plus(7)
		p.want(t, 45, want)
	}
}

func TestWithNothingNewALessonGoesOnToTheReviewsThatWereLeft(t *testing.T) {
	p := newPupil("a", "b", "c")
	for _, concept := range "abc" {
		p.rule(string(concept))
	}
	p.day = p.day.Plus(42)
	s := p.situation()
	lesson := &learner.Lesson{Steps: s.Plan(10).Steps, At: 1}
	if next := s.Onward(lesson, 8*time.Minute); len(next) != 1 || next[0].Concept != "b" || next[0].Kind != record.ToReview {
		t.Errorf("after %v come %v", lesson.Steps, next)
	}
}

func TestALoneConceptLeavesTimeForWhatItOpensUnlessTheLearnerIsStuck(t *testing.T) {
	for script, want := range map[string]string{"": "a 12, b 12, c 12, d 9", "++": "a 6, b 12, c 12, d 15", "---": "a 45"} {
		p := newPupil("a", "b<a", "c<b", "d<c")
		p.answer("a", script)
		s := p.situation()
		planned := s.Unstretched(s.Plan(45))
		var got []string
		for _, step := range append(planned.Steps, s.Then(planned)...) {
			got = append(got, fmt.Sprint(step.Concept, " ", step.Minutes))
		}
		if got := strings.Join(got, ", "); got != want {
			t.Errorf("after %q:\n got %s\nwant %s", script, got, want)
		}
	}
}

func TestWhatWasJustLearnedIsConfirmedFirstAndNotOnTheSameDay(t *testing.T) {
	p := newPupil("old", "new", "next<new")
	p.rule("old")
	p.day = p.day.Plus(60)
	p.answer("new", "+++")
	p.want(t, 18, "review old 2, learn next 16")
	p.day = p.day.Plus(1)
	p.want(t, 21, "review new 5, review old 2, learn next 14")
	want.Equal(t, "why", p.situation().Plan(18).Steps[0].Why,
		"Right 3 of 3 without help. Ready to move on, but not yet confirmed. About 5 right answers in a row would confirm it.")
	p.answer("new", "+++++")
	p.want(t, 18, "review old 2, learn next 16")
}

func TestAConceptThatWasLeftAtHalfRightIsTaughtAgainWithWhatToTry(t *testing.T) {
	p := newPupil("base", "half<base", "next<half")
	p.answer("base", "+++")
	p.answer("half", "-+-+++-+--")
	p.day = p.day.Plus(1)
	p.answer("half", "+--+-+-+-+")
	p.want(t, 45, "review base 5, learn half 10, learn next 30")
	steps := p.situation().Plan(45).Steps
	want.Equal(t, "why", steps[1].Why, "Right 5 of the last 10 without help. Stuck, with no clear gain so far. "+
		"Try a few together, and ask how they got each answer. Check “base” too, which it builds on.")
	want.Equal(t, "of what builds on it", steps[2].Why, "New. It builds on half, where they are stuck.")
}

func TestARepairedMisconceptionGetsOneQuestionOnALaterDay(t *testing.T) {
	p := newPupil("a", "b")
	p.answer("a", "m+++")
	p.rule("a")
	p.want(t, 12, "learn b 12")
	p.day = p.day.Plus(1)
	p.want(t, 14, "repair a 2, learn b 12")
	p.answer("a", "+")
	p.want(t, 12, "learn b 12")
}

func TestConfirmingThatOverrunsGivesWayToTeaching(t *testing.T) {
	p := newPupil("a", "b", "c", "d")
	for _, concept := range "abc" {
		p.answer(string(concept), "+++")
	}
	p.day = p.day.Plus(7)
	s := p.situation()
	lesson := &learner.Lesson{Minutes: 45, Steps: s.Plan(45).Steps, At: 1}
	for spent, order := range map[int]string{5: "bcd", 10: "bdc", 15: "dbc"} {
		got := ""
		for _, step := range s.Onward(lesson, time.Duration(45-spent)*time.Minute) {
			got += step.Concept
		}
		want.Equal(t, fmt.Sprintf("after %d minutes", spent), got, order)
	}
}
