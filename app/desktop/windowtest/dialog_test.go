//go:build window && linux

package windowtest

import (
	"strings"
	"testing"
)

func TestOneEscapeLeavesWhatWasTypedInADialog(t *testing.T) {
	w := newWindow(t)
	w.save("courses/ones.yaml", courseText)
	w.save("courses/square.svg", square)
	w.open("--courses", w.path("courses"), "--instructor", "Tutor")

	w.press("n")
	w.write("Lost")
	w.press("Escape", "Escape", "n")
	w.write("Al")
	w.press("Escape")
	w.write("ma")
	w.press("Escape", "Tab", "space", "Return", "p")
	w.awaitColour("the lesson's picture", everything, squareColour)

	w.kill()
	if got := w.run("learners", "--json"); !strings.Contains(got, `"name":"Alma"`) {
		t.Errorf("the learners: %s", got)
	}
}
