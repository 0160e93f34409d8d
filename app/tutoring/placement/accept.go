package placement

import (
	"slices"

	"foothold/app/records/ledger"
	"foothold/app/records/progress"
	"foothold/app/tutoring/assessment"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/adaptive"
)

// Acceptance is a result that has been logged.
type Acceptance struct {
	Entry record.ID         `json:"entry"` // by which it can be undone
	Next  *progress.Concept `json:"next"`  // where practice starts, if anything is left
}

// Accept logs the result of the unfinished test as it stands, however early.
func (p *Placements) Accept(id, test record.ID) (accepted Acceptance, err error) {
	known, err := p.Catalog.Known()
	if err != nil {
		return accepted, err
	}
	err = p.OnPending(id, func(r *run, _ *learner.State) error {
		log, err := p.Ledger.Log(id)
		if err != nil {
			return err
		}
		placed := r.placed(log)
		if len(placed.Concepts) == 0 {
			return fault.New(fault.Invalid, "There is nothing to accept until a question has been answered.")
		}
		d, err := p.Ledger.Update(id, func(d *ledger.Draft) error {
			if r.logged.Test != test || d.State.Recorded != r.state.Recorded {
				return errChanged
			}
			assessment.Sit(d, r.logged.Test, opening(r.logged))
			for _, c := range r.courses {
				d.Enrol(c)
				d.UseCourse(c)
			}
			accepted.Entry = d.Add(record.Body{Placed: placed})
			d.AddFinish()
			return nil
		})
		if err != nil {
			return err
		}
		// The course may have renamed concepts since the test began.
		d.State, err = p.Ledger.State(id)
		if err != nil {
			return err
		}
		if ready := frontierOf(progress.NewView(d.State, known), r.courses, r.logged.Section); len(ready) > 0 {
			accepted.Next = &ready[0]
		}
		return nil
	})
	return accepted, err
}

// placed is the decision that accepting the test now would log.
func (r *run) placed(log []record.Entry) *record.Placed {
	rulings := record.Overrules(log, r.logged.Test)
	placed, answers := &record.Placed{Test: r.logged.Test, Basis: basisOf(r.logged)}, standing(r.logged)
	for _, f := range r.test.Findings() {
		c := placedConcept(f)
		for _, number := range f.Because {
			c.Because = append(c.Because, answers[number].Entry)
		}
		c.Ruling = rulings[f.Key]
		if f.Informed && r.supersedes(f) || c.Ruling != "" {
			placed.Concepts = append(placed.Concepts, c)
		}
	}
	return placed
}

// supersedes reports whether a finding is better than what was known of its concept.
func (r *run) supersedes(f adaptive.Finding) bool {
	was, asked := r.state.Concepts[r.state.Present(f.Key)], len(f.Asked) > 0
	switch {
	case was == nil:
		return true
	case was.Judged > r.logged.Begun: // practised or ruled on since
		return false
	case was.Doubted && !asked:
		return f.Status != record.Mastered
	case was.Basis == learner.ByPlacement && f.Status == record.InProgress:
		return false
	}
	return asked || !was.Placed || !f.Uncertain
}

func placedConcept(f adaptive.Finding) record.PlacedConcept {
	return record.PlacedConcept{Key: f.Key, Learned: f.Learned, Status: f.Status, Velocity: f.Velocity, Uncertain: f.Uncertain}
}

// frontierOf returns where to go on within a test's scope, in the author's order:
// first what is new to the learner, then what they may know, then what has no problems.
func frontierOf(view progress.View, courses []*course.Course, section string) []progress.Concept {
	var fresh, begun, unwritten []progress.Concept
	for _, c := range courses {
		for _, concept := range c.Concepts {
			switch found := view.Find(c.Key(concept.ID)); {
			case found == nil || !found.Frontier || !covers(section, concept):
			case found.Problems == 0:
				unwritten = append(unwritten, *found)
			case found.Percent < 50:
				fresh = append(fresh, *found)
			default:
				begun = append(begun, *found)
			}
		}
	}
	return append([]progress.Concept{}, slices.Concat(fresh, begun, unwritten)...)
}

func covers(section string, concept *course.Concept) bool {
	return concept.Program == nil && (section == "" || concept.Section == section)
}
