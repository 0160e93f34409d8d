package placement

import (
	"slices"
	"strconv"

	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Reconsider works out again each accepted result whose answers have since been
// corrected, and puts it in the old one's place. It adds nothing the second time.
func (p *Placements) Reconsider(id record.ID) error {
	state, err := p.State(id)
	if err != nil {
		return err
	}
	for _, test := range state.Placements {
		if err := p.reconsider(id, test); err != nil {
			return err
		}
	}
	return nil
}

func (p *Placements) reconsider(id record.ID, test *learner.Placement) error {
	if test.Accepted.IsZero() {
		return nil
	}
	log, err := p.Ledger.Log(id)
	if err != nil {
		return err
	}
	results, basis := resultsOf(log, test), basisOf(test)
	if len(results) == 0 || len(results) == 1 && basisThen(log, results[0].Entry) == basis {
		return nil
	}
	renewed := *results[0].Entry
	renewed.Recorded = 0
	renewed.Placed, err = p.resultFor(id, test, log, renewed.Position())
	if err != nil {
		return err
	}
	_, err = p.Ledger.Update(id, func(d *ledger.Draft) error {
		for _, result := range results {
			renewed.ID = record.Derive(renewed.ID, result.ID.String(), basis.String())
			corrections.Replace(d, result.ID)
		}
		d.Append(renewed)
		return nil
	})
	return err
}

// resultFor returns the result that these same answers first had, so that a correction and its undo change nothing.
func (p *Placements) resultFor(id record.ID, test *learner.Placement, log []record.Entry, at record.Position) (*record.Placed, error) {
	basis := basisOf(test)
	earlier := slices.DeleteFunc(slices.Clone(log), func(e record.Entry) bool {
		return e.Placed == nil || e.Placed.Test != test.Test || e.Place != at.Place || basisThen(log, &e) != basis
	})
	if len(earlier) > 0 {
		placed := *slices.MinFunc(earlier, record.ByRecorded).Placed
		placed.Basis = basis
		return &placed, nil
	}
	r, err := p.prepare(id, test)
	if err != nil {
		return nil, err
	}
	r.catchUp(learner.Fold(learner.Before(log, at), nil), test)
	return r.placed(log), nil
}

// resultsOf returns more than one if two laptops have each worked it out.
func resultsOf(log []record.Entry, test *learner.Placement) []learner.Event {
	return slices.DeleteFunc(learner.Timeline(log), func(e learner.Event) bool {
		return e.Placed == nil || e.Placed.Test != test.Test || !e.Stands()
	})
}

func basisOf(test *learner.Placement) (digest record.ID) {
	for _, a := range standing(test) {
		digest = record.Derive(digest, a.Problem, string(a.Mark.Outcome), a.Mark.Prompt, strconv.FormatBool(a.Mark.Slip))
	}
	return record.Derive(digest)
}

// basisThen returns that of a result, which format 1 left to be read from the log.
func basisThen(log []record.Entry, result *record.Entry) record.ID {
	if !result.Placed.Basis.IsZero() {
		return result.Placed.Basis
	}
	then := slices.DeleteFunc(slices.Clone(log), func(e record.Entry) bool { return e.Amendment != nil && e.Recorded > result.Recorded })
	return basisOf(learner.Fold(then, nil).Placement(result.Placed.Test))
}
