package app_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/app/records/corrections"
	"foothold/app/records/question"
	"foothold/app/sample"
	"foothold/app/tutoring/placement"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/learner"
	"foothold/engine/record"
)

func (u *tutor) startPlacement() placement.Screen {
	return must.Get(u.Placements.Start(u.learner, placement.Scope{Course: "sums"}, true))
}

func (u *tutor) placementResponse(knows string) question.Response {
	asked, turn, err := u.Placements.Peek(u.learner)
	u.check(err)
	response := sample.Respond(turn, slices.Contains(strings.Fields(knows), asked.Concept))
	response.Seconds = 6
	return response
}

// sitPlacement answers up to so many questions as someone who knows the concepts named.
func (u *tutor) sitPlacement(knows string, questions int) placement.Screen {
	screen := must.Get(u.Placements.Resume(u.learner))
	for ; screen.Question != nil && questions > 0; questions-- {
		u.now = u.now.Add(time.Second)
		screen = must.Get(u.Placements.Answer(u.learner, u.placementResponse(knows)))
	}
	return screen
}

func (u *tutor) place(knows string) placement.Acceptance {
	u.startPlacement()
	return must.Get(u.Placements.Accept(u.learner, u.sitPlacement(knows, 60).Test))
}

func codeOf[T any](_ T, err error) fault.Code { return fault.CodeOf(err) }

func TestPlacementChangesNothingUntilAcceptedAndCanBeUndone(t *testing.T) {
	u := newTutor(t, sums())
	u.startPlacement()
	test := u.sitPlacement("count add", 60).Test
	want.Equal(t, "the frontier shown", must.Get(u.Placements.Result(u.learner, test)).Frontier[0].ID, "multiply")
	want.Equal(t, "the day shown", must.Get(u.Placements.Result(u.learner, test)).Day, "2026-11-02")
	want.Equal(t, "the frontier before accepting", u.frontier(), "count")

	accepted := must.Get(u.Placements.Accept(u.learner, test))
	want.Equal(t, "where practice starts", accepted.Next.ID, "multiply")
	want.Equal(t, "the basis", u.concept("add").Concept.Basis, learner.ByPlacement)
	want.Equal(t, "the result, seen again", must.Get(u.Placements.Result(u.learner, test)).Accepted, accepted.Entry.String())
	must.Get(u.Charts.Target(u.learner, key("add")))

	u.check(u.Corrections.Amend(u.learner, accepted.Entry, corrections.Undo))
	want.Equal(t, "the frontier after undoing", u.frontier(), "count")
	want.Equal(t, "the test is open again", must.Get(u.Progress.Learner(u.learner)).Card.Placing, true)
}

func TestPlacementGoesOnAtTheSameQuestionAfterARestartAnEditAndANight(t *testing.T) {
	u := newTutor(t, sums())
	u.startPlacement()
	before := u.sitPlacement("count", 2)
	u.now = u.now.Add(24 * time.Hour)
	u.edit(strings.NewReplacer("{id: count,", "{id: counting, aliases: [count],", "[count], problems", "[counting], problems", "correct: ", "correct: 9").Replace(sums()))
	want.Equal(t, "the question", must.Get(u.Placements.Resume(u.learner)).Turn, before.Turn)

	test := u.sitPlacement("count", 60).Test
	want.Equal(t, "the frontier shown", must.Get(u.Placements.Result(u.learner, test)).Frontier[0].ID, "add")
	want.Equal(t, "where practice starts", must.Get(u.Placements.Accept(u.learner, test)).Next.ID, "add")
	want.Equal(t, "the renamed concept", u.concept("counting").Concept.Status, record.Mastered)
}

func TestPracticeInAPauseDoesNotEndThePlacement(t *testing.T) {
	u := newTutor(t, sums())
	u.startPlacement()
	u.sitPlacement("count", 1)
	want.Equal(t, "resuming practice", codeOf(u.Practice.Resume(u.learner)), fault.NotFound)
	u.start("count")
	u.answer("+")
	want.Equal(t, "answers", u.sitPlacement("count", 1).Progress.Asked, 2)
}

