package transfer_test

import (
	"slices"
	"strings"
	"testing"

	"foothold/app/records/corrections"
	"foothold/app/sharing/transfer"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

func TestImportingAgainWithACourseOrTheOtherDatesLeavesOneCopy(t *testing.T) {
	const rows = " Al,Counting,1,03/04/2026,1 Al,Counting,0,03/04/2026,2 Al,Counting,1,04/03/2026,3"
	for _, last := range []string{"remark", "id"} {
		d, table := newDesk(t), "learner,concept,outcome,date,"+last+rows
		d.teach(sums)
		d.load("t.csv", table, options{Dates: transfer.DayFirst}, 3, 0)
		d.check(d.Corrections.Amend(d.id("Al"), d.steps("Al")[0].Entry.ID, corrections.Wrong))
		want.Equal(t, "read anew", d.load("t.csv", table, options{Dates: transfer.DayFirst, Course: "sums"}, 0, 3).Reread, 3)
		want.Equal(t, "under the course", d.story("Al"), "sums:count- sums:count+ sums:count-")
		for range 2 {
			d.load("t.csv", table, options{Dates: transfer.MonthFirst}, 0, 3)
			want.Equal(t, "month first", d.story("Al"), "sums:count+ sums:count- sums:count-")
			d.load("t.csv", table, options{Dates: transfer.DayFirst}, 0, 3)
			want.Equal(t, "day first", d.story("Al"), "sums:count- sums:count+ sums:count-")
		}
		want.Equal(t, "imports", len(d.imports()), 1)
		want.Equal(t, "concepts", len(d.mastery()), 2)
	}
}

func TestAnImportIsListedUndoneAndRestoredWhole(t *testing.T) {
	d, table := newDesk(t), sheet("Al", "AB", "101")+rows("Bo", "2026-11-24", "AB", "1")
	d.teach(sums)
	id := must.Get(record.ParseID(d.load("week.csv", table, options{}, 4, 0).ID))
	d.check(d.Corrections.Amend(d.id("Al"), d.steps("Al")[1].Entry.ID, corrections.Undo))
	must.Get(d.People.Add("Cy", nil))
	d.move("Bo", "Cy")
	want.Equal(t, "list", d.imports(), []transfer.PastImport{{
		ID: id.String(), File: "week.csv", Day: "2026-12-01", Trials: 4, Learners: []string{"Al", "Cy"},
		Courses: []string{"week"}, FirstDay: "2026-11-23", LastDay: "2026-11-24",
	}})
	before := d.mastery()
	d.check(d.Imports.Undo(id))
	want.Equal(t, "undone", []any{d.roster(), len(d.mastery()), d.imports()[0].Undone}, []any{"Al=0 Bo=0 Cy=0", 0, true})
	d.check(d.Imports.Restore(id))
	want.Equal(t, "restored", d.mastery(), before)

	want.Refusal(t, d.Imports.SetCourse(id, "testdata/identity.yaml"), fault.Invalid, `no concept "count"`)
	d.check(d.Imports.SetCourse(id, "sums"))
	want.Equal(t, "stories", d.story("Al")+" "+d.story("Cy"), "sums:count+ sums:count+ sums:count+")

	d.check(d.Imports.Undo(id))
	d.load("week.csv", sheet("Al", "AB", "101"), options{}, 3, 0)
	d.check(d.Imports.Restore(id))
	want.Equal(t, "imported again and restored", d.roster(), "Al=2 Bo=0 Cy=1")
}

func TestAMendedFileTakesThePlaceOfItsUndoneImport(t *testing.T) {
	d := newDesk(t)
	d.load("week.csv", sheet("Al", "AB", "1101"), options{}, 4, 0)
	d.check(d.Imports.Undo(d.lastImport()))
	d.load("week.csv", sheet("Al", "AB", "0011"), options{}, 4, 0)
	want.Equal(t, "results", d.results("Al"), "0011")
	d.load("week.csv", sheet("Al", "AB", "0011"), options{}, 0, 4)
}

func TestAnUndoneImportDoesNotComeBackBesideItsSuccessor(t *testing.T) {
	morning := sheet("Al", "AB", "10110")
	for repeats, roster := range map[transfer.Repeats]string{transfer.OldRepeats: "Al=6", transfer.NewRepeats: "Al=9"} {
		d := newDesk(t)
		d.load("morning.csv", morning, options{}, 5, 0)
		first := d.lastImport()
		d.check(d.Imports.Undo(first))
		d.load("part.csv", sheet("Al", "AB", "101")+rows("Al", "2026-11-24", "AB", "1"), options{}, 4, 0)
		want.Refusal(t, d.Imports.Restore(first), fault.Invalid, "part.csv has been imported since")
		_, err := d.try("morning.csv", morning, options{})
		want.Equal(t, "asked", err != nil, true)
		must.Get(d.try("morning.csv", morning, options{Repeats: repeats}))
		want.Equal(t, "roster", d.roster(), roster)
	}
}

func TestUntimedRowsCountAfterTheRulingsOfTheirDay(t *testing.T) {
	d, today := newDesk(t), "learner,concept,outcome,date,instructor"+rows("Al", "2026-12-01", "AB", "1")
	d.teach(sums)
	d.load("t.csv", today, options{Course: "sums"}, 1, 0)
	ruling := must.Get(d.Corrections.Override(d.id("Al"), course.Key{Course: "sums", Concept: "count"}, record.RuledMastered, "Seen."))
	d.load("t.csv", today+rows("Al", "2026-12-01", "AB", "00"), options{Course: "sums"}, 2, 1)
	d.load("u.csv", strings.ReplaceAll(today, "AB", "CD"), options{Course: "sums"}, 1, 0)
	var order string
	for _, e := range learner.Timeline(must.Get(d.Ledger.Log(d.id("Al")))) {
		if e.ID == ruling {
			order += "|"
		} else {
			order += string("01"[e.AsTally().Correct])
		}
	}
	want.Equal(t, "order", order, "1|001")
}

// fourDays is a running sheet of 16 rows, of which the last has a result.
func fourDays(last string) string {
	table := sheet("Al", "AB", "1011")
	for _, day := range []string{"2026-11-24", "2026-11-25"} {
		table += rows("Al", day, "AB", "1011")
	}
	return table + rows("Al", "2026-11-26", "AB", "101"+last)
}

func TestASheetThatWasSortedOrMendedOnOneLaptopCountsOnce(t *testing.T) {
	header, body, _ := strings.Cut(fourDays("1"), " ")
	sorted := header + " " + strings.Join(slices.Sorted(strings.FieldsSeq(body)), " ")
	for table, roster := range map[string]string{sorted: "Al=16", fourDays("0"): "Al=17"} {
		a, b := newDesk(t), newDesk(t)
		a.load("al.csv", fourDays("1"), options{}, 16, 0)
		b.load("al (1).csv", table, options{}, 16, 0)
		meet(a, b)
		want.Equal(t, "roster", a.roster(), roster)
	}
}

func TestUndoingAnImportLeavesAnothersMendedCopy(t *testing.T) {
	a, b := newDesk(t), newDesk(t)
	a.load("al.csv", fourDays("1"), options{}, 16, 0)
	b.load("al.csv", fourDays("0"), options{}, 16, 0)
	first := a.lastImport()
	meet(a, b)
	a.check(a.Imports.Undo(first))
	want.Equal(t, "undone", a.results("Al"), "1011101110111010")
	a.check(a.Imports.Restore(first))
	want.Equal(t, "restored", a.roster(), "Al=17")
}

func TestTwoPeoplesShortSheetsMayBeAlikeByChance(t *testing.T) {
	for table, roster := range map[string]string{
		"learner,concept,outcome,date Al,count,8/10,2026-11-23":    "Al=2",
		"learner,concept,outcome Al,count,1 Al,count,1 Al,count,1": "Al=6",
	} {
		a, b := newDesk(t), newDesk(t)
		b.instructor = "Colleague"
		b.open()
		must.Get(a.try("am.csv", table, options{}))
		must.Get(b.try("pm.csv", table, options{}))
		meet(a, b)
		want.Equal(t, table, a.roster(), roster)
	}
}

func TestAnExportAddsNothingAfterItsRowsAreGivenACourse(t *testing.T) {
	a, b := newDesk(t), newDesk(t)
	a.load("al.csv", fourDays("1"), options{}, 16, 0)
	b.loadFile(a.export("out.csv"))
	a.teach(sums)
	a.check(a.Imports.SetCourse(a.lastImport(), "sums"))
	want.Equal(t, "added", b.loadFile(a.export("out.csv")).Added, 0)
}
