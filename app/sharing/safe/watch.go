package safe

import (
	"context"
	"errors"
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
	if t.now.Backup = textOf(err); fault.CodeOf(err) == fault.Damaged {
		t.now.Damage, t.now.Backup = t.now.Backup, ""
	}
}

// Trouble returns what has gone wrong, if anything has.
func (k *Keeper) Trouble() Trouble {
	k.trouble.mu.Lock()
	defer k.trouble.mu.Unlock()
	trouble := k.trouble.now
	if trouble.Copy != "" {
		trouble.Copy = k.ageOfCopy() + " " + trouble.Copy
	}
	return trouble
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
func (k *Keeper) Shelf() Shelf {
	return Shelf{k.Backups(), k.config.Settings.Get().BackupFolder, k.Trouble(), k.folderOnOffer()}
}

// BackUp makes today's backup, in the place of any earlier one of today.
func (k *Keeper) BackUp(task Task) error {
	err := k.keepBackup(task, daily)
	k.trouble.set(err)
	return err
}

// BackUpOnLeaving takes in the last work of the day, if that can be done quickly.
// If not, the next start does it, and reports any trouble.
func (k *Keeper) BackUpOnLeaving() {
	ctx, cancel := context.WithTimeout(context.Background(), parting)
	defer cancel()
	if k.hasChanged() {
		_ = k.keepBackup(Task{Ctx: ctx}, daily)
	}
}

// IsDue reports whether the records have changed since the last backup, and that was before today.
func (k *Keeper) IsDue() bool {
	backups := k.Backups()
	return k.hasChanged() && (len(backups) == 0 || record.DayOf(backups[0].made) != record.DayOf(k.now()))
}

func (k *Keeper) hasChanged() bool {
	backups := k.Backups()
	return len(k.Store.Rows()) > 0 && (len(backups) == 0 || !modified(k.path()).Equal(backups[0].modified))
}

// Watch looks for damage, and keeps the backups up to date, until ctx is done.
// It calls told whenever there is something new to show.
func (k *Keeper) Watch(ctx context.Context, told func()) {
	task, writes := Task{Ctx: ctx}, k.Ledger.Subscribe()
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
			k.trouble.set(k.tend(task, !checked))
			checked = true
			told()
		}
	}
}

// tend reads every value the first time, in a backup or by itself.
func (k *Keeper) tend(task Task, first bool) error {
	_, err := k.Finish(task)
	switch {
	case err != nil:
	case k.hasChanged():
		err = k.keepBackup(task, daily)
	case first:
		_ = k.catchUp() // which is a trouble of its own
		err = drain(task.itemsOf(k.Store))
	}
	if err == nil && first {
		err = k.Ledger.CheckPages()
	}
	return err
}
