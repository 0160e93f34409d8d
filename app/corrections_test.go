package app_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"foothold/app/records/corrections"
	"foothold/app/sharing/transfer"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

func TestAnOverrideIsTheInstructorsAndCanBeUndone(t *testing.T) {
	u := newTutor(t, sums())
	_, err := u.Corrections.Override(u.learner, key("count"), record.RuledMastered, " ")
	want.Equal(t, "without a reason", fault.CodeOf(err), fault.Invalid)

	entry := must.Get(u.Corrections.Override(u.learner, key("count"), record.RuledMastered, "Did it on paper"))
	ruling := u.concept("count").Ruling
	want.Equal(t, "shown", ruling.Instructor+": "+ruling.Text, "Tutor: Did it on paper")
	want.Equal(t, "frontier", u.frontier(), "add")

	u.check(u.Corrections.Amend(u.learner, entry, corrections.Undo))
	want.Equal(t, "frontier after the undo", u.frontier(), "count")
}

func TestAnOverrideInAPausedSessionKeepsItsPlace(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("+++")
	must.Get(u.Corrections.Override(u.learner, key("count"), record.RuledReopened, "Was copying"))
	must.Get(u.Practice.Resume(u.learner))
	want.Equal(t, "after two more", u.answer("++").Concept.MoveOn, false)
	want.Equal(t, "after three", u.answer("+").Concept.MoveOn, true)
}

func TestCorrectionsToOneTrialAddUp(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("-")
	entry := must.Get(record.ParseID(u.concept("count").Lines[0].ID))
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
		want.Equal(t, "estimate after "+string(c.change), u.concept("count").Concept.Percent, c.percent)
	}
}

func TestASessionMovesToAnotherDayOrLearner(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("+++")
	latest := func(id record.ID) record.ID {
		return must.Get(record.ParseID(must.Get(u.Progress.History(id, 1)).Sessions[0].ID))
	}
	want.Equal(t, "to a day to come", fault.CodeOf(u.Corrections.Redate(u.learner, latest(u.learner), 20261103)), fault.Invalid)
	u.check(u.Corrections.Redate(u.learner, latest(u.learner), 20261030))

	bo := must.Get(u.People.Add("Bo", nil))
	must.Get(u.Corrections.Reassign(u.learner, latest(u.learner), bo))
	want.Equal(t, "Al's frontier", u.frontier(), "count")
	want.Equal(t, "Bo's state", must.Get(u.Progress.Mastery(bo))[0].MoveOn, true)
	want.Equal(t, "Bo's day", must.Get(u.Progress.History(bo, 1)).Sessions[0].Day, "2026-10-30")

	must.Get(u.Corrections.Reassign(bo, latest(bo), u.learner))
	want.Equal(t, "Al's frontier once it is moved back", u.frontier(), "add")
	want.Equal(t, "trials", [2]int{u.People.List()[0].Trials, u.People.List()[1].Trials}, [2]int{3, 0})
}

func TestASessionOpensWithItsTrialsAndKeepsThoseThatWereUndone(t *testing.T) {
	u := newTutor(t, sums())
	u.learnOne("count")
	u.now = u.now.AddDate(0, 0, 7)
	must.Get(u.Lessons.Start(u.learner))
	u.answer("+")
	u.nextStep()
	u.answer("+-")
	session := must.Get(record.ParseID(must.Get(u.Progress.History(u.learner, 1)).Sessions[0].ID))
	read := func(limit int) (text string) {
		page := must.Get(u.Progress.Transcript(u.learner, session, limit))
		for _, part := range page.Parts {
			text += fmt.Sprint(part.Key.Concept, " ", len(part.Lines), ", ")
		}
		return text + fmt.Sprint(page.Session.Trials, " of ", page.Total, " stand")
	}
	want.Equal(t, "whole", read(30), "count 1, add 2, 3 of 3 stand")
	want.Equal(t, "cut short", read(2), "count 1, add 1, 3 of 3 stand")

	review := must.Get(u.Progress.Transcript(u.learner, session, 1)).Parts[0].Lines[0]
	u.check(u.Corrections.Amend(u.learner, must.Get(record.ParseID(review.ID)), corrections.Undo))
	want.Equal(t, "with one undone", read(30), "count 1, add 2, 2 of 3 stand")

	must.Get(u.Corrections.Reassign(u.learner, session, must.Get(u.People.Add("Bo", nil))))
	_, err := u.Progress.Transcript(u.learner, session, 30)
	want.Equal(t, "once it is another learner's", fault.CodeOf(err), fault.NotFound)
}

