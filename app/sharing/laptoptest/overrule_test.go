package laptoptest_test

import (
	"slices"
	"testing"
	"time"

	"foothold/app/sample"
	"foothold/app/tutoring/placement"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

// overrule begins a placement, answers once, and rules that the learner can count.
func (l *laptop) overrule(id record.ID) (test record.ID) {
	test = must.Get(l.Placements.Start(id, placement.Scope{Course: "sums"}, true)).Test
	_, turn, err := l.Placements.Peek(id)
	must.Do(err)
	must.Get(l.Placements.Answer(id, sample.Respond(turn, false)))
	must.Do(l.Placements.Overrule(id, test, counting, record.RuledMastered))
	return test
}

func (l *laptop) ruling(id, test record.ID) record.Ruling {
	return must.Get(l.Placements.Result(id, test)).Findings[0].Ruling
}

func TestTheLaterOfTwoLaptopsOverrulesStands(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Al", "")
	test := l.overrule(id)
	other := l.twin()
	want.Equal(t, "on the copy", other.ruling(id, test), record.RuledMastered)

	must.Do(l.Placements.Overrule(id, test, counting, ""))
	other.now = other.now.Add(time.Hour)
	must.Do(other.Placements.Overrule(id, test, counting, record.RuledNotMastered))
	conflicts := l.mergeFrom(other).Conflicts
	want.Equal(t, "conflicts", len(conflicts), 1)
	want.Equal(t, "about", conflicts[0].About, "Placement of Counting")
	want.Equal(t, "gives way", conflicts[0].GivesWay, "as the test says (Tutor, 2 Nov 2026, 09:00)")
	want.Equal(t, "merged", l.ruling(id, test), record.RuledNotMastered)
}

func TestAnOverruleOutlivesAJoin(t *testing.T) {
	l := newLaptop(t)
	first, second := l.pupil("Al", ""), l.pupil("Alan", "")
	test := l.overrule(second)
	joined := must.Get(l.Merger.Join(task, first, second))
	l.restart()
	want.Equal(t, "ruling", l.ruling(joined, test), record.RuledMastered)
}

func TestAnOverruleIsErasedWithTheLearnerWhoReallySatTheTest(t *testing.T) {
	l := newLaptop(t)
	wrong, right := l.pupil("Osric", ""), l.pupil("Wilhelmina", "")
	l.overrule(wrong)
	session := must.Get(l.Ledger.State(wrong)).OpenSession.Session.ID
	must.Get(l.Corrections.Reassign(wrong, session, right))
	must.Get(l.Eraser.Erase(task, right, false))
	l.restart()
	isOverrule := func(e record.Entry) bool { return e.Overrule != nil }
	want.Equal(t, "left in his log", slices.ContainsFunc(must.Get(l.Ledger.Log(wrong)), isOverrule), false)
}
