package desktop

import (
	"foothold/app"
	"foothold/app/records/ledger"
	"foothold/app/sharing/keys"
	"foothold/app/storage/settings"
)

// Shell binds what concerns the window as a whole.
type Shell struct{ host *host }

// Status is what the window needs before it can show anything.
type Status struct {
	Version    string                `json:"version"`
	DataDir    string                `json:"dataDir"`
	Instructor string                `json:"instructor"` // empty until chosen
	Theme      settings.Theme        `json:"theme"`
	Teaching   settings.Teaching     `json:"teaching"`
	Folders    []string              `json:"folders"`
	Protection keys.ProtectionStatus `json:"protection"`
	Asleep     bool                  `json:"asleep"`
	Sample     bool                  `json:"sample"`
	Failure    *Failure              `json:"failure"`
	Unwatched  string                `json:"unwatched"` // why edits to courses will not be noticed
	// Unnamed is set if there are learners to teach, as after a merge, and nobody has said who is teaching.
	Unnamed bool `json:"unnamed"`
}

// Status waits for the records to open, and says how that went.
func (s *Shell) Status() Status {
	h := s.host
	h.mu.RLock()
	defer h.mu.RUnlock()
	status := Status{Version: app.Version, Theme: settings.SystemTheme, Folders: []string{}, Sample: h.inSample.Load()}
	if h.failure != nil {
		status.Failure = failureOf(h.failure)
	}
	if status.Asleep = h.asleep.Load(); h.own != nil {
		status.Protection = h.own.Keys.ProtectionStatus()
	}
	if h.watchFailure != nil {
		status.Unwatched = h.watchFailure.Error()
	}
	if h.home != nil {
		values := h.home.Settings.Get()
		status.DataDir, status.Theme, status.Instructor = h.home.Dir, values.Theme, h.home.ChosenInstructor()
		status.Teaching = values.Teaching
		status.Folders = append(status.Folders, values.CoursePaths...)
	}
	status.Unnamed = h.own != nil && status.Instructor == "" && len(h.own.Ledger.Rows()) > 0
	return status
}

// ShowOwn turns to the practice's own records.
func (s *Shell) ShowOwn() { s.host.show(false, false) }

// ShowSample turns to the sample practice. If fresh is set it is simulated again,
// and whatever was done in it is gone.
func (s *Shell) ShowSample(fresh bool) { s.host.show(true, fresh) }

// SetInstructor sets the name that goes on new entries.
func (s *Shell) SetInstructor(name string) error {
	return doAtHome(s.host, func(home *app.Home) error { return home.SetInstructor(name) })
}

// SetTheme sets the colour scheme.
func (s *Shell) SetTheme(theme settings.Theme) error {
	return doAtHome(s.host, func(home *app.Home) error {
		return home.Settings.Change(func(v *settings.Values) { v.Theme = theme })
	})
}

// SetTeaching sets how the instructor likes to work.
func (s *Shell) SetTeaching(t settings.Teaching) error {
	return doAtHome(s.host, func(home *app.Home) error { return home.SetTeaching(t) })
}

// Verify checks the records for damage.
func (s *Shell) Verify() (ledger.Audit, error) {
	return asTask(s.host, func(r *app.Records, task task) (ledger.Audit, error) {
		return r.Ledger.Verify(task.ctx, task.progress)
	})
}

// CancelTask stops the long piece of work that is under way, if there is one.
func (s *Shell) CancelTask() { s.host.cancelTask() }
