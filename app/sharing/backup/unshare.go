package backup

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/sharing/unshare"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/app/therapy/programs"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// unshareArrival is unshare for a file that is being restored or merged. current may be nil.
func (u *Unpacked) unshareArrival(current *ledger.Ledger) error {
	if u.Unshared {
		return nil
	}
	// A bundle has the whole shared file, and lists only its learner's programs.
	listed, nobodyLeftOut := u.Programs, len(u.Learners) == len(u.Store.Rows())
	isFree := func(id string) bool {
		return nobodyLeftOut && slices.ContainsFunc(listed, func(p packedProgram) bool { return p.ID == id })
	}
	if err := u.unshare(current, isFree, true); err != nil {
		return err
	}
	return u.compact()
}

// compact writes the records afresh, since their free pages hold the programs of anyone who was left out.
func (u *Unpacked) compact() error {
	key := u.Store.Key()
	if err := u.Store.Rebuild(key, u.Store.Items()); err != nil {
		return err
	}
	reopened, err := store.Open(u.path(), store.Options{Unlock: func(vault.Ring) (*vault.Key, error) { return key, nil }})
	u.Store = reopened
	return err
}

// unshare makes an unpacked file of release 0.1.0 into what this release would have written.
func (u *Unpacked) unshare(current *ledger.Ledger, isFree func(program string) bool, keepLessons bool) error {
	theirs, file := u.aloof(), unshare.File{IsFree: isFree, Owners: ownersIn(current)}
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

// aloof returns the records so that they gain nothing from this laptop's
// courses, or each merge of one file would add entries.
func (u *Unpacked) aloof() unshare.Records {
	r, config := u.data.recordsIn(u.Store), u.data.config.Ledger
	config.Courses = func() course.Set { return course.Set{} }
	r.Ledger = ledger.New(u.Store, config)
	return unshare.Records(r)
}

// ownersIn returns the learners who have or have had each program. l may be nil.
func ownersIn(l *ledger.Ledger) map[string][]record.ID {
	owners := map[string][]record.ID{}
	if l == nil {
		return owners
	}
	for _, row := range l.Rows() {
		if state, err := l.State(row.ID); err == nil { // damage must not stand in the way of a restore
			for _, p := range state.Own.Programs {
				owners[p.ID] = append(owners[p.ID], PersonOf(row).IDs()...)
			}
		}
	}
	return owners
}

func (u *Unpacked) replaceWithTemplates(n int, shared []programs.Form) error {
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

func (u *Unpacked) keptByCourses() (names []string) {
	for item, err := range u.courseFiles() {
		if err == nil {
			names = append(names, course.KeptIn(string(item.Content))...)
		}
	}
	return names
}

func (u *Unpacked) courseFiles() store.Items {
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
func (s Sweeper) unshared(task Task, path string, file opened, items store.Items, change unfinished) store.Items {
	return func(yield func(store.Item, error) bool) {
		for item, err := range items {
			if err == nil && item.Name == aboutName && len(change.Learners) > 0 {
				if a, err := file.aboutIn(item); err == nil && !a.Unshared {
					s.yieldUnshared(task, path, file.key, change.Tombstones, yield)
					return
				}
			}
			if !yield(item, err) {
				return
			}
		}
	}
}

func (s Sweeper) yieldUnshared(task Task, path string, key *vault.Key, gone Tombstones, yield func(store.Item, error) bool) {
	u, err := s.data.unpackBackup(task, path, key, gone)
	if err == nil {
		defer u.Close()
		// Whatever else nobody has may have been made for the learner who is being erased.
		err = u.unshare(s.ledger, s.data.isTemplate, false)
	}
	if err != nil {
		yield(store.Item{}, err)
		return
	}
	for item, err := range chain(u.item(), u.Store.Items(), u.courseFiles()) {
		if !yield(item, err) {
			return
		}
	}
}
