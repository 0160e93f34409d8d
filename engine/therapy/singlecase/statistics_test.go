package singlecase_test

import (
	"slices"
	"testing"

	"foothold/engine/therapy/singlecase"
)

const undefined = -1

func percents(a singlecase.Agreement) (all []float64) {
	for _, share := range []singlecase.Share{a.TotalCount, a.Exact, a.MeanPerInterval, a.IntervalByInterval, a.Scored, a.Unscored} {
		percent, ok := share.Percent()
		if !ok {
			percent = undefined
		}
		all = append(all, percent)
	}
	return all
}

func TestAgreementIsTheSameWhoeverComesFirst(t *testing.T) {
	for name, c := range map[string]struct {
		first, second []int
		want          []float64
	}{
		"the worked example":   {[]int{2, 0, 1, 3, 0}, []int{1, 0, 1, 3, 1}, []float64{100, 60, 70, 80, 75, 50}},
		"neither saw anything": {[]int{0, 0}, []int{0, 0}, []float64{100, 100, 100, 100, undefined, 100}},
		"both always saw it":   {[]int{1, 4}, []int{2, 4}, []float64{83.3, 50, 75, 100, 100, undefined}},
		"only one saw it":      {[]int{3}, []int{0}, []float64{0, 0, 0, 0, 0, 0}},
		"no intervals":         {nil, []int{1}, slices.Repeat([]float64{undefined}, 6)},
	} {
		lengths := slices.Repeat([]float64{60}, len(c.first))
		for _, pair := range [][2][]int{{c.first, c.second}, {c.second, c.first}} {
			if got := percents(singlecase.Agree(pair[0], pair[1], lengths)); !slices.Equal(got, c.want) {
				t.Errorf("%s: %v, want %v", name, got, c.want)
			}
		}
	}
}

func TestAnIntervalCountsByItsLength(t *testing.T) {
	got := percents(singlecase.Agree([]int{2, 0, 0}, []int{1, 0, 1}, []float64{60, 60, 30}))
	if want := []float64{100, 40, 60, 80, 66.7, 66.7}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTrialByTrialCountsEqualScores(t *testing.T) {
	if got := singlecase.TrialByTrial([]rune("++-P"), []rune("+P-P")); got != singlecase.ShareOf(3, 4) {
		t.Errorf("got %v, want 3 of 4", got)
	}
}

func TestNonOverlapCountsATieAsHalf(t *testing.T) {
	baseline, treatment := []float64{12, 14, 9, 10}, []float64{10, 6, 4, 5, 3, 4}
	for higherIsBetter, want := range map[bool]float64{false: 0.9375, true: 0.0625} {
		if s := singlecase.NonOverlap(baseline, treatment, higherIsBetter); s.Part/s.Whole != want {
			t.Errorf("higher is better: %v: %v, want %v", higherIsBetter, s.Part/s.Whole, want)
		}
	}
	if _, ok := singlecase.NonOverlap(nil, treatment, true).Percent(); ok {
		t.Error("there is a figure with no baseline")
	}
}
