package laptoptest_test

import (
	"testing"
	"time"

	"foothold/app/records/corrections"
	"foothold/app/records/question"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/merge"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
)

// carryOn adds an answer and a tap to the session of a mistake.
func (l *laptop) carryOn(wrong record.ID) {
	l.now = l.now.Add(time.Second)
	must.Get(l.Behaviours.Tap(wrong, behaviour.Defined(must.Get(l.Ledger.Log(wrong)))[0].ID))
	screen := must.Get(l.Practice.CarryOn(wrong, false))
	must.Get(l.Practice.Answer(wrong, question.Response{Turn: screen.Turn, Text: "7700900456"}))
}

// tally returns the trials and the occurrences that count for a learner.
func (l *laptop) tally(id record.ID) (counts [2]int) {
	counts[0] = must.Get(l.Ledger.State(id)).Trials
	for _, session := range behaviour.Sessions(must.Get(l.Ledger.Log(id))) {
		for _, watch := range session.Data() {
			counts[1] += len(watch.Episodes)
		}
	}
	return counts
}

// crossed has one laptop carry a session on, and the other then move it without knowing.
func crossed(t *testing.T) (mover, other *laptop, wrong, right, session record.ID) {
	mover = newLaptop(t)
	wrong = mover.pupil("Osric", "+")
	session, other = mover.mistake(wrong), mover.twin()
	other.carryOn(wrong)
	mover.now, right = mover.now.Add(time.Hour), mover.pupil("Wilhelmina", "")
	must.Get(mover.Corrections.Reassign(wrong, session, right))
	return mover, other, wrong, right, session
}

func TestWhatAnotherLaptopAddedToAMovedSessionFollowsIt(t *testing.T) {
	l, other, wrong, right, _ := crossed(t)
	before := l.pack(backup.Packing{})
	l.mergeFrom(other)
	other.mergeFile(before)
	for _, laptop := range []*laptop{l, other} {
		want.Equal(t, "hers", laptop.tally(right), [2]int{2, 2})
		want.Equal(t, "his", laptop.tally(wrong), [2]int{1, 0})
	}
	want.Equal(t, "conflicts", l.mergeFrom(other).Conflicts, []merge.Conflict{})
	other.mergeFrom(l)
	wantAlike(t, l, other)
	length := l.Ledger.Length(right)
	l.mergeFrom(other)
	want.Equal(t, "her log after another merge", l.Ledger.Length(right), length)
	want.Equal(t, "hers", l.tally(right), [2]int{2, 2})
}

func TestBothAnswersToOneTurnFollowAMoveOnce(t *testing.T) {
	for _, bothMove := range []bool{false, true} {
		l := newLaptop(t)
		wrong, right := l.pupil("Osric", ""), l.pupil("Wilhelmina", "")
		session, other := l.mistake(wrong), l.twin()
		other.answer(wrong, "+")
		l.now = l.now.Add(time.Hour)
		l.answer(wrong, "-")
		must.Get(l.Corrections.Reassign(wrong, session, right))
		if bothMove {
			must.Get(other.Corrections.Reassign(wrong, session, right))
		}
		for range 2 {
			l.mergeFrom(other)
			other.mergeFrom(l)
		}
		outcomes := map[record.Outcome]int{}
		for _, e := range must.Get(l.Ledger.Log(right)) {
			if e.Trial != nil {
				outcomes[e.Trial.Outcome]++
			}
		}
		want.Equal(t, "her answers", outcomes, map[record.Outcome]int{record.Correct: 1, record.Incorrect: 2})
		wantAlike(t, l, other)
	}
}

func TestALateTrialFollowsASessionThatWasMovedTwice(t *testing.T) {
	l, other, _, alsoWrong, session := crossed(t)
	right := l.pupil("Bea", "")
	must.Get(l.Corrections.Reassign(alsoWrong, record.Move{Session: session, To: alsoWrong, Whole: true}.Copy(session), right))
	l.mergeFrom(other)
	want.Equal(t, "the first's", l.tally(alsoWrong), [2]int{})
	want.Equal(t, "the second's", l.tally(right), [2]int{2, 2})
}

func TestALateTrialWaitsForItsLearnerAndSaysSo(t *testing.T) {
	l, other, wrong, right, _ := crossed(t)
	want.Equal(t, "notices", len(other.mergeFile(l.pack(backup.Packing{Learner: wrong})).Notices), 1)
	other.mergeFile(l.pack(backup.Packing{Learner: right}))
	want.Equal(t, "hers", other.tally(right), [2]int{2, 2})
}

