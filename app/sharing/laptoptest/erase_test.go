package laptoptest_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"
	"time"

	"foothold/app/records/ledger"
	"foothold/app/records/question"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/erase"
	"foothold/app/sharing/transfer"
	"foothold/app/therapy/behaviours"
	"foothold/app/therapy/notes"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

func TestAnErasedLearnerIsInNoFile(t *testing.T) {
	l, second := newLaptop(t), t.TempDir()
	must.Do(l.SecondCopy.SetSecondFolder(second))
	id, stays := l.pupil("Wilhelmina", "+-+"), l.pupil("Osric", "++")
	hers, his := l.showPhotos(id, "Family", 40), l.showPhotos(stays, "Pets", 50)
	photo := string(readAll(l.Editor.Kept(hers)))
	must.Do(l.store().Keep("a-model", "trained on Wilhelmina"))
	must.Do(l.People.Rename(id, "Billie"))
	id = must.Get(l.Merger.Join(task, id, l.pupil("Philomena", "+")))
	l.restart()
	must.Do(l.Backups.BackUp(task))

	want.Equal(t, "programs that would go", must.Get(l.Eraser.Erasure(id)).Programs, []string{"Family"})
	erased := must.Get(l.Eraser.Erase(task, id, false))
	want.Equal(t, "erased", erased, erase.Erased{Learners: 1, Trials: 4, Media: 3, Swept: backup.Swept{Backups: 2, Notices: []string{}}})
	l.restart()
	for _, text := range []string{"Wilhelmina", "Billie", "Philomena", photo} {
		want.Equal(t, "files that hold her", append(holding(l.dir, text), holding(second, text)...), nil)
	}
	want.Equal(t, "learners", l.names(), []string{"Osric"})
	want.Equal(t, "his photo", l.hasPhoto(his), true)
	want.Equal(t, "trials in the oldest backup", l.restore(backup.Source{Path: l.backups()[1].Path}).Trials, 2)
}

func TestAnOlderFileBringsNobodyBackUnasked(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Wilhelmina", "+")
	photo := l.showPhotos(id, "Family", 40)
	l.pupil("Osric", "+")
	other, older := l.twin(), backup.Source{Path: l.pack(backup.Packing{})}
	must.Get(l.Eraser.Erase(task, id, false))
	l.restart()

	want.Equal(t, "shown beforehand", must.Get(l.Restorer.Look(older)).Erased, []string{"Wilhelmina"})
	want.Equal(t, "left out of a merge", l.mergeFrom(other).LeftOut, []string{"Wilhelmina"})
	for range 2 {
		want.Equal(t, "left out of a restore", l.restore(older).LeftOut, []string{"Wilhelmina"})
	}
	want.Equal(t, "files that hold her", holding(l.dir, "Wilhelmina"), nil)
	want.Equal(t, "her photo", l.hasPhoto(photo), false)
	want.Equal(t, "the other laptop is told", strings.Contains(strings.Join(other.mergeFrom(l).Notices, " "), "Wilhelmina has been erased"), true)

	older.Revive = true
	l.restore(older)
	want.Equal(t, "left out once she is back", l.mergeFrom(other).LeftOut, []string{})
	want.Equal(t, "learners", l.names(), []string{"Osric", "Wilhelmina"})
	want.Equal(t, "her photo once she is back", l.hasPhoto(photo), true)
}

func TestAnErasedNoteStaysErased(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Al", "+")
	must.Do(l.Notes.Sign(id, notes.Writing{Token: "second", Text: "Meant for another child.", By: "Tutor"}))
	other, older := l.twin(), l.pack(backup.Packing{})
	must.Do(l.Backups.BackUp(task))
	for _, note := range must.Get(l.Notes.Book(id, 9)).Notes {
		if len(note.Signed) > 0 {
			must.Get(l.Eraser.EraseNote(task, id, must.Get(record.ParseID(note.ID))))
		}
	}
	l.restart()
	want.Equal(t, "the other laptop is told", other.mergeFrom(l).Notices,
		[]string{"A note on Al has been erased on the other laptop, and is still here. A merge never erases."})
	want.Equal(t, "its notes", len(must.Get(other.Notes.Book(id, 9)).Notes), 1+len(must.Get(l.Notes.Book(id, 9)).Notes))
	l.mergeFrom(other)
	l.restore(backup.Source{Path: older})
	want.Equal(t, "files that hold it", holding(l.dir, "another child"), nil)
	want.Equal(t, "the other note", len(holding(l.path("records.db"), "worries")), 1)
}

