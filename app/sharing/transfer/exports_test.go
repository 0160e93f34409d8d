package transfer_test

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"foothold/app/records/corrections"
	"foothold/app/sample"
	"foothold/app/sharing/transfer"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

var adding = course.Key{Course: "sums", Concept: "add"}

// busyDesk has live and imported trials, corrections, and a provisional mastery.
func busyDesk(t *testing.T) *desk {
	d := newDesk(t)
	d.teach(sums)
	al := must.Get(d.People.Add("Al", []string{"sums"}))
	must.Get(d.Practice.Start(al, adding))
	for range 5 {
		_, turn, err := d.Practice.Peek(al)
		d.check(err)
		must.Get(d.Practice.Answer(al, sample.Respond(turn, true)))
	}
	want.Equal(t, "level", d.mastery()[1].Level, learner.ToConfirm)

	d.load("t.csv", "learner,course,concept,outcome,session,date,prompted,seconds,answer,problem "+
		"Bo,sums,count,1,b,,,4.5,-5,c1 Bo,sums,count,0,a,,,,007,c2 Bo,sums,count,P,c,2026-11-02 Bo,sums,count,0,d,2026-11-02T08:00 "+
		"Bo,sums,count,0,d,2026-11-02T08:00 Bo,toys,ball,7/10,e,2026-11-03,2 Bo,toys,ball,NR,e,2026-11-03", options{}, 7, 0)
	bo, steps := d.id("Bo"), d.steps("Bo")
	d.check(d.Corrections.Amend(bo, steps[3].Entry.ID, corrections.Right))
	d.check(d.Corrections.Amend(bo, steps[6].Entry.ID, corrections.Undo))
	d.check(d.Corrections.Redate(bo, steps[3].Entry.Session.ID, 20261030))
	return d
}

func text(path string) string { return string(must.Get(os.ReadFile(path))) }

func TestATableGivesTheSameMasteryAndTheSameTableBack(t *testing.T) {
	from := busyDesk(t)
	for _, name := range []string{"out.csv", "out.xlsx"} {
		to := newDesk(t)
		to.teach(sums)
		want.Equal(t, "added", to.loadFile(from.export(name)).Added, 11)
		want.Equal(t, "mastery", to.mastery(), from.mastery())
		want.Equal(t, "table", text(to.export("again.csv")), text(from.export("again.csv")))
		want.Equal(t, "added to the records it came from", from.loadFile(from.export(name)).Added, 0)
	}
}

func TestATableHasTheDocumentedColumnsFirst(t *testing.T) {
	var table strings.Builder
	d := busyDesk(t)
	d.check(d.Exports.Write(background, &table, transfer.ExportOptions{Data: transfer.Trials, Learner: d.id("Bo")}, nil))
	rows := must.Get(csv.NewReader(strings.NewReader(table.String())).ReadAll())
	want.Equal(t, "header", strings.Join(rows[0][:15], " "),
		"learner learner_id concept outcome prompt kind time session problem answer course choices seconds instructor id")
	var outcomes []string
	for _, row := range rows[1:] {
		outcomes = append(outcomes, row[3]+" "+row[6])
	}
	want.Equal(t, "outcomes, as amended", outcomes, []string{
		"correct ", "incorrect ", "correct 2026-10-30T08:00:00Z", "incorrect 2026-10-30T08:00:00Z", "correct 2026-11-02", "7 of 10 2026-11-03",
	})
}

func TestTheLogGivesTheSameMasteryWithNoCourseFolder(t *testing.T) {
	from, to := busyDesk(t), newDesk(t)
	must.Get(from.Corrections.Override(from.id("Bo"), adding, record.RuledMastered, "Did it on paper"))
	from.teach(strings.NewReplacer("id: add", "id: plus\n    aliases: [add]", "Three", "Thrice").Replace(sums))
	log := from.export("log.json")

	preview := must.Get(to.Imports.Preview(background, options{Path: log}, nil))
	want.Equal(t, "roster after the preview", to.roster(), "")
	want.Equal(t, "report", to.loadFile(log), preview)
	to.open()
	want.Equal(t, "mastery", to.mastery(), from.mastery())
	for _, step := range to.steps("Al") {
		if trial := step.Entry.Trial; trial.Problem == "a1" {
			want.Equal(t, "the question as Al saw it", to.Catalog.Problem(trial).Question, "Three")
		}
	}
	want.Equal(t, "log", text(to.export("log.json")), text(log))
}

func TestLogsMergeByEntry(t *testing.T) {
	from, to := busyDesk(t), newDesk(t)
	to.loadFile(from.export("log.json"))
	from.check(from.Corrections.Amend(from.id("Bo"), from.steps("Bo")[0].Entry.ID, corrections.Undo))
	from.load("u.csv", "learner,course,concept,outcome,date Bo,sums,add,1,2026-11-01", options{}, 1, 0)
	report := to.loadFile(from.export("log.json"))
	want.Equal(t, "added, present and decisions", []int{report.Added, report.AlreadyPresent, report.Decisions}, []int{1, 12, 1})
	want.Equal(t, "mastery", to.mastery(), from.mastery())
}

func TestALogThatBreaksOffStoresNothing(t *testing.T) {
	log, d := text(busyDesk(t).export("log.json")), newDesk(t)
	_, err := d.Imports.Run(background, options{Path: d.file("log.json", log[:len(log)-9])}, nil)
	want.Refusal(t, err, fault.Invalid, "log.json: course 1: the file breaks off")
	want.Equal(t, "roster", d.roster(), "")
}

