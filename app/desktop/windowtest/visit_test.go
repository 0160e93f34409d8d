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
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"foothold/app/sample/synthetic"
	"foothold/app/therapy/visit"
)

const therapyText = `course: {id: therapy, name: Therapy}
sections:
  - {id: words, name: Words, program: {procedure: matching, task: spoken}}
  - {id: table, name: Table, program: {baselineTrials: 0, trials: 100, correction: none}}
concepts:
  - {id: one, name: One, section: words, sample: {sound: tone.wav}, matches: [square.svg]}
  - {id: two, name: Two, section: words, sample: {sound: two.wav}, matches: [{text: "2"}]}
  - {id: clap, name: Clap, section: table}
  - {id: wave, name: Wave, section: table}
  - {id: jump, name: Jump, section: table}
`

// tone returns a WAV file of one second at 440 Hz.
func tone() string {
	const rate, length = 22050, 22050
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

// listen gives the app a sound server of its own, and counts the bytes that it
// plays which are not silence.
func (w *window) listen() *atomic.Int64 {
	if _, err := exec.LookPath("pulseaudio"); err != nil {
		w.t.Skip("PulseAudio is not installed, so there is nothing to listen with.")
	}
	pipe, socket := w.path("speaker"), w.path("socket")
	server := exec.Command("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
		"--load=module-pipe-sink use_system_clock_for_timing=yes format=s16le file="+pipe,
		"--load=module-native-protocol-unix auth-anonymous=1 socket="+socket)
	server.Env = append(os.Environ(), "HOME="+w.home, "XDG_RUNTIME_DIR="+w.home, "XDG_CONFIG_HOME="+w.home)
	w.check(server.Start())
	w.t.Cleanup(func() { _ = server.Process.Kill(); _ = server.Wait() })
	w.await("the sound server", func() bool { _, err := os.Stat(socket); return err == nil })
	w.env = []string{"PULSE_SERVER=unix:" + socket}

	speaker, err := os.Open(pipe)
	w.check(err)
	var heard atomic.Int64
	go func() {
		defer speaker.Close()
		for buffer := make([]byte, 8192); ; {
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
	w.save("courses/two.wav", tone())
	w.save("courses/large.yaml", synthetic.Course(300, 1000))
	records := w.records()
	w.check(synthetic.Practice(records.Ledger, records.Catalog, 1, history))
	_, err := records.Visits.Start(records.Ledger.Rows()[0].ID, []visit.ProgramKey{{Course: "therapy", Program: program}})
	w.check(err)
	w.check(records.Close())
	w.open()
	w.press("slash", "Return", "p")
}

// pressDeliberately starts with a pause, without which the child's screen takes a key for mashing.
func (w *window) pressDeliberately(keys ...string) {
	w.xdotool(append([]string{"sleep", "0.5", "key", "--delay", "60"}, keys...)...)
}

// touchSample presses until the comparisons show, since the screen takes no key while it gives feedback.
func (w *window) touchSample() {
	w.await("the comparisons", func() bool {
		w.pressDeliberately("space")
		w.settle()
		return w.shows(everything, squareColour)
	})
}

func TestAChildHearsTheSampleAndCannotMashTheirWayOut(t *testing.T) {
	w := newWindow(t)
	heard := w.listen()
	w.resumeVisit("words", 0)
	w.press("Return") // hands the screen over
	if heard.Load() > 0 {
		t.Fatal("There was sound before the sample was touched.")
	}

	const trials = 2 // fewer than the probes that something easy follows
	for range trials {
		w.touchSample()
		w.pressDeliberately("1", "1", "2", "Escape", "space", "2", "Tab", "Return", "alt+F4", "Escape",
			"1", "space", "2", "1", "F5", "space", "1", "2", "space", "1")
		w.await("the comparisons to go", func() bool { return !w.shows(everything, squareColour) })
	}
	const audible = 100_000 // bytes: over half of the tone
	w.await("the sound of the sample", func() bool { return heard.Load() >= audible })
	w.touchSample() // the child's screen is still there
	w.kill()
	if got := w.run("learners", "--json"); !strings.Contains(got, fmt.Sprintf(`"trials":%d,`, trials)) {
		t.Errorf("after %d bursts of keys: %s", trials, got)
	}
}

func TestAnAdultCanRecordAWithdrawalFromTheChildsScreen(t *testing.T) {
	w := newWindow(t)
	w.resumeVisit("words", 0)
	w.press("Return", "alt+b")
	w.kill()
	if log := w.run("export", "trials", "--format", "json"); strings.Count(log, `"withdrawal":`) != 1 {
		t.Errorf("There is not one withdrawal in %s", log)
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
