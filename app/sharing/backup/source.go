package backup

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"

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

// Without returns what of gone is to be left out of a source.
func (source Source) Without(gone Tombstones) Tombstones {
	if source.Revive {
		gone.Learners = nil
		gone.Media = nil
		gone.Traces = nil
	}
	return gone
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

func (f *DataFolder) openFile(source Source) (o opened, err error) {
	o.File, err = archive.Open(source.Path)
	if err != nil || o.Ring == nil {
		return o, err
	}
	o.key = f.config.Keys.Key()
	if o.key.Fits(*o.Ring) {
		return o, nil
	}
	o.key, o.byCode, err = o.Ring.Unlock(source.Secret)
	if err != nil {
		err = errors.Join(fault.New(fault.CodeOf(err), "%s is encrypted. %w", filepath.Base(source.Path), err), o.Close())
	}
	return o, err
}

func (f *DataFolder) openWithAny(path string, key *vault.Key, secrets ...string) (file opened, err error) {
	file.File, err = archive.Open(path)
	if err != nil {
		return file, err
	}
	if file.Ring != nil && key.Fits(*file.Ring) {
		file.key = key
		return file, nil
	}
	_ = file.Close()
	for _, secret := range slices.Compact(secrets) {
		file, err = f.openFile(Source{Path: path, Secret: secret})
		if fault.CodeOf(err) != fault.Protected {
			break
		}
	}
	return file, err
}

func (o opened) aboutIn(item store.Item) (a about, err error) {
	if item.Name != aboutName || json.Unmarshal(item.Content, &a) != nil {
		return a, o.Damaged(errors.New("it does not begin by saying what it holds"))
	}
	return a, nil
}

func (f *DataFolder) aboutFile(source Source) (a about, key *vault.Key, err error) {
	file, err := f.openFile(source)
	if err != nil {
		return a, nil, err
	}
	defer file.Close()
	for item, err := range file.Items(file.key) {
		if err == nil {
			a, err = file.aboutIn(item)
		}
		return a, file.key, err
	}
	return a, nil, file.Damaged(errors.New("it is empty"))
}

func (f *DataFolder) look(source Source, gone Tombstones) (Contents, error) {
	file, err := f.openFile(source)
	if err != nil {
		return Contents{}, err
	}
	defer file.Close()
	var a about
	for item, failure := range file.Items(file.key) {
		err = failure
		if err == nil {
			a, err = file.aboutIn(item)
		}
		break
	}
	contents := Contents{
		Made: f.Moment(a.Made.Time()), Instructor: a.Instructor, Learners: append([]Person{}, a.Learners...), Trials: trialsOf(a.Learners),
		Courses: []string{}, Differing: []string{}, Erased: gone.NamesAmong(a.Learners),
	}
	for _, c := range a.Courses {
		contents.Courses = append(contents.Courses, c.Name)
	}
	for _, p := range f.differing(a) {
		contents.Differing = append(contents.Differing, p.Name)
	}
	return contents, err
}
