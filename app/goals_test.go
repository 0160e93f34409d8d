package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"foothold/app/tutoring/goals"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// stairs is a chain of twelve concepts, s1 to s12.
func stairs() string {
	text := "course: {id: sums, name: Sums}\nconcepts:\n  - {id: s1, name: Step 1, problems: " + problems("s1-", 4) + "}\n"
	for i := 2; i <= 12; i++ {
		text += fmt.Sprintf("  - {id: s%d, name: Step %[1]d, prerequisites: [s%d], problems: %s}\n", i, i-1, problems(fmt.Sprintf("s%d-", i), 4))
	}
	return text
}

func goalOf(by string, concepts ...string) goals.Form {
	form := goals.Form{Token: fmt.Sprint(by, concepts), By: by}
	for _, concept := range concepts {
		form.Concepts = append(form.Concepts, key(concept))
	}
	return form
}

func (u *tutor) outlook() goals.Outlook { return must.Get(u.Goals.Outlooks(u.learner))[0] }

// climb learns one step a week, on paper, and confirms the one before. It ends on the day of the last.
func (u *tutor) climb(steps int) {
	for step := 1; step <= steps; step++ {
		u.now = u.now.AddDate(0, 0, 7)
		work := schoolWork(record.DayOf(u.now).String(), key(fmt.Sprint("s", step)), "- + + + +")
		if step > 1 {
			work.Rows = append(work.Rows, schoolWork("", key(fmt.Sprint("s", step-1)), "+ + + + +").Rows...)
			work.Rows[1].Kind = record.Maintenance
		}
		must.Get(u.Sheets.Save(u.learner, work))
	}
}

func wantWords(t *testing.T, got any, words string) {
	t.Helper()
	want.Mention(t, fmt.Sprint(got), words)
}

func TestAGoalIsSetOnceChangedAndPutAway(t *testing.T) {
	u := newTutor(t, stairs())
	concepts := func() string { return fmt.Sprint(must.Get(u.Ledger.State(u.learner)).GoalConcepts()) }
	later := must.Get(u.Goals.Set(u.learner, goalOf("2027-03-01", "s3", "s5", "s3")))
	want.Equal(t, "saved again", must.Get(u.Goals.Set(u.learner, goalOf("2027-03-01", "s3", "s5", "s3"))), later)
	want.Equal(t, "name", u.outlook().Name, "Step 5 and 1 other")
	must.Get(u.Goals.Set(u.learner, goalOf("2026-12-01", "s5")))
	want.Equal(t, "soonest first", concepts(), "[sums:s5 sums:s3]")

	change := goalOf("2026-11-02", "s2")
	change.ID, change.Name = later.String(), "  امتحان   分数 "
	must.Get(u.Goals.Set(u.learner, change))
	want.Equal(t, "changed", u.outlook().Name+concepts(), "امتحان 分数[sums:s2 sums:s5]")
	u.check(u.Goals.Close(u.learner, later, true))
	want.Equal(t, "put away", concepts(), "[sums:s5]")
	u.check(u.Goals.Close(u.learner, later, false))
	want.Equal(t, "brought back", concepts(), "[sums:s2 sums:s5]")
}

func TestAGoalThatCannotBeMeantIsRefused(t *testing.T) {
	u := newTutor(t, stairs())
	long := goalOf("2027-01-01", "s1")
	long.Name = strings.Repeat("é", 201)
	for cause, form := range map[string]goals.Form{
		"at least one concept": goalOf("2027-01-01", "gone"), "Give the date": goalOf("", "s1"), "1 Nov 2026 has passed": goalOf("2026-11-01", "s1"),
		"Check the year": goalOf("2207-01-01", "s1"), "at most 200": long, "no such goal": {ID: "x"},
	} {
		_, err := u.Goals.Set(u.learner, form)
		wantWords(t, err, cause)
	}
	want.Equal(t, "goals", len(must.Get(u.Goals.Outlooks(u.learner))), 0)
}

