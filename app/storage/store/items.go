package store

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/fxamacker/cbor/v2"
	bolt "go.etcd.io/bbolt"
)

// Item is one stored value, neither encrypted nor decoded. Backing up,
// restoring, encrypting, erasing and migrating all pass items from one place to
// another.
type Item struct {
	Name    string // a slash-separated path
	Content []byte
}

// Items yields items until the first error.
type Items = iter.Seq2[Item, error]

const itemPattern = "records/%d/%s"

func itemOf(b bucket, key, content []byte) Item {
	return Item{fmt.Sprintf(itemPattern, b, hex.EncodeToString(key)), content}
}

func formatItem(format int) Item {
	content, _ := cbor.Marshal(format) // a number always encodes
	return itemOf(metaBucket, formatKey(), content)
}

// place returns where an item belongs. ok is false if it is not one of the records'.
func (i Item) place() (b bucket, key []byte, ok bool) {
	var text string
	if _, err := fmt.Sscanf(i.Name, itemPattern, &b, &text); err != nil || !slices.Contains(buckets(), b) {
		return 0, nil, false
	}
	key, err := hex.DecodeString(text)
	switch b {
	case metaBucket:
		ok = bytes.Equal(key, formatKey())
	case headBucket, snapshotBucket:
		ok = len(key) == len(slotKey(0))
	case logBucket, estimateBucket:
		ok = len(key) == len(pageKey(0, 0))
	default:
		ok = true
	}
	return b, key, ok && err == nil
}

// errStopped ends a listing whose reader has had enough.
var errStopped = errors.New("stopped")

// Items lists the records as they stand now, each learner's head before the rest
// of theirs. Every read is brief, so writing can go on meanwhile.
func (s *Store) Items() Items {
	return func(yield func(Item, error) bool) {
		l := lister{s, func(item Item) error {
			if !yield(item, nil) {
				return errStopped
			}
			return nil
		}}
		if err := l.all(); err != nil && !errors.Is(err, errStopped) {
			yield(Item{}, err)
		}
	}
}

// Size returns about how many items there are, for a progress bar.
func (s *Store) Size() int {
	size := 1
	for _, h := range s.allHeads() {
		size += 2 + int(h.LogPages-h.FirstLogPage+h.EstimatePages)
	}
	return size
}

type lister struct {
	*Store
	emit func(Item) error
}

func (l lister) all() error {
	heads := l.allHeads()
	if err := l.emit(formatItem(l.format)); err != nil {
		return err
	}
	for _, h := range heads {
		if err := l.learner(h); err != nil {
			return err
		}
	}
	for _, b := range []bucket{keptBucket, versionBucket, mediaBucket} {
		if err := l.bucket(b); err != nil {
			return err
		}
	}
	return nil
}

func (l lister) learner(h head) error {
	content, err := cbor.Marshal(h)
	if err != nil {
		return err
	}
	if err := l.emit(itemOf(headBucket, slotKey(h.Slot), content)); err != nil {
		return err
	}
	if snapshot := l.snapshotAt(h); snapshot != nil {
		if err := l.emit(itemOf(snapshotBucket, slotKey(h.Slot), snapshot)); err != nil {
			return err
		}
	}
	for _, b := range []bucket{logBucket, estimateBucket} {
		for page, end := h.pages(b); page < end; page++ {
			content, err := l.payload(b, pageKey(h.Slot, page), h.Profile.Name)
			if err == nil {
				err = l.emit(itemOf(b, pageKey(h.Slot, page), content))
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// snapshotAt returns nil if the snapshot has moved on since h, or is damaged. It can be rebuilt.
func (l lister) snapshotAt(h head) (snapshot []byte) {
	_ = l.view(func(tx *bolt.Tx) error {
		var now head
		key := slotKey(h.Slot)
		if l.get(tx, headBucket, key, &now) == nil && now.isAt(h) {
			payload, _ := l.unseal(snapshotBucket, key, snapshotBucket.in(tx).Get(key))
			snapshot = bytes.Clone(payload)
		}
		return nil
	})
	return snapshot
}

func (l lister) payload(b bucket, key []byte, whose string) (content []byte, err error) {
	err = l.view(func(tx *bolt.Tx) error {
		content, err = l.unseal(b, key, b.in(tx).Get(key))
		if err != nil {
			return fmt.Errorf("in the record of %s, %w", whose, err)
		}
		content = l.owned(content)
		return nil
	})
	return content, err
}

// owned makes a payload outlive its transaction. Decrypting has already done so.
func (c codec) owned(payload []byte) []byte {
	if c.key != nil {
		return payload
	}
	return bytes.Clone(payload)
}

func (l lister) bucket(b bucket) error {
	for from := []byte{0}; ; from = append(from, 0) {
		var item Item
		err := l.view(func(tx *bolt.Tx) error {
			key, sealed := b.in(tx).Cursor().Seek(from)
			if key == nil {
				return nil
			}
			if bytes.Compare(key, from) < 0 {
				return errors.New("its index is out of order")
			}
			payload, err := l.unseal(b, key, sealed)
			from, item = bytes.Clone(key), itemOf(b, key, l.owned(payload))
			return err
		})
		if err != nil || item.Name == "" {
			return err
		}
		if err := l.emit(item); err != nil {
			return err
		}
	}
}
