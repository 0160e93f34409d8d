package task_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"foothold/engine/base/task"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func TestEachJobIsDoneOnce(t *testing.T) {
	for _, threads := range []int{0, 1, 7, 500} {
		done := make([]int, 100)
		must.Do(task.Each(t.Context(), threads, len(done), func(i int) error { done[i]++; return nil }))
		want.Equal(t, "times done", done, slices.Repeat([]int{1}, 100))
	}
}

func TestNoJobStartsAfterAFailureOrACancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	broken := errors.New("broken")
	for _, c := range []struct {
		stop func() error
		want error
	}{{func() error { return broken }, broken}, {func() error { cancel(); return nil }, context.Canceled}} {
		started := 0
		if err := task.Each(ctx, 1, 100, func(int) error { started++; return c.stop() }); started != 1 || !errors.Is(err, c.want) {
			t.Errorf("%d started, and %v; want 1 and %v", started, err, c.want)
		}
	}
}

func TestThePartOfAPartReportsItsShareOfTheWhole(t *testing.T) {
	var shares []float64
	tick := task.Progress(func(share float64) { shares = append(shares, share) }).Within(0.5, 1).Within(0, 0.5).Counting(2)
	tick()
	tick()
	want.Equal(t, "shares", shares, []float64{0.625, 0.75})
}