func TestAForecastFollowsTheLearnersOwnPaceThroughThePrerequisites(t *testing.T) {
	u := newTutor(t, stairs())
	u.climb(6)
	verdict := func(by string) goals.Verdict { return must.Get(u.Goals.Preview(u.learner, goalOf(by, "s12"))).Verdict }
	want.Equal(t, "in two, seven and twenty weeks", fmt.Sprintln(verdict("2026-12-28"), verdict("2027-02-01"), verdict("2027-05-03")), "unlikely close likely\n")

	must.Get(u.Goals.Set(u.learner, goalOf("2027-05-03", "s12")))
	o := u.outlook()
	want.Equal(t, "first", len(o.Before), 5)
	if r := o.Range; r.Earliest < 28 || r.Earliest >= 49 || r.Latest <= 49 || r.Latest > 112 {
		t.Errorf("six steps at one a week, and a lesson to confirm the last, take %+v days", r)
	}
	u.now = u.now.In(time.FixedZone("", 5*3600))
	u.restart()
	want.Equal(t, "in another zone", u.outlook().Summary, o.Summary)
}

func TestAGoalWaitsItsTurnBehindOneThatIsDueSooner(t *testing.T) {
	u := newTutor(t, stairs()+"  - {id: aside, name: Aside}\n")
	u.climb(4)
	aside := func() goals.Outlook { return must.Get(u.Goals.Preview(u.learner, goalOf("2027-01-11", "aside"))) }
	want.Equal(t, "alone", aside().Verdict, goals.Likely)
	must.Get(u.Goals.Set(u.learner, goalOf("2026-12-21", "s12")))
	want.Equal(t, "behind eight steps", aside().Verdict, goals.Unlikely)
	wantWords(t, aside().Grounds, "goals that are due sooner")
}

func TestAForecastSaysWhenItHasTooLittleToGoOn(t *testing.T) {
	u := newTutor(t, stairs())
	must.Get(u.Goals.Set(u.learner, goalOf("2028-06-01", "s12")))
	wantWords(t, u.outlook().Summary, "no lessons yet")
	u.climb(2)
	wantWords(t, u.outlook().Grounds, "So far: 2 lessons and 2 learned")
	want.Equal(t, "range", u.outlook().Range, nil)
	u.climb(3)
	u.now = u.now.AddDate(0, 2, 0)
	wantWords(t, u.outlook().Grounds, "start again now, after none since 7 Dec 2026")
	u.now = u.now.AddDate(0, 10, 0)
	wantWords(t, u.outlook().Summary, "365 days ago")
	u.now = u.now.AddDate(1, 0, 0)
	want.Equal(t, "past its date", u.outlook().Verdict, goals.Overdue)
	u.now = u.now.AddDate(-5, 0, 0)
	want.Equal(t, "by a clock that has gone back", u.outlook().Verdict, goals.Unknown)
}

func TestAGoalFollowsItsConceptsToTheEnd(t *testing.T) {
	u := newTutor(t, stairs())
	must.Get(u.Goals.Set(u.learner, goalOf("2026-11-03", "s1", "s11", "s12")))
	u.climb(2)
	u.edit("course: {id: sums, name: Sums}\nconcepts: [{id: s1, name: One}, {id: top, name: Top, aliases: [s12]}]")
	o := u.outlook()
	want.Equal(t, "mastered, in all and gone", fmt.Sprint(o.Mastered, o.Total, o.Gone), "1 2 1")
	must.Get(u.Corrections.Override(u.learner, course.Key{Course: "sums", Concept: "top"}, record.RuledMastered, "Seen."))
	want.Equal(t, "reached, if late", u.outlook().Verdict, goals.Reached)
}

func TestAGoalIsNotReachedUntilItIsConfirmedNorForecastWhileItIsStuck(t *testing.T) {
	u := newTutor(t, stairs())
	u.climb(4)
	must.Get(u.Goals.Set(u.learner, goalOf("2027-03-01", "s4")))
	o := u.outlook()
	want.Equal(t, "taught", fmt.Sprint(o.Mastered, o.ToConfirm, o.Verdict, o.Range.Earliest), "0 1likely7")

	for range 3 {
		u.now = u.now.AddDate(0, 0, 7)
		must.Get(u.Sheets.Save(u.learner, schoolWork(record.DayOf(u.now).String(), key("s4"), "+ - - + - + - - + -")))
	}
	want.Equal(t, "stuck", u.outlook().Verdict, goals.HeldUp)
	want.Equal(t, "in words", u.outlook().Summary, "It waits on “Step 4”. Right 4 of the last 10 without help. Stuck, with no clear gain so far.")
}
