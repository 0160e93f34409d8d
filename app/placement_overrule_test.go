package app_test

import (
	"path/filepath"
	"testing"

	"foothold/app/records/corrections"
	"foothold/app/sharing/transfer"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// overruled sits a whole placement, overrules one finding, and returns the test.
func (u *tutor) overruled(knows, concept string, ruling record.Ruling) record.ID {
	u.startPlacement()
	test := u.sitPlacement(knows, 60).Test
	u.check(u.Placements.Overrule(u.learner, test, key(concept), ruling))
	return test
}

func (u *tutor) rulings(test record.ID) map[string]record.Ruling {
	rulings := map[string]record.Ruling{}
	for _, f := range must.Get(u.Placements.Result(u.learner, test)).Findings {
		if f.Ruling != "" {
			rulings[f.Key.Concept] = f.Ruling
		}
	}
	return rulings
}

func TestAnOverruleOutlivesARestartAndCountsOnceAccepted(t *testing.T) {
	u := newTutor(t, sums())
	test := u.overruled("count add", "add", record.RuledNotMastered)
	u.check(u.Placements.Overrule(u.learner, test, key("multiply"), record.RuledMastered))
	u.restart()
	want.Equal(t, "rulings", u.rulings(test), map[string]record.Ruling{"add": record.RuledNotMastered, "multiply": record.RuledMastered})
	want.Equal(t, "before accepting", u.concept("multiply").Concept.Status, record.Unstarted)

	must.Get(u.Placements.Accept(u.learner, test))
	want.Equal(t, "the frontier", u.frontier(), "add")
	want.Equal(t, "the basis", u.concept("multiply").Concept.Basis, learner.ByInstructor)
}

func TestAnOverruleStaysWithItsTest(t *testing.T) {
	u := newTutor(t, sums())
	test := u.overruled("count", "add", record.RuledMastered)
	ruled := map[string]record.Ruling{"add": record.RuledMastered}

	must.Get(u.Placements.Undo(u.learner))
	want.Equal(t, "after an answer is undone", u.rulings(test), ruled)

	u.check(u.Placements.Discard(u.learner))
	u.check(u.Corrections.Amend(u.learner, test, corrections.Restore))
	want.Equal(t, "given up and restored", u.rulings(test), ruled)

	accepted := must.Get(u.Placements.Accept(u.learner, test))
	u.check(u.Corrections.Amend(u.learner, accepted.Entry, corrections.Undo))
	want.Equal(t, "accepted and taken back", u.rulings(test), ruled)

	next := u.startPlacement().Test
	want.Equal(t, "in the next test", u.rulings(next), map[string]record.Ruling{})
	want.Equal(t, "ruling on the old one", fault.CodeOf(u.Placements.Overrule(u.learner, test, key("add"), "")), fault.Stale)
}

func TestAnOverruleCanBeWithdrawnAndLeavesOtherWorkOpen(t *testing.T) {
	u := newTutor(t, sums())
	test := u.overruled("count", "add", record.RuledMastered)
	u.start("count")
	u.check(u.Placements.Overrule(u.learner, test, key("add"), ""))
	want.Equal(t, "rulings", u.rulings(test), map[string]record.Ruling{})
	want.Equal(t, "practice is open", must.Get(u.Ledger.State(u.learner)).OpenSession.IsPractice(), true)

	want.Equal(t, "no such concept", fault.CodeOf(u.Placements.Overrule(u.learner, test, key("divide"), "")), fault.NotFound)
	want.Equal(t, "no such ruling", fault.CodeOf(u.Placements.Overrule(u.learner, test, key("add"), "maybe")), fault.Invalid)
}

func TestAnOverruleTravelsInAnExportOfTheWholeRecord(t *testing.T) {
	u, other := newTutor(t, sums()), newTutor(t, sums())
	test := u.overruled("count", "add", record.RuledMastered)
	u.check(u.People.Rename(u.learner, "Bea"))
	path := filepath.Join(u.dir, "log.json")
	u.check(u.Exports.Save(t.Context(), path, transfer.ExportOptions{Data: transfer.Trials}, nil))

	must.Get(other.Imports.Run(t.Context(), transfer.ImportOptions{Path: path}, nil))
	other.learner = must.Get(other.People.Find("Bea"))
	want.Equal(t, "rulings", other.rulings(test), map[string]record.Ruling{"add": record.RuledMastered})
}
