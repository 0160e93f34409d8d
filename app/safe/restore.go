package safe

import (
	"errors"
	"os"
	"slices"

	"foothold/app/settings"
	"foothold/app/store"
	"foothold/engine/fault"
)

// Restored says what a restore did.
type Restored struct {
	Learners int      `json:"learners"`
	Trials   int      `json:"trials"`
	Courses  int      `json:"courses"`
	LeftOut  []string `json:"left_out"` // learners who had been erased here
	// Replaced is where the earlier records now are, if there were any.
	Replaced string `json:"replaced"`
	// RecoveryCode is set if the records are now under a passphrase that had none.
	RecoveryCode string   `json:"recovery_code,omitempty"`
	Notices      []string `json:"notices"`
}

// Restore puts a file's records in the place of the present ones, which it keeps
// and closes. current is nil if they cannot be opened.
//
// Protected records stay under their passphrase; others take the file's.
func (s *Safe) Restore(task Task, current *Keeper, source Source) (restored Restored, err error) {
	file, err := s.openFile(source)
	if err != nil {
		return restored, err
	}
	defer file.Close()
	key, byCode := s.knownKey(), s.Recovered()
	if key == nil {
		key, byCode = file.key, file.byCode
	}
	if key != nil && !key.Ring.HasCode() {
		if key, restored.RecoveryCode, err = key.Successor(source.Secret, true); err != nil {
			return restored, err
		}
	}
	gone := current.erased()
	u, err := s.unpack(task.part(0, 0.4), file, key, source.without(gone))
	if err != nil {
		return restored, err
	}
	defer u.close()
	if err := s.prepare(task.part(0.4, 0.8), file, u, gone, &restored); err != nil {
		return restored, err
	}
	restored.LeftOut = namesAmong(u.Learners, source.without(gone).Learners)
	if restored.Replaced, err = s.install(task.part(0.8, 1), current, u); err != nil {
		return restored, err
	}
	s.remember(key, byCode)
	return restored, s.adoptSettings(u.about)
}

// prepare checks unpacked records, and makes them and the library ready for each other.
func (s *Safe) prepare(task Task, file opened, u *unpacked, gone erased, restored *Restored) error {
	next := s.keeperOf(u.records)
	audit, err := next.Ledger.Verify(task.Ctx, task.Progress)
	if err != nil {
		return err
	}
	if len(audit.Problems) > 0 {
		return file.Damaged(errors.New(audit.Problems[0]))
	}
	restored.Learners, restored.Trials = audit.Learners, audit.Trials
	if len(namesAmong(u.Learners, gone.Learners)) > 0 {
		if err := u.records.DiscardAll(isTrained); err != nil {
			return err
		}
	}
	own := next.erased()
	err = errors.Join(
		u.records.Keep(erasedName, erased{Learners: slices.Concat(own.Learners, gone.Learners), Notes: slices.Concat(own.Notes, gone.Notes)}),
		u.records.Keep(unfinishedName, unfinished{}), // any plain backups are to be encrypted
	)
	if err != nil {
		return err
	}
	restored.Courses, restored.Notices, err = next.adoptCourses(u, next.hasMediaOf)
	return errors.Join(err, u.records.Close())
}

// install returns where the replaced records are kept: in a backup if they can
// be read, and otherwise just as they are.
func (s *Safe) install(task Task, current *Keeper, u *unpacked) (replaced string, err error) {
	keepFile := func() error {
		replaced = s.path() + ".aside-" + s.now().UTC().Format(stampLayout)
		for _, err := os.Stat(replaced); err == nil; _, err = os.Stat(replaced) {
			replaced += "+"
		}
		return os.Rename(s.path(), replaced)
	}
	if current != nil {
		switch replaced, err = current.backUp(task, beforeRestore); {
		case err == nil:
			keepFile = func() error { return nil }
		case fault.CodeOf(err) != fault.Damaged:
			return "", err
		}
		if err := current.Store.Close(); err != nil {
			return "", err
		}
	}
	err = store.Install(u.path(), s.path(), keepFile)
	return replaced, err
}

// adoptSettings is for a new laptop, on which nobody has yet given their name.
func (s *Safe) adoptSettings(a about) error {
	if s.config.Settings.Get().Instructor != "" || a.Teaching.Validate() != nil {
		return nil
	}
	return s.config.Settings.Change(func(v *settings.Values) { v.Instructor, v.Teaching = a.Instructor, a.Teaching })
}
