package backup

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

// Restorer puts a file's records in the place of a data folder's.
type Restorer struct {
	data    *DataFolder
	current Records  // zero if they cannot be opened
	backups *Backups // of current
}

// Restorer returns one for when the records cannot be opened.
func (f *DataFolder) Restorer() Restorer { return Restorer{data: f} }

// Restorer returns one that keeps a backup of the open records.
func (b *Backups) Restorer() Restorer { return Restorer{b.data, b.records, b} }

func (r Restorer) hasRecords() bool { return r.backups != nil }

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
// and closes.
//
// Protected records stay under their passphrase; others take the file's.
func (r Restorer) Restore(task Task, source Source) (restored Restored, err error) {
	prospect, err := r.Preview(task.Part(0, 0), source)
	if err != nil {
		return restored, err
	}
	if prospect.NeedsReplace && !source.Replace {
		return restored, prospect.Refusal()
	}
	file, err := r.data.openFile(source)
	if err != nil {
		return restored, err
	}
	defer file.Close()
	key, byCode, code, err := r.keyAfterRestoring(file, source)
	restored.RecoveryCode = code
	if err != nil {
		return restored, err
	}
	if err := r.finishIfSound(task.Part(0, 0)); err != nil {
		return restored, err
	}
	gone := prospect.gone
	u, err := r.data.unpack(task.Part(0, 0.4), file, key, source.Without(gone))
	if err != nil {
		return restored, err
	}
	defer u.Close()
	audit, err := auditOf(task.Part(0.4, 0.8), ledger.New(u.Store, r.data.config.Ledger), file)
	if err == nil {
		err = u.unshareArrival(r.current.Ledger)
	}
	if err != nil {
		return restored, err
	}
	next := r.data.recordsIn(u.Store)
	restored.Learners, restored.Trials = audit.Learners, audit.Trials
	restored.LeftOut = source.Without(gone).NamesAmong(u.Learners)
	if err := r.handOverTo(next.Store, u.Learners, gone); err != nil {
		return restored, err
	}
	restored.Courses, restored.Notices, err = u.AddCoursesTo(next, false)
	if err != nil {
		return restored, err
	}
	if err := r.data.config.Codes.Hold(key, code); err != nil {
		return restored, err
	}
	restored.Replaced, err = r.install(task.Part(0.8, 1), u)
	if err != nil {
		return restored, err
	}
	// Nothing may fail from here on, since the caller must get the recovery code.
	r.data.config.Keys.Remember(key, byCode)
	if !r.isBundle(source, u.about) { // whose sender is unlikely to be who teaches here
		r.adoptSettings(u.about)
	}
	restored.Displaced = prospect.Displaced
	restored.SecondFolder = mirror{r.data}.offerEarlierCopies(copiesOf(source, u.about), file.key, key)
	restored.Notices = append(restored.Notices, r.warnings(prospect, key)...)
	return restored, nil
}

func (r Restorer) warnings(prospect Prospect, key *vault.Key) (notices []string) {
	if prospect.Locked {
		notices = append(notices,
			"The newer backups are under another passphrase, and could not be asked who has been erased. Erase again anyone who is back.")
	}
	if key == nil && slices.ContainsFunc(r.data.Backups(), isEncrypted) {
		notices = append(notices, "That file is not encrypted, so the records no longer are. Set a passphrase again.")
	}
	return notices
}

// finishIfSound is for records that are to go, which are the only note of what
// their backups still need.
func (r Restorer) finishIfSound(task Task) error {
	if !r.hasRecords() {
		return nil
	}
	if _, err := r.backups.Sweeper.Finish(task); fault.CodeOf(err) != fault.Damaged {
		return err
	}
	return nil
}

// keyAfterRestoring returns a recovery code if it had to make one.
func (r Restorer) keyAfterRestoring(file opened, source Source) (key *vault.Key, byCode bool, code string, err error) {
	key = r.data.config.Keys.Key()
	switch {
	case key != nil:
		return key, r.data.config.Keys.Recovered(), "", nil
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

// auditOf refuses a file for its logs alone, since all else can be made from them again.
func auditOf(task Task, l *ledger.Ledger, file opened) (ledger.Audit, error) {
	audit, err := l.Verify(task.Ctx, task.Progress)
	if err == nil && len(audit.Problems) > 0 && l.Refold() == nil {
		audit, err = l.Verify(task.Ctx, nil)
	}
	if err == nil && len(audit.Problems) > 0 {
		err = file.Damaged(errors.New(strings.TrimSuffix(audit.Problems[0], ".")))
	}
	return audit, err
}

// handOverTo gives restored records what must outlive those that they replace:
// the erasures, and the photos and sounds of the templates, which stay in the library.
func (r Restorer) handOverTo(next *store.Store, arrivals []Person, gone Tombstones) error {
	if r.hasRecords() {
		for _, name := range programs.InLibrary(r.data.config.Folders) {
			if err := CopyMedia(next, r.current.Store, []string{name}); fault.CodeOf(err) == fault.Internal {
				return err
			}
		}
	}
	if len(gone.NamesAmong(arrivals)) > 0 {
		if err := next.DiscardAll(isTrained); err != nil {
			return err
		}
	}
	return errors.Join(
		next.Keep(tombstonesName, TombstonesIn(next).And(gone)),
		next.Keep(unfinishedName, unfinished{}), // any plain backups are to be encrypted
	)
}

// install returns where the replaced records are kept: in a backup if they can
// be read, and otherwise just as they are.
func (r Restorer) install(task Task, u *Unpacked) (replaced string, err error) {
	if err := u.Store.Close(); err != nil {
		return "", err
	}
	keepFile := func() error {
		replaced = r.data.path() + ".aside-" + r.data.now().UTC().Format(stampLayout)
		for _, err := os.Stat(replaced); err == nil; _, err = os.Stat(replaced) {
			replaced += "+"
		}
		if os.Link(r.data.path(), replaced) == nil { // so that no crash leaves the folder without records
			return nil
		}
		return os.Rename(r.data.path(), replaced)
	}
	if r.hasRecords() {
		replaced, err = r.backups.backUp(task, beforeRestore)
		switch {
		case err == nil:
			keepFile = func() error { return nil }
		case fault.CodeOf(err) != fault.Damaged:
			return "", err
		}
		if err := r.current.Store.Close(); err != nil {
			return "", err
		}
	}
	err = store.Install(u.path(), r.data.path(), keepFile)
	return replaced, err
}

// adoptSettings is for a new laptop, on which nobody has yet given their name.
func (r Restorer) adoptSettings(a about) {
	if r.data.config.Settings.Get().Instructor == "" && a.Teaching.Validate() == nil {
		_ = r.data.config.Settings.Change(func(v *settings.Values) { // or else the window asks
			v.Instructor, v.Teaching = a.Instructor, a.Teaching
		})
	}
}
