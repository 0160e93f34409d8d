package backup

import (
	"cmp"
	"errors"
	"hash"
	"hash/crc32"
	"io"
	"iter"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"

	"foothold/app/courses/catalog"
	"foothold/app/storage/archive"
	"foothold/app/storage/disk"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Packer writes backups and bundles of open records.
type Packer struct {
	data    *DataFolder
	store   *store.Store
	catalog *catalog.Catalog
}

// Packing says what to write, and for whom.
type Packing struct {
	Learner record.ID // zero for all
	// Passphrase is the file's own. Without one it has the records', if they have any.
	Passphrase string
}

// Validate says what is wrong with p, if anything.
func (p Packing) Validate() error {
	if p.Passphrase == "" {
		return nil
	}
	return vault.CheckPassphrase(p.Passphrase)
}

// Packed counts what a file holds.
type Packed struct {
	Path      string `json:"path"`
	Learners  int    `json:"learners"`
	Trials    int    `json:"trials"`
	Courses   int    `json:"courses"`
	Bytes     int64  `json:"bytes"`
	Encrypted bool   `json:"encrypted"`
}

// Pack writes a backup or bundle, and reads it back to be sure of it. A session
// can go on meanwhile.
func (p Packer) Pack(task Task, path string, packing Packing) (packed Packed, err error) {
	if err := p.checkPlace(path, packing); err != nil {
		return packed, err
	}
	key := p.store.Key()
	if packing.Passphrase != "" {
		key, err = vault.New(packing.Passphrase)
		if err != nil {
			return packed, err
		}
	}
	a, items, err := p.gather(task.Part(0, 0.7), packing.Learner)
	if err == nil {
		err = save(task.Part(0.7, 1), path, key, items)
	}
	if err != nil {
		return packed, err
	}
	packed = Packed{Path: path, Learners: len(a.Learners), Trials: trialsOf(a.Learners), Courses: len(a.Courses), Encrypted: key != nil}
	if info, err := os.Stat(path); err == nil {
		packed.Bytes = info.Size()
	}
	return packed, nil
}

func (p Packer) gather(task Task, only record.ID) (about, store.Items, error) {
	a := about{
		Made: record.InstantOf(p.data.now()), Instructor: p.data.config.Ledger.Instructor(), Teaching: p.data.config.Settings.Get().Teaching,
		Unshared: p.isUnshared(),
		Whole:    only.IsZero(), Copies: mirror{p.data}.ownCopies(),
	}
	for _, row := range p.store.Rows() {
		if only.IsZero() || row.ID == only {
			a.Learners = append(a.Learners, PersonOf(row))
		}
	}
	records := store.Omission{Kept: func(name string) bool { return name == unfinishedName }}.From(task.itemsOf(p.store))
	wanted := func(string) bool { return true }
	if !only.IsZero() {
		a.Copies = ""
		needs, err := p.needsOf(only)
		if err != nil {
			return a, nil, err
		}
		records, err = needs.alone(records)
		if err != nil {
			return a, nil, err
		}
		wanted = func(id string) bool { return needs.Courses[id] }
	}
	var courses store.Items
	if wanted(catalog.TemplatesID) {
		a.Programs = packPrograms(p.data.templates())
	}
	a.Courses, courses = p.packCourses(wanted)
	return a, chain(a.item(), records, courses), nil
}

// isUnshared reports whether nothing is left here of the course that all learners once shared.
func (p Packer) isUnshared() bool {
	latest, err := p.store.LatestVersions()
	return err == nil && latest[record.OwnCourse] == "" && p.catalog.Shelf().Course(record.OwnCourse) == nil
}

// packCourses lists the files that the library's courses use, and no others: a
// course may sit in a folder full of other things.
func (p Packer) packCourses(wanted func(id string) bool) ([]packedCourse, store.Items) {
	shelf := p.catalog.Shelf()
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
			for name, content := range p.filesOf(c, shelf.MediaOf(c.ID)) {
				if !yield(store.Item{Name: path.Join(coursesFolder, strconv.Itoa(n), name), Content: content}, nil) {
					return
				}
			}
		}
	}
}

func (p Packer) filesOf(c *course.Course, media []string) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for _, name := range slices.Sorted(maps.Keys(c.Source.Files)) {
			if !yield(name, []byte(c.Source.Files[name])) {
				return
			}
		}
		for _, name := range media {
			if content := p.courseMedia(c.ID, name); content != nil && !yield(name, content) {
				return
			}
		}
	}
}

// courseMedia returns nil for a file that has gone or is too large. The records
// must be backed up regardless.
func (p Packer) courseMedia(courseID, name string) []byte {
	file, err := p.catalog.Media(courseID, name)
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

func chain(first store.Item, more ...store.Items) store.Items {
	return func(yield func(store.Item, error) bool) {
		if !yield(first, nil) {
			return
		}
		for _, items := range more {
			for item, err := range items {
				if !yield(item, err) {
					return
				}
			}
		}
	}
}

// save puts the file at path only once it has read back as written.
func save(task Task, path string, key *vault.Key, items store.Items) error {
	return disk.Save(path, func(w io.Writer) error {
		written := crc32.NewIEEE()
		if err := archive.Write(w, key, summed(items, written)); err != nil {
			return err
		}
		draft, ok := w.(*os.File)
		if !ok {
			return errors.New("it cannot be read back")
		}
		return cmp.Or(draft.Sync(), readBack(task, draft.Name(), key, written.Sum32()))
	})
}

// errMiswritten is not a fault.Damaged, which would lay the blame on what was being copied.
var errMiswritten = errors.New("it did not read back as it was written")

func readBack(task Task, path string, key *vault.Key, want uint32) error {
	file, err := archive.Open(path)
	if err != nil {
		return errMiswritten
	}
	defer file.Close()
	read := crc32.NewIEEE()
	if err := drain(summed(task.itemsIn(file, key), read)); err != nil || read.Sum32() != want {
		return cmp.Or(task.Ctx.Err(), errMiswritten)
	}
	return nil
}

func summed(items store.Items, sum hash.Hash) store.Items {
	return func(yield func(store.Item, error) bool) {
		for item, err := range items {
			_, _ = io.WriteString(sum, item.Name)
			_, _ = sum.Write(item.Content)
			if !yield(item, err) {
				return
			}
		}
	}
}
