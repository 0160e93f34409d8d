package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	bolt "go.etcd.io/bbolt"

	"foothold/engine/fault"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Row is a learner's line on the roster.
type Row struct {
	ID record.ID
	learner.Profile
}

// head says what of a learner's data counts.
type head struct {
	Learner       record.ID       `cbor:"1,keyasint"`
	Slot          uint64          `cbor:"2,keyasint"`
	LogPages      uint64          `cbor:"3,keyasint"`
	EstimatePages uint64          `cbor:"4,keyasint"`
	Entries       int             `cbor:"5,keyasint"`
	Engine        int             `cbor:"6,keyasint"` // the fold that made Profile and the snapshot
	Profile       learner.Profile `cbor:"7,keyasint"`
	FirstLogPage  uint64          `cbor:"8,keyasint,omitempty"` // those before it have been replaced
}

// pages returns the numbers of the pages in b that count.
func (h head) pages(b bucket) (first, end uint64) {
	if b == estimateBucket {
		return 0, h.EstimatePages
	}
	return h.FirstLogPage, h.LogPages
}

func (s *Store) loadHeads(tx *bolt.Tx) error {
	return headBucket.in(tx).ForEach(func(key, sealed []byte) error {
		var h head
		if err := s.decode(headBucket, key, sealed, &h); err != nil {
			return fmt.Errorf("in the list of learners, %w", err)
		}
		s.heads[h.Learner], s.lastSlot = h, max(s.lastSlot, h.Slot)
		return nil
	})
}

func (s *Store) head(id record.ID) (head, bool) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	h, ok := s.heads[id]
	return h, ok
}

func (s *Store) allHeads() []head {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.SortedFunc(maps.Values(s.heads), func(a, b head) int { return cmp.Compare(a.Slot, b.Slot) })
}

// Rows returns every learner, in the order they were added.
func (s *Store) Rows() []Row {
	heads := s.allHeads()
	rows := make([]Row, len(heads))
	for i, h := range heads {
		rows[i] = Row{h.Learner, h.Profile}
	}
	return rows
}

// Row returns one learner's row, if there is such a learner.
func (s *Store) Row(id record.ID) (Row, bool) {
	h, ok := s.head(id)
	return Row{h.Learner, h.Profile}, ok
}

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

func readPages[T any](c codec, tx *bolt.Tx, b bucket, h head) ([]T, error) {
	all := make([]T, 0, h.Entries)
	first, end := h.pages(b)
	for number := first; number < end; number++ {
		page := all[len(all):] // decodes in place while there is room
		if err := c.get(tx, b, pageKey(h.Slot, number), &page); err != nil {
			return nil, fmt.Errorf("page %d: %w", number-first+1, err)
		}
		all = append(all, page...)
	}
	return all, nil
}
