//go:build window && linux

package windowtest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"foothold/app/synthetic"
	"foothold/app/visit"
)

const therapyText = `course: {id: therapy, name: Therapy}
sections:
  - {id: words, name: Words, program: {procedure: matching, task: spoken}}
  - {id: table, name: Table, program: {baselineTrials: 0, trials: 100, correction: none}}
concepts:
  - {id: one, name: One, section: words, sample: {sound: tone.wav}, matches: [square.svg]}
  - {id: two, name: Two, section: words, sample: {text: two}, matches: [{text: "2"}]}
  - {id: clap, name: Clap, section: table}
  - {id: wave, name: Wave, section: table}
  - {id: jump, name: Jump, section: table}
`

// tone returns a WAV file of three seconds at 440 Hz.
func tone() string {
	const rate, length = 22050, 3 * 22050
	samples := make([]int16, length)
	for i := range samples {
		samples[i] = int16(20000 * math.Sin(2*math.Pi*440*float64(i)/rate))
	}
	var file bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), uint32(36 + 2*length), []byte("WAVEfmt "), uint32(16), uint16(1), uint16(1),
		uint32(rate), uint32(2 * rate), uint16(2), uint16(16), []byte("data"), uint32(2 * length), samples,
	} {
		_ = binary.Write(&file, binary.LittleEndian, field)
	}
	return file.String()
}

// listen makes a pipe the app's sound card, and counts the bytes that are not silence.
func (w *window) listen() *atomic.Int64 {
	pipe := w.path("speaker")
	w.check(syscall.Mkfifo(pipe, 0o600))
	w.save("alsa.conf", fmt.Sprintf("pcm.default { type file; slave.pcm { type null }; format raw; file %q }\n", pipe))
	w.env = []string{"ALSA_CONFIG_PATH=" + w.path("alsa.conf"), "GST_PLUGIN_FEATURE_RANK=alsasink:MAX"}
	speaker, err := os.OpenFile(pipe, os.O_RDWR, 0)
	w.check(err)
	w.t.Cleanup(func() { _ = speaker.Close() })

	var heard atomic.Int64
	go func() {
		for buffer := make([]byte, 8192); ; time.Sleep(20 * time.Millisecond) { // about as fast as a real card
			n, err := speaker.Read(buffer)
			if err != nil {
				return
			}
			heard.Add(int64(n - bytes.Count(buffer[:n], []byte{0})))
		}
	}()
	return &heard
}

// resumeVisit opens the window on a visit with one program, for a learner who has a long history.
func (w *window) resumeVisit(program string, history int) {
	w.save("courses/therapy.yaml", therapyText)
	w.save("courses/square.svg", square)
	w.save("courses/tone.wav", tone())
	w.save("courses/large.yaml", synthetic.Course(300, 1000))
	records := w.records()
	w.check(synthetic.Practice(records.Ledger, records.Catalog, 1, history))
	_, err := records.Visits.Start(records.Ledger.Rows()[0].ID, []visit.ProgramKey{{Course: "therapy", Program: program}})
	w.check(err)
	w.check(records.Close())
	w.open()
	w.press("slash", "Return", "p")
}

func TestAChildHearsTheSampleAndCannotMashTheirWayOut(t *testing.T) {
	w := newWindow(t)
	heard := w.listen()
	w.resumeVisit("words", 0)
	w.press("Return") // hands the screen over
	if heard.Load() > 0 {
		t.Fatal("There was sound before the sample was touched.")
	}

	// One of the two targets has a sound, and each comes within a block of four.
	const audible = 2000 // bytes; a pipe keeps time badly, and much of the tone is dropped
	trials := 0
	for ; heard.Load() < audible && trials < 4; trials++ {
		w.press("space")
		w.awaitColour("the comparisons", everything, squareColour)
		time.Sleep(time.Second)
		w.xdotool("key", "--delay", "60", "1", "1", "2", "Escape", "space", "2", "Tab", "Return", "alt+F4", "Escape", "1", "space", "2", "1", "F5", "space", "1", "2", "space", "1")
		time.Sleep(1500 * time.Millisecond)
		w.settle()
	}
	if heard.Load() < audible {
		t.Errorf("Only %d bytes of sound were heard.", heard.Load())
	}
	w.press("space")
	w.awaitColour("the child's screen, still there", everything, squareColour)
	w.kill()
	if got := w.run("learners", "--json"); !strings.Contains(got, fmt.Sprintf(`"trials":%d,`, trials)) {
		t.Errorf("after %d bursts of keys: %s", trials, got)
	}
}

// BenchmarkWindowTabletopWith50000Trials presses five keys a second for a minute.
func BenchmarkWindowTabletopWith50000Trials(b *testing.B) {
	w := newWindow(b)
	w.resumeVisit("table", 50_000)
	count := image.Rect(20, 10, 400, 50)
	rng, ticks := rand.New(rand.NewPCG(1, 1)), time.Tick(200*time.Millisecond)
	var samples []time.Duration
	var pressed []bool
	for range 300 {
		<-ticks
		prompted := rng.IntN(2) == 0
		pressed = append(pressed, prompted)
		samples = append(samples, w.awaitChange("the next trial", count, func() { w.tap(map[bool]byte{false: iKey, true: pKey}[prompted]) }))
	}
	report(b, "key", samples)

	w.kill()
	var stored []bool
	for row := range strings.Lines(w.run("export", "trials")) {
		if strings.Contains(row, ",therapy,") {
			stored = append(stored, !strings.Contains(row, ",correct,,"))
		}
	}
	if fmt.Sprint(stored) != fmt.Sprint(pressed) {
		b.Errorf("%d keys were pressed, and %d stored, or not in their order", len(pressed), len(stored))
	}
}
