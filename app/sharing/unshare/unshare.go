// Package unshare takes apart "My programs", the one course in which release 0.1.0
// kept every child's programs. Each goes into the logs of the learners whose it
// was, under the ids that their trials name, and the rest become templates.
package unshare

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/storage/store"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Records are those in which the shared course is to be taken apart.
type Records struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
	Store   *store.Store
	Editor  *programs.Editor
}

// File is the shared course as it last was. The zero value is for records that come without it.
type File struct {
	Course *course.Course
	Folder string
	// IsFree reports whether a program that no log mentions may go to a learner or
	// the templates. It may not if it could be that of a learner who is not in the records.
	IsFree func(program string) bool
	// Owners are those whom later records show to have each program.
	Owners map[string][]record.ID
}

// Settle does all of it for a data folder, if there is anything to do. Each step can be
// done again, and the last removes the sign that any is needed, so a crash loses nothing.
func (r Records) Settle() error {
	latest, err := r.Store.LatestVersions()
	file := r.fileOnShelf()
	if err != nil || file.Course == nil && latest[record.OwnCourse] == "" {
		return err
	}
	rest, err := r.Give(file)
	if err == nil {
		// A file that cannot be retired yet keeps its media, and its versions still go.
		err = errors.Join(r.retire(file, rest), r.Forget(programs.InLibrary(r.Catalog.Folders)))
	}
	if err != nil {
		return fault.New(fault.CodeOf(err), "My programs could not be moved into the learners’ records, and nothing is lost. %w", err)
	}
	return nil
}

func (r Records) fileOnShelf() File {
	shelf := r.Catalog.Shelf()
	here, missing := os.Stat(r.Catalog.Shared)
	there, _ := os.Stat(filepath.Dir(shelf.Origins[record.OwnCourse].Path))
	if missing != nil || !os.SameFile(here, there) {
		return File{}
	}
	return File{Course: shelf.Course(record.OwnCourse), Folder: r.Catalog.Shared, IsFree: func(string) bool { return true }}
}

func (r Records) keepAsTemplates(programs []programs.Form) error {
	for _, f := range programs {
		if templates := r.Catalog.Shelf().Course(catalog.TemplatesID); templates != nil && templates.Program(f.ID) != nil {
			continue
		}
		if _, err := r.Editor.Save(f); err != nil {
			return err
		}
	}
	return nil
}

// retire keeps what is nobody's, and removes the plain copies.
// The course file goes last, since it is the sign that others may be left.
func (r Records) retire(file File, rest []programs.Form) error {
	if file.Course == nil {
		return nil
	}
	if err := errors.Join(r.keepAsTemplates(rest), r.KeepLessons(file)); err != nil {
		return err
	}
	entries, err := os.ReadDir(file.Folder)
	for _, entry := range entries {
		if entry.Name() != file.Course.File {
			err = errors.Join(err, os.RemoveAll(filepath.Join(file.Folder, entry.Name())))
		}
	}
	if err == nil {
		err = os.RemoveAll(file.Folder)
	}
	r.Catalog.Reload() // which drops its last good version
	return err
}

// Give puts each program in the logs of its learners, in one write, and returns those that are nobody's.
func (r Records) Give(file File) (rest []programs.Form, err error) {
	var folder fs.FS = programs.NoFiles
	if root, err := os.OpenRoot(file.Folder); err == nil {
		defer root.Close()
		folder = root.FS()
	}
	s, err := r.read(file.Course, folder)
	if err != nil {
		return nil, err
	}
	var pupils []*pupil
	for _, row := range r.Ledger.Rows() {
		log, err := r.Ledger.Log(row.ID)
		if err != nil {
			return nil, err
		}
		pupils = append(pupils, s.pupilOf(row, log, file.Owners))
	}
	for _, p := range s.guess(pupils, s.unclaimed(file, pupils)) {
		f, err := r.Editor.Detach(file.Course, p, folder)
		if err != nil {
			return nil, err
		}
		rest = append(rest, f)
	}
	return rest, r.Ledger.Write(func(tx *ledger.Tx) error {
		for _, p := range pupils {
			if err := s.give(tx, p); err != nil {
				return err
			}
		}
		return nil
	})
}

// Forget removes the shared course's kept versions, and any picture or sound that
// is not a learner's, another course's or among those still wanted.
func (r Records) Forget(wanted []string) error {
	versions, err := r.Store.Versions()
	media, failure := r.Store.MediaNames()
	if err := cmp.Or(err, failure); err != nil {
		return err
	}
	shared := slices.Collect(maps.Keys(sharedAmong(versions)))
	for hash, source := range versions {
		if !slices.Contains(shared, hash) {
			wanted = append(wanted, source.Kept()...)
		}
	}
	for _, row := range r.Ledger.Rows() {
		state, err := r.Ledger.State(row.ID)
		if err != nil {
			return err
		}
		wanted = append(wanted, state.Own.Media...)
	}
	if err := r.Catalog.Disown(record.OwnCourse); err != nil {
		return err
	}
	return r.Store.ForgetCourse(record.OwnCourse, shared, slices.DeleteFunc(media, func(name string) bool {
		return slices.Contains(wanted, name)
	}))
}
