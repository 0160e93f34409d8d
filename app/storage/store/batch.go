package store

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"maps"
	"slices"

	"github.com/fxamacker/cbor/v2"
	bolt "go.etcd.io/bbolt"

	"foothold/engine/learner"
	"foothold/engine/record"
)

const (
	pageLength = 512     // entries or estimates
	tailBytes  = 4 << 10 // about twenty trials
	stageBytes = 8 << 20 // bbolt slows quadratically in one large transaction
)

// Batch is a write that becomes visible all at once, however large it is.
type Batch struct {
	store    *Store
	heads    map[record.ID]head
	staged   bool
	replaced map[record.ID]bool // learners whose log starts afresh
	removed  []head

	pages     []value // not yet on disk
	pageBytes int
	finals    []value // replace what readers see, so they wait for the last commit
}

type value struct {
	bucket      bucket
	key, sealed []byte
}

// Begin starts a write. End it with Commit or Abandon.
func (s *Store) Begin() *Batch {
	return &Batch{store: s, heads: map[record.ID]head{}, replaced: map[record.ID]bool{}}
}

// Replace makes this batch's Append to a learner take the place of their log.
func (b *Batch) Replace(id record.ID) { b.replaced[id] = true }

// Remove drops a record whose entries this batch puts in another. Its bytes
// stay in the file's free pages, so this is not erasure.
func (b *Batch) Remove(id record.ID) {
	if h, ok := b.store.head(id); ok {
		b.removed = append(b.removed, h)
	}
}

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
	if b.replaced[id] {
		h.FirstLogPage = h.LogPages
		h.Entries = 0
		h.LogTail = nil
	}
	h.Engine = learner.Engine
	h.Profile = state.Profile
	h.Entries += len(entries)
	err := errors.Join(
		addPages(b, logBucket, &h, &h.LogPages, entries),
		addPages(b, estimateBucket, &h, &h.EstimatePages, estimates),
	)
	err = errors.Join(err, b.addFinal(snapshotBucket, h.Slot, state), b.addFinal(headBucket, h.Slot, h))
	b.heads[id] = h
	if err != nil || b.pageBytes < stageBytes {
		return err
	}
	return b.stage()
}

func addPages[T any](b *Batch, to bucket, h *head, count *uint64, items []T) error {
	tail := h.tail(to)
	for chunk := range slices.Chunk(items, pageLength) {
		waiting, err := decodeTail[T](*tail)
		if err != nil {
			return err
		}
		if waiting != nil {
			chunk = append(waiting, chunk...)
		}
		*tail, err = cbor.Marshal(chunk)
		if err != nil {
			return err
		}
		// A log begins with a page, by which the loss of its head would be noticed.
		if first, end := h.pages(to); len(*tail) < tailBytes && end > first {
			continue
		}
		key := pageKey(h.Slot, *count)
		sealed := b.store.seal(to, key, *tail)
		b.pages, b.pageBytes = append(b.pages, value{to, key, sealed}), b.pageBytes+len(sealed)
		*count, *tail = *count+1, nil
	}
	return nil
}

func (b *Batch) addFinal(to bucket, slot uint64, item any) error {
	key := slotKey(slot)
	sealed, err := b.store.encode(to, key, item)
	b.finals = append(b.finals, value{to, key, sealed})
	return err
}

func (b *Batch) stage() error {
	pages := b.pages
	b.pages = nil
	b.pageBytes = 0
	b.staged = true
	return b.store.update(func(tx *bolt.Tx) error {
		return errors.Join(putAll(tx, pages), b.store.put(tx, metaBucket, stagingKey(), true))
	})
}

// Commit makes the whole batch durable and visible, or none of it.
func (b *Batch) Commit() error {
	if len(b.heads) == 0 {
		return nil
	}
	err := b.store.update(func(tx *bolt.Tx) error {
		err := putAll(tx, append(b.pages, b.finals...))
		if err != nil || !b.staged && len(b.replaced)+len(b.removed) == 0 {
			return err
		}
		for _, h := range b.removed {
			err = errors.Join(err, headBucket.in(tx).Delete(slotKey(h.Slot)), snapshotBucket.in(tx).Delete(slotKey(h.Slot)))
		}
		after := maps.Clone(b.store.heads) // only a batch changes them
		b.applyTo(after)
		return errors.Join(err, dropUncounted(tx, slices.Collect(maps.Values(after))))
	})
	if err != nil {
		b.Abandon()
		return err
	}
	b.store.mu.Lock()
	defer b.store.mu.Unlock()
	b.applyTo(b.store.heads)
	return nil
}

func (b *Batch) applyTo(heads map[record.ID]head) {
	maps.Copy(heads, b.heads)
	for _, h := range b.removed {
		delete(heads, h.Learner)
	}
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
	return s.update(func(tx *bolt.Tx) error { return dropUncounted(tx, s.allHeads()) })
}

func dropUncounted(tx *bolt.Tx, heads []head) error {
	for _, b := range []bucket{logBucket, estimateBucket} {
		for _, key := range uncounted(tx, b, heads) {
			if err := b.in(tx).Delete(key); err != nil {
				return err
			}
		}
	}
	return metaBucket.in(tx).Delete(stagingKey())
}

// uncounted returns the keys of the pages in b that no head counts.
func uncounted(tx *bolt.Tx, b bucket, heads []head) [][]byte {
	bySlot := map[uint64]head{}
	for _, h := range heads {
		bySlot[h.Slot] = h
	}
	var keys [][]byte
	cursor := b.in(tx).Cursor()
	for key, _ := cursor.First(); key != nil; key, _ = cursor.Next() {
		h := bySlot[binary.BigEndian.Uint64(key)]
		first, end := h.pages(b)
		if page := binary.BigEndian.Uint64(key[8:]); page < first || page >= end {
			keys = append(keys, bytes.Clone(key))
		}
	}
	return keys
}
