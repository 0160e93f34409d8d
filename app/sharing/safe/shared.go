package safe

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/sharing/unshare"
	"foothold/app/storage/archive"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

func (k *Keeper) shared() unshare.Records {
	return unshare.Records{Ledger: k.Ledger, Catalog: k.Catalog, Store: k.Store, Editor: k.Editor}
}

// isUnshared reports whether nothing is left here of the course that all learners once shared.
func (k *Keeper) isUnshared() bool {
	latest, err := k.Store.LatestVersions()
	return err == nil && latest[record.OwnCourse] == "" && k.Catalog.Shelf().Course(record.OwnCourse) == nil
}

// unshareArrival is unshare for a file that is being restored or merged. current may be nil.
func (s *Safe) unshareArrival(u *unpacked, current *Keeper) error {
	if u.Unshared {
		return nil
	}
	// A bundle has the whole shared file, and lists only its learner's programs.
	listed, nobodyLeftOut := u.Programs, len(u.Learners) == len(u.records.Rows())
	isFree := func(id string) bool {
		return nobodyLeftOut && slices.ContainsFunc(listed, func(p packedProgram) bool { return p.ID == id })
	}
	if err := s.unshare(u, current, isFree, true); err != nil {
		return err
	}
	return u.compact()
}

// compact writes the records afresh, since their free pages hold the programs of anyone who was left out.
func (u *unpacked) compact() error {
	key := u.records.Key()
	if err := u.records.Rebuild(key, u.records.Items()); err != nil {
		return err
	}
	reopened, err := store.Open(u.path(), store.Options{Unlock: func(vault.Ring) (*vault.Key, error) { return key, nil }})
	u.records = reopened
	return err
}

// unshare makes an unpacked file of release 0.1.0 into what this release would have written.
func (s *Safe) unshare(u *unpacked, current *Keeper, isFree func(program string) bool, keepLessons bool) error {
	theirs, file := s.aloofKeeperOf(u.records).shared(), unshare.File{IsFree: isFree, Owners: current.owners()}
	at := slices.IndexFunc(u.Courses, func(c packedCourse) bool { return c.ID == record.OwnCourse })
	if at >= 0 {
		file.Folder = u.folderOf(at)
		if result, err := catalog.Read(file.Folder); err == nil && !result.Failed() && len(result.Courses) == 1 {
			file.Course = result.Courses[0]
		}
	}
	rest, err := theirs.Give(file)
	if err == nil && keepLessons {
		err = theirs.KeepLessons(file)
	}
	if err == nil && at >= 0 {
		err = u.replaceWithTemplates(at, rest)
	}
	if err != nil {
		return err
	}
	u.Unshared = true
	return theirs.Forget(u.keptByCourses())
}

// aloofKeeperOf is keeperOf for records that must gain nothing from this laptop's
// courses, or each merge of one file would add entries.
func (s *Safe) aloofKeeperOf(opened *store.Store) *Keeper {
	k, config := s.keeperOf(opened), s.config.Ledger
	config.Courses = func() course.Set { return course.Set{} }
	k.Ledger = ledger.New(opened, config)
	return k
}

// owners returns the learners who have or have had each program. k may be nil.
func (k *Keeper) owners() map[string][]record.ID {
	owners := map[string][]record.ID{}
	if k == nil {
		return owners
	}
	for _, row := range k.Store.Rows() {
		if state, err := k.Ledger.State(row.ID); err == nil { // damage must not stand in the way of a restore
			for _, p := range state.Own.Programs {
				owners[p.ID] = append(owners[p.ID], personOf(row).ids()...)
			}
		}
	}
	return owners
}

func (u *unpacked) folderOf(n int) string {
	return filepath.Join(u.dir, coursesFolder, strconv.Itoa(n))
}

func (u *unpacked) replaceWithTemplates(n int, shared []programs.Form) error {
	text, err := programs.TemplatesText(shared)
	folder := u.folderOf(n)
	err = errors.Join(err, os.RemoveAll(folder), os.MkdirAll(folder, 0o700))
	if err := errors.Join(err, os.WriteFile(filepath.Join(folder, "course.yaml"), []byte(text), 0o600)); err != nil {
		return err
	}
	result, err := catalog.Read(folder)
	if err != nil || len(result.Courses) != 1 {
		return errors.Join(err, errors.New("its templates cannot be read"))
	}
	templates := result.Courses[0]
	u.Courses[n], u.Programs = packedCourse{templates.ID, templates.Name, templates.Source.Hash()}, packPrograms(templates)
	return nil
}

func (u *unpacked) keptByCourses() (names []string) {
	for item, err := range u.courseFiles() {
		if err == nil {
			names = append(names, course.KeptIn(string(item.Content))...)
		}
	}
	return names
}

func (u *unpacked) courseFiles() store.Items {
	return func(yield func(store.Item, error) bool) {
		folder := os.DirFS(filepath.Join(u.dir, coursesFolder))
		_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err // a file with no courses has no folder
			}
			if content, err := fs.ReadFile(folder, name); !yield(store.Item{Name: path.Join(coursesFolder, name), Content: content}, err) {
				return fs.SkipAll
			}
			return nil
		})
	}
}

// unshared passes on the items of one of the app's own backups. If it is from before
// learners had their own programs, it is first taken apart without those who are being erased.
func (k *Keeper) unshared(task Task, path string, file opened, items store.Items, change unfinished) store.Items {
	return func(yield func(store.Item, error) bool) {
		for item, err := range items {
			if err == nil && item.Name == aboutName && len(change.Learners) > 0 {
				if a, err := file.aboutIn(item); err == nil && !a.Unshared {
					k.yieldUnshared(task, path, file.key, change.erased, yield)
					return
				}
			}
			if !yield(item, err) {
				return
			}
		}
	}
}

func (k *Keeper) yieldUnshared(task Task, path string, key *vault.Key, gone erased, yield func(store.Item, error) bool) {
	u, err := k.unpackBackup(task, path, key, gone)
	if err == nil {
		defer u.close()
		// Whatever else nobody has may have been made for the learner who is being erased.
		err = k.unshare(u, k, k.isTemplate, false)
	}
	if err != nil {
		yield(store.Item{}, err)
		return
	}
	for item, err := range chain(u.item(), u.records.Items(), u.courseFiles()) {
		if !yield(item, err) {
			return
		}
	}
}

func (k *Keeper) unpackBackup(task Task, path string, key *vault.Key, gone erased) (*unpacked, error) {
	file, err := archive.Open(path)
	if err != nil {
		return nil, fault.New(fault.Damaged, "%w", err)
	}
	defer file.Close()
	throwaway, err := vault.Throwaway()
	if err != nil {
		return nil, err
	}
	return k.unpack(task, opened{File: file, key: key}, throwaway, gone)
}
