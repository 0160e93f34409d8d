//go:build window && linux

package windowtest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	courseText = `course: {id: ones, name: All ones}
concepts:
  - id: first
    name: First
    knowledgePoints:
      - id: k
        instruction: 'It is always $\frac{2}{2}$. ![A square](square.svg)'
        problems:
          - {id: a, type: fill_blank, question: One., correct: 1}
          - {id: b, type: fill_blank, question: Again., correct: 1}
          - {id: c, type: fill_blank, question: Once more., correct: 1}
  - {id: second, name: Second, prerequisites: [first]}
`
	square = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><rect width="90" height="90" fill="#fa01fb"/></svg>`
)

var squareColour = []byte{0xfb, 0x01, 0xfa}

func (w *window) save(name, text string) {
	w.check(os.MkdirAll(filepath.Dir(w.path(name)), 0o700))
	w.check(os.WriteFile(w.path(name)+".tmp", []byte(text), 0o600))
	w.check(os.Rename(w.path(name)+".tmp", w.path(name)))
}

func (w *window) answerRightly() {
	w.write("1")
	w.press("Return")
	w.awaitColour("the feedback on a right answer", middle, accentWash)
}

func TestALessonInTheReleaseWindowSurvivesAKill(t *testing.T) {
	w := newWindow(t)
	w.save("courses/ones.yaml", courseText)
	w.save("courses/square.svg", square)
	args := []string{"--courses", w.path("courses"), "--instructor", "Tutor"}
	w.open(args...)

	w.press("n")
	w.write("Al")
	w.press("Tab", "space", "Return", "p")
	w.awaitColour("the lesson's picture", everything, squareColour)
	w.press("Return")
	w.answerRightly()
	w.press("Return")
	w.answerRightly()
	if sockets := w.networkSockets(); len(sockets) > 0 {
		t.Errorf("The release binary has network sockets open:\n%s", strings.Join(sockets, "\n"))
	}

	w.kill()
	if got := w.run("learners", "--json"); !strings.Contains(got, `"name":"Al","trials":2`) {
		t.Fatalf("after the kill: %s", got)
	}

	w.open(args...)
	w.press("slash", "Return", "p")
	w.answerRightly()
	w.press("Return", "Escape", "Tab", "Return", "c")
	w.save("courses/ones.yaml", courseText+"  - broken: [\n")
	w.awaitColour("the broken course's findings", everything, badWash)

	w.kill()
	w.run("verify")
	got := w.run("mastery", "--json")
	for _, want := range []string{
		`"move_on":true,"level":"to_confirm"`,
		`"concept":"second","p_learned":0.2,"state":"unstarted","frontier":true`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("want %s in %s", want, got)
		}
	}
}

func TestWithoutADisplayTheWindowSaysSoInALine(t *testing.T) {
	cmd := newWindow(t).command()
	cmd.Env = append(cmd.Env, "DISPLAY=", "WAYLAND_DISPLAY=")
	output, _ := cmd.CombinedOutput()
	if text := string(output); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(text, "no display") || strings.Count(text, "\n") != 1 {
		t.Errorf("status %d: %s", cmd.ProcessState.ExitCode(), text)
	}
}

// networkSockets returns the kernel's line on each TCP or UDP socket that the app holds.
func (w *window) networkSockets() (lines []string) {
	held := map[string]bool{}
	files, err := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", w.process.Process.Pid))
	w.check(err)
	for _, file := range files {
		target, _ := os.Readlink(file)
		held[target] = true
	}
	for _, table := range []string{"tcp", "tcp6", "udp", "udp6"} {
		text, _ := os.ReadFile("/proc/net/" + table) // a system may have no IPv6
		for line := range strings.Lines(string(text)) {
			const inode = 9
			if fields := strings.Fields(line); len(fields) > inode && held["socket:["+fields[inode]+"]"] {
				lines = append(lines, line)
			}
		}
	}
	return lines
}
