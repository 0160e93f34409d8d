// Package visit runs a therapy visit: trials at the table and on the child's
// screen, and the decisions round them. Nothing about a visit lives in memory.
package visit

import (
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// Visits is the use cases of therapy programs.
type Visits struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
}

// ProgramKey names a program among all courses.
type ProgramKey struct {
	Course  string `json:"course"`
	Program string `json:"program"`
}

func keyOf(r *teaching.Run) ProgramKey { return ProgramKey{r.Course.ID, r.Program.ID} }

// Start begins a visit with some programs, as they are now. One that has never
// been run opens its first targets.
func (v Visits) Start(id record.ID, programs []ProgramKey) (Pad, error) {
	if len(programs) == 0 {
		return Pad{}, fault.New(fault.Invalid, "Choose at least one program.")
	}
	if err := v.advance(id); err != nil {
		return Pad{}, err
	}
	return v.pad(v.Ledger.Update(id, func(d *ledger.Draft) error { return v.begin(d, programs) }))
}

func (v Visits) begin(d *ledger.Draft, programs []ProgramKey) error {
	visit := &record.Visit{}
	var runs []*teaching.Run
	for _, key := range programs {
		r, err := v.current(d, key)
		if err != nil {
			return err
		}
		version, err := v.keep(r.Course)
		if err != nil {
			return err
		}
		if entry := (record.ProgramVersion{
			Course: r.Course.ID, Program: r.Program.ID, Version: version,
		}); !slices.Contains(visit.Programs, entry) {
			visit.Programs, runs = append(visit.Programs, entry), append(runs, r)
		}
	}
	d.StartSession()
	d.Add(record.Body{Visit: visit})
	for _, r := range runs {
		d.Enrol(r.Course)
		d.UseCourse(r.Course)
		if !r.IsBegun() {
			apply(d, r, r.Phases.Openings(), false)
		}
	}
	return nil
}

// Resume carries on with the open visit. One left on an earlier day goes on as a
// new visit with the same programs.
func (v Visits) Resume(id record.ID) (Pad, error) {
	var again []ProgramKey
	d, err := v.Ledger.Update(id, func(d *ledger.Draft) error {
		if d.State.OpenSession.IsVisit() && !d.CanResume() {
			for _, p := range d.State.OpenSession.Programs {
				again = append(again, ProgramKey{p.Course, p.Program})
			}
		}
		return nil
	})
	if len(again) == 0 {
		return v.pad(d, err)
	}
	return v.Start(id, again)
}

// Pad returns the open visit as it stands.
func (v Visits) Pad(id record.ID) (Pad, error) {
	return v.inVisit(id, func(*ledger.Draft, []*teaching.Run) error { return nil })
}

// Undo takes back the visit's latest trial or withdrawal.
func (v Visits) Undo(id record.ID) (Pad, error) {
	return v.inVisit(id, func(d *ledger.Draft, _ []*teaching.Run) error {
		if latest, ok := d.State.OpenSession.LatestBreak(); ok {
			return corrections.Amend(d, latest.Entry, corrections.Undo)
		}
		attempt, ok := d.State.OpenSession.Latest()
		if !ok {
			return fault.New(fault.Invalid, "There is nothing to undo in this visit.")
		}
		return corrections.Amend(d, attempt.Entry, corrections.Undo)
	})
}

// Finish closes the open visit, and makes the phase changes that need no click.
func (v Visits) Finish(id record.ID) error {
	_, err := v.Ledger.Update(id, func(d *ledger.Draft) error {
		if d.State.OpenSession.IsVisit() {
			d.AddFinish()
		}
		return nil
	})
	if err != nil {
		return err
	}
	return v.advance(id)
}

// current returns a program as it is now.
func (v Visits) current(d *ledger.Draft, key ProgramKey) (*teaching.Run, error) {
	known, err := v.Catalog.Known()
	if err != nil {
		return nil, err
	}
	return runOf(catalog.Find(key.Course, d.State, known), key, d.State, d.Today())
}

func runOf(c *course.Course, key ProgramKey, state *learner.State, today record.Day) (*teaching.Run, error) {
	if c == nil || c.Program(key.Program) == nil {
		return nil, fault.New(fault.NotFound, "The course %q has no program %q now.", key.Course, key.Program)
	}
	return teaching.NewRun(c, c.Program(key.Program), state, today), nil
}

// open returns the open visit's programs, in the versions that it began with.
func (v Visits) open(d *ledger.Draft) ([]*teaching.Run, error) {
	if !d.State.OpenSession.IsVisit() {
		return nil, fault.New(fault.NotFound, "%s has no visit open.", d.State.Name)
	}
	var runs []*teaching.Run
	for _, p := range d.State.OpenSession.Programs {
		c, err := v.version(d, p)
		if err != nil {
			return nil, err
		}
		r, err := runOf(c, ProgramKey{p.Course, p.Program}, d.State, d.Today())
		if err != nil {
			return nil, err
		}
		runs = append(runs, r)
	}
	return runs, nil
}

func (v Visits) keep(c *course.Course) (version string, err error) {
	if c.ID == record.OwnCourse {
		return c.Version, nil
	}
	return v.Catalog.Keep(c)
}

func (v Visits) version(d *ledger.Draft, p record.ProgramVersion) (*course.Course, error) {
	if p.Course != record.OwnCourse {
		return v.Catalog.Version(p.Version, p.Course)
	}
	return catalog.OwnVersion(p, d.State, d.Log)
}

func (v Visits) update(id record.ID, change func(*ledger.Draft, []*teaching.Run) error) (*ledger.Draft, error) {
	return v.Ledger.Update(id, func(d *ledger.Draft) error {
		runs, err := v.open(d)
		if err != nil {
			return err
		}
		if d.IsLeftOver() {
			return fault.New(fault.Stale, "That was not stored: the visit on screen was from an earlier day. This is today's.")
		}
		d.JoinSession()
		return change(d, runs)
	})
}

func (v Visits) inVisit(id record.ID, change func(*ledger.Draft, []*teaching.Run) error) (Pad, error) {
	return v.pad(v.update(id, change))
}
