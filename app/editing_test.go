package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func TestARunningSessionKeepsItsVersionAndATrialItsWording(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	before := u.answer("+")
	u.edit(strings.ReplaceAll(sums(), "question: c", "question: reworded"))

	resumed := must.Get(u.Practice.Resume(u.learner))
	want.Equal(t, "question", resumed.Question.Text, "c2")
	want.Equal(t, "said to be outdated", resumed.Outdated, true)
	want.Equal(t, "the stored trial", u.concept("count").Lines[0].Question, "c1")
	want.Equal(t, "estimate", u.concept("count").Concept.Percent, before.Concept.Percent)
	want.Equal(t, "in a new session", u.start("count").Question.Text, "reworded2")
}

func TestHistoryFollowsARenamedConcept(t *testing.T) {
	rename := func(id, aliases string) string {
		return strings.NewReplacer("id: count,", "id: "+id+", aliases: ["+aliases+"],", "[count]", "["+id+"]").Replace(sums())
	}
	u := newTutor(t, sums())
	u.start("count")
	u.answer("+")

	u.edit(rename("tally", "count"))
	u.answer("+") // in the session that began under the old id
	u.start("tally")
	u.answer("+")
	for _, c := range []struct{ id, aliases, why string }{
		{"tally", "count", "with its alias"},
		{"tally", "", "once the alias is dropped"},
		{"number", "tally", "renamed again"},
		{"count", "number, tally", "renamed back"},
	} {
		u.edit(rename(c.id, c.aliases))
		want.Equal(t, "trials "+c.why, u.concept(c.id).Total, 3)
		want.Equal(t, "frontier "+c.why, u.frontier(), "add")
	}
}

func TestHistoryFollowsARenamedCourseAndAMovedFile(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("+++")
	u.edit(strings.Replace(sums(), "id: sums,", "id: arithmetic, aliases: [sums],", 1))
	u.check(os.Rename(u.coursePath(), filepath.Join(filepath.Dir(u.coursePath()), "moved.yml")))
	u.restart()

	rows := must.Get(u.Progress.Mastery(u.learner))
	want.Equal(t, "rows", len(rows), 4)
	want.Equal(t, "course", rows[0].Course, "arithmetic")
	want.Equal(t, "state", rows[0].MoveOn, true)

	u.check(u.People.Leave(u.learner, "arithmetic"))
	want.Equal(t, "rows after leaving", len(must.Get(u.Progress.Mastery(u.learner))), 0)
}

func TestADeletedConceptsTrialsComeBackWithIt(t *testing.T) {
	u := newTutor(t, sums())
	u.start("multiply")
	u.answer("+++")
	without, _, _ := strings.Cut(sums(), "  - {id: multiply")
	u.edit(without)
	want.Equal(t, "retired", strings.Join(must.Get(u.Progress.Learner(u.learner)).Maps[0].Retired, " "), "multiply")
	want.Equal(t, "trials", u.People.List()[0].Trials, 3)
	u.edit(sums())
	want.Equal(t, "state", u.concept("multiply").Concept.MoveOn, true)
}

func TestACourseThatLeavesTheLibraryStillShows(t *testing.T) {
	u := newTutor(t, sums())
	u.check(os.Remove(u.coursePath()))
	u.restart()
	m := must.Get(u.Progress.Learner(u.learner)).Maps[0]
	want.Equal(t, "concepts", len(m.Nodes), 4)
	want.Equal(t, "says so", strings.Contains(m.Note, "not in the library"), true)
}

func TestChangedRulesReachPastTrialsOnlyWhenAsked(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("++")
	u.edit(strings.Replace(sums(), "name: Sums", "name: Sums, bkt: {prior: 0.01}", 1))
	want.Equal(t, "estimate", u.concept("count").Concept.Percent, 87)
	want.Equal(t, "offered", u.concept("count").RulesChanged, true)

	u.check(u.Corrections.Rejudge(u.learner, key("count")))
	want.Equal(t, "estimate under the new prior", u.concept("count").Concept.Percent, 47)
	want.Equal(t, "still offered", u.concept("count").RulesChanged, false)
}
