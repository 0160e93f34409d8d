package placement

import (
	"slices"

	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/adaptive"
)

var errChanged = fault.New(fault.Stale, "The placement has changed. Look at its result again.")

// Overrule keeps the instructor's word on one concept of the unfinished test, for
// when it is accepted. An empty ruling leaves the concept to the test again.
func (p *Placements) Overrule(id, test record.ID, key course.Key, ruling record.Ruling) error {
	return p.OnPending(id, func(r *run, _ *learner.State) error {
		switch {
		case r.logged.Test != test:
			return errChanged
		case !slices.ContainsFunc(r.test.Findings(), func(f adaptive.Finding) bool { return f.Key == key }):
			return fault.New(fault.NotFound, "The placement does not cover %s.", key)
		case !ruling.FitsPlacement():
			return fault.New(fault.Invalid, "A finding cannot be overruled as %q.", ruling)
		}
		return p.Ledger.Revise(id, func(d *ledger.Draft, log []record.Entry) error {
			if record.Overrules(log, test)[key] == ruling {
				return nil
			}
			// In the test's own session, it shares the test's fate and disturbs no other work.
			d.Append(record.Entry{
				ID: d.NewID(), When: d.Now(), Session: entry(log, test).Session,
				Body: record.Body{Overrule: &record.Overrule{Key: key, Test: test, Ruling: ruling}},
			})
			return nil
		})
	})
}
