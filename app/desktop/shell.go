package desktop

import (
	"foothold/app"
	"foothold/app/sharing/keys"
	"foothold/app/storage/settings"
)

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

// status waits for the records to open, and says how that went.
func (h *host) status() Status {
	h.mu.RLock()
	defer h.mu.RUnlock()
	status := Status{Version: app.Version, Theme: settings.SystemTheme, Folders: []string{}, Sample: h.inSample.Load()}
	if h.failure != nil {
		status.Failure = failureOf(h.failure)
	}
	status.Asleep = h.asleep.Load()
	if h.own != nil {
		status.Protection = h.own.Keys.ProtectionStatus()
	}
	if h.watchFailure != nil {
		status.Unwatched = h.watchFailure.Error()
	}
	if h.home != nil {
		values := h.home.Settings.Get()
		status.DataDir = h.home.Dir
		status.Theme = values.Theme
		status.Instructor = h.home.ChosenInstructor()
		status.Teaching = values.Teaching
		status.Folders = append(status.Folders, values.CoursePaths...)
	}
	status.Unnamed = h.own != nil && status.Instructor == "" && len(h.own.Ledger.Rows()) > 0
	return status
}

func (h *host) showOwn() { h.show(false, false) }

// showSample turns to the sample practice. If fresh is set it is simulated again,
// and whatever was done in it is gone.
func (h *host) showSample(fresh bool) { h.show(true, fresh) }

func setTheme(file *settings.File, theme settings.Theme) error {
	return file.Change(func(v *settings.Values) { v.Theme = theme })
}
