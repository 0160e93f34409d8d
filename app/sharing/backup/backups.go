package backup

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"time"

	"foothold/engine/base/fault"
	"foothold/engine/record"
)

const (
	// settling leaves the first moments to the window.
	settling = 3 * time.Second
	// quiet is how long after the last write today's backup is brought up to date.
	quiet = 5 * time.Minute
	// parting is how long a backup may hold up the closing of the window.
	parting = 3 * time.Second
)

// Backups makes the app's own backups of open records, and knows what has gone wrong with them.
type Backups struct {
	Packer  Packer
	Sweeper Sweeper

	data    *DataFolder
	records Records
	trouble troubles
}

// New returns the backups of a data folder's records.
func New(data *DataFolder, r Records) *Backups {
	return &Backups{Packer: Packer{data, r.Store, r.Catalog}, Sweeper: Sweeper{data, r.Store, r.Ledger}, data: data, records: r}
}

// Shelf is the state of the backups.
type Shelf struct {
	Backups      []Backup `json:"backups"`
	SecondFolder string   `json:"secondFolder"`
	Trouble      Trouble  `json:"trouble"`
	// OnOffer is the second folder that the records had before they were restored.
	OnOffer string `json:"onOffer"`
}

// Shelf returns the state of the backups.
func (b *Backups) Shelf() Shelf {
	return Shelf{b.data.Backups(), b.data.config.Settings.Get().BackupFolder, b.Trouble(), mirror{b.data}.folderOnOffer()}
}

// BackUp makes today's backup, in the place of any earlier one of today.
func (b *Backups) BackUp(task Task) error {
	err := b.keepBackup(task, daily)
	b.trouble.set(err)
	return err
}

// BeforeMerge makes a backup that no daily one takes the place of.
func (b *Backups) BeforeMerge(task Task) error { return b.keepBackup(task, beforeMerge) }

// BackUpOnLeaving takes in the last work of the day, if that can be done quickly.
// If not, the next start does it, and reports any trouble.
func (b *Backups) BackUpOnLeaving() {
	ctx, cancel := context.WithTimeout(context.Background(), parting)
	defer cancel()
	if b.hasChanged() {
		_ = b.keepBackup(Task{Ctx: ctx}, daily)
	}
}

// backUp returns no path if there are no learners, and so nothing to lose.
func (b *Backups) backUp(task Task, occasion Occasion) (string, error) {
	b.data.backingUp.Lock()
	defer b.data.backingUp.Unlock()
	if len(b.records.Store.Rows()) == 0 {
		return "", nil
	}
	serial := 1
	if backups := b.data.Backups(); len(backups) > 0 {
		serial = backups[0].serial + 1
	}
	path, written := filepath.Join(b.data.backupDir(), nameOf(serial, b.data.now(), occasion)), modified(b.data.path())
	if err := os.MkdirAll(b.data.backupDir(), 0o700); err != nil {
		return "", fault.New(fault.Internal, "No backup could be made: %w.", err)
	}
	if _, err := b.Packer.Pack(task, path, Packing{}); err != nil {
		return "", err
	}
	_ = os.Chtimes(path, written, written) // so that what was written meanwhile makes another due
	for _, old := range expired(b.data.Backups()) {
		_ = os.Remove(old.Path)
	}
	b.trouble.setCopy(mirror{b.data}.update())
	return path, nil
}

func (b *Backups) keepBackup(task Task, occasion Occasion) error {
	_, err := b.backUp(task, occasion)
	return err
}

func (b *Backups) catchUp() error {
	b.data.backingUp.Lock()
	defer b.data.backingUp.Unlock()
	err := mirror{b.data}.update()
	b.trouble.setCopy(err)
	return err
}

// IsDue reports whether the records have changed since the last backup, and that was before today.
func (b *Backups) IsDue() bool {
	backups := b.data.Backups()
	return b.hasChanged() && (len(backups) == 0 || record.DayOf(backups[0].made) != record.DayOf(b.data.now()))
}

func (b *Backups) hasChanged() bool {
	backups := b.data.Backups()
	return len(b.records.Store.Rows()) > 0 && (len(backups) == 0 || !modified(b.data.path()).Equal(backups[0].modified))
}

func modified(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// Watch looks for damage, and keeps the backups up to date, until ctx is done.
// It calls told whenever there is something new to show.
func (b *Backups) Watch(ctx context.Context, told func()) {
	task, writes := Task{Ctx: ctx}, b.records.Ledger.Subscribe()
	timer, checked := time.NewTimer(settling), false
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-writes:
			if checked {
				timer.Reset(quiet)
			}
		case <-timer.C:
			b.trouble.set(b.tend(task, !checked))
			checked = true
			told()
		}
	}
}

// tend reads every value the first time, in a backup or by itself.
func (b *Backups) tend(task Task, first bool) error {
	_, err := b.Sweeper.Finish(task)
	switch {
	case err != nil:
	case b.hasChanged():
		err = b.keepBackup(task, daily)
	case first:
		_ = b.catchUp() // which is a trouble of its own
		err = drain(task.itemsOf(b.records.Store))
	}
	if err == nil && first {
		err = b.records.Ledger.CheckPages()
	}
	return err
}

// Trouble is what the user should hear of work that was done in the background.
type Trouble struct {
	Damage string `json:"damage"`
	Backup string `json:"backup"` // why the last one failed
	Copy   string `json:"copy"`   // how far the second folder is behind, and why
}

type troubles struct {
	mu  sync.Mutex
	now Trouble
}

func textOf(err error) string {
	if err == nil || errors.Is(err, context.Canceled) {
		return ""
	}
	return err.Error()
}

func (t *troubles) setCopy(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.now.Copy = textOf(err)
}

func (t *troubles) set(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.now.Backup = textOf(err)
	if fault.CodeOf(err) == fault.Damaged {
		t.now.Damage, t.now.Backup = t.now.Backup, ""
	}
}

// Trouble returns what has gone wrong, if anything has.
func (b *Backups) Trouble() Trouble {
	b.trouble.mu.Lock()
	defer b.trouble.mu.Unlock()
	trouble := b.trouble.now
	if trouble.Copy != "" {
		trouble.Copy = mirror{b.data}.ageOfCopy() + " " + trouble.Copy
	}
	return trouble
}
