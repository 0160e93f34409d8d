package safe

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"foothold/app/catalog"
	"foothold/app/editor"
	"foothold/app/store"
	"foothold/app/store/archive"
	"foothold/engine/course"
)

const coursesFolder = "courses"

// packedCourse is one of the user's own courses or academies in a backup. The
// files of the nth are under courses/n.
type packedCourse struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Hash string `json:"hash"`
}

// packCourses lists the files that the library's courses use, and no others: a
// course may sit in a folder full of other things.
func (k *Keeper) packCourses(wanted func(id string) bool) ([]packedCourse, store.Items) {
	shelf := k.Catalog.Shelf()
	var courses []*course.Course
	var packed []packedCourse
	for _, c := range shelf.All() {
		sameSource := func(other *course.Course) bool { return other.Source == c.Source }
		if !shelf.Origins[c.ID].BuiltIn && wanted(c.ID) && !slices.ContainsFunc(courses, sameSource) {
			courses, packed = append(courses, c), append(packed, packedCourse{c.ID, c.Name, c.Source.Hash()})
		}
	}
	return packed, func(yield func(store.Item, error) bool) {
		for n, c := range courses {
			for name, content := range k.filesOf(c, shelf.MediaOf(c.ID)) {
				if !yield(store.Item{Name: path.Join(coursesFolder, strconv.Itoa(n), name), Content: content}, nil) {
					return
				}
			}
		}
	}
}

func (k *Keeper) filesOf(c *course.Course, media []string) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for _, name := range slices.Sorted(maps.Keys(c.Source.Files)) {
			if !yield(name, []byte(c.Source.Files[name])) {
				return
			}
		}
		for _, name := range media {
			if content := k.courseMedia(c.ID, name); content != nil && !yield(name, content) {
				return
			}
		}
	}
}

// courseMedia returns nil for a file that has gone or is too large. The records
// must be backed up regardless.
func (k *Keeper) courseMedia(courseID, name string) []byte {
	file, err := k.Catalog.Media(courseID, name)
	if err != nil {
		return nil
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || info.Size() > archive.LargestItem {
		return nil
	}
	content, err := io.ReadAll(file)
	if err != nil {
		return nil
	}
	return content
}

// adoptCourses gives the library what it lacks of a file's courses, and says
// what it did about the others. It replaces nothing. Of the editor's programs,
// it takes those that are wanted, with their media.
func (k *Keeper) adoptCourses(u *unpacked, wanted programFilter) (added int, notices []string, err error) {
	shelf, notices := k.Catalog.Shelf(), []string{}
	for n, packed := range u.Courses {
		folder, here := filepath.Join(u.dir, coursesFolder, strconv.Itoa(n)), shelf.Course(packed.ID)
		origin := shelf.Origins[packed.ID]
		switch {
		case packed.ID == editor.CourseID:
			notices = append(notices, k.adoptPrograms(u, folder, wanted)...)
		case here != nil && here.Source.Hash() == packed.Hash && !origin.LastGood:
		case here == nil || origin.BuiltIn:
			home, err := k.rehome(folder, packed)
			if err == nil {
				err = k.Catalog.AddPath(home)
			}
			if err != nil {
				return added, notices, err
			}
			added++
		default:
			home, err := k.rehome(folder, packed)
			if err != nil {
				return added, notices, err
			}
			notices = append(notices, fmt.Sprintf("The file has another version of %s. Yours stays in use, and that one is in %s.", packed.Name, home))
		}
	}
	return added, notices, nil
}

// rehome moves a course out of the scratch folder. One version always goes to one place.
func (k *Keeper) rehome(folder string, packed packedCourse) (string, error) {
	home := filepath.Join(k.config.Dir, coursesFolder, fmt.Sprintf("%s-%.8s", editor.Slug(packed.ID), editor.Slug(packed.Hash)))
	if _, err := os.Stat(home); err == nil {
		return home, nil
	}
	return home, errors.Join(os.MkdirAll(filepath.Dir(home), 0o700), os.Rename(folder, home))
}

func (k *Keeper) adoptPrograms(u *unpacked, folder string, wanted programFilter) (notices []string) {
	result, err := catalog.Read(folder)
	if err != nil || result.Failed() || len(result.Courses) == 0 {
		return []string{"The file's own programs cannot be read, so they were not added."}
	}
	theirs, own := result.Courses[0], k.Catalog.Own
	taken := slices.DeleteFunc(slices.Clone(theirs.Programs), func(p *course.Program) bool { return !wanted(theirs, p) })
	_, err = os.Stat(own)
	whole := errors.Is(err, fs.ErrNotExist) && len(taken) == len(theirs.Programs)
	for _, p := range taken {
		if here := k.Catalog.Shelf().Course(editor.CourseID); here != nil && here.Program(p.ID) != nil {
			if !editor.Alike(here, theirs, p.ID) {
				notices = append(notices, fmt.Sprintf("The file has another version of the program %s. Yours stays in use.", p.Name))
			}
			continue
		}
		err := k.copyMedia(u.records, editor.KeptMedia(theirs, p))
		if err == nil && !whole {
			err = k.Editor.Adopt(theirs, p)
		}
		if err != nil {
			notices = append(notices, fmt.Sprintf("The program %s was not added. %v", p.Name, err))
		}
	}
	if whole { // as it is, with whatever was added to it by hand
		if err := errors.Join(os.MkdirAll(filepath.Dir(own), 0o700), os.Rename(folder, own)); err != nil {
			notices = append(notices, fmt.Sprintf("The file's own programs were not added: %v.", err))
		}
		k.Catalog.Reload()
	}
	return notices
}

func (k *Keeper) copyMedia(from *store.Store, names []string) error {
	for _, name := range names {
		if k.hasMedia(name) {
			continue
		}
		content, err := from.Media(name)
		if err == nil {
			err = k.Store.KeepMedia(map[string][]byte{name: content})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

type programFilter func(*course.Course, *course.Program) bool

// hasMediaOf is false for a program whose photos were erased, or were another learner's.
func (k *Keeper) hasMediaOf(c *course.Course, p *course.Program) bool {
	return !slices.ContainsFunc(editor.KeptMedia(c, p), func(name string) bool { return !k.hasMedia(name) })
}

func (k *Keeper) hasMedia(name string) bool {
	has, _ := k.Store.HasMedia(name)
	return has
}
