package corrections

import (
	"errors"
	"maps"
	"slices"

	"foothold/app/records/ledger"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// FollowMoves hands on what another laptop added to a learner's sessions without
// knowing that they were moved. It adds nothing the second time.
func (c Corrections) FollowMoves(from record.ID) error {
	log, err := c.Ledger.Log(from)
	if err != nil {
		return err
	}
	handovers, targets := learner.HandoversOf(log), map[record.ID][]*record.Move{}
	for _, moves := range handovers {
		for _, e := range moves {
			if e.Move.As.IsZero() {
				targets[e.Move.To] = append(targets[e.Move.To], e.Move)
			}
		}
	}
	for _, to := range slices.SortedFunc(maps.Keys(targets), record.ID.Compare) {
		if err := c.catchUp(from, to, log, targets[to]); err != nil {
			return err
		}
	}
	return nil
}

func (c Corrections) catchUp(from, to record.ID, log []record.Entry, moves []*record.Move) error {
	present, here := c.Ledger.PresentID(to)
	if !here {
		return nil
	}
	known, err := c.Catalog.Known()
	if err != nil {
		return err
	}
	source, err := c.Ledger.State(from)
	if err != nil {
		return err
	}
	before, handovers := c.Ledger.Length(present), learner.HandoversOf(log)
	err = c.Ledger.Revise(present, func(d *ledger.Draft, theirs []record.Entry) error {
		onward := learner.HandoversOf(theirs)
		for _, move := range moves {
			if move.Whole {
				settle(d, move, handovers.Whole(move.Session), onward[move.Copy(move.Session)])
			}
		}
		return c.newHandover(from, source, log, to).into(d, known)
	})
	if err != nil || c.Ledger.Length(present) == before {
		return err
	}
	// The session may have been moved on since.
	return errors.Join(c.FollowMoves(present), c.Reconsider(present))
}

// settle makes a copy of a session count only if the last move was to that learner.
// Two laptops may each have moved it, to different ones.
func settle(d *ledger.Draft, move, last *record.Move, onward []*record.Entry) {
	givenUp := false
	for _, e := range onward {
		switch {
		case e.Move.As.IsZero():
		case e.Move.To == last.To:
			givenUp = true
		default:
			Replace(d, e.ID)
		}
	}
	if move.To != last.To && !givenUp {
		d.Add(record.Body{Move: &record.Move{Session: move.Copy(move.Session), To: last.To, Whole: true, As: last.Copy(last.Session)}})
	}
}
