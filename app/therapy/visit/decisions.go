package visit

import (
	"slices"
	"strings"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// Change is a move of one target to a phase: proposed by the app, or asked for.
type Change struct {
	Key    course.Key    `json:"key"`
	Name   string        `json:"name"`
	To     program.Phase `json:"to"`
	Reason string        `json:"reason"`
}

func changesOf(proposals []teaching.Proposal) []Change {
	changes := make([]Change, len(proposals))
	for i, p := range proposals {
		changes[i] = Change{p.Target.Key, p.Target.Concept.Name, p.To, p.Reason}
	}
	return changes
}

// ChangePhases makes changes in one write, and returns their entries, by which
// they can be undone.
func (v Visits) ChangePhases(id record.ID, changes []Change) ([]record.ID, error) {
	entries := []record.ID{}
	_, err := v.Ledger.Update(id, func(d *ledger.Draft) error {
		for _, change := range changes {
			r, t, err := v.target(d, change.Key)
			if err != nil {
				return err
			}
			if t.Phase == change.To { // a double click
				continue
			}
			phase := phaseChange(r, t, change.To, strings.TrimSpace(change.Reason))
			entries = append(entries, d.Add(record.Body{Phase: phase}))
			d.Enrol(r.Course)
			d.UseCourse(r.Course)
		}
		return nil
	})
	return entries, err
}

func apply(d *ledger.Draft, r *teaching.Run, proposals []teaching.Proposal, automatic bool) {
	for _, p := range proposals {
		phase := phaseChange(r, p.Target, p.To, p.Reason)
		phase.Automatic = automatic
		d.Add(record.Body{Phase: phase})
	}
}

func phaseChange(r *teaching.Run, t *teaching.Target, to program.Phase, reason string) *record.PhaseChange {
	return &record.PhaseChange{
		Key: t.Key, Phase: to, Reason: reason, Opens: t.Phase == program.Waiting && to.IsOpen(), Grounds: r.Phases.Grounds(t, to),
	}
}

// advance applies the proposals of the programs that are set to need no click.
func (v Visits) advance(id record.ID) error {
	known, err := v.Catalog.Known()
	// Closing one target makes room for the next, but none can pass through every phase.
	for pass, changed := 0, true; changed && err == nil && pass < len(program.Phases()); pass++ {
		changed = false
		_, err = v.Ledger.Update(id, func(d *ledger.Draft) error {
			if d.State.LastDay > d.Now().Day {
				return nil // the clock has gone back, and a change would come before its evidence
			}
			for _, r := range teaching.Runs(catalog.Enrolled(d.State, known), d.State, d.Today()) {
				if proposals := r.Phases.Proposals(); r.Settings.AutoAdvance && r.IsBegun() && len(proposals) > 0 {
					apply(d, r, proposals, true)
					changed = true
				}
			}
			return nil
		})
	}
	return err
}

// OverridePrompt overrules pacing for a target's next trial, or until further notice if
// pinned. The comparisons are set for all of its program's targets in teaching.
func (v Visits) OverridePrompt(id record.ID, key course.Key, support record.Support, pinned bool) error {
	_, err := v.Ledger.Update(id, func(d *ledger.Draft) error {
		r, target, err := v.target(d, key)
		if err != nil {
			return err
		}
		if err := r.Allows(support); err != nil {
			return err
		}
		for _, t := range r.Targets {
			if t == target || support.Comparisons > 0 && t.Phase == program.Teaching {
				d.Add(record.Body{PromptOverride: &record.PromptOverride{Key: t.Key, Support: support, Pinned: pinned}})
			}
		}
		d.UseCourse(r.Course)
		return nil
	})
	return err
}

// Pick makes a target the next at the table, for one trial or to stay. The zero
// key goes back to taking turns. One that was halted is taken up again, on screen too.
func (v Visits) Pick(id record.ID, key course.Key, stay bool) (Pad, error) {
	return v.inVisit(id, func(d *ledger.Draft, runs []*teaching.Run) error {
		if key != (course.Key{}) && !slices.ContainsFunc(runs, func(r *teaching.Run) bool { return r.Target(key) != nil }) {
			return fault.New(fault.NotFound, "%s is not a target of this visit.", key)
		}
		d.Add(record.Body{Focus: &record.Focus{Key: key, CarryOn: stay && key != course.Key{}}})
		return nil
	})
}

// target finds a target in the open visit, or else in the library.
func (v Visits) target(d *ledger.Draft, key course.Key) (*teaching.Run, *teaching.Target, error) {
	if runs, err := v.open(d); err == nil && d.State.OpenSession.Day >= d.Now().Day.Plus(-1) {
		for _, r := range runs {
			if t := r.Target(key); t != nil {
				return r, t, nil
			}
		}
	}
	known, err := v.Catalog.Known()
	if err != nil {
		return nil, nil, err
	}
	c, concept, err := catalog.FindConcept(key, d.State, known)
	if err != nil {
		return nil, nil, err
	}
	if concept.Program == nil {
		return nil, nil, fault.New(fault.Invalid, "%s is not a target of any program.", concept.Name)
	}
	r := teaching.NewRun(c, concept.Program, d.State, d.Today())
	t := r.Target(c.Key(concept.ID))
	return r, t, nil
}
