package transfer_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"foothold/app/records/corrections"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/transfer"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

const (
	undated = "learner,concept,outcome Al,a,1 Al,a,1 Al,a,0"
	dated   = "learner,concept,outcome,date Al,a,1,2026-11-02 Al,a,1,2026-11-02 Al,a,0,2026-11-02"
)

func TestImportingAFileTwiceAddsNothing(t *testing.T) {
	for _, table := range []string{undated, dated, "learner,concept,outcome,id,seconds Al,a,1,7, Al,a,7/10,,30 Al,a,P,,4.5"} {
		d := newDesk(t)
		d.load("t.csv", table, options{}, 3, 0)
		entries := len(must.Get(d.Ledger.Log(d.id("Al"))))
		d.load("t.csv", table, options{}, 0, 3)
		d.load("t.csv", table, options{Repeats: transfer.NewRepeats}, 0, 3)
		want.Equal(t, "entries", len(must.Get(d.Ledger.Log(d.id("Al")))), entries)
	}
}

func TestARowIsTheSameHoweverItIsSpelt(t *testing.T) {
	d := newDesk(t)
	d.teach(sums)
	d.load("t.csv", "learner,concept,outcome,prompt,time Al,count,correct,model,2026-11-23T09:00", options{Course: "sums"}, 1, 0)
	d.teach(strings.NewReplacer("id: count", "id: tally\n    aliases: [count]", "[count]\n    p", "[tally]\n    p").Replace(sums))
	for _, concept := range []string{"count", "tally", "Counting"} {
		d.load("u.csv", "Result;Client;Target;Prompt;Date;Instructor +;AL;"+concept+";Model;23.11.2026·9:00;Ms·K", options{Course: "sums"}, 0, 1)
	}
}

func TestNumbersThatGainedAPointAreTheSameIDs(t *testing.T) {
	d := newDesk(t)
	d.load("t.csv", "user_id,skill_id,item_id,correct,id 5,41,16,1, 5,41,17,0,9", options{}, 2, 0)
	d.load("t.csv", "user_id,skill_id,item_id,correct,id 5.0,41.0,16.0,1.0, 5.0,41.0,17.0,0.0,9.0", options{}, 0, 2)
}

func TestALogAddsNoRowThatWasImportedHereToo(t *testing.T) {
	one, other := newDesk(t), newDesk(t)
	must.Get(one.People.Add("Al", nil))
	other.loadFile(one.export("log.json"))
	one.teach(sums)
	other.teach(strings.Replace(sums, "id: add", "id: plus\n    aliases: [add]", 1))
	one.load("t.csv", "learner,concept,outcome,id Al,add,1, Al,add,0,7", options{Course: "sums"}, 2, 0)
	other.load("u.csv", "learner,concept,outcome,id Al,Adding·up,1, Al,plus,0,7", options{Course: "sums"}, 2, 0)
	want.Equal(t, "added by a merge", other.loadFile(one.export("log.json")).Added, 0)
	want.Equal(t, "roster", other.roster(), "Al=2")
}

func TestAnUndoneOrCorrectedRowStaysSo(t *testing.T) {
	d := newDesk(t)
	d.load("t.csv", dated, options{}, 3, 0)
	exported, steps := d.export("out.csv"), d.steps("Al")
	d.check(d.Corrections.Amend(d.id("Al"), steps[0].Entry.ID, corrections.Undo))
	d.check(d.Corrections.Amend(d.id("Al"), steps[2].Entry.ID, corrections.Right))
	d.load("t.csv", dated, options{}, 0, 3)
	for _, path := range []string{exported, d.export("later.csv")} {
		want.Equal(t, "notices",
			len(slices.DeleteFunc(d.loadFile(path).Notices, func(n string) bool { return strings.Contains(n, "library") })), 0)
	}
	want.Equal(t, "story", d.story("Al"), "t:a+ t:a+")
}

