package store

import (
	"errors"

	bolt "go.etcd.io/bbolt"

	"foothold/engine/content/course"
)

// Versions returns every kept version, by hash.
func (s *Store) Versions() (map[string]*course.Source, error) {
	versions := map[string]*course.Source{}
	err := s.view(func(tx *bolt.Tx) error {
		return versionBucket.in(tx).ForEach(func(key, sealed []byte) error {
			versions[string(key)] = &course.Source{}
			return s.decode(versionBucket, key, sealed, versions[string(key)])
		})
	})
	return versions, err
}

// ForgetCourse removes these versions of a course, its place among the latest, and
// these pictures and sounds, all or none. Their bytes stay in the file's free pages,
// so this is not erasure.
func (s *Store) ForgetCourse(id string, hashes, media []string) error {
	latest, err := s.LatestVersions()
	if err != nil {
		return err
	}
	delete(latest, id)
	return s.update(func(tx *bolt.Tx) error {
		err := s.put(tx, keptBucket, []byte(latestName), latest)
		for _, hash := range hashes {
			err = errors.Join(err, versionBucket.in(tx).Delete([]byte(hash)))
		}
		for _, name := range media {
			err = errors.Join(err, mediaBucket.in(tx).Delete([]byte(name)))
		}
		return err
	})
}

// MediaNames lists the kept pictures and sounds.
func (s *Store) MediaNames() (names []string, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		return mediaBucket.in(tx).ForEach(func(key, _ []byte) error {
			names = append(names, string(key))
			return nil
		})
	})
	return names, err
}
