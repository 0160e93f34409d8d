package doctest_test

import (
	"strings"
	"testing"

	"foothold/engine/base/test/want"
	"foothold/engine/content/coursefile"
)

func TestEachWayOfTypingYAMLKeepsItsText(t *testing.T) {
	for _, row := range table(t, "course-format", "| To write |") {
		for _, example := range row[1].code() {
			var written []string
			for _, hint := range problem(t, "type: open", "question: Q", "hints: "+example).Hints {
				written = append(written, quoted(hint))
			}
			want.Equal(t, string(row[0]), strings.Join(written, ", "), strings.Trim(example, "[]"))
		}
	}
}

func TestEachMediaExtensionIsOfItsKind(t *testing.T) {
	kinds := map[cell]string{"Pictures": "image/", "Sound": "audio/", "Video": "video/"}
	for _, row := range table(t, "course-format", "| Media |") {
		for extension := range strings.SplitSeq(string(row[1]), ", ") {
			if got := coursefile.MediaType("a." + extension); got == "" || !strings.HasPrefix(got, kinds[row[0]]) {
				t.Errorf("%s is %q", extension, got)
			}
		}
	}
}