func TestTrialsExportUnderPresentKeysAndOutliveTheirConcept(t *testing.T) {
	from, to := busyDesk(t), newDesk(t)
	edited := "course: {id: sums, name: Sums}\nconcepts: [{id: tally, name: Tally, aliases: [count]}]\n"
	from.teach(edited)
	to.teach(edited)
	table := from.export("out.csv")
	wantMention(t, []string{text(table)}, ",tally,correct,", ",add,correct,")
	to.loadFile(table)
	want.Equal(t, "Al's story", to.story("Al"), strings.TrimSpace(strings.Repeat("sums:add+ ", 5)))
}

func TestAnAwkwardNameStaysTextEverywhere(t *testing.T) {
	for name, file := range map[string]string{
		"=1+1": "1-1-", "<b>Al</b>": "b-Al-b-", "../x": "x-", "'=": "", "-": "", "#N/A": "N-A-", "李明": "李明-",
		strings.Repeat("é", 200): strings.Repeat("é", 40) + "-",
	} {
		from := newDesk(t)
		id := must.Get(from.People.Add(name, nil))
		from.load("t.csv", "learner_id,learner,concept,outcome "+id.String()+",x,@a,1", options{}, 1, 0)
		want.Equal(t, "file name", from.Exports.FileName(transfer.ExportOptions{Data: transfer.Trials, Learner: id}),
			"foothold-trials-"+file+"2026-12-01.csv")
		for _, export := range []string{"out.csv", "out.xlsx", "out.json"} {
			to := newDesk(t)
			to.loadFile(from.export(export))
			want.Equal(t, export, to.roster()+" "+to.story(name), name+"=1 t:@a+")
		}
	}
}

func TestEstimatesNameTheTrialsThatProducedThem(t *testing.T) {
	d := newDesk(t)
	identity(d, "testdata/identity.csv")
	var data strings.Builder
	d.check(d.Exports.Write(background, &data, transfer.ExportOptions{Data: transfer.Estimates, Format: transfer.JSON}, nil))
	var rows []map[string]any
	d.check(json.Unmarshal([]byte(data.String()), &rows))
	want.Equal(t, "rows", len(rows), 14)
	want.Equal(t, "the second", rows[1], map[string]any{
		"learner": "Zoë", "course": "identity", "concept": "ball", "time": "2026-11-02T09:01:00Z", "p_learned": 0.318112,
		"trial": d.steps("Zoë")[1].Entry.ID.String(), "state": "in_progress", "unmoved_because": nil, "learner_id": d.id("Zoë").String(),
	})
}

func TestASavedExportIsPrivateWholeOrNotThere(t *testing.T) {
	d, trials := busyDesk(t), transfer.ExportOptions{Data: transfer.Trials}
	path := d.file("out.csv", "earlier")
	d.check(os.Chmod(path, 0o644))
	ctx, cancel := context.WithCancel(background)
	defer cancel()
	if err := d.Exports.Save(ctx, path, trials, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	want.Equal(t, "after a cancelled export", text(path), "earlier")
	want.Equal(t, "left behind", len(must.Get(filepath.Glob(filepath.Join(d.dir, ".foothold*")))), 0)

	want.Equal(t, "start, for Excel", text(d.export("out.csv"))[:10], "\ufefflearner")
	if runtime.GOOS != "windows" {
		want.Equal(t, "mode", must.Get(os.Stat(path)).Mode().Perm(), 0o600)
	}
	for path, cause := range map[string]string{
		d.dir: "it is a folder", filepath.Join(d.dir, "data", "records.db"): "may hold records",
		filepath.Join(d.dir, "no", "out.csv"): "could not be written",
	} {
		want.Refusal(t, d.Exports.Save(background, path, trials, nil), fault.Invalid, path, cause)
	}
}

func TestASessionMovedToAnotherLearnerLeavesNothingInTheFirstOnesExport(t *testing.T) {
	const table = "learner,concept,outcome,date,answer\nAl,ball,1,2026-11-02,a\nAl,cup,0,2026-11-03,secret\nBo,ball,1,2026-11-02,b\n"
	d := newDesk(t)
	d.load("t.csv", table, options{}, 3, 0)
	al := d.id("Al")
	must.Get(d.Corrections.Reassign(al, d.steps("Al")[1].Entry.Session.ID, d.id("Bo")))
	log := filepath.Join(d.dir, "al.json")
	d.check(d.Exports.Save(background, log, transfer.ExportOptions{Data: transfer.Trials, Learner: al}, nil))
	var estimates strings.Builder
	d.check(d.Exports.Write(background, &estimates, transfer.ExportOptions{Data: transfer.Estimates, Learner: al}, nil))
	want.Equal(t, "the answer is in the log", strings.Contains(text(log), "secret"), false)
	want.Equal(t, "its estimate is exported", strings.Contains(estimates.String(), "0.127273"), false)

	// Where the entry is blank, its row does not bring it back.
	other := newDesk(t)
	other.loadFile(log)
	want.Equal(t, "mastery", other.mastery()[0], must.Get(d.Progress.Mastery(al))[0])
	other.load("t.csv", table, options{}, 1, 2)
}
