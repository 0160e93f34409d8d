package laptoptest_test

import (
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"sync"
	"testing"
	"time"

	"foothold/app/sample/synthetic"
	"foothold/app/sharing/backup"
	"foothold/app/storage/vault"
	"foothold/app/tutoring/practice"
	"foothold/engine/base/test/must"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

func largePractice(b *testing.B, learners, trialsEach int, protected bool) *laptop {
	l, folder := bareLaptop(b), b.TempDir()
	must.Do(os.WriteFile(filepath.Join(folder, "large.yaml"), []byte(synthetic.Course(300, 3000)), 0o600))
	must.Do(l.home.Folders.AddPath(folder))
	l.restart()
	if protected {
		l.protect(passphrase)
	}
	must.Do(synthetic.Practice(l.Ledger, l.Catalog, learners, trialsEach))
	l.restart()
	return l
}

// answerer returns a function that records one more trial, and says how long that took.
func (l *laptop) answerer() func() time.Duration {
	id := l.Ledger.Rows()[0].ID
	return func() time.Duration {
		screen := must.Get(l.Practice.Start(id, course.Key{Course: synthetic.CourseID, Concept: "c0"}))
		start := time.Now()
		must.Get(l.Practice.Score(id, practice.Score{Turn: screen.Turn, Outcome: record.Correct})) // problems would run out
		return time.Since(start)
	}
}

func BenchmarkRecordingWithAndWithoutEncryption(b *testing.B) {
	plain, protected := largePractice(b, 1, 10_000, false).answerer(), largePractice(b, 1, 10_000, true).answerer()
	var without, with time.Duration
	for b.Loop() {
		without, with = without+plain(), with+protected()
	}
	b.ReportMetric(without.Seconds()*1000/float64(b.N), "plain-ms")
	b.ReportMetric(with.Seconds()*1000/float64(b.N), "encrypted-ms")
}

func BenchmarkUnlocking(b *testing.B) {
	defer func(work int) { vault.Work = work }(vault.Work)
	vault.Work = realWork
	l := largePractice(b, 200, 100, true)
	for b.Loop() {
		l.restart()
	}
}

// alongside times work while a session goes on, and reports the slowest answer and the most heap in use.
func alongside(b *testing.B, l *laptop, work func()) {
	answer, done := l.answerer(), make(chan struct{})
	answer()
	runtime.GC()
	var slowest time.Duration
	var heap uint64
	var session sync.WaitGroup
	session.Go(func() {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		for {
			select {
			case <-done:
				return
			case <-time.After(100 * time.Millisecond):
				metrics.Read(sample)
				slowest, heap = max(slowest, answer()), max(heap, sample[0].Value.Uint64())
			}
		}
	})
	for b.Loop() {
		work()
	}
	close(done)
	session.Wait()
	b.ReportMetric(slowest.Seconds()*1000, "slowest-answer-ms")
	b.ReportMetric(float64(heap)/1e6, "heap-MB")
}

func BenchmarkSafekeeping(b *testing.B) {
	for name, learners := range map[string]int{"200 thousand trials": 20, "2 million trials": 200} {
		b.Run(name, func(b *testing.B) {
			l := largePractice(b, learners, 10_000, true)
			b.Run("back up", func(b *testing.B) {
				alongside(b, l, func() { must.Do(l.Backups.BackUp(task)) })
				b.ReportMetric(float64(l.backups()[0].Bytes)/1e6, "file-MB")
			})
			b.Run("verify", func(b *testing.B) { alongside(b, l, func() { must.Get(l.Ledger.Verify(task.Ctx, nil)) }) })
			b.Run("restore", func(b *testing.B) {
				for b.Loop() {
					must.Get(bareLaptop(b).home.Data.Restorer().Restore(task, backup.Source{Path: l.backups()[0].Path, Secret: passphrase}))
				}
			})
			b.Run("erase", func(b *testing.B) {
				for b.Loop() {
					must.Get(l.Eraser.Erase(task, l.Ledger.Rows()[1].ID, false))
					l.restart()
				}
			})
			l.boot()
		})
	}
}
