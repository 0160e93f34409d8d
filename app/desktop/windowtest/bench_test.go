//go:build window && linux

package windowtest

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/app"
	"foothold/app/sample/synthetic"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Each benchmark takes a fixed number of samples, from the key or the save to
// changed pixels on the X server.

func (w *window) records() *app.Records {
	home, err := app.Open(app.Config{BuiltIn: os.DirFS("../../../courses"), Dir: w.path("data")})
	w.check(err)
	w.check(home.Folders.AddPath(w.path("courses")))
	records, err := home.Records(nil)
	w.check(err)
	return records
}

func (w *window) fill(learners, trialsEach int) {
	w.save("courses/large.yaml", synthetic.Course(300, 1000))
	records := w.records()
	w.check(synthetic.Practice(records.Ledger, records.Catalog, learners, trialsEach))
	first, concept := records.Ledger.Rows()[0].ID, course.Key{Course: synthetic.CourseID, Concept: "c0"}
	_, err := records.Corrections.Override(first, concept, record.RuledMastered, "So that reaching mastery does not interrupt the questions")
	w.check(err)
	_, err = records.Practice.Start(first, concept)
	w.check(err)
	w.check(records.Close())
}

func percentile(samples []time.Duration, percent int) float64 {
	sorted := slices.Sorted(slices.Values(samples))
	return float64(sorted[(len(sorted)*percent+99)/100-1].Microseconds()) / 1000
}

func report(b *testing.B, name string, samples []time.Duration) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(samples, 50), name+"-median-ms")
	b.ReportMetric(percentile(samples, 95), name+"-p95-ms")
}

func BenchmarkWindowAnswerWith50000Trials(b *testing.B) {
	w := newWindow(b)
	w.fill(1, 50_000)
	w.open()
	w.press("slash", "Return", "p", "Return")
	var feedback, next []time.Duration
	for range 100 {
		w.awaitChange("the answer", forward, func() { w.xdotool("key", "1") })
		time.Sleep(100 * time.Millisecond)
		feedback = append(feedback, w.awaitChange("the feedback", dontKnow, w.enter))
		time.Sleep(100 * time.Millisecond)
		next = append(next, w.awaitChange("the next question", dontKnow, w.enter))
		time.Sleep(100 * time.Millisecond)
	}
	report(b, "answer", feedback)
	report(b, "next", next)
	w.kill()
	if got := w.run("learners", "--json"); !strings.Contains(got, `"trials":50100`) {
		b.Errorf("not every answer was stored: %s", got)
	}
}

func BenchmarkWindowLaunchWith2MillionTrials(b *testing.B) {
	foothold, empty := newWindow(b), newWindow(b)
	foothold.fill(200, 10_000)
	empty.binary = empty.path("empty")
	build := exec.Command("go", "build", "-tags", "desktop,production,webkit2_41", "-trimpath", "-ldflags", "-s -w", "-o", empty.binary, "./testdata/empty")
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}

	samples := map[*window][]time.Duration{}
	for round := range 26 {
		for _, w := range []*window{foothold, empty} {
			start := time.Now()
			w.launch(middle) // where the roster's progress bars are
			if round > 0 {   // the first fills the system's caches
				samples[w] = append(samples[w], time.Since(start))
			}
			w.kill()
			time.Sleep(500 * time.Millisecond)
		}
	}
	report(b, "roster", samples[foothold])
	report(b, "empty", samples[empty])
	b.ReportMetric(percentile(samples[foothold], 50)/percentile(samples[empty], 50), "times-empty")
}

func BenchmarkWindowCourseSavedWith300Concepts(b *testing.B) {
	w := newWindow(b)
	w.fill(1, 5000)
	w.open()
	w.press("c")
	graph := image.Rect(400, 300, 1200, 700)
	text := synthetic.Course(300, 1000)
	var reworded, rewired []time.Duration
	for i := range 20 {
		text = strings.ReplaceAll(text, "name: Concept ", fmt.Sprintf("name: Concept %d", i))
		reworded = append(reworded, w.awaitChange("the new names", graph, func() { w.save("courses/large.yaml", text) }))
		w.settle()
		text += fmt.Sprintf("  - {id: new%d, name: New, prerequisites: [c0]}\n", i)
		rewired = append(rewired, w.awaitChange("the new concept", graph, func() { w.save("courses/large.yaml", text) }))
		w.settle()
	}
	report(b, "reworded", reworded)
	report(b, "new-concept", rewired)
}
