// Package placement runs placement tests: it asks, marks and stores, shows the
// result, and logs it once the instructor accepts it. The log alone decides what
// is asked next; what is kept in memory only saves working it out again.
package placement

import (
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/tutoring/assessment"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/adaptive"
)

// Placements is the use cases of placement. It is safe for concurrent use.
type Placements struct {
	assessment.Runner[*run, Screen]
	Catalog *catalog.Catalog

	latest *run // which the runner lets one caller use at a time
}

// New returns the use cases of placement.
func New(l *ledger.Ledger, c *catalog.Catalog) *Placements {
	p := &Placements{Catalog: c}
	p.Ledger, p.Pending = l, p.pending
	return p
}

// Scope is what a test covers: a course, one of its sections, or its whole academy.
type Scope struct {
	Course  string `json:"course"`
	Section string `json:"section"`
	Academy bool   `json:"academy"`
}

func (s Scope) courses(known course.Set) ([]*course.Course, error) {
	c := known.Course(s.Course)
	switch {
	case c == nil:
		return nil, fault.New(fault.NotFound, "There is no course %q.", s.Course)
	case s.Section != "" && (s.Academy || sectionName(c, s.Section) == ""):
		return nil, fault.New(fault.NotFound, "%s has no section %q.", c.Name, s.Section)
	case !s.Academy || c.Academy == nil:
		return []*course.Course{c}, nil
	}
	var courses []*course.Course
	for _, id := range c.Academy.Courses {
		if member := known.Course(id); member != nil && member.Source == c.Source && member.Diagnostic.Enabled {
			courses = append(courses, member)
		}
	}
	return courses, nil
}

func sectionName(c *course.Course, id string) string {
	if at := slices.IndexFunc(c.Sections, func(s course.Section) bool { return s.ID == id }); at >= 0 {
		return c.Sections[at].Name
	}
	return ""
}

// placeable says why a test cannot be run, if it cannot.
func placeable(courses []*course.Course, section string) error {
	switch {
	case len(courses) == 0 || !courses[0].Diagnostic.Enabled:
		return fault.New(fault.Invalid, "The author has switched placement off, so every learner starts at the beginning.")
	case len(adaptive.NewSyllabus(courses, section).Items()) == 0:
		return fault.New(fault.Invalid, "%s has no problems that a placement can ask.", titleOf(courses, section))
	}
	return nil
}

func titleOf(courses []*course.Course, section string) string {
	switch first := courses[0]; {
	case section != "":
		return first.Name + ": " + sectionName(first, section)
	case len(courses) > 1 && first.Academy != nil:
		return first.Academy.Name
	}
	return courses[0].Name
}

// Start begins a test, with the courses as they are now, in place of any that
// is unfinished. timed says whether response times may count, from now on.
func (p *Placements) Start(id record.ID, scope Scope, timed bool) (Screen, error) {
	known, err := p.Catalog.Known()
	if err != nil {
		return Screen{}, err
	}
	courses, err := scope.courses(known)
	if err == nil {
		err = placeable(courses, scope.Section)
	}
	if err != nil {
		return Screen{}, err
	}
	return p.Update(id, func(d *ledger.Draft) error {
		placing := &record.Placing{Section: scope.Section}
		placing.Version, err = p.Catalog.Keep(courses[0])
		if err != nil {
			return err
		}
		d.StartSession()
		for _, c := range courses {
			d.Enrol(c)
			placing.Courses = append(placing.Courses, c.ID)
		}
		setTiming(d, timed)
		placing.Test = d.Add(record.Body{Placing: placing})
		return nil
	})
}

// Undo takes back the latest answer of the unfinished test.
func (p *Placements) Undo(id record.ID) (Screen, error) {
	return p.Update(id, func(d *ledger.Draft) error {
		if test := d.State.PendingPlacement(); test != nil {
			if answers := standing(test); len(answers) > 0 {
				return corrections.Amend(d, answers[len(answers)-1].Entry, corrections.Undo)
			}
		}
		return fault.New(fault.Invalid, "There is no answer to undo.")
	})
}

// MarkSlip sets an answer of the unfinished test aside, or counts it again.
func (p *Placements) MarkSlip(id, entry record.ID, slip bool) (Screen, error) {
	return p.UpdatePending(id, func(d *ledger.Draft, r *run) error {
		for _, a := range standing(r.logged) {
			if a.Entry == entry {
				a.Mark.Slip = slip
				d.Add(record.Body{Amendment: &record.Amendment{Of: entry, Mark: &a.Mark}})
				return nil
			}
		}
		return fault.New(fault.NotFound, "That answer is not part of %s's placement.", d.State.Name)
	})
}

// SetTiming says whether a learner's response times may count toward their velocity.
func (p *Placements) SetTiming(id record.ID, timed bool) error {
	_, err := p.Ledger.Update(id, func(d *ledger.Draft) error {
		setTiming(d, timed)
		return nil
	})
	return err
}

func setTiming(d *ledger.Draft, timed bool) {
	if timed == d.State.Untimed {
		d.Add(record.Body{Timing: &record.Timing{Off: !timed}})
	}
}

// Discard gives up the unfinished test. Its answers stay in the log, and
// restoring the entry that has the test's id brings it back.
func (p *Placements) Discard(id record.ID) error {
	_, err := p.Ledger.Update(id, func(d *ledger.Draft) error {
		test := d.State.PendingPlacement()
		if test == nil {
			return errNoTest(d.State)
		}
		if d.State.OpenSession.IsPlacement() {
			d.AddFinish()
		}
		return corrections.Amend(d, test.Test, corrections.Undo)
	})
	return err
}

// opening begins each session of a test.
func opening(test *learner.Placement) record.Body { return record.Body{Placing: new(test.Placing)} }

// standing returns the answers that have not been undone.
func standing(test *learner.Placement) []learner.PlacementAnswer {
	return slices.DeleteFunc(slices.Clone(test.Answers), func(a learner.PlacementAnswer) bool { return a.Undone })
}

func errNoTest(state *learner.State) error {
	return fault.New(fault.NotFound, "%s has no placement under way.", state.Name)
}
