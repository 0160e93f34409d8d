package ledger

import (
	"maps"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// fold returns the estimate that each new entry produced, followed by one for
// each concept whose newest estimate would otherwise be out of date.
func (d *Draft) fold() ([]record.Estimate, error) {
	estimates := make([]record.Estimate, 0, len(d.entries))
	keep := func(step learner.Step) {
		estimates = append(estimates, record.Estimate{
			Key: step.Key, When: step.Entry.When, Entry: step.Entry.ID,
			Learned: step.After, Status: step.Status, Reason: step.Reason, Engine: learner.Engine,
		})
	}
	if !d.rebuilt && d.State.Extend(d.entries, keep) {
		return estimates, nil
	}

	log, err := d.Log()
	if err != nil {
		return nil, err
	}
	added := make(map[record.ID]bool, len(d.entries))
	for i := range d.entries {
		added[d.entries[i].ID] = !d.replaced // which have had their estimates
	}
	newest, err := d.believed()
	if err != nil {
		return nil, err
	}
	d.State = learner.Fold(slices.Concat(log, d.entries), func(step learner.Step) {
		if added[step.Entry.ID] {
			keep(step)
			newest[step.Key] = belief{step.After, step.Status}
		}
	})
	for _, key := range slices.SortedFunc(maps.Keys(d.State.Concepts), learner.CompareKeys) {
		if s := d.State.Concepts[key]; newest[key] != beliefOf(s) {
			estimates = append(estimates, record.Estimate{
				Key: key, When: d.Now(), Learned: s.Learned, Status: s.Status, Engine: learner.Engine,
			})
		}
	}
	return estimates, nil
}

// belief is the part of a standing that an estimate keeps.
type belief struct {
	learned float64
	status  record.Status
}

func beliefOf(s *learner.Standing) belief { return belief{s.Learned, s.Status} }

// believed returns what the newest stored estimates say. A snapshot agrees with
// them, and is much quicker to read.
func (d *Draft) believed() (map[course.Key]belief, error) {
	if d.rebuilt && d.exists {
		estimates, err := d.tx.ledger.Estimates(d.Learner)
		return newestBeliefs(estimates), err
	}
	beliefs := make(map[course.Key]belief, len(d.State.Concepts))
	for key, standing := range d.State.Concepts {
		beliefs[key] = beliefOf(standing)
	}
	return beliefs, nil
}

func newestBeliefs(estimates []record.Estimate) map[course.Key]belief {
	beliefs := map[course.Key]belief{}
	for _, e := range estimates {
		beliefs[e.Key] = belief{e.Learned, e.Status}
	}
	return beliefs
}