func TestAForeignIDNamesOneTrial(t *testing.T) {
	d := newDesk(t)
	report := d.load("t.csv", "learner,concept,outcome,id Al,a,1,7 Al,b,1,7 Bo,a,1,7 Al,a,1,7", options{}, 3, 1)
	wantMention(t, report.Notices, "counts once: t.csv, row 5")
	report = d.load("u.csv", "learner,concept,outcome,id Al,a,0,7 Al,a,1,8", options{}, 1, 1)
	wantMention(t, report.Notices, "stays as it is: u.csv, row 2")
	want.Equal(t, "story", d.story("Al"), "t:a+ t:b+ t:a+")

	_, err := d.try("v.csv", "learner,concept,outcome,id Cy,a,1,1 Al,a,1,9 Al,a,0,9", options{})
	want.Refusal(t, err, fault.Invalid, "row 4: it has the id of row 3")
	want.Equal(t, "roster", d.roster(), "Al=3 Bo=1")
}

func TestUndatedRowsFromAnotherFileMayBeOldOrNew(t *testing.T) {
	const other = "learner,concept,outcome Bo,a,1 Al,a,1 Al,b,1"
	for repeats, story := range map[transfer.Repeats]string{
		transfer.OldRepeats: "toys:a+ toys:a+ toys:a- toys:b+",
		transfer.NewRepeats: "toys:a+ toys:a+ toys:a- toys:a+ toys:b+",
	} {
		d := newDesk(t)
		d.teach("course: {id: toys, name: Toys}\nconcepts: [{id: a, name: A}, {id: b, name: B}]\n")
		d.load("t.csv", undated, options{Course: "toys"}, 3, 0)
		_, err := d.try("u.csv", other, options{Course: "toys"})
		want.Refusal(t, err, fault.Repeats, "1 row", "row 3, like one from t.csv", "the same trials again or new ones")
		want.Equal(t, "roster", d.roster(), "Al=3")

		for range 2 {
			must.Get(d.try("u.csv", other, options{Course: "toys", Repeats: repeats}))
			want.Equal(t, string(repeats), d.story("Al"), story)
		}
	}
}

func TestNewRepeatsWithNoCourseStartTheirOwn(t *testing.T) {
	d := newDesk(t)
	d.load("t.csv", undated, options{}, 3, 0)
	d.load("u.csv", undated, options{Repeats: transfer.OldRepeats}, 0, 3)
	d.load("u.csv", undated, options{Repeats: transfer.NewRepeats}, 3, 0)
	d.load("u.csv", undated, options{}, 0, 3)
	want.Equal(t, "story", d.story("Al"), "t:a+ t:a+ t:a- u:a+ u:a+ u:a-")
}

func TestAFileThatLostRowsIsNotTheSameFile(t *testing.T) {
	for _, next := range []string{"learner,concept,outcome Al,a,1 Al,a,1 Bo,a,1", undated + " Al,a,1"} {
		d := newDesk(t)
		d.load("data.csv", undated+" Bo,a,1", options{}, 4, 0)
		_, err := d.try("data.csv", next, options{})
		want.Refusal(t, err, fault.Repeats)
	}
}

func TestWhatAnImportCannotKnowIsRemarkedOn(t *testing.T) {
	d := newDesk(t)
	d.load("t.csv", dated, options{}, 3, 0)
	wantMention(t, d.load("u.csv", dated, options{}, 0, 3).Notices, "an equal one from another file: u.csv, row 2, and 2 more")
	wantMention(t, d.load("t.csv", strings.Replace(dated, "a,0", "a,NR", 1), options{Repeats: transfer.OldRepeats}, 1, 2).Notices,
		"no longer in it", "Al, a, 2026-11-02")
}

func TestRowsCountInTheOrderTheyHappened(t *testing.T) {
	for name, table := range map[string]string{
		"no time":      "concept,learner,outcome a,Al,1 b,Al,1 c,Al,1 d,Al,1",
		"bare numbers": "concept,time,learner,outcome c,10,Al,1 d,,Al,1 a,9,Al,1 b,9,Al,1",
		"dates":        "concept,time,learner,outcome d,2026-11-03,Al,1 b,2026-11-02,Al,1 c,2026-11-02,Al,1 a,,Al,1",
		"times": "concept,time,learner,outcome b,2026-11-02T10:00,Al,1 " +
			"c,2026-11-02,Al,1 d,2026-11-02T10:00,Al,1 a,2026-11-02T10:30+01:00,Al,1",
		"sessions": "concept,session,learner,outcome a,z,Al,1 c,y,Al,1 b,Z,Al,1 d,x,Al,1",
	} {
		d := newDesk(t)
		d.load("t.csv", table, options{}, 4, 0)
		want.Equal(t, name, d.story("Al"), "t:a+ t:b+ t:c+ t:d+")
	}
}

