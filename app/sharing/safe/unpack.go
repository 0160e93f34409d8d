package safe

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"foothold/app/storage/archive"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/engine/base/fault"
)

// Source is a backup or bundle to be read.
type Source struct {
	Path string `json:"path"`
	// Secret is its passphrase or recovery code. It is not needed for a file
	// under the key of the open records.
	Secret string `json:"secret"`
	// Revive brings back any learner in it who has been erased here.
	Revive bool `json:"revive"`
	// TheirPrograms has a merge take the file's version of each template that differs.
	TheirPrograms bool `json:"theirPrograms"`
	// Replace lets a restore put one learner's file in the place of everyone else.
	Replace bool `json:"replace"`
	// OwnSecret opens this laptop's own backups, for a restore, when its records cannot be opened.
	OwnSecret string `json:"ownSecret"`
}

// Contents is what a file holds.
type Contents struct {
	Made       string   `json:"made"`
	Instructor string   `json:"instructor"`
	Learners   []Person `json:"learners"`
	Trials     int      `json:"trials"`
	Courses    []string `json:"courses"`
	Erased     []string `json:"erased"`    // those of its learners who have been erased here
	Differing  []string `json:"differing"` // templates that it has another version of
}

// opened is a file whose key has been found.
type opened struct {
	*archive.File
	key    *vault.Key
	byCode bool
}

func (s *Safe) openFile(source Source) (o opened, err error) {
	if o.File, err = archive.Open(source.Path); err != nil || o.Ring == nil {
		return o, err
	}
	if o.key = s.knownKey(); o.key.Fits(*o.Ring) {
		return o, nil
	}
	if o.key, o.byCode, err = o.Ring.Unlock(source.Secret); err != nil {
		err = errors.Join(fault.New(fault.CodeOf(err), "%s is encrypted. %w", filepath.Base(source.Path), err), o.Close())
	}
	return o, err
}

func (o opened) aboutIn(item store.Item) (a about, err error) {
	if item.Name != aboutName || json.Unmarshal(item.Content, &a) != nil {
		return a, o.Damaged(errors.New("it does not begin by saying what it holds"))
	}
	return a, nil
}

// Look reads only the start of a file. current is nil if the records cannot be opened.
func (s *Safe) Look(current *Keeper, source Source) (Contents, error) {
	file, err := s.openFile(source)
	if err != nil {
		return Contents{}, err
	}
	defer file.Close()
	var a about
	for item, failure := range file.Items(file.key) {
		if err = failure; err == nil {
			a, err = file.aboutIn(item)
		}
		break
	}
	gone := current.erased()
	contents := Contents{
		Made: s.moment(a.Made.Time()), Instructor: a.Instructor, Learners: append([]Person{}, a.Learners...), Trials: trialsOf(a.Learners),
		Courses: []string{}, Differing: []string{}, Erased: gone.namesAmong(a.Learners),
	}
	for _, c := range a.Courses {
		contents.Courses = append(contents.Courses, c.Name)
	}
	for _, p := range s.differing(a) {
		contents.Differing = append(contents.Differing, p.Name)
	}
	return contents, err
}

// unpacked is a file made into records of their own, in a scratch folder.
type unpacked struct {
	about
	dir     string
	records *store.Store
	remove  func()
}

func (u *unpacked) path() string { return filepath.Join(u.dir, "records.db") }

func (u *unpacked) close() {
	if u.records != nil {
		_ = u.records.Close()
	}
	u.remove()
}

// unpack reads all of a file before anything is done with it, leaving out what
// has been erased. The result is protected by key, unless that is nil.
func (s *Safe) unpack(task Task, file opened, key *vault.Key, gone erased) (u *unpacked, err error) {
	u = &unpacked{}
	if u.dir, u.remove, err = s.scratch(); err != nil {
		return nil, unchanged(err, "the file could not be unpacked")
	}
	err = store.Build(u.path(), key, s.withTheirMedia(gone.omission(), u.recordsIn(file, task.itemsIn(file.File, file.key))))
	if err == nil {
		u.records, err = store.Open(u.path(), store.Options{Unlock: func(vault.Ring) (*vault.Key, error) { return key, nil }})
	}
	if err != nil {
		u.close()
		return nil, unchanged(err, "the file could not be unpacked")
	}
	return u, nil
}

// recordsIn takes the description and the courses out of items, and yields the rest.
func (u *unpacked) recordsIn(file opened, items store.Items) store.Items {
	return func(yield func(store.Item, error) bool) {
		first := true
		for item, err := range items {
			switch {
			case err != nil:
			case first:
				u.about, err = file.aboutIn(item)
			case strings.HasPrefix(item.Name, coursesFolder+"/"):
				name := filepath.Join(u.dir, filepath.FromSlash(item.Name)) // the archive has refused any that is not local
				err = errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, item.Content, 0o600))
			case !yield(item, nil):
				return
			}
			if first = false; err != nil {
				yield(item, err)
				return
			}
		}
	}
}

// without returns what of gone is to be left out of a source.
func (source Source) without(gone erased) erased {
	if source.Revive {
		gone.Learners, gone.Media, gone.Traces = nil, nil, nil
	}
	return gone
}
