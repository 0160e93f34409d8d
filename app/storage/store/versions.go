package store

import (
	"errors"
	"maps"

	bolt "go.etcd.io/bbolt"

	"foothold/engine/base/fault"
	"foothold/engine/content/course"
)

// latestName is where the hash of each course's latest version is kept.
const latestName = "latest"

// KeepVersion stores a version under its hash, and makes it the latest of each
// course named.
func (s *Store) KeepVersion(source *course.Source, latestOf ...string) error {
	hash := source.Hash()
	before, err := s.LatestVersions()
	if err != nil {
		return err
	}
	latest := maps.Clone(before)
	for _, id := range latestOf {
		latest[id] = hash
	}
	if len(latestOf) > 0 && maps.Equal(latest, before) {
		return nil
	}
	return s.update(func(tx *bolt.Tx) error {
		return errors.Join(s.put(tx, versionBucket, []byte(hash), source), s.put(tx, keptBucket, []byte(latestName), latest))
	})
}

// Version returns the kept version with this hash.
func (s *Store) Version(hash string) (*course.Source, error) {
	var source course.Source
	err := s.view(func(tx *bolt.Tx) error {
		err := s.get(tx, versionBucket, []byte(hash), &source)
		if errors.Is(err, errMissing) {
			return fault.New(fault.NotFound, "These records do not hold version %s of the course.", hash)
		}
		return err
	})
	return &source, err
}

// LatestVersions returns the hash of the latest kept version of each course, by id.
func (s *Store) LatestVersions() (map[string]string, error) {
	latest := map[string]string{}
	err := s.view(func(tx *bolt.Tx) error {
		if err := s.get(tx, keptBucket, []byte(latestName), &latest); !errors.Is(err, errMissing) {
			return err
		}
		return nil
	})
	return latest, err
}
