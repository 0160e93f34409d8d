package store

import (
	"bytes"
	"errors"
	"os"
	"testing"

	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/record"
)

func TestAnOlderFormatIsMigratedAfterItsBackupAndNeverHalfway(t *testing.T) {
	path, id := newPath(t), record.ID{1}
	s := must.Get(open(path, Options{}, nil))
	write(t, s, id, named(600, "old"))
	check(t, s.Close())
	before := must.Get(os.ReadFile(path))

	renaming := func(failure error) migration {
		return func(items Items) Items {
			return func(yield func(Item, error) bool) {
				for item, err := range items {
					if b, _, _ := item.place(); b == logBucket {
						item.Content, err = bytes.ReplaceAll(item.Content, []byte("old"), []byte("new")), failure
					}
					if !yield(item, err) {
						return
					}
				}
			}
		}
	}
	broken := errors.New("broken step")
	if _, err := open(path, Options{}, []migration{renaming(broken)}); !errors.Is(err, broken) ||
		!bytes.Equal(before, must.Get(os.ReadFile(path))) {
		t.Fatalf("a failed migration gave %v, and must leave the file as it was", err)
	}

	var backedUp []string
	options := Options{BeforeMigration: func(old *Store) error {
		backedUp = append(backedUp, must.Get(old.Log(id))[599].Name.Text)
		return nil
	}}
	for range 2 {
		s = must.Get(open(path, options, []migration{renaming(nil)}))
		if got := must.Get(s.Log(id))[599].Name.Text; got != "new" || len(backedUp) != 1 || backedUp[0] != "old" {
			t.Errorf("the log reads %q, after backups of %q", got, backedUp)
		}
		check(t, s.Check())
		check(t, s.Close())
	}
	if _, err := open(path, Options{}, nil); fault.CodeOf(err) != fault.TooNew {
		t.Errorf("the older release got %v", err)
	}
}