func TestLearnersAreNamedFoundAndArchived(t *testing.T) {
	u := newTutor(t, sums())
	for _, name := range []string{"", " \n", " al "} {
		_, err := u.People.Add(name, nil)
		want.Equal(t, "adding "+name, fault.CodeOf(err), fault.Invalid)
	}
	_, err := u.People.Add("Bo", []string{"nothing"})
	want.Equal(t, "adding to no course", fault.CodeOf(err), fault.NotFound)
	want.Equal(t, "learners", len(u.People.List()), 1)

	u.check(u.People.Rename(u.learner, " =1+1  <b>Al</b> "))
	want.Equal(t, "found", must.Get(u.People.Find("=1+1 <B>AL</B>")), u.learner)
	u.check(u.People.Archive(u.learner, true))
	want.Equal(t, "archived", must.Get(u.Progress.Cards(u.learner))[0].Archived, true)

	must.Get(u.People.Add("=1+1 <b>Al</b>", nil))
	_, err = u.People.Find("=1+1 <b>Al</b>")
	want.Equal(t, "a name that two have", fault.CodeOf(err), fault.Invalid)
	want.Equal(t, "bringing back a second of the name", fault.CodeOf(u.People.Archive(u.learner, false)), fault.Invalid)
	want.Equal(t, "by id", must.Get(u.People.Find(u.learner.String())), u.learner)

	for _, e := range must.Get(u.Ledger.Log(u.learner)) {
		want.Equal(t, "instructor", e.Instructor, "Tutor")
	}
}

func TestAWrongClockPutRightBlocksNothing(t *testing.T) {
	u := newTutor(t, sums())
	u.now = u.now.AddDate(1, 0, 0)
	u.start("count")
	u.answer("+")
	u.now = u.now.AddDate(-1, 0, 0)
	want.Equal(t, "concept", u.start("add").Concept.ID, "add")
	want.Equal(t, "answers", u.answer("++").Answered, 2)
	want.Equal(t, "answers after resuming", must.Get(u.Practice.Resume(u.learner)).Answered, 2)
}

func TestAnOverrideDoesNotReviveLastWeeksSession(t *testing.T) {
	u := newTutor(t, sums())
	u.start("multiply")
	u.answer("hhh")
	u.now = u.now.AddDate(0, 0, 7)
	must.Get(u.Corrections.Override(u.learner, key("count"), record.RuledMastered, "Seen"))
	want.Equal(t, "answers in the resumed session", must.Get(u.Practice.Resume(u.learner)).Answered, 0)
	u.answer("+")
	want.Equal(t, "sessions", must.Get(u.Progress.History(u.learner, 10)).Total, 2)
}

func TestAnImportPointsOutRowsThatMayBeMeantForAnotherChildOrDay(t *testing.T) {
	u := newTutor(t, sums())
	u.check(errors.Join(u.People.Rename(u.learner, "Beth"), u.People.Archive(u.learner, true)))
	path := filepath.Join(u.dir, "trials.csv")
	u.check(os.WriteFile(path, []byte("learner,concept,outcome,date\nAl,add,1,2062-11-02\n"), 0o600))
	notices := strings.Join(must.Get(u.Imports.Preview(t.Context(), transfer.ImportOptions{Path: path}, nil)).Notices, "\n")
	for _, text := range []string{`"Al" is now "Beth"`, "archived", "in the future"} {
		want.Equal(t, text, strings.Contains(notices, text), true)
	}
}
