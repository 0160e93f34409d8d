package transfer_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"foothold/app/courses/catalog"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/transfer"
	"foothold/app/storage/archive"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/bkt"
)

func (d *desk) erase(name string) {
	must.Get(d.Eraser.Erase(task, d.id(name), false))
	d.open()
}

// holding returns the files of the data folder, backups too, that have a word in any case.
func (d *desk) holding(word string) (files []string) {
	must.Do(filepath.WalkDir(filepath.Join(d.dir, "data"), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content := must.Get(os.ReadFile(path))
		if file, err := archive.Open(path); err == nil {
			defer file.Close()
			for item, err := range file.Items(nil) {
				must.Do(err)
				content = append(content, item.Content...)
			}
		}
		if bytes.Contains(bytes.ToLower(content), []byte(word)) {
			files = append(files, entry.Name())
		}
		return nil
	}))
	return files
}

func TestARunningSheetLeavesOutTheErasedUnlessChosen(t *testing.T) {
	d := newDesk(t)
	table := sheet("Al", "AB", "1") + rows("Bo", "2026-11-23", "AB", "10") + rows("Cy", "2026-11-23", "AB", "0")
	d.load("class.csv", table, options{}, 4, 0)
	exports, older := []string{d.export("all.csv"), d.export("all.json")}, d.pack()
	d.erase("Bo")
	d.erase("Cy")
	want.Equal(t, "left out", d.load("class.csv", table, options{}, 0, 1).Erased,
		[]transfer.LeftOut{{Name: "Bo", Choice: "Bo"}, {Name: "Cy", Choice: "Cy"}})
	for _, path := range exports {
		want.Equal(t, "left out of "+path, len(d.loadFile(path).Erased), 2)
	}
	want.Equal(t, "roster", d.roster(), "Al=1")

	d.load("new.csv", sheet("Bo", "CD", "1"), options{Include: []string{"bo"}}, 1, 0)
	want.Equal(t, "left out of an old backup", d.merge(older).LeftOut, []string{"Bo", "Cy"})
	d.load("class.csv", table+rows("Bo", "2026-11-30", "AB", "1"), options{}, 1, 1)
	want.Equal(t, "roster with a namesake", d.roster(), "Al=1 Bo=2")

	must.Get(d.Imports.Run(background, options{Path: exports[1], Include: []string{"Cy"}}, nil))
	want.Equal(t, "roster with one brought back", d.roster(), "Al=1 Bo=2 Cy=1")
}

func TestALearnerOfAnEarlierFootholdIsErasedForGood(t *testing.T) {
	d := former(t, "early")
	older := d.pack()
	d.erase("Al")
	d.load("early.csv", sheet("Al", "AB", "101"), options{}, 0, 0)
	d.load("new.csv", sheet("Al", "AB", "0"), options{Include: []string{"Al"}}, 1, 0)
	d.merge(older)
	want.Equal(t, "roster", d.roster(), "Al=1")
}

func TestAnErasedDuplicateDoesNotBlockTheChildItWasJoinedTo(t *testing.T) {
	here, there := newDesk(t), newDesk(t)
	here.load("t.csv", sheet("Zoe", "AB", "11")+rows("Zeo", "2026-11-24", "AB", "1"), options{}, 3, 0)
	there.merge(here.pack())
	must.Get(there.Merger.Join(task, there.id("Zoe"), there.id("Zeo")))
	there.open()
	there.load("u.csv", sheet("Zoe", "CD", "00"), options{}, 2, 0)
	here.erase("Zeo")
	want.Equal(t, "notices there", there.merge(here.pack()).Notices, []string{})
	file, before := there.pack(), here.pack()

	want.Equal(t, "left out of a merge", here.merge(file).LeftOut, []string{})
	want.Equal(t, "roster", here.roster(), "Zoe=5")
	for _, path := range []string{before, file} {
		want.Equal(t, "restored", must.Get(here.Restorer.Restore(task, backup.Source{Path: path})).Learners, 1)
		here.open()
	}
	here.erase("Zoe")
	want.Equal(t, "left out once she is erased herself", here.merge(file).LeftOut, []string{"Zoe"})
}

func TestAFileNamedAfterAChildIsErasedWithThem(t *testing.T) {
	const file = "WilhelminaSmith_wk2.csv"
	d, other := newDesk(t), newDesk(t)
	table := sheet("Wilhelmina·Smith", "AB", "1") + rows("Al", "2026-11-23", "AB", "10")
	d.load(file, table, options{}, 3, 0)
	d.load("for wilhelmina.csv", sheet("Al", "CD", "1"), options{Course: d.file("sums.yaml", sums)}, 1, 0)
	d.check(d.Catalog.Accept("WilhelminaSmith_wk2", catalog.Refits{"count": {Params: bkt.Default(), Beat: bkt.DefaultRule()}}))
	d.check(d.Backups.BackUp(task))
	older := d.pack()
	other.merge(older)
	d.erase("Wilhelmina Smith")
	want.Equal(t, "files that hold her", d.holding("wilhelmina"), nil)
	course := d.steps("Al")[0].Key.Course
	want.Equal(t, "its fitted values", d.Catalog.BareRules(course) != nil, true)

	table += rows("Al", "2026-11-30", "AB", "1")
	other.load(file, table, options{}, 1, 3)
	d.load(file, table, options{}, 1, 2)
	d.merge(other.pack())
	other.merge(d.pack())
	want.Equal(t, "his trials", d.story("Al"), strings.ReplaceAll("*:count+ *:count- sums:count+ *:count+", "*", course))
	want.Equal(t, "his trials there", other.story("Al"), d.story("Al"))
	must.Get(d.Restorer.Restore(task, backup.Source{Path: older}))
	d.open()
	want.Equal(t, "files that hold her after older ones", d.holding("wilhelmina"), nil)
}

func TestRowsThatWereMovedToAnErasedChildDoNotComeBack(t *testing.T) {
	for _, d := range []*desk{newDesk(t), former(t, "early")} {
		must.Get(d.try("early.csv", sheet("Al", "AB", "101"), options{}))
		must.Get(d.People.Add("Bo", nil))
		d.move("Al", "Bo")
		d.erase("Bo")
		d.load("early.csv", sheet("Al", "AB", "101"), options{}, 0, 3)
	}
}

func TestANamesakeGetsNoneOfTheErasedChildsRowsFromACopyOfTheirFile(t *testing.T) {
	d := newDesk(t)
	d.load("al.csv", fourDays("1"), options{}, 16, 0)
	d.erase("Al")
	must.Get(d.People.Add("Al", nil))
	must.Get(d.try("al (1).csv", fourDays("1")+rows("Al", "2026-11-27", "AB", "0"), options{}))
	want.Equal(t, "the namesake's", d.results("Al"), "0")
}

func TestImportingAgainBringsBackNoErasedNameAsACourses(t *testing.T) {
	const table = "learner,concept,outcome,date,course Zelda,count,1,2026-11-23,Zelda-group Ann,count,1,2026-11-23,Zelda-group"
	d := newDesk(t)
	d.load("group.csv", table, options{}, 2, 0)
	d.erase("Zelda")
	must.Get(d.try("group.csv", table, options{}))
	want.Equal(t, "files that name her", d.holding("zelda"), nil)
}
