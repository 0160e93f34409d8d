package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"foothold/engine/record"
)

func TestARunningSessionKeepsItsVersionAndATrialItsWording(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	before := u.answer("+")
	u.edit(strings.ReplaceAll(sums(), "question: c", "question: reworded"))

	resumed := must(u.Practice.Resume(u.learner))
	want(t, "question", resumed.Question.Text, "c2")
	want(t, "said to be outdated", resumed.Outdated, true)
	want(t, "the stored trial", u.concept("count").Lines[0].Question, "c1")
	want(t, "estimate", u.concept("count").Concept.Percent, before.Concept.Percent)
	want(t, "in a new session", u.start("count").Question.Text, "reworded2")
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
		want(t, "trials "+c.why, u.concept(c.id).Total, 3)
		want(t, "frontier "+c.why, u.frontier(), "add")
	}
}

func TestHistoryFollowsARenamedCourseAndAMovedFile(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("+++")
	u.edit(strings.Replace(sums(), "id: sums,", "id: arithmetic, aliases: [sums],", 1))
	u.check(os.Rename(u.coursePath(), filepath.Join(filepath.Dir(u.coursePath()), "moved.yml")))
	u.restart()

	rows := must(u.Progress.Mastery(u.learner))
	want(t, "rows", len(rows), 4)
	want(t, "course", rows[0].Course, "arithmetic")
	want(t, "state", rows[0].Status, record.Mastered)

	u.check(u.People.Leave(u.learner, "arithmetic"))
	want(t, "rows after leaving", len(must(u.Progress.Mastery(u.learner))), 0)
}

func TestADeletedConceptsTrialsComeBackWithIt(t *testing.T) {
	u := newTutor(t, sums())
	u.start("multiply")
	u.answer("+++")
	without, _, _ := strings.Cut(sums(), "  - {id: multiply")
	u.edit(without)
	want(t, "retired", strings.Join(must(u.Progress.Learner(u.learner)).Maps[0].Retired, " "), "multiply")
	want(t, "trials", u.People.List()[0].Trials, 3)
	u.edit(sums())
	want(t, "state", u.concept("multiply").Concept.Status, record.Mastered)
}

func TestACourseThatLeavesTheLibraryStillShows(t *testing.T) {
	u := newTutor(t, sums())
	u.check(os.Remove(u.coursePath()))
	u.restart()
	m := must(u.Progress.Learner(u.learner)).Maps[0]
	want(t, "concepts", len(m.Nodes), 4)
	want(t, "says so", strings.Contains(m.Note, "not in the library"), true)
}

func TestChangedRulesReachPastTrialsOnlyWhenAsked(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("++")
	u.edit(strings.Replace(sums(), "name: Sums", "name: Sums, bkt: {prior: 0.01}", 1))
	want(t, "estimate", u.concept("count").Concept.Percent, 87)
	want(t, "offered", u.concept("count").RulesChanged, true)

	u.check(u.Corrections.Rejudge(u.learner, key("count")))
	want(t, "estimate under the new prior", u.concept("count").Concept.Percent, 47)
	want(t, "still offered", u.concept("count").RulesChanged, false)
}
