package safe

import (
	"errors"
	"os"
	"slices"
	"strings"

	"foothold/app/records/ledger"
	"foothold/app/storage/archive"
	"foothold/app/storage/settings"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
)

// Restored says what a restore did.
type Restored struct {
	Learners int      `json:"learners"`
	Trials   int      `json:"trials"`
	Courses  int      `json:"courses"`
	LeftOut  []string `json:"left_out"` // learners who had been erased here
	// Displaced are the learners who were here, and are not in the file.
	Displaced []string `json:"displaced"`
	// SecondFolder is the one that the file's records had. KeepCopying carries on with it.
	SecondFolder string `json:"second_folder"`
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
	prospect, err := s.Preview(task.part(0, 0), current, source)
	if err != nil {
		return restored, err
	}
	if prospect.NeedsReplace && !source.Replace {
		return restored, prospect.Refusal()
	}
	file, err := s.openFile(source)
	if err != nil {
		return restored, err
	}
	defer file.Close()
	key, byCode, code, err := s.keyAfterRestoring(file, source)
	if restored.RecoveryCode = code; err != nil {
		return restored, err
	}
	if err := current.finishIfSound(task.part(0, 0)); err != nil {
		return restored, err
	}
	gone := prospect.gone
	u, err := s.unpack(task.part(0, 0.4), file, key, source.without(gone))
	if err != nil {
		return restored, err
	}
	defer u.close()
	audit, err := s.keeperOf(u.records).audit(task.part(0.4, 0.8), file)
	if err == nil {
		err = s.unshareArrival(u, current)
	}
	if err != nil {
		return restored, err
	}
	next := s.keeperOf(u.records)
	restored.Learners, restored.Trials = audit.Learners, audit.Trials
	restored.LeftOut = source.without(gone).namesAmong(u.Learners)
	if err := next.takeOverFrom(current, u.Learners, gone); err != nil {
		return restored, err
	}
	if restored.Courses, restored.Notices, err = next.adoptCourses(u, false); err != nil {
		return restored, err
	}
	if err := s.holdCode(key, code); err != nil {
		return restored, err
	}
	if restored.Replaced, err = s.install(task.part(0.8, 1), current, u); err != nil {
		return restored, err
	}
	// Nothing may fail from here on, since the caller must get the recovery code.
	s.remember(key, byCode)
	if !s.isBundle(source, u.about) { // whose sender is unlikely to be who teaches here
		s.adoptSettings(u.about)
	}
	restored.Displaced = prospect.Displaced
	restored.SecondFolder = s.offerEarlierCopies(copiesOf(source, u.about), file.key, key)
	restored.Notices = append(restored.Notices, s.warnings(prospect, key)...)
	return restored, nil
}

func (s *Safe) warnings(prospect Prospect, key *vault.Key) (notices []string) {
	if prospect.Locked {
		notices = append(notices, "The newer backups are under another passphrase, and could not be asked who has been erased. Erase again anyone who is back.")
	}
	if key == nil && slices.ContainsFunc(s.Backups(), isEncrypted) {
		notices = append(notices, "That file is not encrypted, so the records no longer are. Set a passphrase again.")
	}
	return notices
}

// finishIfSound is for records that are to go, which are the only note of what
// their backups still need. k may be nil.
func (k *Keeper) finishIfSound(task Task) error {
	if k == nil {
		return nil
	}
	if _, err := k.Finish(task); fault.CodeOf(err) != fault.Damaged {
		return err
	}
	return nil
}

// keyAfterRestoring returns a recovery code if it had to make one.
func (s *Safe) keyAfterRestoring(file opened, source Source) (key *vault.Key, byCode bool, code string, err error) {
	switch key = s.knownKey(); {
	case key != nil:
		return key, s.Recovered(), "", nil
	case file.key == nil || file.key.Ring.HasCode():
		return file.key, file.byCode, "", nil
	}
	key, code, err = file.key.Successor(source.Secret, true)
	return key, false, code, err
}

func isEncrypted(b Backup) bool {
	file, err := archive.Open(b.Path)
	return err == nil && file.Close() == nil && file.Ring != nil
}

// audit refuses a file for its logs alone, since all else can be made from them again.
func (k *Keeper) audit(task Task, file opened) (ledger.Audit, error) {
	audit, err := k.Ledger.Verify(task.Ctx, task.Progress)
	if err == nil && len(audit.Problems) > 0 && k.Ledger.Refold() == nil {
		audit, err = k.Ledger.Verify(task.Ctx, nil)
	}
	if err == nil && len(audit.Problems) > 0 {
		err = file.Damaged(errors.New(strings.TrimSuffix(audit.Problems[0], ".")))
	}
	return audit, err
}

// takeOverFrom gives restored records what must outlive those that they replace:
// the erasures, and the photos and sounds of the templates, which stay in the library.
func (k *Keeper) takeOverFrom(current *Keeper, arrivals []Person, gone erased) error {
	if current != nil {
		for _, name := range programs.InLibrary(k.Catalog.Folders) {
			if err := k.copyMedia(current.Store, []string{name}); fault.CodeOf(err) == fault.Internal {
				return err
			}
		}
	}
	if len(gone.namesAmong(arrivals)) > 0 {
		if err := k.Store.DiscardAll(isTrained); err != nil {
			return err
		}
	}
	return errors.Join(
		k.Store.Keep(erasedName, k.erased().and(gone)),
		k.Store.Keep(unfinishedName, unfinished{}), // any plain backups are to be encrypted
	)
}

// install returns where the replaced records are kept: in a backup if they can
// be read, and otherwise just as they are.
func (s *Safe) install(task Task, current *Keeper, u *unpacked) (replaced string, err error) {
	if err := u.records.Close(); err != nil {
		return "", err
	}
	keepFile := func() error {
		replaced = s.path() + ".aside-" + s.now().UTC().Format(stampLayout)
		for _, err := os.Stat(replaced); err == nil; _, err = os.Stat(replaced) {
			replaced += "+"
		}
		if os.Link(s.path(), replaced) == nil { // so that no crash leaves the folder without records
			return nil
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
func (s *Safe) adoptSettings(a about) {
	if s.config.Settings.Get().Instructor == "" && a.Teaching.Validate() == nil {
		_ = s.config.Settings.Change(func(v *settings.Values) { v.Instructor, v.Teaching = a.Instructor, a.Teaching }) // or else the window asks
	}
}
