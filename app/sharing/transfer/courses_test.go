package transfer_test

import (
	"os"
	"strings"
	"testing"

	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/bkt"
)

func TestAnUnknownConceptRefusesTheFileAndTheCourse(t *testing.T) {
	d := newDesk(t)
	_, err := d.try("t.csv", "learner,concept,outcome Al,count,1 Bo,cuont,1", options{Course: d.file("sums.yaml", sums)})
	want.Refusal(t, err, fault.Invalid, "t.csv, row 3", `no concept "cuont"`, `the nearest is "count"`)
	want.Equal(t, "roster", d.roster(), "")
	want.Equal(t, "known courses", len(must.Get(d.Catalog.Known()).All()), 0)
}

func TestACourseGivenByPathJoinsTheLibraryAndIsKept(t *testing.T) {
	d := newDesk(t)
	path := d.file("sums.yaml", sums)
	d.load("t.csv", "learner,concept,outcome Al,count,1", options{Course: path}, 1, 0)
	d.open()
	want.Equal(t, "in the library", d.Catalog.Shelf().Course("sums") != nil, true)
	want.Equal(t, "the course's prior", d.steps("Al")[0].Before, 0.3)

	d.check(os.Remove(path))
	d.open()
	want.Equal(t, "concepts once the file is gone", len(d.mastery()), 2)
}

func TestACourseThatCannotBeUsedSaysWhy(t *testing.T) {
	d := newDesk(t)
	d.teach(sums)
	const table = "learner,concept,outcome Al,count,1"
	_, err := d.try("t.csv", table, options{Course: "summs"})
	want.Refusal(t, err, fault.NotFound, `Did you mean "sums"?`)
	_, err = d.try("t.csv", table, options{Course: d.file("broken.yaml", strings.Replace(sums, "[count]", "[cont]", 1))})
	want.Refusal(t, err, fault.Invalid, "broken.yaml:10")
}

func TestConceptsAreFoundByIDAliasNameOrProblem(t *testing.T) {
	d := newDesk(t)
	d.teach(strings.Replace(sums, "name: Counting", "name: Counting\n    aliases: [numbers]", 1))
	d.load("t.csv", "learner,skill_id,skill_name,problem,outcome Al,add,,,1 Al,numbers,,,1 Al,ADDING·UP,,,1 Al,41,Counting,,1 Al,,,a2,1",
		options{Course: "sums"}, 5, 0)
	want.Equal(t, "story", d.story("Al"), "sums:add+ sums:count+ sums:add+ sums:count+ sums:add+")

	_, err := d.try("u.csv", "learner,problem,outcome Al,a22,1", options{Course: "sums"})
	want.Refusal(t, err, fault.Invalid, `no problem "a22"; the nearest is "a2"`)
}

func TestANameThatTwoConceptsShareIsNotGuessed(t *testing.T) {
	d := newDesk(t)
	d.teach(strings.Replace(sums, "Adding up", "Counting", 1))
	_, err := d.try("t.csv", "learner,concept,outcome Al,Counting,1", options{Course: "sums"})
	want.Refusal(t, err, fault.Invalid, `could mean any of "sums:count", "sums:add"`)
	d.load("t.csv", "learner,concept,outcome Al,sums:add,1", options{Course: "sums"}, 1, 0)
}

func TestAKnownProblemGivesItsFormUnlessTheRowDoes(t *testing.T) {
	d := newDesk(t)
	d.teach(sums)
	d.load("t.csv",
		"learner,concept,problem,choices,outcome Al,count,c1,,1 Al,,c2,,1 Al,count,c2,2,1 Al,count,mine,,1", options{Course: "sums"}, 4, 0)
	var forms []bkt.Form
	for _, step := range d.steps("Al") {
		forms = append(forms, step.Entry.Trial.Form)
	}
	want.Equal(t, "forms", forms, []bkt.Form{{Typed: true}, {Choices: 3}, {Choices: 2}, {}})
}

func TestACourseColumnNamesKnownAndBareCourses(t *testing.T) {
	d := newDesk(t)
	d.teach(sums)
	report := d.load("t.csv",
		"learner,course,concept,outcome Al,Little·sums,Counting,1 Al,Toys,ball,1 Al,toys,cup,1 Al,,hop,1", options{}, 4, 0)
	want.Equal(t, "story", d.story("Al"), "sums:count+ Toys:ball+ Toys:cup+ t:hop+")
	wantMention(t, report.Notices, `not in the library`, `"Toys"`)

	_, err := d.try("u.csv", "learner,course,concept,outcome Al,sums,divide,1", options{})
	want.Refusal(t, err, fault.Invalid, `no concept "divide"`)
}

func TestWithNoCourseTheFileNamesABareOne(t *testing.T) {
	d := newDesk(t)
	d.load("Quiz 1.csv", "learner,problem,outcome Al,q1,1 Al,q2,0 Bo,q3,1", options{}, 3, 0)
	want.Equal(t, "story", d.story("Al"), "Quiz 1:q1+ Quiz 1:q2-")
	want.Equal(t, "rows of mastery", len(d.mastery()), 3)
}

func TestAFileNamedLikeACourseJoinsItOnlyIfItFits(t *testing.T) {
	d := newDesk(t)
	d.teach(sums)
	d.load("sums.csv", "learner,concept,outcome Al,Counting,1", options{}, 1, 0)
	d.load("sums.tsv", "learner,concept,outcome Bo,count,1 Bo,divide,1", options{}, 2, 0)
	want.Equal(t, "stories", d.story("Al")+" "+d.story("Bo"), "sums:count+ sums (imported):count+ sums (imported):divide+")
}

func TestABareConceptHasOneSpellingButLettersKeepTheirCase(t *testing.T) {
	d := newDesk(t)
	report := d.load("t.csv", "learner,concept,outcome Al,ball,1 Al,Ball.,1 Al,A,1 Al,a,1", options{}, 4, 0)
	wantMention(t, report.Notices, `"Ball." as "ball"`)
	d.load("t.csv", "learner,concept,outcome,date Al,BALL,0,2026-11-02", options{}, 1, 0)
	want.Equal(t, "story", d.story("Al"), "t:ball+ t:ball+ t:A+ t:a+ t:ball-")
}

func TestARenamedFileCarriesOnWithItsCourse(t *testing.T) {
	d := newDesk(t)
	const table = "learner,concept,outcome,date Al,count,1,2026-11-02"
	d.load("week1.csv", table, options{}, 1, 0)
	report := d.load("week2.csv", table+" Al,count,0,2026-11-09 Bo,count,1,2026-11-09", options{}, 2, 1)
	want.Equal(t, "stories", d.story("Al")+" "+d.story("Bo"), "week1:count+ week1:count- week1:count+")
	wantMention(t, report.Notices, `already stored under the course "week1"`)
}

func TestForgettingTheCourseTheSecondTimeAddsNothing(t *testing.T) {
	d := newDesk(t)
	const table = "learner,concept,outcome,time Al,Counting,1,2026-11-02T09:00"
	d.load("t.csv", table, options{Course: d.file("sums.yaml", sums)}, 1, 0)
	d.load("t.csv", table, options{}, 0, 1)
}