func TestAPlacementAnswerCountsOnceAndCanBeUndoneOrSetAside(t *testing.T) {
	u := newTutor(t, sums())
	test := u.startPlacement().Test
	response := u.placementResponse("")
	must.Get(u.Placements.Answer(u.learner, response))
	want.Equal(t, "a double click", codeOf(u.Placements.Answer(u.learner, response)), fault.Stale)
	want.Equal(t, "answers after undoing", must.Get(u.Placements.Undo(u.learner)).Progress.Asked, 0)

	must.Get(u.Placements.MarkSlip(u.learner, must.Get(record.ParseID(u.sitPlacement("", 1).Latest)), true))
	want.Equal(t, "accepting a slip alone", codeOf(u.Placements.Accept(u.learner, test)), fault.Invalid)
}

func TestPlacementTakesNothingFromAReturningLearner(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("+++")
	earned := u.concept("count").Concept
	u.place("")
	now := u.concept("count").Concept
	want.Equal(t, "the level", now.Level, learner.ToConfirm)
	want.Equal(t, "the estimate", now.Percent, earned.Percent)
}

func TestLaterWorkConfirmsAPlacementAndLeavesItsResultAsItWas(t *testing.T) {
	u := newTutor(t, sums())
	u.place("count add")
	u.start("add")
	u.answer("+++")
	u.now = u.now.AddDate(0, 0, 1)
	u.start("add")
	u.answer("+")
	want.Equal(t, "the basis now", u.concept("add").Concept.Basis, learner.ByEvidence)
	result := must.Get(u.Placements.Result(u.learner, must.Get(u.Placements.Offer(u.learner, "sums")).Latest.Test))
	want.Equal(t, "the basis in the result", result.Findings[1].Concept.Basis, learner.ByPlacement)
}

func TestPracticeLearnsAtThePlacedVelocity(t *testing.T) {
	u := newTutor(t, sums())
	u.place("count add")
	velocity := u.concept("multiply").Velocity
	u.start("multiply")
	u.answer("-")
	line := u.concept("multiply").Lines[0]
	known := line.Before * 0.1 / (line.Before*0.1 + (1-line.Before)*0.8)
	if expected := known + (1-known)*0.1*velocity; velocity == 1 || math.Abs(line.After-expected) > 1e-9 {
		t.Errorf("at velocity %g the estimate went to %g, want %g", velocity, line.After, expected)
	}
}

func TestSwitchingTimingOffLeavesSpeedOutOfTheVelocity(t *testing.T) {
	u := newTutor(t, sums())
	u.startPlacement()
	test := u.sitPlacement("count add", 60).Test
	quick := must.Get(u.Placements.Result(u.learner, test)).Findings[1].Velocity
	u.check(u.Placements.SetTiming(u.learner, false))
	if untimed := must.Get(u.Placements.Result(u.learner, test)).Findings[1].Velocity; untimed >= quick {
		t.Errorf("the velocity is %g with quick answers and %g untimed", quick, untimed)
	}
}

func TestEarlierPlacementsSharpenTheNextWithNoSetUp(t *testing.T) {
	u := newTutor(t, "course: {id: sums, name: Sums}\nconcepts:\n"+
		"- {id: a, name: A, problems: "+problems("a", 3)+"}\n- {id: b, name: B, problems: "+problems("b", 3)+"}\n")
	for _, name := range []string{"Bo", "Cy", "Di", "Ed", "Flo", "Gus"} {
		u.place("a")
		u.learner = must.Get(u.People.Add(name, []string{"sums"}))
	}
	test := u.startPlacement().Test
	u.sitPlacement("a", 1)
	// With the course alone, one answer would pull both concepts the same way.
	if found := must.Get(u.Placements.Result(u.learner, test)).Findings; found[0].Percent < 50 || found[1].Percent > 50 {
		t.Errorf("after one question A is at %d%% and B at %d%%", found[0].Percent, found[1].Percent)
	}
}

