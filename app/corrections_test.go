package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"foothold/app/corrections"
	"foothold/app/transfer"
	"foothold/engine/fault"
	"foothold/engine/record"
)

func TestAnOverrideIsTheInstructorsAndCanBeUndone(t *testing.T) {
	u := newTutor(t, sums())
	_, err := u.Corrections.Override(u.learner, key("count"), record.RuledMastered, " ")
	want(t, "without a reason", fault.CodeOf(err), fault.Invalid)

	entry := must(u.Corrections.Override(u.learner, key("count"), record.RuledMastered, "Did it on paper"))
	ruling := u.concept("count").Ruling
	want(t, "shown", ruling.Instructor+": "+ruling.Text, "Tutor: Did it on paper")
	want(t, "frontier", u.frontier(), "add")

	u.check(u.Corrections.Amend(u.learner, entry, corrections.Undo))
	want(t, "frontier after the undo", u.frontier(), "count")
}

func TestAnOverrideInAPausedSessionKeepsItsPlace(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("+++")
	must(u.Corrections.Override(u.learner, key("count"), record.RuledReopened, "Was copying"))
	must(u.Practice.Resume(u.learner))
	want(t, "after two more", u.answer("++").Concept.Status, record.InProgress)
	want(t, "after three", u.answer("+").Concept.Status, record.Mastered)
}

func TestCorrectionsToOneTrialAddUp(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("-")
	entry := must(record.ParseID(u.concept("count").Lines[0].ID))
	for _, c := range []struct {
		change  corrections.Change
		percent int
	}{
		{corrections.Helped, 20},
		{corrections.Right, 20},
		{corrections.Independent, 57},
		{corrections.Undo, 20},
		{corrections.Restore, 57},
		{corrections.Wrong, 12},
	} {
		u.check(u.Corrections.Amend(u.learner, entry, c.change))
		want(t, "estimate after "+string(c.change), u.concept("count").Concept.Percent, c.percent)
	}
}

func TestASessionMovesToAnotherDayOrLearner(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("+++")
	latest := func(id record.ID) record.ID {
		return must(record.ParseID(must(u.Progress.History(id, 1)).Sessions[0].ID))
	}
	want(t, "to a day to come", fault.CodeOf(u.Corrections.Redate(u.learner, latest(u.learner), 20261103)), fault.Invalid)
	u.check(u.Corrections.Redate(u.learner, latest(u.learner), 20261030))

	bo := must(u.People.Add("Bo", nil))
	u.check(u.Corrections.Reassign(u.learner, latest(u.learner), bo))
	want(t, "Al's frontier", u.frontier(), "count")
	want(t, "Bo's state", must(u.Progress.Mastery(bo))[0].Status, record.Mastered)
	want(t, "Bo's day", must(u.Progress.History(bo, 1)).Sessions[0].Day, "2026-10-30")

	u.check(u.Corrections.Reassign(bo, latest(bo), u.learner))
	want(t, "Al's frontier once it is moved back", u.frontier(), "add")
	want(t, "trials", [2]int{u.People.List()[0].Trials, u.People.List()[1].Trials}, [2]int{3, 0})
}

func TestLearnersAreNamedFoundAndArchived(t *testing.T) {
	u := newTutor(t, sums())
	for _, name := range []string{"", " \n", " al "} {
		_, err := u.People.Add(name, nil)
		want(t, "adding "+name, fault.CodeOf(err), fault.Invalid)
	}
	_, err := u.People.Add("Bo", []string{"nothing"})
	want(t, "adding to no course", fault.CodeOf(err), fault.NotFound)
	want(t, "learners", len(u.People.List()), 1)

	u.check(u.People.Rename(u.learner, " =1+1  <b>Al</b> "))
	want(t, "found", must(u.People.Find("=1+1 <B>AL</B>")), u.learner)
	u.check(u.People.Archive(u.learner, true))
	want(t, "archived", must(u.Progress.Cards(u.learner))[0].Archived, true)

	must(u.People.Add("=1+1 <b>Al</b>", nil))
	_, err = u.People.Find("=1+1 <b>Al</b>")
	want(t, "a name that two have", fault.CodeOf(err), fault.Invalid)
	want(t, "bringing back a second of the name", fault.CodeOf(u.People.Archive(u.learner, false)), fault.Invalid)
	want(t, "by id", must(u.People.Find(u.learner.String())), u.learner)

	for _, e := range must(u.Ledger.Log(u.learner)) {
		want(t, "instructor", e.Instructor, "Tutor")
	}
}

func TestAWrongClockPutRightBlocksNothing(t *testing.T) {
	u := newTutor(t, sums())
	u.now = u.now.AddDate(1, 0, 0)
	u.start("count")
	u.answer("+")
	u.now = u.now.AddDate(-1, 0, 0)
	want(t, "concept", u.start("add").Concept.ID, "add")
	want(t, "answers", u.answer("++").Answered, 2)
	want(t, "answers after resuming", must(u.Practice.Resume(u.learner)).Answered, 2)
}

func TestAnOverrideDoesNotReviveLastWeeksSession(t *testing.T) {
	u := newTutor(t, sums())
	u.start("multiply")
	u.answer("hhh")
	u.now = u.now.AddDate(0, 0, 7)
	must(u.Corrections.Override(u.learner, key("count"), record.RuledMastered, "Seen"))
	want(t, "answers in the resumed session", must(u.Practice.Resume(u.learner)).Answered, 0)
	u.answer("+")
	want(t, "sessions", must(u.Progress.History(u.learner, 10)).Total, 2)
}

func TestAnImportPointsOutRowsThatMayBeMeantForAnotherChildOrDay(t *testing.T) {
	u := newTutor(t, sums())
	u.check(errors.Join(u.People.Rename(u.learner, "Beth"), u.People.Archive(u.learner, true)))
	path := filepath.Join(u.dir, "trials.csv")
	u.check(os.WriteFile(path, []byte("learner,concept,outcome,date\nAl,add,1,2062-11-02\n"), 0o600))
	notices := strings.Join(must(u.Imports.Preview(t.Context(), transfer.ImportOptions{Path: path}, nil)).Notices, "\n")
	for _, text := range []string{`"Al" is now "Beth"`, "archived", "in the future"} {
		want(t, text, strings.Contains(notices, text), true)
	}
}
