package app_test

import (
	"fmt"
	"testing"
	"time"

	"foothold/app/therapy/notes"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

func TestANoteIsDraftedFromTheSessionsFigures(t *testing.T) {
	o := newObserver(t, record.Count)
	o.start("count")
	o.begin()
	o.answer("++h-")
	o.tap()
	o.watch(116)
	session := must.Get(o.Ledger.State(o.learner)).OpenSession.Session.ID
	want.Equal(t, "draft", must.Get(o.Notes.Session(o.learner, session)).Figures, `Al with Tutor, 2 November 2026. 4 trials.

Worked on
• Counting: 2 of 4 (50%) independent, 1 prompted, 1 error.

Behaviour
• Shouting: 1 time in 2 min (30 an hour).`)
}

func TestASignedNoteCanOnlyBeAmended(t *testing.T) {
	u := newTutor(t, sums())
	session := must.Get(u.Sheets.Save(u.learner, paperSheet("2026-10-30", paperTally("add", 7, 0, 10))))
	say := func(text string) notes.Writing { return notes.Writing{Session: session.String(), Text: text, By: "Bo"} }
	note := func() notes.Note { return must.Get(u.Notes.Book(u.learner, 10)).Notes[0] }

	want.Equal(t, "amending a draft", fault.CodeOf(u.Notes.Amend(u.learner, say("Early"))), fault.Invalid)
	u.check(u.Notes.Keep(u.learner, say("Tried")))
	u.check(u.Notes.Keep(u.learner, say("Tired")))
	u.restart()
	want.Equal(t, "draft", note().Draft, "Tired")

	for range 2 {
		u.check(u.Notes.Sign(u.learner, say("Tired today")))
	}
	want.Equal(t, "editing", fault.CodeOf(u.Notes.Keep(u.learner, say("Fine"))), fault.Stale)
	want.Equal(t, "signing other words", fault.CodeOf(u.Notes.Sign(u.learner, say("Fine"))), fault.Stale)
	u.now = u.now.Add(25 * time.Hour)
	for range 2 {
		u.check(u.Notes.Amend(u.learner, say("He had a cold")))
	}
	want.Equal(t, "signed", fmt.Sprint(note().Signed), "[{Tired today Bo 2026-11-02 09:00} {He had a cold Bo 2026-11-03 10:00}]")
	want.Equal(t, "day", note().Day, "2026-10-30")
}

func TestAHalfWrittenAmendmentIsKeptUntilItIsSignedOrEmptied(t *testing.T) {
	u := newTutor(t, sums())
	amend := func(text string) notes.Writing {
		return notes.Writing{Token: "a", Text: text, By: "Bo", Amending: true}
	}
	note := func() notes.Note { return must.Get(u.Notes.Book(u.learner, 10)).Notes[0] }
	want.Equal(t, "before the note is signed", fault.CodeOf(u.Notes.Keep(u.learner, amend("Early"))), fault.Invalid)
	u.check(u.Notes.Sign(u.learner, notes.Writing{Token: "a", Text: "Tired", By: "Bo"}))

	u.check(u.Notes.Keep(u.learner, amend("He had")))
	u.restart()
	want.Equal(t, "kept", fmt.Sprint(note().Signed, note().Draft), "[{Tired Bo 2026-11-02 09:00}]He had")
	u.check(u.Notes.Keep(u.learner, amend("")))
	want.Equal(t, "emptied", note().Draft, "")

	u.check(u.Notes.Keep(u.learner, amend("He had a")))
	u.check(u.Notes.Amend(u.learner, amend("He had a cold")))
	want.Equal(t, "draft once signed", note().Draft, "")
	want.Equal(t, "amendment", note().Signed[1].Text, "He had a cold")
}

func TestANoteOnTheLearnerNeedsNoSession(t *testing.T) {
	u := newTutor(t, sums())
	total := func() int { return must.Get(u.Notes.Book(u.learner, 10)).Total }
	for _, text := range []string{"Likes", "Likes trains"} {
		u.check(u.Notes.Keep(u.learner, notes.Writing{Token: "a", Text: text}))
	}
	want.Equal(t, "notes", total(), 1)
	id := must.Get(u.Notes.Book(u.learner, 10)).Notes[0].ID
	want.Equal(t, "signing with no name", fault.CodeOf(u.Notes.Sign(u.learner, notes.Writing{ID: id, Text: "x"})), fault.Invalid)
	u.check(u.Notes.Keep(u.learner, notes.Writing{ID: id}))
	want.Equal(t, "after the draft is emptied", total(), 0)
}
