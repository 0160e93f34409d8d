package store

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"

	bolt "go.etcd.io/bbolt"

	"foothold/engine/base/fault"
	"foothold/engine/base/task"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Snapshot returns a learner's stored state. It is nil if it is damaged or from
// another engine, and must be rebuilt from the log.
func (s *Store) Snapshot(id record.ID) (*learner.State, error) {
	state := learner.New()
	err := s.viewLearner(id, func(tx *bolt.Tx, h head) error {
		if h.Engine != learner.Engine || s.get(tx, snapshotBucket, slotKey(h.Slot), state) != nil {
			state = nil
		}
		return nil
	})
	return state, err
}

// Log returns a learner's entries, in the order they were stored.
func (s *Store) Log(id record.ID) (log []record.Entry, err error) {
	err = s.viewLearner(id, func(tx *bolt.Tx, h head) error {
		log, err = readPages[record.Entry](s.codec, tx, logBucket, h)
		return err
	})
	return log, err
}

// Estimates returns a learner's estimates, oldest first.
func (s *Store) Estimates(id record.ID) (estimates []record.Estimate, err error) {
	err = s.viewLearner(id, func(tx *bolt.Tx, h head) error {
		estimates, err = readPages[record.Estimate](s.codec, tx, estimateBucket, h)
		return err
	})
	return estimates, err
}

func (s *Store) viewLearner(id record.ID, read func(*bolt.Tx, head) error) error {
	h, ok := s.head(id)
	if !ok {
		return fault.New(fault.NotFound, "There is no learner with the id %s.", id)
	}
	return s.view(func(tx *bolt.Tx) error {
		if err := read(tx, h); err != nil {
			return fmt.Errorf("in the record of %s, %w", h.Profile.Name, err)
		}
		return nil
	})
}

// readPages returns a learner's items in b. Decoding is most of the wait for a
// long record, so each core takes a page and decodes it straight into place.
func readPages[T any](c codec, tx *bolt.Tx, b bucket, h head) ([]T, error) {
	pages, err := c.unsealPages(tx, b, h)
	if err != nil {
		return nil, err
	}
	starts := make([]int, len(pages)+1)
	for i, page := range pages {
		starts[i+1] = starts[i] + lengthOf(page)
	}
	total := starts[len(pages)]
	all := make([]T, total, total+pageLength) // with room for a session's worth more
	return all, task.Each(context.Background(), 0, len(pages), func(i int) error {
		from, to := starts[i], starts[i+1]
		place := all[from:from:to]
		if err := decoder.Unmarshal(pages[i], &place); err != nil || len(place) != to-from {
			return fmt.Errorf("page %d: %w", i+1, cmp.Or(err, errors.New("it is not a list")))
		}
		return nil
	})
}

func (c codec) unsealPages(tx *bolt.Tx, b bucket, h head) (pages [][]byte, err error) {
	first, end := h.pages(b)
	for number := first; number < end; number++ {
		key := pageKey(h.Slot, number)
		page, err := c.unseal(b, key, b.in(tx).Get(key))
		if err != nil {
			return nil, fmt.Errorf("page %d: %w", number-first+1, err)
		}
		pages = append(pages, page)
	}
	if tail := *h.tail(b); len(tail) > 0 {
		pages = append(pages, tail)
	}
	return pages, nil
}

// lengthOf reads the number of items in a page from the head of its CBOR array
// (RFC 8949, section 3), which the decoder will not do without decoding them.
func lengthOf(page []byte) int {
	const array, oneByte, twoBytes = 0x80, 0x98, 0x99
	switch {
	case len(page) > 2 && page[0] == twoBytes:
		return min(int(binary.BigEndian.Uint16(page[1:])), len(page))
	case len(page) > 1 && page[0] == oneByte:
		return int(page[1])
	case len(page) > 0 && page[0] >= array && page[0] < oneByte:
		return int(page[0] - array)
	}
	return 0
}
