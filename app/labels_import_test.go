package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"foothold/app/modelling/misconceptions"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func TestSuggestionsLearnFromImportedLabelsUntilTheyAreRemoved(t *testing.T) {
	u, path := newListener(t), filepath.Join(t.TempDir(), "labels.csv")
	u.check(os.WriteFile(path, []byte(`Explanation;Label;Answer
I did lots of one fraction by the other;MULTIPLIES
so many lots of each fraction;product
lots of the first fraction by the second;Multiplies.
I timesed them;product
I found equal parts;sound
I took away;subtracts
;across;2/5
`), 0o600))
	trial := u.says(true, "lots of each fraction by the other")
	first := func() string {
		if opinion := u.opinion(trial); opinion.Reading != misconceptions.Unsure {
			return opinion.Suggestions[0].Label.Name
		}
		return ""
	}
	before := first()

	report := must.Get(u.Misconceptions.Import(t.Context(), path, ""))
	want.Equal(t, "report", []any{report.Course, report.Added, report.AlreadyPresent, report.Labels, report.Notices}, []any{
		"sums", 4, 1,
		[]string{"Multiplies", "Sound reasoning"},
		[]string{`Left out: 1 row with a label that this course lacks ("subtracts").`, "Left out: 1 row with no explanation, or one of over 2000 characters."},
	})
	want.Equal(t, "added again", must.Get(u.Misconceptions.Import(t.Context(), path, "sums")).Added, 0)
	want.Equal(t, "listed", must.Get(u.Misconceptions.Imported()), []misconceptions.Imported{{Course: "sums", Name: "Sums", Count: 4}})
	want.Equal(t, "before and after", []string{before, first()}, []string{"", "Multiplies"})

	u.check(u.Misconceptions.RemoveImported("sums"))
	want.Equal(t, "once removed", first(), "")
}
