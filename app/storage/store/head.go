package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	bolt "go.etcd.io/bbolt"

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
	// Trials come one at a time. They gather here until they are worth a page,
	// since a page for each would slow every backup tenfold.
	LogTail      []byte `cbor:"9,keyasint,omitempty"`
	EstimateTail []byte `cbor:"10,keyasint,omitempty"`
}

// tail returns the encoded items that follow the last page in b.
func (h *head) tail(b bucket) *[]byte {
	if b == estimateBucket {
		return &h.EstimateTail
	}
	return &h.LogTail
}

// isAt reports whether nothing has been written to a learner between two of their heads.
func (h *head) isAt(other head) bool {
	return h.Engine == other.Engine && h.LogPages == other.LogPages && h.EstimatePages == other.EstimatePages &&
		len(h.LogTail) == len(other.LogTail) && len(h.EstimateTail) == len(other.EstimateTail)
}

func decodeTail[T any](tail []byte) (items []T, err error) {
	if len(tail) > 0 {
		err = decoder.Unmarshal(tail, &items)
	}
	return items, err
}

// pages returns the numbers of the pages in b that count.
func (h *head) pages(b bucket) (first, end uint64) {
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

// Length returns the number of entries in a learner's log, without reading it.
func (s *Store) Length(id record.ID) int {
	h, _ := s.head(id)
	return h.Entries
}
