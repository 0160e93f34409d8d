package transfer_test

import (
	"path/filepath"
	"strings"
	"testing"

	"foothold/app/records/corrections"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/merge"
	"foothold/app/sharing/transfer"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

var task = backup.Task{Ctx: background}

// sheet writes a row for each of results, on one day.
func sheet(child, teacher, results string) string {
	return "learner,concept,outcome,date,instructor" + rows(child, "2026-11-23", teacher, results)
}

func rows(child, day, teacher, results string) (table string) {
	for _, result := range results {
		table += " " + child + ",count," + string(result) + "," + day + "," + teacher
	}
	return table
}

// results writes a learner's trials as sheet takes them.
func (d *desk) results(name string) (marks string) {
	for _, step := range d.steps(name) {
		marks += string("01"[min(1, step.Entry.AsTally().Correct)])
	}
	return marks
}

func (d *desk) pack() string {
	return must.Get(d.Packer.Pack(task, filepath.Join(d.t.TempDir(), "out.foothold"), backup.Packing{})).Path
}

func (d *desk) merge(path string) merge.Merged {
	defer d.open()
	return must.Get(d.Merger.Merge(task, backup.Source{Path: path}))
}

func (d *desk) joinNamesakes() {
	first := map[string]record.ID{}
	for _, row := range d.Ledger.Rows() {
		if other, seen := first[row.Name]; seen {
			must.Get(d.Merger.Join(task, other, row.ID))
			d.open()
		}
		first[row.Name] = row.ID
	}
}

// meet has two laptops merge each other's backups and join namesakes at the same time, and then agree.
func meet(a, b *desk) {
	a.t.Helper()
	for range 2 {
		fromA, fromB := a.pack(), b.pack()
		a.merge(fromB)
		b.merge(fromA)
		a.joinNamesakes()
		b.joinNamesakes()
		want.Equal(a.t, "rosters", a.roster(), b.roster())
	}
	want.Equal(a.t, "exports", text(a.export("out.csv")), text(b.export("out.csv")))
}

func (d *desk) move(from, to string) {
	must.Get(d.Corrections.Reassign(d.id(from), d.steps(from)[0].Entry.Session.ID, d.id(to)))
}

func (d *desk) imports() []transfer.PastImport { return must.Get(d.Imports.List(background, nil)) }

func (d *desk) lastImport() record.ID { return must.Get(record.ParseID(d.imports()[0].ID)) }

// former returns records as 0.1.0 left them after importing one table.
func former(t *testing.T, name string) *desk {
	d := newDesk(t)
	d.loadFile(filepath.Join("testdata", "0.1.0", name+".json"))
	return d
}

func TestTwoTeachersSheetsOfOneDayBothCount(t *testing.T) {
	for _, second := range []string{"afternoon.csv", "morning.csv"} {
		d := newDesk(t)
		d.load("morning.csv", sheet("Al", "AB", "11010"), options{}, 5, 0)
		d.load(second, sheet("Al", "CD", "10111"), options{}, 5, 0)
		d.load(second, sheet("Al", "CD", "10111"), options{}, 0, 5)
		want.Equal(t, "results", d.results("Al"), "1101010111")
	}
	d := newDesk(t)
	d.load("a.csv", "learner,concept,outcome,date,instructor,id Al,a,1,2026-11-23,AB,1", options{}, 1, 0)
	d.load("b.csv", "learner,concept,outcome,date,instructor,id Al,a,1,2026-11-23,CD,1", options{}, 1, 0)
}

func TestDifferentSheetsOnTwoLaptopsKeepAllTheirRows(t *testing.T) {
	const monday = "2026-11-16"
	for name, tables := range map[string][2]string{
		"two teachers":       {sheet("Al", "AB", "11010"), sheet("Al", "CD", "11010")},
		"another order":      {sheet("Al", "AB", "11010"), sheet("Al", "AB", "10110")},
		"the same beginning": {sheet("Al", "AB", "110"), sheet("Al", "AB", "1101101")},
		"one day alike": {
			sheet("Al", "AB", "1") + rows("Al", monday, "AB", "1100"), sheet("Al", "AB", "1") + rows("Al", monday, "AB", "0000"),
		},
	} {
		for _, shared := range []bool{false, true} {
			a, b := newDesk(t), newDesk(t)
			must.Get(a.People.Add("Al", nil))
			if shared {
				b.merge(a.pack())
			}
			must.Get(a.try("morning.csv", tables[0], options{}))
			must.Get(b.try("afternoon.csv", tables[1], options{}))
			meet(a, b)
			want.Equal(t, name, a.roster(), "Al=10")
		}
	}
}

func TestPartlyEqualRowsOfOneTeacherAreAskedAbout(t *testing.T) {
	for repeats, results := range map[transfer.Repeats]string{transfer.OldRepeats: "Al=6", transfer.NewRepeats: "Al=10"} {
		for _, second := range []string{"afternoon.csv", "morning.csv"} {
			d := newDesk(t)
			d.load("morning.csv", sheet("Al", "AB", "11010"), options{}, 5, 0)
			_, err := d.try(second, sheet("Al", "AB", "10111"), options{})
			want.Refusal(t, err, fault.Repeats, "4 rows")
			for range 2 {
				must.Get(d.try(second, sheet("Al", "AB", "10111"), options{Repeats: repeats}))
				want.Equal(t, second+" as "+string(repeats), d.roster(), results)
			}
		}
	}
}

func TestSayingNewAddsOnlyWhatWasInDoubt(t *testing.T) {
	d, monday := newDesk(t), rows("Bo", "2026-11-16", "AB", "10")
	d.load("first.csv", sheet("Al", "AB", "110")+monday, options{}, 5, 0)
	d.load("second.csv", sheet("Al", "AB", "100")+monday, options{Repeats: transfer.NewRepeats}, 3, 2)
	d.load("second.csv", sheet("Al", "AB", "100")+monday, options{Repeats: transfer.NewRepeats}, 0, 5)
}

func TestASheetThatIsWhollyAlikeCanBeSaidToBeNew(t *testing.T) {
	a, b := newDesk(t), newDesk(t)
	a.load("morning.csv", sheet("Al", "AB", "110"), options{}, 3, 0)
	want.Equal(t, "alike", a.load("afternoon.csv", sheet("Al", "AB", "110"), options{}, 0, 3).Alike, 3)
	a.load("afternoon.csv", sheet("Al", "AB", "110"), options{Repeats: transfer.NewRepeats}, 3, 0)
	b.load("morning.csv", sheet("Al", "AB", "110"), options{}, 3, 0)
	meet(a, b)
	want.Equal(t, "roster", a.roster(), "Al=6")
}

func TestOneSheetOnTwoLaptopsCountsOnce(t *testing.T) {
	amend := func(change corrections.Change) func(*desk) {
		return func(d *desk) { d.check(d.Corrections.Amend(d.id("Al"), d.steps("Al")[1].Entry.ID, change)) }
	}
	idle, toBo := func(*desk) {}, func(d *desk) { d.move("Al", "Bo") }
	toSums := func(d *desk) { d.teach(sums); d.check(d.Imports.SetCourse(d.lastImport(), "sums")) }
	for name, c := range map[string]struct {
		here, there func(*desk)
		al, others  string
	}{
		"as it was":      {idle, idle, "101", ""},
		"corrected":      {idle, amend(corrections.Right), "111", ""},
		"a trial undone": {amend(corrections.Undo), idle, "11", ""},
		"undone":         {func(d *desk) { d.check(d.Imports.Undo(d.lastImport())) }, idle, "", ""},
		"given a course": {toSums, amend(corrections.Right), "111", ""},
		"moved":          {idle, toBo, "", "101"},
		"moved twice":    {toBo, toBo, "", "101"},
		"moved apart":    {toBo, func(d *desk) { d.move("Al", "Cy") }, "", "101"},
		"moved, changed": {toBo, amend(corrections.Right), "", "111"},
		"moved, course":  {toBo, toSums, "", "101"},
	} {
		for _, shared := range []bool{false, true} {
			a, b := newDesk(t), newDesk(t)
			for _, d := range []*desk{a, b} {
				if shared && d == b {
					b.merge(a.pack())
					break
				}
				for _, child := range []string{"Al", "Bo", "Cy"} {
					must.Get(d.People.Add(child, nil))
				}
			}
			b.teach(sums)
			table := strings.ReplaceAll(sheet("Al", "AB", "101"), "count", "Counting")
			a.load("week.csv", table, options{}, 3, 0)
			b.load("copy.csv", table, options{Course: "sums"}, 3, 0)
			c.here(a)
			c.there(b)
			meet(a, b)
			want.Equal(t, name, [2]string{a.results("Al"), a.results("Bo") + a.results("Cy")}, [2]string{c.al, c.others})
			if name != "undone" {
				a.load("week.csv", table, options{}, 0, 3)
			}
		}
	}
}

func TestARunningSheetOnTwoLaptopsCountsOnce(t *testing.T) {
	a, b := newDesk(t), newDesk(t)
	table := sheet("Al", "", "10")
	a.load("log.csv", table, options{}, 2, 0)
	table += rows("Al", "2026-11-23", "", "1") + rows("Al", "2026-11-24", "", "0")
	b.load("log.csv", table, options{}, 4, 0)
	meet(a, b)
	want.Equal(t, "results", a.results("Al"), "1010")
	table += rows("Al", "2026-11-24", "", "1") + rows("Al", "2026-11-25", "", "1")
	a.load("log.csv", table, options{}, 2, 4)
	b.load("log.csv", table, options{}, 2, 4)
	meet(a, b)
	want.Equal(t, "results", a.results("Al"), "101011")
}

func TestTwoChildrensEqualRowsMovedToAThirdAreBothKept(t *testing.T) {
	a, b := newDesk(t), newDesk(t)
	a.load("class.csv", sheet("Al", "AB", "10")+rows("Bo", "2026-11-23", "AB", "10"), options{}, 4, 0)
	must.Get(a.People.Add("Cy", nil))
	b.merge(a.pack())
	a.move("Al", "Cy")
	b.move("Bo", "Cy")
	meet(a, b)
	want.Equal(t, "roster", a.roster(), "Al=0 Bo=0 Cy=4")
	a.load("class.csv", sheet("Al", "AB", "101"), options{}, 1, 2)
	want.Equal(t, "roster once the sheet has grown", a.roster(), "Al=1 Bo=0 Cy=4")
}

func TestTwoChildrenOfOneNameStayTwo(t *testing.T) {
	for _, table := range []string{sheet("Al", "AB", "1"), "learner,learner_id,concept,outcome Al,17,a,1"} {
		a, b := newDesk(t), newDesk(t)
		a.load("t.csv", table, options{}, 1, 0)
		b.load("t.csv", table, options{}, 1, 0)
		a.load("t.csv", table, options{}, 0, 1)
		wantMention(t, a.merge(b.pack()).Notices, "Two records are called Al", "join them")
		want.Equal(t, "roster", a.roster(), "Al=1 Al=1")
		a.joinNamesakes()
		a.load("t.csv", table, options{}, 0, 1)
	}
}

func TestSheetsThatAnEarlierFootholdImported(t *testing.T) {
	for other, roster := range map[string]string{"late": "Al=6", "copy": "Al=3"} {
		a, b := former(t, "early"), former(t, other)
		meet(a, b)
		a.merge(former(t, other).pack())
		want.Equal(t, "merged with "+other, a.roster(), roster)
	}

	a, b := former(t, "early"), newDesk(t)
	a.load("early.csv", sheet("Al", "AB", "101"), options{}, 0, 3)
	b.teach(sums)
	b.load("other.csv", sheet("Al", "AB", "101"), options{Course: "sums"}, 3, 0)
	meet(a, b)
	want.Equal(t, "merged with a new import", a.story("Al"), "sums:count+ sums:count- sums:count+")

	d := former(t, "early")
	wantMention(t, d.merge(former(t, "programs").pack()).Notices, "records of Al have nothing in common")
	d.check(d.Imports.Undo(d.lastImport()))
	want.Equal(t, "with the later one undone", d.roster(), "Al=3")

	const table = "learner,program,concept,outcome,date,session,therapist Al,Tact,Ball,1,03/04/2026,am,AB Al,Mand,Ball,0,03/04/2026,am,AB"
	d = former(t, "programs")
	d.load("programs.csv", table, options{Dates: transfer.DayFirst}, 0, 2)
	want.Equal(t, "read again", d.story("Al")+" "+d.steps("Al")[0].Entry.Instructor, "programs:Tact: Ball+ programs:Mand: Ball- AB")
	a, b = former(t, "programs"), newDesk(t)
	b.load("other.csv", table, options{Dates: transfer.MonthFirst}, 2, 0)
	meet(a, b)
	want.Equal(t, "merged with one that read the programs", a.roster(), "Al=2")
}

func TestAProgramTellsTargetsOfOneNameApart(t *testing.T) {
	d := newDesk(t)
	d.load("t.csv",
		"client,date,program,target,result,therapist Al,2026-11-02,Tact,Ball,9/10,AB Al,2026-11-02,Mand,Ball,2/10,CD", options{}, 2, 0)
	steps := d.steps("Al")
	want.Equal(t, "story", d.story("Al"), "t:Tact: Ball+ t:Mand: Ball+")
	want.Equal(t, "instructors", steps[0].Entry.Instructor+steps[1].Entry.Instructor, "ABCD")
	d.load("u.csv", "client,date,program,target,result,therapist Al,2026-11-02,Listener,Ball,9/10,AB", options{}, 1, 0)
}
