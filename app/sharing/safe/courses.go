package safe

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"foothold/app/courses/catalog"
	"foothold/app/storage/archive"
	"foothold/app/storage/store"
	"foothold/app/therapy/programs"
	"foothold/engine/content/course"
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
// what it did about the others. It replaces none, apart from templates if asked.
func (k *Keeper) adoptCourses(u *unpacked, replaceTemplates bool) (added int, notices []string, err error) {
	shelf, notices := k.Catalog.Shelf(), []string{}
	for n, packed := range u.Courses {
		folder, here := u.folderOf(n), shelf.Course(packed.ID)
		origin := shelf.Origins[packed.ID]
		switch {
		case packed.ID == catalog.TemplatesID:
			notices = append(notices, k.adoptTemplates(u, folder, replaceTemplates)...)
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
	home := filepath.Join(k.config.Dir, coursesFolder, fmt.Sprintf("%s-%.8s", programs.Slug(packed.ID), programs.Slug(packed.Hash)))
	if _, err := os.Stat(home); err == nil {
		return home, nil
	}
	return home, errors.Join(os.MkdirAll(filepath.Dir(home), 0o700), os.Rename(folder, home))
}