// mistake records under wrong a session with an answer, its explanation, a behaviour and a note.
func (l *laptop) mistake(wrong record.ID) (session record.ID) {
	biting := must.Get(l.Behaviours.Define(wrong, behaviours.Definition{Name: "Biting", Measure: record.Count, Antecedents: []string{"Demand"}}))
	screen := must.Get(l.Practice.Start(wrong, counting))
	session = must.Get(l.Ledger.State(wrong)).OpenSession.Session.ID
	must.Get(l.Behaviours.Watch(wrong, false))
	l.now = l.now.Add(time.Minute)
	tap := must.Get(record.ParseID(must.Get(l.Behaviours.Tap(wrong, biting)).Latest.ID))
	must.Get(l.Behaviours.Explain(wrong, biting, tap, "Demand", ""))
	must.Get(l.Practice.Answer(wrong, question.Response{Turn: screen.Turn, Text: "7700900123"}))
	must.Get(l.Ledger.Update(wrong, func(d *ledger.Draft) error {
		d.Add(record.Body{Explanation: &record.Explanation{Of: must.Get(record.ParseID(screen.Turn)), Text: "It is my number."}})
		return nil
	}))
	must.Do(l.Notes.Sign(wrong, notes.Writing{Session: session.String(), Text: "Hot day. " + must.Get(l.Notes.Session(wrong, session)).Figures[:len("Osric with Tutor")] + ". She was tired.", By: "Bo"}))
	must.Do(l.Notes.Amend(wrong, notes.Writing{Session: session.String(), Text: "And had a cold.", By: "Cy"}))
	return session
}

func (l *laptop) sessionNotes(id record.ID) (signed []string) {
	for _, note := range must.Get(l.Notes.Book(id, 9)).Notes {
		for _, s := range note.Signed {
			signed = append(signed, s.By+": "+s.Text)
		}
	}
	return signed
}

func TestAMovedSessionTakesItsNoteAndBehavioursOnce(t *testing.T) {
	l := newLaptop(t)
	wrong, right := l.pupil("Osric", "+"), l.pupil("Wilhelmina", "+")
	session := l.mistake(wrong)
	before := must.Get(l.Behaviours.Charts(wrong))[0]
	other := l.twin()
	for _, laptop := range []*laptop{l, other} {
		must.Get(laptop.Corrections.Reassign(wrong, session, right))
	}
	l.mergeFrom(other)

	want.Equal(t, "her trials", must.Get(l.Ledger.State(right)).Trials, 2)
	want.Equal(t, "her note", l.sessionNotes(right), []string{"Bo: Hot day. Wilhelmina with Tutor. She was tired.", "Cy: And had a cold."})
	want.Equal(t, "his note", l.sessionNotes(wrong), nil)
	hers := must.Get(l.Behaviours.Charts(right))
	want.Equal(t, "her behaviours", len(hers), 1)
	want.Equal(t, "her count", hers[0].Graph.Rows[0].Cells, before.Graph.Rows[0].Cells)
	want.Equal(t, "what came before", hers[0].Antecedents, before.Antecedents)
	want.Equal(t, "his counts", len(must.Get(l.Behaviours.Charts(wrong))[0].Graph.Rows), 0)
	want.Equal(t, "his bundle", holding(l.pack(backup.Packing{Learner: wrong}), "tired"), nil)
	want.Equal(t, "notices on merging it", other.mergeFile(l.pack(backup.Packing{Learner: wrong})).Notices, []string{})

	must.Get(l.Eraser.EraseNote(task, right, record.SessionNote(record.Move{Session: session, To: right, Whole: true}.Copy(session))))
	l.restart()
	want.Equal(t, "files that hold the note once it is erased", holding(l.dir, "tired"), nil)
}

