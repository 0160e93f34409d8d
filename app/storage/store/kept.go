package store

import (
	"errors"

	bolt "go.etcd.io/bbolt"
)

// Keep stores a value of the whole practice, such as a trained model, in place
// of any of that name. The name must say nothing about a learner.
func (s *Store) Keep(name string, value any) error {
	sealed, err := s.encode(keptBucket, []byte(name), value) // before the write, which a session may be waiting for
	if err != nil {
		return err
	}
	return s.update(func(tx *bolt.Tx) error { return keptBucket.in(tx).Put([]byte(name), sealed) })
}

// Kept reads what Keep stored into value, and reports whether there was anything.
func (s *Store) Kept(name string, value any) (found bool, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		err := s.get(tx, keptBucket, []byte(name), value)
		found = err == nil
		if errors.Is(err, errMissing) {
			return nil
		}
		return err
	})
	return found, err
}

// Discard removes what Keep stored.
func (s *Store) Discard(name string) error {
	return s.update(func(tx *bolt.Tx) error { return keptBucket.in(tx).Delete([]byte(name)) })
}

// DiscardAll removes what Keep stored under the names that match.
func (s *Store) DiscardAll(match func(name string) bool) error {
	return s.update(func(tx *bolt.Tx) error {
		var names []string
		err := keptBucket.in(tx).ForEach(func(key, _ []byte) error {
			names = append(names, string(key))
			return nil
		})
		for _, name := range names {
			if name != latestName && match(name) {
				err = errors.Join(err, keptBucket.in(tx).Delete([]byte(name)))
			}
		}
		return err
	})
}
