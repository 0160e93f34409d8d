package store

import (
	"errors"
	"slices"
	"strings"

	bolt "go.etcd.io/bbolt"

	"foothold/engine/base/fault"
	"foothold/engine/content/course"
)

// KeepMedia stores pictures and sounds, all or none, under names that the
// caller makes from their content.
func (s *Store) KeepMedia(files map[string][]byte) error {
	if len(files) == 0 {
		return nil
	}
	return s.update(func(tx *bolt.Tx) error {
		for name, content := range files {
			if err := s.put(tx, mediaBucket, []byte(name), content); err != nil {
				return err
			}
		}
		return nil
	})
}

// Media returns a kept picture or sound.
func (s *Store) Media(name string) (content []byte, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		err := s.get(tx, mediaBucket, []byte(name), &content)
		if errors.Is(err, errMissing) {
			return fault.New(fault.NotFound, "These records do not hold the picture or sound %s.", name)
		}
		return err
	})
	return content, err
}

// HasMedia reports whether a picture or sound is kept, without reading it.
func (s *Store) HasMedia(name string) (has bool, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		has = mediaBucket.in(tx).Get([]byte(name)) != nil
		return nil
	})
	return has, err
}

// ForgetMedia removes pictures and sounds, other than those that a kept version
// names: a learner has been shown those, or may be looking at them now.
func (s *Store) ForgetMedia(names []string) error {
	if len(names) == 0 {
		return nil
	}
	names = slices.Clone(names)
	return s.update(func(tx *bolt.Tx) error {
		err := versionBucket.in(tx).ForEach(func(key, sealed []byte) error {
			var source course.Source
			err := s.decode(versionBucket, key, sealed, &source)
			for _, text := range source.Files {
				names = slices.DeleteFunc(names, func(name string) bool { return strings.Contains(text, name) })
			}
			return err
		})
		if err != nil {
			return err
		}
		for _, name := range names {
			if err := mediaBucket.in(tx).Delete([]byte(name)); err != nil {
				return err
			}
		}
		return nil
	})
}
