package safe

import (
	"cmp"
	"encoding/json"
	"errors"
	"hash"
	"hash/crc32"
	"io"
	"os"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/storage/archive"
	"foothold/app/storage/disk"
	"foothold/app/storage/settings"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/engine/record"
)

const aboutName = "about.json"

// about is a file's first item, so that it can be shown without reading the rest.
type about struct {
	Made       record.Instant    `json:"made"`
	Instructor string            `json:"instructor"`
	Teaching   settings.Teaching `json:"teaching"`
	Learners   []Person          `json:"learners"`
	Courses    []packedCourse    `json:"courses"`
	Programs   []packedProgram   `json:"programs"` // the templates
	// Unshared is set if it holds nothing of the course in which release 0.1.0 kept all learners' programs.
	Unshared bool `json:"unshared"`
	// Whole tells a backup from one learner's bundle, and only a backup says where its Copies are.
	Whole  bool   `json:"whole,omitempty"`
	Copies string `json:"copies,omitempty"`
}

// Person is a learner in a backup.
type Person struct {
	ID      record.ID   `json:"id"`
	Name    string      `json:"name"`
	Trials  int         `json:"trials"`
	LastDay record.Day  `json:"lastDay,omitzero"`
	Joined  []record.ID `json:"joined,omitempty"`
}

func personOf(row store.Row) Person {
	return Person{row.ID, row.Name, row.Trials, row.LastDay, row.Joined}
}

// isAmong looks for the learner under any id that they have had.
func (p Person) isAmong(ids []record.ID) bool {
	return slices.ContainsFunc(p.ids(), func(id record.ID) bool { return slices.Contains(ids, id) })
}

func (p Person) ids() []record.ID { return append([]record.ID{p.ID}, p.Joined...) }

func (a about) item() store.Item {
	content, _ := json.Marshal(a) // plain data
	return store.Item{Name: aboutName, Content: content}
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
func (k *Keeper) Pack(task Task, path string, packing Packing) (packed Packed, err error) {
	if err := k.checkPlace(path, packing); err != nil {
		return packed, err
	}
	key := k.Store.Key()
	if packing.Passphrase != "" {
		if key, err = vault.New(packing.Passphrase); err != nil {
			return packed, err
		}
	}
	a, items, err := k.gather(task.part(0, 0.7), packing.Learner)
	if err == nil {
		err = save(task.part(0.7, 1), path, key, items)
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

func trialsOf(people []Person) (trials int) {
	for _, p := range people {
		trials += p.Trials
	}
	return trials
}

func (k *Keeper) gather(task Task, only record.ID) (about, store.Items, error) {
	a := about{
		Made: record.InstantOf(k.now()), Instructor: k.config.Ledger.Instructor(), Teaching: k.config.Settings.Get().Teaching,
		Unshared: k.isUnshared(),
		Whole:    only.IsZero(), Copies: k.ownCopies(),
	}
	for _, row := range k.Store.Rows() {
		if only.IsZero() || row.ID == only {
			a.Learners = append(a.Learners, personOf(row))
		}
	}
	records := store.Omission{Kept: func(name string) bool { return name == unfinishedName }}.From(task.itemsOf(k.Store))
	wanted := func(string) bool { return true }
	if !only.IsZero() {
		a.Copies = ""
		needs, err := k.needsOf(only)
		if err != nil {
			return a, nil, err
		}
		if records, err = needs.alone(records); err != nil {
			return a, nil, err
		}
		wanted = func(id string) bool { return needs.courses[id] }
	}
	var courses store.Items
	if wanted(catalog.TemplatesID) {
		a.Programs = packPrograms(k.templates())
	}
	a.Courses, courses = k.packCourses(wanted)
	return a, chain(a.item(), records, courses), nil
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

func (t Task) itemsIn(file *archive.File, key *vault.Key) store.Items {
	return t.follow(file.Items(key), func(int) float64 { return file.Share() })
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

func drain(items store.Items) error {
	for _, err := range items {
		if err != nil {
			return err
		}
	}
	return nil
}
