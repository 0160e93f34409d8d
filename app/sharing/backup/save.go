package backup

import (
	"cmp"
	"errors"
	"hash"
	"hash/crc32"
	"io"
	"os"

	"foothold/app/storage/archive"
	"foothold/app/storage/disk"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
)

func chain(first store.Item, more ...store.Items) store.Items {
	return func(yield func(store.Item, error) bool) {
		if !yield(first, nil) {
			return
		}
		for _, items := range more {
			for item, err := range items {
				if !yield(item, err) {
					return
				}
			}
		}
	}
}

// save puts the file at path only once it has read back as written.
func save(task Task, path string, key *vault.Key, items store.Items) error {
	return disk.Save(path, func(w io.Writer) error {
		written := crc32.NewIEEE()
		if err := archive.Write(w, key, summed(items, written)); err != nil {
			return err
		}
		draft, ok := w.(*os.File)
		if !ok {
			return errors.New("it cannot be read back")
		}
		return cmp.Or(draft.Sync(), readBack(task, draft.Name(), key, written.Sum32()))
	})
}

// errMiswritten is not a fault.Damaged, which would lay the blame on what was being copied.
var errMiswritten = errors.New("it did not read back as it was written")

func readBack(task Task, path string, key *vault.Key, want uint32) error {
	file, err := archive.Open(path)
	if err != nil {
		return errMiswritten
	}
	defer file.Close()
	read := crc32.NewIEEE()
	if err := drain(summed(task.itemsIn(file, key), read)); err != nil || read.Sum32() != want {
		return cmp.Or(task.Ctx.Err(), errMiswritten)
	}
	return nil
}

func summed(items store.Items, sum hash.Hash) store.Items {
	return func(yield func(store.Item, error) bool) {
		for item, err := range items {
			_, _ = io.WriteString(sum, item.Name)
			_, _ = sum.Write(item.Content)
			if !yield(item, err) {
				return
			}
		}
	}
}
