package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	bolt "go.etcd.io/bbolt"
)

// Check tests every checksum and the structure of the file. No batch may be open.
//
// It does without bbolt's own check, which works in a goroutine where a fault
// cannot be caught, and can run for ever on a damaged page.
func (s *Store) Check() error {
	err := s.view(func(tx *bolt.Tx) error {
		if !s.hasBothMetaPages() {
			return errLostCommit
		}
		for _, b := range buckets() {
			if err := b.check(tx); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return s.CheckPages()
}

// CheckPages is the quick part of Check, which reading every value does not cover.
//
// It takes the writer's turn and writes nothing. To a reader, bbolt shows the free
// pages as they are now, and a model or a picture can be stored at any time.
func (s *Store) CheckPages() error {
	return s.guard(func() error {
		tx, err := s.db.Begin(true)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }() // fails only on a closed transaction
		if err := s.checkPages(tx); err != nil {
			return damaged(s.path, err)
		}
		return nil
	})
}

func (s *Store) checkPages(tx *bolt.Tx) error {
	if strays := len(uncounted(tx, logBucket, s.allHeads())); strays > 0 {
		return fmt.Errorf("%d pages of trials belong to no learner", strays)
	}
	return checkPageCount(tx)
}

// checkOwners finds a log whose head has dropped out of the file. The next
// backup would lack that learner, and the next new one might take their slot.
func checkOwners(tx *bolt.Tx, heads []head) error {
	unmet := map[uint64]bool{}
	for _, h := range heads {
		unmet[h.Slot] = true
	}
	cursor := logBucket.in(tx).Cursor()
	for key, _ := cursor.First(); key != nil; {
		slot := binary.BigEndian.Uint64(key)
		if !unmet[slot] {
			return errors.New("some trials belong to nobody in the list of learners")
		}
		delete(unmet, slot)
		key, _ = cursor.Seek(slotKey(slot + 1))
	}
	return nil
}

func (b bucket) check(tx *bolt.Tx) error {
	values := b.in(tx)
	var previous []byte
	return values.ForEach(func(key, sealed []byte) error {
		if _, err := b.verified(key, sealed); err != nil {
			return err
		}
		if bytes.Compare(previous, key) >= 0 || len(values.Get(key)) != len(sealed) {
			return errors.New("its index does not lead to a stored value")
		}
		previous = key
		return nil
	})
}

// checkPageCount finds a page that is both free and in use, which the next write would destroy.
func checkPageCount(tx *bolt.Tx) error {
	unfit := errors.New("its pages do not add up")
	total, used := int(tx.Size())/tx.DB().Info().PageSize, 0
	for id := 0; id < total; id++ {
		page, err := tx.Page(id)
		switch {
		case err != nil:
			return err
		case page.Type == "free":
			continue
		case page.Type == "leaf" || page.Type == "branch":
			used += 1 + page.OverflowCount
		}
		id += page.OverflowCount
		if id >= total {
			return unfit
		}
	}
	if reached := tx.Cursor().Bucket().Stats(); used != reached.BranchPageN+reached.BranchOverflowN+reached.LeafPageN+reached.LeafOverflowN {
		return unfit
	}
	return nil
}
