package store

import (
	"errors"
	"io/fs"
	"os"

	bolt "go.etcd.io/bbolt"

	"foothold/app/storage/disk"
	"foothold/app/storage/vault"
	"foothold/engine/base/fault"
)

func draftOf(path string) string { return path + ".new" }

// Build writes a new records file from items, protected by key unless that is
// nil. If it fails it leaves no file.
func Build(path string, key *vault.Key, items Items) error {
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockWait, NoSync: true})
	if err == nil {
		err = errors.Join(fill(db, codec{key}, items), db.Sync(), db.Close())
	}
	if err != nil {
		_ = os.Remove(path)
	}
	return err
}

func fill(db *bolt.DB, c codec, items Items) error {
	err := db.Update(func(tx *bolt.Tx) error {
		for _, b := range buckets() {
			if _, err := tx.CreateBucket(b.name()); err != nil {
				return err
			}
		}
		if c.key == nil {
			return nil
		}
		return c.put(tx, metaBucket, ringKey(), c.key.Ring)
	})
	if err != nil {
		return err
	}
	var values []value
	size := 0
	flush := func() error {
		defer func() { values, size = nil, 0 }()
		return db.Update(func(tx *bolt.Tx) error { return putAll(tx, values) })
	}
	for item, err := range items {
		if err != nil {
			return err
		}
		b, key, ok := item.place()
		if !ok {
			return fault.New(fault.Damaged, "%q is no part of Foothold's records", item.Name)
		}
		values = append(values, value{b, key, c.seal(b, key, item.Content)})
		size += len(item.Content)
		if size >= stageBytes {
			if err := flush(); err != nil {
				return err
			}
		}
	}
	return flush()
}

// Rebuild writes the records afresh from items, under key, and closes them.
// Nothing else of the old file is left in the new one, not even in free pages.
// If it fails they are as they were, and still open.
func (s *Store) Rebuild(key *vault.Key, items Items) error {
	if err := s.rebuild(key, items); err != nil {
		return err
	}
	return s.Close()
}

func (s *Store) rebuild(key *vault.Key, items Items) error {
	if err := Build(draftOf(s.path), key, items); err != nil {
		return err
	}
	if err := s.db.Close(); err != nil { // Windows cannot replace an open file
		return err
	}
	return disk.PutInPlace(draftOf(s.path), s.path)
}

// Install puts a built file at path, once setAside has dealt with any that is there.
func Install(built, path string, setAside func() error) error {
	lock, err := claim(path)
	if err != nil {
		return err
	}
	_, err = os.Stat(path)
	if err == nil {
		err = setAside()
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = disk.PutInPlace(built, path)
	}
	return errors.Join(err, lock.Unlock())
}
