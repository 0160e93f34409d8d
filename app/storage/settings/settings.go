// Package settings keeps the few choices that live outside the records, in a
// JSON file that commands can read while the window holds the records.
package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/natefinch/atomic"

	"foothold/engine/base/fault"
)

// Theme is the window's colour scheme.
type Theme string

const (
	SystemTheme Theme = "system"
	LightTheme  Theme = "light"
	DarkTheme   Theme = "dark"
)

// Values are the settings. None of them is about a learner.
type Values struct {
	Instructor  string   `json:"instructor"`
	Theme       Theme    `json:"theme"`
	CoursePaths []string `json:"course_paths"` // absolute, oldest first
	// Unprotected is set once the user has chosen to go without a passphrase.
	Unprotected  bool     `json:"unprotected"`
	LockMinutes  int      `json:"lock_minutes"`  // of idleness; 0 for never
	BackupFolder string   `json:"backup_folder"` // where backups are copied too, if anywhere
	Teaching     Teaching `json:"teaching"`

	Copied        Copied        `json:"copied,omitzero"`
	EarlierCopies EarlierCopies `json:"earlier_copies,omitzero"`
}

// Copied is how the second folder stood when it was last reached.
type Copied struct {
	To   string    `json:"to"`             // this laptop's own folder in it
	AsOf time.Time `json:"as_of,omitzero"` // when the newest backup there was made
}

// EarlierCopies are backups of these records that lie in a folder which is not this laptop's own.
type EarlierCopies struct {
	Folder string `json:"folder"`
	// SealedKey is theirs, sealed under the records' key, if the two differ.
	SealedKey []byte `json:"sealed_key,omitempty"`
}

// File is safe for concurrent use.
type File struct {
	path   string
	mu     sync.Mutex
	values Values
}

// Open reads the settings at path. A missing file gives the defaults.
func Open(path string) (*File, error) {
	f := &File{path: path, values: Values{Theme: SystemTheme, LockMinutes: 10, Teaching: DefaultTeaching()}}
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &f.values)
	}
	if err == nil {
		err = f.values.Teaching.Validate()
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fault.New(fault.Damaged,
			"The settings in %s cannot be read: %w. Mend or delete that file; it holds no records.", path, err)
	}
	return f, nil
}

// Get returns the settings.
func (f *File) Get() Values {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.values.clone()
}

// Change stores the settings as edit leaves them.
func (f *File) Change(edit func(*Values)) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	values := f.values.clone()
	edit(&values)
	text, err := json.MarshalIndent(values, "", "  ")
	if err == nil {
		err = atomic.WriteFile(f.path, bytes.NewReader(text))
	}
	if err != nil {
		return fault.New(fault.Internal, "The settings could not be saved to %s: %w", f.path, err)
	}
	f.values = values
	return nil
}

func (v Values) clone() Values {
	v.CoursePaths = slices.Clone(v.CoursePaths)
	return v
}
