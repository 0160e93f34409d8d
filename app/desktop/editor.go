package desktop

import (
	"encoding/base64"

	"foothold/app"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

// withEditor edits the programs of the learners being shown. The templates keep
// their pictures in the practice's own records even in the sample, which is thrown away.
func withEditor[T any](h *host, use func(*programs.Editor) (T, error)) (T, error) {
	return with(h, func(shown *app.Records) (result T, err error) {
		if h.own == nil {
			return result, fault.New(fault.Locked, "Programs keep their pictures in your own records, which are not open.")
		}
		return use(h.own.Editor.Over(shown.Editor))
	})
}

// Editor binds editor.Editor.
type Editor struct{ host *host }

// Owner is a learner, or nobody for the templates.
type Owner struct {
	Learner record.ID `json:"learner,omitempty,omitzero" ts_type:"string"`
}

func (b *Editor) List(of Owner) ([]programs.Collection, error) {
	return withEditor(b.host, func(e *programs.Editor) ([]programs.Collection, error) { return e.List(of.Learner) })
}

// Start takes no task unless the procedure is matching.
func (*Editor) Start(procedure program.Procedure, task string) programs.Form {
	return programs.Start(procedure, program.Task(task))
}

// Suit returns settings as they would be for another kind of skill.
func (*Editor) Suit(settings program.Settings, skill program.Skill) program.Settings {
	return settings.For(skill)
}

func (b *Editor) Open(ref programs.Ref) (programs.Form, error) {
	return withEditor(b.host, func(e *programs.Editor) (programs.Form, error) { return e.Open(ref) })
}

func (b *Editor) Copy(ref programs.Ref, to Owner) (programs.Form, error) {
	return withEditor(b.host, func(e *programs.Editor) (programs.Form, error) { return e.Copy(ref, to.Learner) })
}

func (b *Editor) Review(form programs.Form) (programs.Review, error) {
	return withEditor(b.host, func(e *programs.Editor) (programs.Review, error) { return e.Review(form) })
}

func (b *Editor) Save(form programs.Form) (programs.Saved, error) {
	defer b.host.emit(coursesChanged)
	return withEditor(b.host, func(e *programs.Editor) (programs.Saved, error) { return e.Save(form) })
}

func (b *Editor) Remove(ref programs.Ref) (programs.Saved, error) {
	defer b.host.emit(coursesChanged)
	return withEditor(b.host, func(e *programs.Editor) (programs.Saved, error) { return e.Remove(ref) })
}

func (b *Editor) Add(file string) (programs.Added, error) {
	return withEditor(b.host, func(e *programs.Editor) (programs.Added, error) { return e.Add(file) })
}

// AddSound takes the samples in base64.
func (b *Editor) AddSound(encoded string) (course.Stimulus, error) {
	samples, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return course.Stimulus{}, err
	}
	return withEditor(b.host, func(e *programs.Editor) (course.Stimulus, error) { return e.AddSound(samples) })
}

func (b *Editor) Discard() error {
	_, err := withEditor(b.host, func(e *programs.Editor) (any, error) { e.Discard(); return nil, nil })
	return err
}

// ChooseMedia returns the files that the user picks, or none if they cancel.
func (b *Editor) ChooseMedia() ([]string, error) {
	return b.host.chooseFiles("Add pictures or sounds", kindOf("Pictures and sounds",
		".jpg", ".jpeg", ".png", ".webp", ".gif", ".heic", ".wav", ".mp3", ".m4a", ".aac", ".ogg", ".oga", ".opus", ".flac"))
}

// Export asks for a folder and returns the one made in it, or nothing if the user cancels.
func (b *Editor) Export(ref programs.Ref) (string, error) {
	dir, err := b.host.chooseFolder("Export the program to a folder")
	if err != nil || dir == "" {
		return "", err
	}
	return withEditor(b.host, func(e *programs.Editor) (string, error) { return e.Export(ref, dir) })
}

// Tunings binds editor.Tunings.
type Tunings struct{ host *host }

func (t *Tunings) Open(learner record.ID, course, id string) (programs.Tuning, error) {
	return with(t.host, func(r *app.Records) (programs.Tuning, error) { return r.Tunings.Open(learner, course, id) })
}

func (t *Tunings) Review(learner record.ID, course, id string, own program.Settings) (programs.Review, error) {
	return with(t.host, func(r *app.Records) (programs.Review, error) { return r.Tunings.Review(learner, course, id, own) })
}

func (t *Tunings) Save(learner record.ID, course, id string, own program.Settings) error {
	return do(t.host, func(r *app.Records) error { return r.Tunings.Save(learner, course, id, own) })
}
