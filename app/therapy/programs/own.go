package programs

import (
	"embed"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/record"
)

// NoFiles is the folder of a text that has none.
var NoFiles embed.FS

// OwnText returns a program as a learner's log holds it.
func (f Form) OwnText() (string, error) { return courseText(record.OwnCourse, catalog.OwnName, f) }

func readOwnText(text string) coursefile.Result {
	return coursefile.ReadUnsaved(NoFiles, fileName, text)
}

// readOwn returns the course that holds one of a learner's programs alone. It is empty if they have no such program.
func (e *Editor) readOwn(learner record.ID, id string) (*course.Course, error) {
	state, err := e.ledger.State(learner)
	if err != nil {
		return nil, err
	}
	p, _ := state.Own.Program(id)
	if saved := catalog.ReadOwn(p); saved != nil {
		return saved, nil
	}
	p.Text, err = courseText(record.OwnCourse, catalog.OwnName)
	return catalog.ReadOwn(p), err
}

func (e *Editor) commitOwn(r *revision) error {
	_, err := e.ledger.Update(r.after.Learner, func(d *ledger.Draft) error {
		p := record.Program{ID: r.after.ID}
		if len(r.after.Targets) > 0 {
			p.Text = r.text
		}
		give(d, d.NewID(), p)
		if p.Text != "" {
			d.Enrol(catalog.Own(d.Own()))
		}
		return nil
	})
	return err
}

func give(d *ledger.Draft, entry record.ID, p record.Program) {
	// Prompts that were logged without their levels get them, before an edit can rename any.
	for _, rules := range d.State.PendingLevels(catalog.WithOwn(course.Set{}, d.State)) {
		d.UseRules(rules)
	}
	if had, _ := d.Own().Program(p.ID); had.Text != p.Text {
		d.AddAs(entry, record.Body{Program: &p})
	}
}
