package store

import (
	"errors"
	"fmt"

	bolt "go.etcd.io/bbolt"
)

// Check tests every checksum and the structure of the file. No batch may be open.
func (s *Store) Check() error {
	return s.view(func(tx *bolt.Tx) error {
		for _, b := range buckets() {
			err := b.in(tx).ForEach(func(key, sealed []byte) error {
				_, err := b.unseal(key, sealed)
				return err
			})
			if err != nil {
				return err
			}
		}
		if strays := len(s.uncounted(tx, logBucket)); strays > 0 {
			return fmt.Errorf("%d pages of trials belong to no learner", strays)
		}
		// Last, because bbolt checks in a goroutine where a fault cannot be
		// caught: by now every page has been touched.
		var problems []error
		for err := range tx.Check() {
			problems = append(problems, err)
		}
		return errors.Join(problems[:min(len(problems), 3)]...)
	})
}
