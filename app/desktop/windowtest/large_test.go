//go:build window && linux

package windowtest

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"foothold/app"
	"foothold/app/sample/synthetic"
	"foothold/engine/base/test/must"
)

// fillLikeTheSample gives 200 learners 10,000 trials each of the shipped courses.
// Learner 103 and every third have a tutor; 101 and every third, a therapist.
func (w *window) fillLikeTheSample() {
	home := must.Get(app.Open(app.Config{BuiltIn: os.DirFS("../../../courses"), Dir: w.path("data")}))
	sample, own := must.Get(home.Sample(false, nil)), must.Get(home.Records(nil))
	must.Get(synthetic.Repeat(own.Ledger, own.Catalog, must.Get(synthetic.Models(sample.Ledger)), 200, 10_000))
	must.Do(sample.Close())
	must.Do(own.Close())
}

// awaitRest returns how long after act the window changed for the last time.
func (w *window) awaitRest(what string, act func()) (took time.Duration) {
	part := image.Rect(100, 100, 900, 600) // clear of scroll bars, which fade
	start := time.Now()
	took = w.awaitChange(what, part, act)
	for seen := w.pixels(part); time.Since(start) < took+400*time.Millisecond; time.Sleep(5 * time.Millisecond) {
		if now := w.pixels(part); !bytes.Equal(now, seen) {
			seen, took = now, time.Since(start)
		}
	}
	return took
}

func (w *window) openLearner(number int) time.Duration {
	w.press("slash")
	w.write(fmt.Sprint("Learner ", number))
	return w.awaitRest("the learner", w.enter)
}

// BenchmarkWindowScreens times the first visit to each after a start, to its last change.
func BenchmarkWindowScreensWith2MillionTrials(b *testing.B) {
	w := newWindow(b)
	w.fillLikeTheSample()
	samples := map[string][]time.Duration{}
	show := func(name string, key byte) {
		samples[name] = append(samples[name], w.awaitRest(name, func() { w.tap(key) }))
	}
	for round := range 7 {
		w.open()
		w.awaitIdle(4 * time.Second) // the backup that follows a start
		show("review", vKey)
		show("courses", cKey)
		show("models", mKey)
		show("settings", commaKey)
		show("today", tKey)
		samples["programs"] = append(samples["programs"], w.openLearner(101+3*round))
		show("today", tKey)
		samples["map"] = append(samples["map"], w.openLearner(103+3*round))
		show("start", pKey)
		w.kill()
	}
	for name, times := range samples {
		b.ReportMetric(percentile(times, 50), name+"-median-ms")
	}
	b.ReportMetric(0, "ns/op")
}

func (w *window) proc(file string) string {
	return string(must.Get(os.ReadFile(fmt.Sprintf("/proc/%d/%s", w.process.Process.Pid, file))))
}

// megabytes is the resident memory that is not mapped from a file.
func (w *window) megabytes() float64 {
	kB := regexp.MustCompile(`RssAnon:\s+(\d+)`).FindStringSubmatch(w.proc("status"))[1]
	return float64(must.Get(strconv.Atoi(kB))) * 1024 / 1e6
}

// processorTime is that of the app and its web view.
func (w *window) processorTime() (total time.Duration) {
	const tick, parent, user, system = 10 * time.Millisecond, 1, 11, 12
	own := strconv.Itoa(w.process.Process.Pid)
	for _, process := range must.Get(os.ReadDir("/proc")) {
		stat, _ := os.ReadFile("/proc/" + process.Name() + "/stat") // most entries are not processes
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) > system && (process.Name() == own || fields[parent] == own) {
			total += time.Duration(must.Get(strconv.Atoi(fields[user]))+must.Get(strconv.Atoi(fields[system]))) * tick
		}
	}
	return total
}

// awaitIdle returns the most memory in use, once there has been little work for a while.
func (w *window) awaitIdle(while time.Duration) (most float64) {
	for quietSince, used := time.Now(), w.processorTime(); time.Since(quietSince) < while; time.Sleep(100 * time.Millisecond) {
		most = max(most, w.megabytes())
		if now := w.processorTime(); now > used+while/100 {
			quietSince, used = time.Now(), now
		}
	}
	return most
}

// BenchmarkWindowAtRest leaves the app alone through its backup and its fit, and for a minute more.
func BenchmarkWindowAtRestWith2MillionTrials(b *testing.B) {
	w := newWindow(b)
	w.fillLikeTheSample()
	w.open()
	w.openLearner(101)
	b.ReportMetric(w.awaitIdle(130*time.Second), "most-MB") // a fit starts after two minutes
	before := w.processorTime()
	time.Sleep(time.Minute)
	b.ReportMetric(float64((w.processorTime() - before).Milliseconds()), "idle-cpu-ms/minute")
	b.ReportMetric(w.megabytes(), "idle-MB")
	b.ReportMetric(0, "ns/op")
}
