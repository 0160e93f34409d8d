package series

import (
	"fmt"
	"testing"
)

func TestAGraphIsCutToARangeOfDays(t *testing.T) {
	whole := Graph{
		Slots:  []Slot{{"2027-01-01"}, {"2027-01-02"}, {"2027-01-03"}, {"2027-01-04"}, {"2027-01-05"}},
		Phases: []Phase{{0, "A"}, {1, "B"}, {3, "C"}, {4, "D"}},
		Series: []Series{
			{Name: "one", Paths: []Path{{0, []float64{1}}}}, {Name: "two", Paths: []Path{{1, []float64{2, 3}}, {3, []float64{4}}}},
		},
		Overlaps: []Overlap{{}},
	}
	cut := whole.Between(2027_01_03, 2027_01_04)
	if got, want := fmt.Sprint(cut.Slots, cut.Phases, cut.Series,
		cut.Overlaps), "[{2027-01-03} {2027-01-04}] [{0 B} {1 C}] [{ two [{0 [3]} {1 [4]}]}] []"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if all, none := whole.Between(2027_01_01, 2027_01_05), whole.Between(2026_01_01, 2026_12_31); len(all.Overlaps) != 1 ||
		len(none.Slots)+len(none.Series) > 0 {
		t.Errorf("got %v and %v", all, none)
	}
}
