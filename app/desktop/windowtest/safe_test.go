//go:build window && linux

package windowtest

import (
	"bytes"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
)

// traceSockets runs the app under strace, which logs each socket that it or its web view asks for.
func (w *window) traceSockets(log string) {
	w.wrapper = []string{"strace", "--follow-forks", "--seccomp-bpf", "--trace=socket", "--output", log}
}

func TestAProtectedRunThroughTheReleaseWindowOpensNoNetworkSocket(t *testing.T) {
	w := newWindow(t)
	w.check(os.Remove(w.path("data/settings.json")))
	w.save("courses/ones.yaml", courseText)
	w.save("courses/square.svg", square)
	w.traceSockets(w.path("sockets"))
	w.launch(everything, "--courses", w.path("courses"), "--instructor", "Tutor")
	w.xdotool("search", "--onlyvisible", "--name", "^Foothold$", "windowfocus", "--sync")
	w.settle()

	w.write("plum kettle fox\tplum kettle fox")
	w.enter()
	w.await("the records to be encrypted", func() bool {
		records, _ := os.ReadFile(w.path("data/records.db"))
		return bytes.Contains(records, []byte("age-encryption.org"))
	})
	w.awaitColour("the recovery code", codeCard, white)
	w.press("space", "Tab", "Return")
	w.awaitColour("the welcome", logo, accent)
	w.press("n")
	w.write("Wilhelmina")
	w.press("Tab", "space", "Return", "p")
	w.awaitColour("the lesson's picture", everything, squareColour)
	w.press("Return")
	w.answerRightly()
	w.press("Return", "Escape", "Tab", "Return", "t", "v", "c", "m", "comma")

	// Killing strace would leave the app running.
	children, err := os.ReadFile("/proc/" + strconv.Itoa(w.process.Process.Pid) + "/task/" + strconv.Itoa(w.process.Process.Pid) + "/children")
	w.check(err)
	w.check(exec.Command("kill", append([]string{"-KILL"}, strings.Fields(string(children))...)...).Run())
	w.kill()
	w.wrapper = nil
	sockets, err := os.ReadFile(w.path("sockets"))
	w.check(err)
	if !bytes.Contains(sockets, []byte("AF_UNIX")) || bytes.Contains(sockets, []byte("AF_INET")) {
		t.Errorf("want sockets to the display and none to the network:\n%s", sockets)
	}
	w.env = []string{"FOOTHOLD_PASSPHRASE=plum kettle fox"}
	if got := w.run("learners", "--json"); !strings.Contains(got, `"name":"Wilhelmina","trials":1`) {
		t.Errorf("the learners are %s", got)
	}
	if _, err := os.Stat(w.path("share/foothold")); err == nil {
		t.Error("the web view wrote in the usual data folder")
	}
	if found, err := exec.Command("grep", "-rl", "Wilhelmina", w.home).Output(); err == nil {
		t.Errorf("the name can be read in:\n%s", found)
	}
}
