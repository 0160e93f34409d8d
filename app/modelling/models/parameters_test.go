package models_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"foothold/app/modelling/models"
	"foothold/app/storage/store"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/bkt"
)

const afterOneByDefault = "0.5765"

func (o *office) values() models.CourseParameters { return must.Get(o.Models.Parameters()).Courses[0] }

// accepted returns an office that uses fitted values, and the estimate that one right answer gives with them.
func accepted(t *testing.T) (o *office, afterOne string) {
	o = ableOffice(t)
	o.fit()
	o.check(o.Models.Accept("sums"))
	fitted := o.values().Concepts[0].Fitted
	return o, fmt.Sprintf("%.4f", fitted.Update(fitted.Start(), true))
}

func TestValuesThatPredictNoBetterAreNotOffered(t *testing.T) {
	o := newOffice(t)
	o.edit(strings.Replace(sums(), "name: Sums", "name: Sums, bkt: {prior: 0.97, learn: 0.1, guess: 0.1, slip: 0.04}", 1))
	o.importRows("sums", o.class(24, 0.97))
	o.fit()
	want.Equal(t, "why not", o.values().Concepts[0].Withheld, "Not clearly better")
	want.Equal(t, "accepting", fault.CodeOf(o.Models.Accept("sums")), fault.Stale)
}

func TestOfferedValuesChangeNothingUntilAcceptedAndThenApplyForward(t *testing.T) {
	o := ableOffice(t)
	o.fit()
	want.Equal(t, "offered", o.values().Offered, 2)
	al := o.add("Al")
	o.practise(al, "+")
	o.check(o.Models.Accept("sums"))
	want.Equal(t, "offered and accepted", fmt.Sprint(o.values().Offered, o.values().Accepted), "0 2")
	want.Equal(t, "the estimate so far", o.learned(al, "sums"), afterOneByDefault)

	o.practise(al, "-")
	estimate := o.values().Concepts[0].Fitted.Update(bkt.Default().Update(0.2, true), false)
	want.Equal(t, "the next", o.learned(al, "sums"), fmt.Sprintf("%.4f", estimate))

	o.check(o.Models.Revert("sums"))
	o.practise(al, "-")
	want.Equal(t, "after reverting", o.learned(al, "sums"), fmt.Sprintf("%.4f", bkt.Default().Update(estimate, false)))
	want.Equal(t, "offered again", o.values().Offered, 2)
	want.Equal(t, "disagreements with the log", len(must.Get(o.Ledger.Verify(t.Context(), nil)).Problems), 0)
}

func TestAcceptedValuesReachImportsByIDAndByPathAfterARestart(t *testing.T) {
	o, afterOne := accepted(t)
	o.restart()
	for name, into := range map[string]string{"Al": "sums", "Bo": filepath.Join(o.dir, "course.yaml")} {
		o.importRows(into, name+",2026-01-05,count,,correct,\n")
		want.Equal(t, name, o.learned(must.Get(o.People.Find(name)), "sums"), afterOne)
	}
}

func TestAcceptedValuesReachACourseThatIsOnlyAListOfImportedConcepts(t *testing.T) {
	o := newOffice(t)
	o.edit("course: {id: other, name: Other}\nconcepts: [{id: x, name: X}]\n")
	o.importRows("", o.class(24, 0.97))
	o.fit()
	o.check(o.Models.Accept("sheet"))
	fitted := o.values().Concepts[1].Fitted
	o.importRows("", "Al,2026-01-05,count,,correct,\n")
	want.Equal(t, "accepted", o.learned(must.Get(o.People.Find("Al")), "sheet"), fmt.Sprintf("%.4f", fitted.Update(fitted.Start(), true)))
	o.check(o.Models.Revert("sheet"))
	o.importRows("", "Bo,2026-01-05,count,,correct,\n")
	want.Equal(t, "reverted", o.learned(must.Get(o.People.Find("Bo")), "sheet"), afterOneByDefault)
}

func TestAcceptedValuesFollowARenameAndLapseWhenTheAuthorSetsOthers(t *testing.T) {
	o, _ := accepted(t)
	fitted := o.values().Concepts[0].Fitted
	o.edit(strings.NewReplacer("- id: count\n", "- id: tally\n    aliases: [count]\n",
		"name: Adding\n", "name: Adding\n    bkt: {prior: 0.3}\n").Replace(sums()))
	c := must.Get(o.Catalog.Known()).Course("sums")
	want.Equal(t, "renamed", c.Concept("tally").Rule.Params, fitted)
	want.Equal(t, "the author's prior", c.Concept("add").Rule.Prior, 0.3)
	want.Equal(t, "listed, offered and accepted", fmt.Sprint(len(o.values().Concepts), o.values().Offered, o.values().Accepted), "1 0 1")
}

func TestAcceptedValuesNeverShortenTheRunThatMasteryNeeds(t *testing.T) {
	o, _ := accepted(t)
	rule := must.Get(o.Catalog.Known()).Course("sums").Concept("count").Rule
	for _, form := range []bkt.Form{{}, {Typed: true}, {Choices: 3}} {
		want.Equal(t, fmt.Sprint("luck of ", form), rule.Luck(form), bkt.DefaultRule().Luck(form))
	}
}

func TestDamagedAcceptedValuesFallBackOnTheCoursesOwn(t *testing.T) {
	o, _ := accepted(t)
	o.restart(func(s *store.Store) error { return s.Keep("accepted-parameters", "not what was kept") })
	want.Mention(t, must.Get(o.Models.Parameters()).Problem, "cannot be read")
	want.Equal(t, "rule", must.Get(o.Catalog.Known()).Course("sums").Concept("count").Rule, bkt.DefaultRule())
	o.check(o.Models.Accept("sums"))
	want.Equal(t, "problem", must.Get(o.Models.Parameters()).Problem, "")
}
