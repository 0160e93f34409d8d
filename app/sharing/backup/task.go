package backup

import (
	"context"
	"errors"

	"foothold/app/storage/archive"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/engine/base/fault"
	"foothold/engine/base/task"
)

// Task is how long work is watched and stopped.
type Task struct {
	Ctx      context.Context
	Progress task.Progress
}

// Part returns the task for the work between two shares.
func (t Task) Part(from, to float64) Task {
	return Task{t.Ctx, t.Progress.Within(from, to)}
}

// follow passes items on, reporting the share done, until the task is cancelled.
func (t Task) follow(items store.Items, share func(count int) float64) store.Items {
	return func(yield func(store.Item, error) bool) {
		count := 0
		for item, err := range items {
			count++
			t.Progress.Report(share(count))
			err = errors.Join(err, t.Ctx.Err())
			if !yield(item, err) || err != nil {
				return
			}
		}
	}
}

func (t Task) itemsOf(s *store.Store) store.Items {
	size := float64(s.Size())
	return t.follow(s.Items(), func(count int) float64 { return float64(count) / size })
}

func (t Task) itemsIn(file *archive.File, key *vault.Key) store.Items {
	return t.follow(file.Items(key), func(int) float64 { return file.Share() })
}

func drain(items store.Items) error {
	for _, err := range items {
		if err != nil {
			return err
		}
	}
	return nil
}

func unchanged(err error, because string) error {
	if fault.CodeOf(err) != fault.Internal || errors.Is(err, context.Canceled) {
		return err
	}
	return fault.New(fault.Internal, "Nothing was changed, because %s: %w.", because, err)
}
