package laptoptest_test

import (
	"archive/zip"
	"os"
	"slices"
	"strings"
	"testing"

	"foothold/app/sharing/backup"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

// format1-moved.zip holds three backups by 0.1.0, and is never made again. In one, a sheet was
// corrected, and a session was amended, given another day and moved to Wilhelmina. In the
// second, another laptop carried that session on. The third is their merge.
func TestAMoveOfFormat1MergesInAnyOrderWithoutDoubling(t *testing.T) {
	fixture := must.Get(zip.OpenReader("testdata/format1-moved.zip"))
	defer fixture.Close()
	var laptops []*laptop
	for _, order := range []string{"moved carried-on", "carried-on moved merged", "merged moved carried-on"} {
		l := bareLaptop(t)
		l.now = l.now.AddDate(0, 0, 1)
		l.restart()
		for name := range strings.FieldsSeq(order) {
			must.Do(os.WriteFile(l.path(name), readAll(fixture.Open(name+backup.Extension)), 0o600))
			l.mergeFile(l.path(name))
		}
		laptops = append(laptops, l)
	}
	laptops[0].mergeFrom(laptops[1])
	laptops[0].mergeFrom(laptops[2])
	for _, l := range laptops {
		osric, wilhelmina := must.Get(l.People.Find("Osric")), must.Get(l.People.Find("Wilhelmina"))
		want.Equal(t, "counts", [][2]int{l.tally(osric), l.tally(wilhelmina)}, [][2]int{{4, 0}, {2, 2}})
		want.Equal(t, "her note's signatures", len(l.sessionNotes(wilhelmina)), 2)
		hers := must.Get(l.Progress.History(wilhelmina, 9)).Sessions
		want.Equal(t, "her session", hers[0].Day+" "+hers[0].Alone.String(), "2026-11-01 1 of 2")

		superseded := must.Get(record.ParseID(must.Get(l.Sheets.Desk(osric)).Entered[1].Session))
		want.Refusal(t, l.Sheets.Undo(osric, superseded, false), fault.Invalid, "count twice")
	}
}

func TestASessionThatWasMovedInBothFormatsCountsOnce(t *testing.T) {
	fixture := must.Get(zip.OpenReader("testdata/format1-moved.zip"))
	defer fixture.Close()
	l := bareLaptop(t)
	l.now = l.now.AddDate(0, 0, 1)
	l.restart()
	merge := func(name string) {
		must.Do(os.WriteFile(l.path(name), readAll(fixture.Open(name+backup.Extension)), 0o600))
		l.mergeFile(l.path(name))
	}
	merge("carried-on")
	osric, wilhelmina := must.Get(l.People.Find("Osric")), must.Get(l.People.Find("Wilhelmina"))
	log := must.Get(l.Ledger.Log(osric))
	live := log[slices.IndexFunc(log, func(e record.Entry) bool { return e.IsLive() })]
	must.Get(l.Corrections.Reassign(osric, live.Session.ID, wilhelmina))
	merge("moved")
	want.Equal(t, "counts", [][2]int{l.tally(osric), l.tally(wilhelmina)}, [][2]int{{3, 0}, {3, 2}})
}
