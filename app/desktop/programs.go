package desktop

import (
	"foothold/app"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

// editor edits the programs of the learners being shown. The templates keep their
// pictures in the practice's own records even in the sample, which is thrown away.
func (h *host) editor() (*programs.Editor, error) {
	if h.own == nil {
		return nil, fault.New(fault.Locked, "Programs keep their pictures in your own records, which are not open.")
	}
	return h.own.Editor.Over(h.shown().Editor), nil
}

func withEditor[T any](h *host, use func(*programs.Editor) (T, error)) (T, error) {
	return with(h, func(*app.Records) (result T, err error) {
		editor, err := h.editor()
		if err != nil {
			return result, err
		}
		return use(editor)
	})
}

// Owner is a learner, or nobody for the templates.
type Owner struct {
	Learner record.ID `json:"learner,omitempty,omitzero"`
}

func listPrograms(e *programs.Editor, of Owner) ([]programs.Collection, error) {
	return e.List(of.Learner)
}

func copyProgram(e *programs.Editor, ref programs.Ref, to Owner) (programs.Form, error) {
	return e.Copy(ref, to.Learner)
}

// startProgram takes no task unless the procedure is matching.
func startProgram(procedure program.Procedure, task string) programs.Form {
	return programs.Start(procedure, program.Task(task))
}

// saveProgram announces a template. A learner's own program is in their log, and the ledger announces that.
func (h *host) saveProgram(e *programs.Editor, form programs.Form) (programs.Saved, error) {
	if form.Learner.IsZero() {
		defer h.announceTopic(app.Courses)
	}
	return e.Save(form)
}

func (h *host) removeProgram(e *programs.Editor, ref programs.Ref) (programs.Saved, error) {
	if ref.Course != record.OwnCourse {
		defer h.announceTopic(app.Courses)
	}
	return e.Remove(ref)
}

func (h *host) chooseMedia() ([]string, error) {
	return h.chooseFiles("Add pictures or sounds", kindOf("Pictures and sounds",
		".jpg", ".jpeg", ".png", ".webp", ".gif", ".heic", ".wav", ".mp3", ".m4a", ".aac", ".ogg", ".oga", ".opus", ".flac"))
}

// exportProgram asks for a folder and returns the one made in it, or nothing if the user cancels.
func (h *host) exportProgram(ref programs.Ref) (string, error) {
	dir, err := h.chooseFolder("Export the program to a folder")
	if err != nil || dir == "" {
		return "", err
	}
	return withEditor(h, func(e *programs.Editor) (string, error) { return e.Export(ref, dir) })
}
