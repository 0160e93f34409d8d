package store

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"maps"
	"slices"

	bolt "go.etcd.io/bbolt"

	"foothold/engine/learner"
	"foothold/engine/record"
)

const (
	pageLength = 512     // entries or estimates
	stageBytes = 8 << 20 // bbolt slows quadratically in one large transaction
)

// Batch is a write that becomes visible all at once, however large it is.
type Batch struct {
	store  *Store
	heads  map[record.ID]head
	staged bool

	pages     []value // not yet on disk
	pageBytes int
	finals    []value // replace what readers see, so they wait for the last commit
}

type value struct {
	bucket      bucket
	key, sealed []byte
}

// Begin starts a write. End it with Commit or Abandon.
func (s *Store) Begin() *Batch { return &Batch{store: s, heads: map[record.ID]head{}} }

// Append adds to a learner's log, with the estimates and the state that result.
// A batch can append to each learner once.
func (b *Batch) Append(id record.ID, entries []record.Entry, estimates []record.Estimate, state *learner.State) error {
	if _, again := b.heads[id]; again {
		return errors.New("a batch can append to each learner only once")
	}
	h, known := b.store.head(id)
	if !known {
		b.store.lastSlot++
		h = head{Learner: id, Slot: b.store.lastSlot}
	}
	h.Engine, h.Profile, h.Entries = learner.Engine, state.Profile, h.Entries+len(entries)
	err := errors.Join(
		addPages(b, logBucket, h.Slot, &h.LogPages, entries),
		addPages(b, estimateBucket, h.Slot, &h.EstimatePages, estimates),
	)
	err = errors.Join(err, b.addFinal(snapshotBucket, h.Slot, state), b.addFinal(headBucket, h.Slot, h))
	b.heads[id] = h
	if err != nil || b.pageBytes < stageBytes {
		return err
	}
	return b.stage()
}

func addPages[T any](b *Batch, to bucket, slot uint64, count *uint64, items []T) error {
	for page := range slices.Chunk(items, pageLength) {
		key := pageKey(slot, *count)
		sealed, err := to.encode(key, page)
		if err != nil {
			return err
		}
		b.pages = append(b.pages, value{to, key, sealed})
		b.pageBytes += len(sealed)
		*count++
	}
	return nil
}

func (b *Batch) addFinal(to bucket, slot uint64, item any) error {
	key := slotKey(slot)
	sealed, err := to.encode(key, item)
	b.finals = append(b.finals, value{to, key, sealed})
	return err
}

func (b *Batch) stage() error {
	pages := b.pages
	b.pages, b.pageBytes, b.staged = nil, 0, true
	return b.store.update(func(tx *bolt.Tx) error {
		return errors.Join(putAll(tx, pages), metaBucket.put(tx, stagingKey(), true))
	})
}

// Commit makes the whole batch durable and visible, or none of it.
func (b *Batch) Commit() error {
	if len(b.heads) == 0 {
		return nil
	}
	err := b.store.update(func(tx *bolt.Tx) error {
		if b.staged {
			if err := metaBucket.in(tx).Delete(stagingKey()); err != nil {
				return err
			}
		}
		return putAll(tx, append(b.pages, b.finals...))
	})
	if err != nil {
		b.Abandon()
		return err
	}
	b.store.mu.Lock()
	defer b.store.mu.Unlock()
	maps.Copy(b.store.heads, b.heads)
	return nil
}

// Abandon drops the batch. What it cannot clear away now is invisible, and goes
// when the file is next opened.
func (b *Batch) Abandon() {
	if b.staged {
		_ = b.store.dropStaged()
	}
}

func putAll(tx *bolt.Tx, values []value) error {
	slices.SortFunc(values, func(a, b value) int {
		return cmp.Or(cmp.Compare(a.bucket, b.bucket), bytes.Compare(a.key, b.key))
	})
	for _, v := range values {
		into := v.bucket.in(tx)
		into.FillPercent = 0.9 // pages are only ever appended
		if err := into.Put(v.key, v.sealed); err != nil {
			return err
		}
	}
	return nil
}

// dropStaged deletes the pages of a batch that never reached its last commit.
func (s *Store) dropStaged() error {
	return s.update(func(tx *bolt.Tx) error {
		for _, b := range []bucket{logBucket, estimateBucket} {
			for _, key := range s.uncounted(tx, b) {
				if err := b.in(tx).Delete(key); err != nil {
					return err
				}
			}
		}
		return metaBucket.in(tx).Delete(stagingKey())
	})
}

// uncounted returns the keys of the pages in b that no head counts.
func (s *Store) uncounted(tx *bolt.Tx, b bucket) [][]byte {
	counted := map[uint64]uint64{}
	for _, h := range s.allHeads() {
		if counted[h.Slot] = h.LogPages; b == estimateBucket {
			counted[h.Slot] = h.EstimatePages
		}
	}
	var keys [][]byte
	cursor := b.in(tx).Cursor()
	for key, _ := cursor.First(); key != nil; key, _ = cursor.Next() {
		if slot, page := binary.BigEndian.Uint64(key), binary.BigEndian.Uint64(key[8:]); page >= counted[slot] {
			keys = append(keys, bytes.Clone(key))
		}
	}
	return keys
}
