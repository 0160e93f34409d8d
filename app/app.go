// Package app puts Foothold together. A Home is one data folder, and Records
// are the use cases on one of its records files. The window and the commands
// are two ways to call them.
package app

import (
	"cmp"
	"crypto/rand"
	"io"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"foothold/app/authoring/studio"
	"foothold/app/courses/catalog"
	"foothold/app/courses/library"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/keys"
	"foothold/app/storage/settings"
	"foothold/app/storage/vault"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
)

// Version is this release's.
const Version = "0.1.0"

// Config says how Foothold was started. Only BuiltIn is required.
type Config struct {
	BuiltIn    fs.FS    // the courses that ship
	Dir        string   // the data folder
	Courses    []string // more course folders, for this run alone
	Instructor string   // in place of the one in the settings
	// OnlyReading says that nothing written need last, so the folder may be read-only.
	OnlyReading bool
	// Passphrase, if not nil, is asked for one when the records turn out to need it.
	Passphrase func() (string, error)
	Now        func() time.Time
	Entropy    io.Reader
}

// Home is a data folder: its settings and course library. Opening it locks nothing.
type Home struct {
	Dir        string
	Settings   *settings.File
	Folders    *catalog.Folders
	Studio     studio.Studio
	Data       *backup.DataFolder
	KeyChoices keys.Choices

	keyCache *vault.KeyCache
	config   Config
}

// DataDir returns the data folder that was chosen, or else the platform's,
// creating it if need be.
func DataDir(chosen string) (string, error) {
	dir, err := filepath.Abs(cmp.Or(chosen, filepath.Join(xdg.DataHome, "foothold")))
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return "", fault.New(fault.Internal, "The data folder cannot be used: %w", err)
	}
	return dir, nil
}

// Open opens a data folder.
func Open(config Config) (*Home, error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	config.BuiltIn = library.ReadOnce(config.BuiltIn)
	config.Entropy = cmp.Or(config.Entropy, rand.Reader)
	dir, err := DataDir(config.Dir)
	if err != nil {
		return nil, err
	}
	prefs, err := settings.Open(filepath.Join(dir, "settings.json"))
	if err != nil {
		return nil, err
	}
	folders := catalog.OpenFolders(library.Config{
		BuiltIn: config.BuiltIn, Paths: config.Courses, LastGoodDir: filepath.Join(dir, "last-good"),
	}, prefs, filepath.Join(dir, "courses"))
	h := &Home{Dir: dir, Settings: prefs, Folders: folders, Studio: studio.Studio{Folders: folders}, config: config}
	h.keyCache = &vault.KeyCache{Ask: config.Passphrase}
	h.KeyChoices = keys.Choices{Settings: prefs, Codes: vault.HeldCodes{Dir: dir}}
	h.Data = backup.NewDataFolder(backup.Config{
		Dir: dir, Folders: folders, Settings: prefs, Ledger: h.parts(nil).ledgerConfig(),
		Keys: h.keyCache, Codes: h.KeyChoices.Codes, OnlyReading: config.OnlyReading,
	})
	return h, nil
}

// SetInstructor chooses the name that goes on new entries.
func (h *Home) SetInstructor(name string) error {
	name = names.Tidy(name)
	if name == "" {
		return fault.New(fault.Invalid, "Type your name. It goes on everything that you record.")
	}
	return h.Settings.Change(func(v *settings.Values) { v.Instructor = name })
}

// Teaching returns how the instructor likes to work.
func (h *Home) Teaching() settings.Teaching { return h.Settings.Get().Teaching }

// SetTeaching changes it.
func (h *Home) SetTeaching(t settings.Teaching) error {
	if err := t.Validate(); err != nil {
		return fault.New(fault.Invalid, "%w.", err)
	}
	return h.Settings.Change(func(v *settings.Values) { v.Teaching = t })
}

// ChosenInstructor returns the instructor's name, if one has been given.
func (h *Home) ChosenInstructor() string {
	return cmp.Or(names.Tidy(h.config.Instructor), h.Settings.Get().Instructor)
}

// Instructor returns the name that goes on new entries. Until one is set, that
// is the name on the computer's account.
func (h *Home) Instructor() string {
	if name := h.ChosenInstructor(); name != "" {
		return name
	}
	if account, err := user.Current(); err == nil {
		return cmp.Or(account.Name, filepath.Base(account.Username)) // Windows puts the computer's name and \ first
	}
	return "Instructor"
}
