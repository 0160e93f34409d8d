package placement

import (
	"slices"
	"strconv"

	"foothold/app/corrections"
	"foothold/app/ledger"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Reconsider works out again each accepted result whose answers have since been
// corrected, and puts it in the old one's place. It adds nothing the second time.
func (p *Placements) Reconsider(id record.ID) error {
	state, err := p.state(id)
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
	if len(results) == 0 || len(results) == 1 && basisThen(log, results[0]) == basis {
		return nil
	}
	r, err := p.prepare(id, test)
	if err != nil {
		return err
	}
	then := learner.Fold(learner.Before(log, results[0].Position()), nil)
	r.catchUp(then, test)
	renewed := *results[0].Entry
	renewed.Recorded, renewed.Placed = 0, r.placed(log)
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
func basisThen(log []record.Entry, result learner.Event) record.ID {
	if !result.Placed.Basis.IsZero() {
		return result.Placed.Basis
	}
	then := slices.DeleteFunc(slices.Clone(log), func(e record.Entry) bool { return e.Amendment != nil && e.Recorded > result.Recorded })
	return basisOf(learner.Fold(then, nil).Placement(result.Placed.Test))
}