func TestALateTrialOfAnErasedLearnerIsNotTakenIn(t *testing.T) {
	l, other, _, right, _ := crossed(t)
	must.Get(l.Eraser.Erase(task, right, false))
	l.restart()
	l.mergeFrom(other)
	want.Equal(t, "files that hold her answer", holding(l.dir, "7700900456"), nil)
}

func TestAnotherLaptopsCorrectionsFollowAMovedSession(t *testing.T) {
	l := newLaptop(t)
	wrong, right := l.pupil("Osric", ""), l.pupil("Wilhelmina", "")
	session, other := l.mistake(wrong), l.twin()
	var trial record.ID
	for _, e := range must.Get(l.Ledger.Log(wrong)) {
		if e.Trial != nil {
			trial = e.ID
		}
	}
	must.Get(l.Corrections.Reassign(wrong, session, right))
	unaware := func(change corrections.Change) {
		must.Do(other.Corrections.Amend(wrong, trial, change))
		l.mergeFrom(other)
	}
	unaware(corrections.Undo)
	want.Equal(t, "her trials once it is undone", l.tally(right)[0], 0)
	unaware(corrections.Restore)
	want.Equal(t, "her trials once it is restored", l.tally(right)[0], 1)
	before := must.Get(l.Ledger.State(right)).Concepts[counting].Learned
	unaware(corrections.Right)
	want.Equal(t, "her estimate rises once it is right", must.Get(l.Ledger.State(right)).Concepts[counting].Learned > before, true)
}

func TestWhatIsAddedToASessionAfterItsMoveFollowsItToo(t *testing.T) {
	l := newLaptop(t)
	wrong, right := l.pupil("Osric", ""), l.pupil("Wilhelmina", "")
	session, other := l.mistake(wrong), l.twin()
	must.Get(l.Corrections.Reassign(wrong, session, right))
	other.carryOn(wrong)
	l.mergeFrom(other)
	want.Equal(t, "his", l.tally(wrong), [2]int{})
	want.Equal(t, "hers", l.tally(right), [2]int{2, 2})
	want.Equal(t, "her note's signatures", len(l.sessionNotes(right)), 2)
}

func TestAMoveTakesWhatWasSaidAfterTheSessionEnded(t *testing.T) {
	l := newLaptop(t)
	wrong, right := l.pupil("Osric", ""), l.pupil("Wilhelmina", "")
	session := l.mistake(wrong)
	must.Do(l.Practice.Finish(wrong))
	must.Do(l.Behaviours.Discard(wrong, session, behaviour.Defined(must.Get(l.Ledger.Log(wrong)))[0].ID, true))
	must.Get(l.Corrections.Reassign(wrong, session, right))
	want.Equal(t, "hers, with the observation still left out", l.tally(right), [2]int{1, 0})
}

func TestASessionThatTwoLaptopsMovedApartCountsForOneLearner(t *testing.T) {
	l := newLaptop(t)
	wrong := l.pupil("Osric", "")
	first := l.pupil("Wilhelmina", "")
	last := l.pupil("Bea", "")
	session, other := l.mistake(wrong), l.twin()
	must.Get(l.Corrections.Reassign(wrong, session, first))
	must.Get(other.Corrections.Reassign(wrong, session, last))
	want.Equal(t, "conflicts", len(l.mergeFrom(other).Conflicts), 1)
	other.mergeFrom(l)
	for _, laptop := range []*laptop{l, other} {
		want.Equal(t, "counts", [][2]int{laptop.tally(wrong), laptop.tally(first), laptop.tally(last)}, [][2]int{{}, {}, {1, 1}})
	}
}

func TestErasureReachesAMovedSessionThatOnlyABackupStillHas(t *testing.T) {
	l := newLaptop(t)
	wrong, right := l.pupil("Osric", ""), l.pupil("Wilhelmina", "")
	earlier := l.pack(backup.Packing{})
	must.Get(l.Corrections.Reassign(wrong, l.mistake(wrong), right))
	l.restore(backup.Source{Path: earlier})
	must.Get(l.Eraser.Erase(task, right, false))
	l.restart()
	want.Equal(t, "files that hold her answer", holding(l.dir, "7700900123"), nil)
}
