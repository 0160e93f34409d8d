package suggest_test

import (
	"strings"
	"testing"

	"foothold/engine/base/suggest"
)

func TestNearestNamesOnlyWhatIsClose(t *testing.T) {
	known := []string{"id", "name", "prerequisites", "cat", "car", "сложение"}
	for word, want := range map[string]string{
		"prerequisite":           "prerequisites",
		"NAME":                   "name",
		"nmae":                   "name",
		"caw":                    "cat",
		"car":                    "car",
		"сложэние":               "сложение",
		"voltage":                "",
		"x":                      "",
		"":                       "",
		strings.Repeat("a", 1e6): "",
	} {
		if got, ok := suggest.Nearest(word, known); got != want || ok != (want != "") {
			t.Errorf("Nearest(%.20q) = %q, %v; want %q", word, got, ok, want)
		}
	}
}