func TestANoteThatAMoveDidNotKnowOfFollowsIt(t *testing.T) {
	l := newLaptop(t)
	wrong, right := l.pupil("Osric", "+"), l.pupil("Wilhelmina", "+")
	session, other := l.mistake(wrong), l.twin()
	must.Do(other.Notes.Amend(wrong, notes.Writing{Session: session.String(), Text: "Seen.", By: "Di"}))
	l.now = l.now.Add(time.Hour)
	must.Get(l.Corrections.Reassign(wrong, session, right))
	l.mergeFrom(other)
	want.Equal(t, "his note", l.sessionNotes(wrong), nil)
	want.Equal(t, "the end of hers", l.sessionNotes(right)[2:], []string{"Di: Seen."})
}

func TestAnErasedLearnerLeavesNothingWhereTheirSessionWasFirstRecorded(t *testing.T) {
	l := newLaptop(t)
	wrong := l.pupil("Osric", "+")
	alsoWrong := l.pupil("Bea", "")
	right := l.pupil("Wilhelmina", "+")
	session := l.mistake(wrong)
	must.Do(l.Backups.BackUp(task))
	must.Get(l.Corrections.Reassign(wrong, session, alsoWrong))
	must.Get(l.Corrections.Reassign(alsoWrong, record.Move{Session: session, To: alsoWrong, Whole: true}.Copy(session), right))
	other := l.twin()
	must.Get(l.Eraser.Erase(task, right, false))
	l.restart()
	l.mergeFrom(other)
	for _, text := range []string{"7700900123", "my number", "tired", string(record.Incorrect), string(record.Occurred)} {
		want.Equal(t, "files that hold "+text, holding(l.dir, text), nil)
	}
	want.Equal(t, "his lines", len(must.Get(l.Progress.Concept(wrong, counting, 9)).Lines), 1)
	want.Equal(t, "the other laptop's trials", other.mergeFrom(l).Added, 0)
	want.Equal(t, "trials in the backup from before the move", l.restore(backup.Source{Path: l.backups()[1].Path}).Trials, 1)
}

func TestEverythingAboutOneLearnerAndNoOther(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Osric", "+-")
	l.showPhotos(id, "Family", 40)
	l.showPhotos(l.pupil("Wilhelmina", "+"), "Pets", 50)
	var file bytes.Buffer
	must.Do(l.Exports.Write(task.Ctx, &file, transfer.ExportOptions{Data: transfer.Everything, Learner: id}, nil))
	files := must.Get(zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len())))
	want.Equal(t, "files, with three photos", len(files.File), 9)
	want.Equal(t, "his note", bytes.Contains(readAll(files.Open("notes.txt")), []byte("Osric's worries")), true)
	for _, f := range files.File {
		want.Equal(t, f.Name+" names her", bytes.Contains(readAll(f.Open()), []byte("Wilhelmina")), false)
	}
}

func TestPseudonymsLeaveOutWhoAndWhatWasTyped(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Wilhelmina", "+")
	screen := must.Get(l.Practice.Start(id, counting))
	must.Get(l.Practice.Answer(id, question.Response{Turn: screen.Turn, Text: "7700900123"}))
	var table strings.Builder
	must.Do(l.Exports.Write(task.Ctx, &table, transfer.ExportOptions{Data: transfer.Trials, Pseudonyms: true}, nil))
	for _, text := range []string{"Wilhelmina", id.String(), screen.Turn, "Tutor", "7700900123"} {
		want.Equal(t, text+" in the plain export", strings.Contains(l.trials(), text), true)
		want.Equal(t, text+" with pseudonyms", strings.Contains(table.String(), text), false)
	}
	want.Equal(t, "rows", strings.Count(table.String(), "learner-1,,count,"), 2)
}
