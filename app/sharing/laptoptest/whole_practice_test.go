package laptoptest_test

import (
	"fmt"
	"testing"

	"foothold/app/records/corrections"
	"foothold/app/records/progress"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

func (l *laptop) standing(id record.ID) progress.Evidence {
	return must.Get(l.Progress.Concept(id, counting, 100))
}

func (l *laptop) wantSaid(when string, id record.ID, said string) {
	l.t.Helper()
	l.restart()
	want.Equal(l.t, when, l.standing(id).Concept.Summary, said)
}

func (l *laptop) latestSession(id record.ID) record.ID {
	return must.Get(record.ParseID(must.Get(l.Progress.History(id, 1)).Sessions[0].ID))
}

func TestWhatIsSaidOfALearnerFollowsEveryChangeToTheirRecord(t *testing.T) {
	const (
		mastered  = "Right 8 of 8 without help. Mastered."
		toConfirm = "Right %d of %d without help. Ready to move on, but not yet confirmed."
	)
	here := newLaptop(t)
	al := here.pupil("Al", "+++")
	there := here.twin()
	there.now = there.now.AddDate(0, 0, 7)
	here.now = there.now
	there.teach(al, "+++++")
	here.wantSaid("before the other laptop's lesson arrives", al, fmt.Sprintf(toConfirm, 3, 3))
	here.mergeFrom(there)
	here.wantSaid("after it", al, mastered)

	last := must.Get(record.ParseID(here.standing(al).Lines[0].ID))
	for _, c := range []struct {
		change, back corrections.Change
		said         string
	}{
		{corrections.Undo, corrections.Restore, fmt.Sprintf(toConfirm, 7, 7)},
		{corrections.Wrong, corrections.Right, fmt.Sprintf(toConfirm, 7, 8)},
		{corrections.Helped, corrections.Independent, fmt.Sprintf(toConfirm, 7, 8)},
	} {
		must.Do(here.Corrections.Amend(al, last, c.change))
		here.wantSaid(string(c.change), al, c.said)
		must.Do(here.Corrections.Amend(al, last, c.back))
		here.wantSaid(string(c.back), al, mastered)
	}

	second := here.latestSession(al)
	must.Do(here.Corrections.Redate(al, second, 20261102))
	here.wantSaid("with both lessons on one day", al, fmt.Sprintf(toConfirm, 8, 8))
	must.Do(here.Corrections.Redate(al, second, 20261109))

	alan := must.Get(here.People.Add("Alan", nil))
	must.Get(here.Corrections.Reassign(al, second, alan))
	here.wantSaid("with the second lesson moved away", al, fmt.Sprintf(toConfirm, 3, 3))
	here.wantSaid("and where it went", alan, fmt.Sprintf(toConfirm, 5, 5))
	al = must.Get(here.Merger.Join(task, al, alan))
	here.wantSaid("with the two joined", al, mastered)

	must.Get(here.Eraser.Erase(task, here.pupil("Bo", "-+-"), false))
	here.wantSaid("after another's erasure", al, mastered)
	here.twin().wantSaid("restored from a backup", al, mastered)
}
