package laptoptest_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"foothold/app/sharing/backup"
	"foothold/app/sharing/transfer"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

const (
	victimVariable = "LAPTOP_TEST_VICTIM"
	jobVariable    = "LAPTOP_TEST_JOB"
	rowsInASheet   = 300
)

var jobs = []string{"record", "import", "merge", "protect", "erase"}

// workUntilKilled does one kind of job over and over, with a trial between, and
// prints each thing once the app has said that it is done.
func workUntilKilled(dir string) {
	l := &laptop{dir: dir, secret: passphrase, now: time.Now()}
	l.restart()
	steady := must.Get(l.People.Find("Steady"))
	fmt.Println("ready")
	for {
		name := fmt.Sprint("Passing ", rand.Uint64())
		switch os.Getenv(jobVariable) {
		case "import":
			sheet := filepath.Join(dir, "..", "sheet.csv")
			must.Do(os.WriteFile(sheet, []byte("learner,concept,outcome\n"+strings.Repeat(name+",a,1\n", rowsInASheet)), 0o600))
			must.Get(l.Imports.Run(task.Ctx, transfer.ImportOptions{Path: sheet}, nil))
			fmt.Println("has", name)
		case "merge":
			must.Get(l.Merger.Merge(task, backup.Source{Path: filepath.Join(dir, "..", "bundle.foothold"), Revive: true}))
			fmt.Println("has Passing by bundle")
		case "protect":
			l.protect(passphrase)
		case "erase":
			must.Do(l.Backups.BackUp(task))
			for _, row := range l.Ledger.Rows() {
				if row.ID != steady {
					fmt.Println("may lack", row.Name)
					must.Get(l.Eraser.Erase(task, row.ID, false))
					l.restart()
					fmt.Println("lacks", row.Name)
				}
			}
		}
		must.Get(l.Practice.Start(steady, counting))
		l.answer(steady, "-")
		fmt.Println("trial")
	}
}

// killAtRandom starts afresh every few kills, so that records are often encrypted for the first time.
func killAtRandom(t testing.TB, kills int) {
	rng := rand.New(rand.NewPCG(6, 6))
	for kills > 0 && !t.Failed() {
		l, giver := newLaptop(t), newLaptop(t)
		steady := l.pupil("Steady", "+")
		sheet := filepath.Join(t.TempDir(), "sheet.csv")
		must.Do(os.WriteFile(sheet, []byte("learner,concept,outcome\n"+strings.Repeat("Passing by bundle,a,1\n", rowsInASheet)), 0o600))
		must.Get(giver.Imports.Run(task.Ctx, transfer.ImportOptions{Path: sheet}, nil))
		must.Do(os.Rename(giver.pack(backup.Packing{}), l.path("../bundle.foothold")))
		l.mergeFile(l.path("../bundle.foothold"))
		must.Do(l.Backups.BackUp(task))
		l.secret = passphrase
		for _, job := range rng.Perm(len(jobs))[:min(kills, len(jobs))] {
			killOnce(t, l, steady, jobs[job], time.Duration(rng.Int64N(int64(80*time.Millisecond))))
			kills--
		}
		l.boot()
		giver.boot()
	}
}

func killOnce(t testing.TB, l *laptop, steady record.ID, job string, after time.Duration) {
	row, _ := l.Ledger.Row(steady)
	trials, present := row.Trials, map[string]bool{}
	for _, name := range l.names() {
		present[name] = true
	}
	l.boot()
	victim := exec.Command(must.Get(os.Executable()))
	victim.Env, victim.Stderr = append(os.Environ(), victimVariable+"="+l.dir, jobVariable+"="+job), os.Stderr
	lines := bufio.NewScanner(must.Get(victim.StdoutPipe()))
	must.Do(victim.Start())
	for lines.Scan() {
		switch verb, name, _ := strings.Cut(lines.Text(), " "); verb {
		case "ready":
			time.AfterFunc(after, func() { _ = victim.Process.Kill() })
		case "trial":
			trials++
		case "has", "lacks":
			present[name] = verb == "has"
		case "may":
			delete(present, strings.TrimPrefix(name, "lack "))
		}
	}
	_ = victim.Wait()
	if victim.ProcessState.ExitCode() == 2 {
		t.Fatalf("%s: the victim failed by itself", job)
	}

	l.restart()
	must.Get(l.Sweeper.Finish(task))
	want.Equal(t, job+": problems", must.Get(l.Ledger.Verify(task.Ctx, nil)).Problems, []string{})
	row, _ = l.Ledger.Row(steady)
	if row.Trials < trials || row.Trials > trials+1 {
		t.Errorf("%s: %d trials are stored, and %d were acknowledged", job, row.Trials, trials)
	}
	stored := map[string]int{}
	for _, row := range l.Ledger.Rows() {
		stored[row.Name] = row.Trials
		if row.ID != steady && row.Trials != rowsInASheet {
			t.Errorf("%s: %s has %d of %d trials", job, row.Name, row.Trials, rowsInASheet)
		}
	}
	for name, is := range present {
		if _, found := stored[name]; found != is {
			t.Errorf("%s: %s is stored: %v, want %v", job, name, found, is)
		}
	}
	if _, found := stored["Passing by bundle"]; !found || l.Keys.IsProtected() {
		want.Equal(t, job+": plain copies", holding(l.dir, "Passing by bundle"), nil)
	}
	for _, kept := range l.backups() {
		want.Equal(t, job+": a backup opens", len(must.Get(l.home.Data.Restorer().Look(backup.Source{Path: kept.Path})).Learners) > 0, true)
	}
}

func TestNoAcknowledgedWorkIsLostToAKill(t *testing.T) { killAtRandom(t, 20) }

func BenchmarkAThousandKills(b *testing.B) {
	for b.Loop() {
		killAtRandom(b, 1000)
	}
}