func TestADiscardedPlacementCanBeRestored(t *testing.T) {
	u := newTutor(t, sums())
	test := u.startPlacement().Test
	u.sitPlacement("count", 1)
	u.check(u.Placements.Discard(u.learner))
	want.Equal(t, "resuming", codeOf(u.Placements.Resume(u.learner)), fault.NotFound)
	u.check(u.Corrections.Amend(u.learner, test, corrections.Restore))
	want.Equal(t, "answers", u.sitPlacement("count", 1).Progress.Asked, 2)
}

func TestTheCourseSaysWhetherPlacementIsSuggestedOrPossible(t *testing.T) {
	u := newTutor(t, sums())
	for setting, expected := range map[string][2]bool{"enabled: true": {true, true}, "skipForBeginners: true": {false, true}, "enabled: false": {}} {
		u.edit(strings.Replace(sums(), "name: Sums", "name: Sums, diagnostic: {"+setting+"}", 1))
		suggested := must.Get(u.Placements.Offer(u.learner, "sums")).Suggested
		started := codeOf(u.Placements.Start(u.learner, placement.Scope{Course: "sums"}, true)) == ""
		want.Equal(t, setting, [2]bool{suggested, started}, expected)
		if started {
			u.check(u.Placements.Discard(u.learner))
		}
	}
	want.Equal(t, "therapy targets", codeOf(u.Placements.Start(u.learner, placement.Scope{Course: "early-learner"}, true)), fault.Invalid)
}

func TestPlacementCoversOneSectionOrAnAcademy(t *testing.T) {
	u := newTutor(t, sums())
	screen := must.Get(u.Placements.Start(u.learner, placement.Scope{Course: "fractions-to-algebra", Section: "whole-numbers"}, true))
	must.Get(u.Placements.Accept(u.learner, u.sitPlacement("", 3).Test))
	maths := must.Get(u.Catalog.Known()).Course("fractions-to-algebra")
	for placed := range must.Get(u.Ledger.State(u.learner)).Concepts {
		want.Equal(t, "the section of "+placed.Concept+" in "+screen.Title, maths.Concept(placed.Concept).Section, "whole-numbers")
	}

	dir := filepath.Join(u.dir, "courses", "school")
	u.check(os.Mkdir(dir, 0o700))
	for name, text := range map[string]string{
		"academy.yaml": "academy: {id: school, name: School}\ncourses: [{id: one, name: One, file: one.yaml}, {id: two, name: Two, file: two.yaml}]",
		"one.yaml":     "course: {id: one, name: One}\nconcepts: [{id: a, name: A, problems: " + problems("a", 3) + "}]",
		"two.yaml":     "course: {id: two, name: Two}\nconcepts: [{id: b, name: B, prerequisites: ['one:a'], problems: " + problems("b", 3) + "}]",
	} {
		u.check(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	u.restart()
	want.Equal(t, "the title", must.Get(u.Placements.Start(u.learner, placement.Scope{Course: "one", Academy: true}, true)).Title, "School")
	want.Equal(t, "where practice starts", must.Get(u.Placements.Accept(u.learner, u.sitPlacement("a", 60).Test)).Next.Course, "two")
}

func TestTheForecastSaysWhenTheLimitCutsTestsShort(t *testing.T) {
	u := newTutor(t, strings.Replace(sums(), "name: Sums", "name: Sums, diagnostic: {maxQuestions: 2, convergenceThreshold: 1}", 1))
	f := must.Get(u.Placements.Forecast(t.Context(), "sums", func(float64) {}))
	if f.Questions != 2 || f.AtLimit == 0 || f.Unasked != 1 || len(f.Misjudged) != 2 {
		t.Errorf("%+v", f)
	}
}
