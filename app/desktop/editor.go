package desktop

import (
	"encoding/base64"

	"foothold/app"
	"foothold/app/editor"
	"foothold/engine/course"
	"foothold/engine/fault"
	"foothold/engine/program"
	"foothold/engine/record"
)

// withEditor edits the programs of the learners being shown. The templates keep
// their pictures in the practice's own records even in the sample, which is thrown away.
func withEditor[T any](h *host, use func(*editor.Editor) (T, error)) (T, error) {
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

func (b *Editor) List(of Owner) ([]editor.Collection, error) {
	return withEditor(b.host, func(e *editor.Editor) ([]editor.Collection, error) { return e.List(of.Learner) })
}

// Start takes no task unless the procedure is matching.
func (*Editor) Start(procedure program.Procedure, task string) editor.Form {
	return editor.Start(procedure, program.Task(task))
}

// Suit returns settings as they would be for another kind of skill.
func (*Editor) Suit(settings program.Settings, skill program.Skill) program.Settings {
	return settings.For(skill)
}

func (b *Editor) Open(ref editor.Ref) (editor.Form, error) {
	return withEditor(b.host, func(e *editor.Editor) (editor.Form, error) { return e.Open(ref) })
}

func (b *Editor) Copy(ref editor.Ref, to Owner) (editor.Form, error) {
	return withEditor(b.host, func(e *editor.Editor) (editor.Form, error) { return e.Copy(ref, to.Learner) })
}

func (b *Editor) Review(form editor.Form) (editor.Review, error) {
	return withEditor(b.host, func(e *editor.Editor) (editor.Review, error) { return e.Review(form) })
}

func (b *Editor) Save(form editor.Form) (editor.Saved, error) {
	defer b.host.emit(coursesChanged)
	return withEditor(b.host, func(e *editor.Editor) (editor.Saved, error) { return e.Save(form) })
}

func (b *Editor) Remove(ref editor.Ref) (editor.Saved, error) {
	defer b.host.emit(coursesChanged)
	return withEditor(b.host, func(e *editor.Editor) (editor.Saved, error) { return e.Remove(ref) })
}

func (b *Editor) Add(file string) (editor.Added, error) {
	return withEditor(b.host, func(e *editor.Editor) (editor.Added, error) { return e.Add(file) })
}

// AddSound takes the samples in base64.
func (b *Editor) AddSound(encoded string) (course.Stimulus, error) {
	samples, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return course.Stimulus{}, err
	}
	return withEditor(b.host, func(e *editor.Editor) (course.Stimulus, error) { return e.AddSound(samples) })
}

func (b *Editor) Discard() error {
	_, err := withEditor(b.host, func(e *editor.Editor) (any, error) { e.Discard(); return nil, nil })
	return err
}

// ChooseMedia returns the files that the user picks, or none if they cancel.
func (b *Editor) ChooseMedia() ([]string, error) {
	return b.host.chooseFiles("Add pictures or sounds", kindOf("Pictures and sounds",
		".jpg", ".jpeg", ".png", ".webp", ".gif", ".heic", ".wav", ".mp3", ".m4a", ".aac", ".ogg", ".oga", ".opus", ".flac"))
}

// Export asks for a folder and returns the one made in it, or nothing if the user cancels.
func (b *Editor) Export(ref editor.Ref) (string, error) {
	dir, err := b.host.chooseFolder("Export the program to a folder")
	if err != nil || dir == "" {
		return "", err
	}
	return withEditor(b.host, func(e *editor.Editor) (string, error) { return e.Export(ref, dir) })
}

// Tunings binds editor.Tunings.
type Tunings struct{ host *host }

func (t *Tunings) Open(learner record.ID, course, id string) (editor.Tuning, error) {
	return with(t.host, func(r *app.Records) (editor.Tuning, error) { return r.Tunings.Open(learner, course, id) })
}

func (t *Tunings) Review(learner record.ID, course, id string, own program.Settings) (editor.Review, error) {
	return with(t.host, func(r *app.Records) (editor.Review, error) { return r.Tunings.Review(learner, course, id, own) })
}

func (t *Tunings) Save(learner record.ID, course, id string, own program.Settings) error {
	return do(t.host, func(r *app.Records) error { return r.Tunings.Save(learner, course, id, own) })
}
