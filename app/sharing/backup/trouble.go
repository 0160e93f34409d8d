package backup

import (
	"context"
	"errors"
	"sync"

	"foothold/engine/base/fault"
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
func (b *Backups) Trouble() Trouble {
	b.trouble.mu.Lock()
	defer b.trouble.mu.Unlock()
	trouble := b.trouble.now
	if trouble.Copy != "" {
		trouble.Copy = mirror{b.data}.ageOfCopy() + " " + trouble.Copy
	}
	return trouble
}
