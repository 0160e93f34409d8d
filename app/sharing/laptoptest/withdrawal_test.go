package laptoptest_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"foothold/app/sharing/backup"
	"foothold/app/sharing/transfer"
	"foothold/app/therapy/programs"
	"foothold/app/therapy/visit"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// halt opens a visit, and has a target stopped in it. It returns the visit's session.
func (l *laptop) halt(id record.ID) record.ID {
	f := programs.Start(program.Tabletop, "")
	f.Name = "Copying"
	f.Targets = []programs.Target{{Name: "Clap"}}
	f.Settings.BaselineTrials = 0
	f.Learner = id
	saved := must.Get(l.Editor.Save(f))
	pad := must.Get(l.Visits.Start(id, []visit.ProgramKey{{Course: record.OwnCourse, Program: saved.ID}}))
	for pad.Turn != nil {
		l.now = l.now.Add(time.Second)
		pad = must.Get(l.Visits.Score(id, visit.Score{Turn: pad.Turn.ID, Response: visit.Error}))
	}
	return must.Get(record.ParseID(pad.Session))
}

func (l *laptop) stops(id record.ID) (kinds []string) {
	for _, stop := range teaching.Stops(learner.Timeline(must.Get(l.Ledger.Log(id)))) {
		kinds = append(kinds, map[bool]string{true: "withdrawal", false: "halt"}[stop.Withdrawal != nil])
	}
	return kinds
}

var bothStops = []string{"halt", "withdrawal"}

func TestAWithdrawalGoesWhereverTheRecordsGo(t *testing.T) {
	l := newLaptop(t)
	id, namesake := l.pupil("Zoe", ""), l.pupil("Zoë", "+")
	before := l.twin()
	l.halt(id)
	must.Get(l.Visits.Withdraw(id, nil))
	want.Equal(t, "restored", l.twin().stops(id), bothStops)

	for range 2 {
		before.mergeFrom(l)
		want.Equal(t, "merged", before.stops(id), bothStops)
	}
	colleague := newLaptop(t)
	colleague.mergeFile(l.pack(backup.Packing{Learner: id}))
	want.Equal(t, "in a bundle", colleague.stops(id), bothStops)

	file, elsewhere := must.Get(os.Create(filepath.Join(t.TempDir(), "log.json"))), newLaptop(t)
	must.Do(l.Exports.Write(task.Ctx, file, transfer.ExportOptions{Data: transfer.Trials, Format: transfer.JSON}, nil))
	must.Do(file.Close())
	must.Get(elsewhere.Imports.Run(task.Ctx, transfer.ImportOptions{Path: file.Name()}, nil))
	want.Equal(t, "imported", elsewhere.stops(id), bothStops)

	must.Get(l.Merger.Join(task, namesake, id))
	l.restart()
	want.Equal(t, "joined", l.stops(l.Ledger.Rows()[0].ID), bothStops)
}

func TestALateWithdrawalFollowsAMoveAndIsErasedWithItsLearner(t *testing.T) {
	l := newLaptop(t)
	wrong, right := l.pupil("Osric", ""), l.pupil("Wilhelmina", "")
	session, other := l.halt(wrong), l.twin()
	must.Get(other.Visits.Withdraw(wrong, nil))
	l.now = l.now.Add(time.Hour)
	must.Get(l.Corrections.Reassign(wrong, session, right))
	l.mergeFrom(other)
	want.Equal(t, "his", l.stops(wrong), nil)
	want.Equal(t, "hers", l.stops(right), bothStops)

	must.Get(l.Eraser.Erase(task, right, false))
	l.restart()
	l.mergeFrom(other)
	for _, e := range must.Get(l.Ledger.Log(wrong)) {
		want.Equal(t, "left where it was first recorded", e.Withdrawal, nil)
	}
}