func TestASortedFileStillHoldsItsRows(t *testing.T) {
	d := newDesk(t)
	d.load("t.csv", "learner,concept,outcome Al,b,1 Al,a,0 Al,b,0 Al,a,1", options{}, 4, 0)
	d.load("t.csv", "learner,concept,outcome Al,a,0 Al,a,1 Al,b,1 Al,b,0 Al,b,1", options{}, 1, 4)
	want.Equal(t, "story", d.story("Al"), "t:b+ t:a- t:b- t:a+ t:b+")
}

func TestAFileThatGrowsAnywhereGivesWhatItWouldGiveWhole(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "40", "rapid.nofailfile": "true"} {
		if given := flag.Lookup(name); given.Value.String() == given.DefValue {
			want.Equal(t, name, flag.Set(name, value), nil)
		}
	}
	times := [][]string{
		{""},
		{"1", "2", "3"},
		{"", "2026-11-02", "2026-11-03"},
		{"2026-11-02T09:00", "2026-11-02T09:01", "2026-11-02T09:01:01", "2026-11-03T08:00"},
	}
	rapid.Check(t, func(r *rapid.T) {
		when := rapid.SampledFrom(rapid.SampledFrom(times).Draw(r, "times"))
		row := rapid.Custom(func(r *rapid.T) string {
			return fmt.Sprintf("Al,%c,%d,%s",
				rapid.IntRange('a', 'b').Draw(r, "concept"), rapid.IntRange(0, 1).Draw(r, "outcome"), when.Draw(r, "time"))
		})
		grown, whole := newDesk(t), newDesk(t)
		rows := []string{"learner,concept,outcome,time"}
		for _, more := range rapid.SliceOfN(rapid.SliceOfN(row, 1, 6), 2, 4).Draw(r, "additions") {
			for _, added := range more {
				rows = slices.Insert(rows, rapid.IntRange(1, len(rows)).Draw(r, "at"), added)
			}
			if report := must.Get(grown.try("t.csv", strings.Join(rows, " "), options{})); report.Added != len(more) {
				r.Fatalf("%d added, want %d", report.Added, len(more))
			}
		}
		must.Get(whole.try("t.csv", strings.Join(rows, " "), options{}))
		if grown.story("Al") != whole.story("Al") {
			r.Fatalf("%q\ngrown %s\nwhole %s", rows, grown.story("Al"), whole.story("Al"))
		}
	})
}

func TestANewSessionTakesItsPlaceAmongThoseOfItsDay(t *testing.T) {
	d := newDesk(t)
	const header = "concept,session,date,learner,outcome "
	d.load("t.csv", header+"b,2,2026-11-02,Al,1 e,4,2026-11-02,Al,1", options{}, 2, 0)
	d.load("t.csv", header+"a,1,2026-11-02,Al,1 b,2,2026-11-02,Al,1 c,2,2026-11-02,Al,1 "+
		"d,3,2026-11-02,Al,1 e,4,2026-11-02,Al,1 f,0,2026-11-02,Al,1", options{}, 4, 2)
	want.Equal(t, "story", d.story("Al"), "t:a+ t:b+ t:c+ t:d+ t:e+ t:f+")
}

func TestFilesImportedBeforeAJoinAddNothingAfterIt(t *testing.T) {
	const (
		plain    = "learner,concept,outcome,date\nZoe,count,1,2026-03-02\nZed,count,0,2026-03-02\nZed,count,1,2026-03-03\n"
		numbered = "learner,concept,outcome,date,id\nZoe,count,1,2026-03-04,1\nZed,count,0,2026-03-04,2\n"
	)
	d := newDesk(t)
	d.load("plain.csv", plain, options{}, 3, 0)
	d.load("numbered.csv", numbered, options{}, 2, 0)
	exports := []string{d.export("all.csv"), d.export("all.json")}
	must.Get(d.Merger.Join(backup.Task{Ctx: t.Context()}, d.id("Zoe"), d.id("Zed")))

	d.load("plain.csv", plain, options{}, 0, 3)
	d.load("numbered.csv", numbered, options{}, 0, 2)
	for _, path := range exports {
		want.Equal(t, "added by "+path, d.loadFile(path).Added, 0)
	}
	want.Equal(t, "learners", len(d.Ledger.Rows()), 1)
}
