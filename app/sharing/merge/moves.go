package merge

import (
	"errors"
	"fmt"
	"slices"

	"foothold/engine/learner"
	logmerge "foothold/engine/learner/merge"
	"foothold/engine/record"
)

// meetStrays looks at the entries of a united log whose sessions belong to other
// learners. It blanks those that arrive for one who has been erased, and says if
// ours have nobody here to go to.
func (m *merging) meetStrays(id record.ID, union logmerge.Union, theirs []record.Entry) error {
	strays := learner.Strays(union.Log)
	if len(strays) > 0 || len(union.Added) > 0 && len(union.Added) < len(union.Log) {
		m.movers = append(m.movers, id)
	}
	for i, e := range union.Added {
		if move := strays[e.ID]; move != nil && len(m.gone) > 0 {
			owner, err := m.ownerOf(move)
			if err != nil {
				return err
			}
			if slices.Contains(m.gone, owner) {
				union.Added[i] = e.Blanked()
			}
		}
	}
	for i := range theirs {
		delete(strays, theirs[i].ID)
	}
	for _, move := range strays {
		_, here := m.Ledger.PresentID(move.To)
		if _, coming := m.theirs.Row(move.To); !here && !coming && !slices.Contains(m.gone, move.To) {
			row, _ := m.Ledger.Row(id)
			m.Notices = append(m.Notices, fmt.Sprintf("A session of %s was moved to a learner who is not on this laptop. "+
				"What was added to it here counts for nobody until you merge a file of that learner too.", row.Name))
			break
		}
	}
	return nil
}

// ownerOf follows a session to the learner who has it now.
func (m *merging) ownerOf(move *record.Move) (record.ID, error) {
	id, here := m.Ledger.PresentID(move.To)
	if !here {
		return id, nil
	}
	log, err := m.Ledger.Log(id)
	if onward := learner.HandoversOf(log)[move.Copy(move.Session)]; len(onward) > 0 {
		return m.ownerOf(onward[len(onward)-1].Move)
	}
	return id, err
}

// followMoves hands on what one laptop added to a session that the other moved.
func (m *merging) followMoves() error {
	if m.NewLearners > 0 { // for whom a session may have been waiting
		m.movers = append(m.movers, m.absent...)
	}
	return m.followUp(m.movers)
}

// followUp makes whatever follows from some learners' corrections, now that logs have been united.
func (m Merger) followUp(ids []record.ID) error {
	for _, id := range ids {
		if err := errors.Join(m.Corrections.FollowMoves(id), m.Corrections.Reconsider(id)); err != nil {
			return err
		}
	}
	return nil
}
